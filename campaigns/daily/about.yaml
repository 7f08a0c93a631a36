about:
  id: daily
  title: The Daily Descent
  subtitle: Ten rooms, one life
  order: 99
  isDaily: true
  borrows: hells-gate
  ownRiddlesOnly: true
  retiredItems: [knuckle-wraps, iron-shod-boots, gun, laser-gun, energy-gun, horseshoe, butter]
  daysWithoutRepeat: 7
  blurb: The castle shuffles its rooms every night. Ten of them, one life, the same for the whole server.
  intro: >-
    The castle has shuffled its rooms again, and a guardian sits on the way out. Pick a relic, then your doors:
    danger pays best, and if you fall, your score stands. Fights run on a clock.
  help:
    - >-
      **Doors** say what they risk and offer. A fight's cost is an average, if you fight well with what you
      carry. Everyone on this server has the same doors and the same luck behind them.
    - >-
      **Relics** change the rules for the rest of the run. You take one of three at the start, and again after
      rooms 4 and 7. Look for ones that feed each other.
    - >-
      **One life.** Run out of health, or of time in a fight, and the run ends with the score it has. Only a
      fight can take your last point of health.
    - >-
      **Fights.** A foe shows what it will do next. Kick can stop a heavy blow, Brace softens one, and a Punch
      during a wind-up makes your next hit critical, for triple damage. Flee, and you go on without the prize;
      there is no fleeing room 10. Drinking and reloading take a turn in a fight, and none between rooms.
    - >-
      **Score.** Each room 10, and whatever its door promised. A hint takes 30 off a riddle. Beat the guardian
      and each point of health you have left is a point more.
  start: depth-1
  hero:
    name: You
    health: 100
    bagSlots: 12
    items: { boxing-gloves: 1, hobnails: 1, sword: 1, pepperbox: 1, bullets: 2, tea: 1 }
  victory: >-
    Behind the guardian is a small green door marked PLEASE PULL. You pull. Wet grass, a blackbird, and the
    whole sky going up in marmalade. At your back, the castle starts shuffling for tomorrow.
  defeat: >-
    The luggage trolley squeaks out of the dark and tips you onto the front step, with your winnings in a
    paper bag. The label on your wrist says *Call again tomorrow.*
  points: { room: 10, puzzle: 90, hint: 30 }
  picture:
    victory:
      shows: The sun comes up over wet fields, and birds fly out of an oak.
      backdrop: field
      light: sun
      lightAt: 420
      palette: ["#3a1c3c", "#d8643c", "#ffd878"]
      subject: { icon: oak, at: [630, 366], size: 250 }
      props:
        - { icon: dove, at: [470, 190], size: 44, look: ghost, flip: true }
        - { icon: dove, at: [300, 170], size: 32, look: ghost, flip: true }
    defeat:
      shows: You fall, and the luggage trolley waits on the front step in the rain.
      backdrop: yard
      light: moon
      lightAt: 660
      subject: { icon: hand-truck, at: [590, 358], size: 175, flip: true }
      weather: rain

achievements:
  out-by-breakfast:
    name: Out by Breakfast
    text: Beat a guardian and see the morning.
    finished: true
  cold-steel:
    name: Cold Steel
    text: Get out with no gun of any kind, not even the one you began with.
    finished: true
    when: { lacks: [pepperbox, ray-gun, gun, laser-gun, energy-gun] }
  not-today:
    name: Not Today
    text: Choose the Night Manager's door, and walk out of it.
    when: { anyFlag: [checked-out, reaped] }
  quick-wits:
    name: Quick Wits
    text: Solve three riddles in one descent, with no hint.
    leastSolved: 3
    mostHints: 0
  heavy-pockets:
    name: Heavy Pockets
    text: Get out with 3,000 points or more.
    finished: true
    leastScore: 3000
