# Never dealt. A run that was dealt these keeps its doors.
encounters:
  knocker: { kind: riddle, retired: true, puzzle: knocker, depths: [2, 5], loot: { give: tea-tray } }
  dumb-waiter: { kind: riddle, retired: true, puzzle: dumb-waiter, depths: [2, 6], loot: { give: tea } }
  stuffed-pike: { kind: riddle, retired: true, puzzle: stuffed-pike, depths: [2, 6], loot: { give: gun } }
  portrait: { kind: riddle, retired: true, puzzle: portrait, depths: [3, 8], points: 60 }
  speaking-tube: { kind: riddle, retired: true, puzzle: speaking-tube, depths: [5, 9], loot: { give: horseshoe } }
  moth: { kind: riddle, retired: true, puzzle: moth, depths: [5, 9], loot: { give: tea } }
  safe: { kind: riddle, retired: true, puzzle: safe, depths: [6, 9], loot: { give: laser-gun } }
  echo: { kind: riddle, retired: true, puzzle: echo, depths: [6, 9], points: 60 }

puzzles:
  knocker:
    kind: riddle
    name: The Door Knocker
    text: A brass lion takes the ring out of its mouth and works its jaw. "Three hundred years I have been saving this one."
    wrong: The lion smirks.
  dumb-waiter:
    kind: riddle
    name: The Dumb Waiter
    text: A hatch rattles up. Inside are a flask, chained to the shelf, and a card in a very neat hand.
    wrong: The hatch drops an inch, meaningly.
  stuffed-pike:
    kind: riddle
    name: The Stuffed Pike
    text: The pike in the glass case has swallowed a gun. It will cough it up for anyone who can beat it at riddles.
    wrong: The pike's glass eye glitters.
  portrait:
    kind: riddle
    name: The Ninth Duke
    text: A portrait clears its throat. Nobody has laughed at this one since he was framed.
    wrong: The Duke's varnish cracks with pleasure.
  speaking-tube:
    kind: riddle
    name: The Speaking Tube
    text: A tube in the wall whistles. Somebody nine floors down is stuck on a crossword.
    wrong: '"Doesn''t fit," says the tube.'
  moth:
    kind: riddle
    name: The Learned Moth
    text: A moth has eaten its way through the library as far as R, and would like to try something on you.
    wrong: The moth writes that down, sadly.
  safe:
    kind: riddle
    name: The Lonely Safe
    text: The safe forgot its combination long ago. These days it opens for good conversation.
    wrong: The safe sighs through its keyhole.
  echo:
    kind: riddle
    name: The Early Echo
    text: The echo in here has got ahead of itself. It asks the question, and waits for you to catch up.
    wrong: '"No, no, no," it says, fading.'
