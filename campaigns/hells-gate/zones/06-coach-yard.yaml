#       30
#  28 - 29      the way from 28 to 29 is secret
#  27 - 26
zones:
  coach-yard:
    name: The Coach Yard
    colour: "#f09a50"
    picture: { palette: ["#2a1410", "#8a3a1c", "#f09a50"] }

rooms:
  waiting-room:
    number: 26
    name: The Waiting Room
    zone: coach-yard
    at: [0, 14]
    text: >-
      The early risers came down to get good seats. Row on row of them sit round a brazier with their
      tickets out, faded to little more than hats. When you come in, every hat lifts hopefully, and then
      settles again.
    exits:
      forward: { to: coach-house, text: the clerk's turnstile, puzzle: clerk }
      left: { to: stables, text: a stamp and a rattle }
      back: plughole-gate
    things:
      timetable:
        label: Read timetable
        text: >-
          One service a day, at the morning bell, to ONWARD. No returns. A slate hung over it says DELAYED,
          in a thin, guilty hand.
    picture:
      shows: Rows of hats wait round a brazier.
      backdrop: hall
      light: glow
      lightAt: 560
      subject: { icon: fire-bowl, at: [560, 350], size: 150, look: lit, colour: "#ffb040" }
      props:
        - { icon: top-hat, at: [680, 320], size: 66, tilt: 10 }
        - { icon: pilgrim-hat, at: [475, 345], size: 56 }
        - { icon: top-hat, at: [620, 160], size: 50, tilt: -14 }
      crowd: { icon: top-hat, on: air }
      weather: embers

  stables:
    number: 27
    name: The Stables
    zone: coach-yard
    at: [-1, 14]
    text: >-
      Four skeleton horses stand ready in black plumes, eating hay, which falls straight through and is
      served again. Their stalls say SOONER, LATER, HUSH and MABEL. The wall behind Mabel has a groom-shaped
      dent in it.
    exits:
      forward: { to: smithy, text: a glow of coals }
      right: { to: waiting-room, text: the waiting room }
    things:
      horses: { label: Question the horses, puzzle: lucky-shoe }
      mabel:
        label: Squeeze behind Mabel
        once: true
        text: There are now two dents.
        first: { hurt: 15 }
      harness:
        label: Examine harness
        text: >-
          It is oiled and supple, and held together with string. *Buckles, 32,* says the chalk on the beam.
          *Mabel and I have an understanding.*
    picture:
      shows: Skeleton horses look out of their stalls.
      backdrop: timber
      light: lamps
      lightAt: 250
      subject: { icon: horse-head, at: [275, 262], size: 135, inner: "#ffd9a8" }
      props:
        - { icon: horse-head, at: [110, 272], size: 150, inner: "#ffd9a8" }
        - { icon: wooden-crate, at: [275, 345], size: 105 }
        - { icon: wooden-crate, at: [110, 368], size: 120 }
        - { icon: horse-head, at: [545, 280], size: 95, look: far, flip: true }

  smithy:
    number: 28
    name: The Smithy
    zone: coach-yard
    at: [-1, 15]
    text: >-
      A hammer hangs in the air over the anvil, waiting for its smith. Worn-out scythes fill a rack along
      the right-hand wall. The sparks from the forge ignore the chimney; they drift sideways, and slip away
      between the blades.
    exits:
      right: { to: coach-house, text: behind the scythes, when: { flag: rack-moved } }
      back: { to: stables, text: the stables }
    items: { bullets: 6 }
    things:
      anvil:
        label: Examine anvil
        text:
          who: Tamsin, in chalk
          text: >-
            Four parts copper to one of tin. Have the copper. This forge wouldn't melt cheese, so must get
            myself sent somewhere hotter. Shall try being rude to the witch.
      rack:
        label: Push scythe rack
        text: >-
          It rolls aside on greased wheels. The Coachman has his own way in to work, where no one will
          stare.
        first: { flag: rack-moved }
        again: The oldest scythe on the rack is made of flint.
    picture:
      shows: A hammer hangs over an anvil, beside a rack of scythes.
      backdrop: cellar
      light: fire
      lightAt: 420
      subject: { icon: anvil, at: [450, 355], size: 175 }
      props:
        - { icon: flat-hammer, at: [470, 210], size: 95, tilt: -10 }
        - { icon: scythe, at: [600, 320], size: 140 }
        - { icon: scythe, at: [630, 330], size: 150 }
      weather: embers

  coach-house:
    number: 29
    name: The Coach House
    zone: coach-yard
    at: [0, 15]
    text: >-
      The black coach is as long as a street, and its lamps are lit. Nothing is wrong with it. The axles are
      greased, the cushions plumped, and a swallow has nested in the spokes, lived a full life and joined
      the queue. A passenger list hangs by the driver's seat.
    exits:
      forward: { to: kennel-gate, text: a smell of singed fur }
      left: { to: smithy, text: behind the scythes, when: { flag: rack-moved } }
      back: { to: waiting-room, text: the turnstile }
    things:
      list:
        label: Read passenger list
        text: >-
          It is for the morning that never came. Forty names have been ticked off. The last was added late,
          and a bony thumb has tried so hard to rub it out that the paper shines: *Mrs E. Marrable, in her
          chair, after supper.*
        first: { flag: knows-why }
      seat:
        label: Examine driver's seat
        text: >-
          There is a hook for a scythe and a ring where a teacup used to stand. Carved small on the rail,
          over and over, like a pupil's lines: *I cannot refuse a passenger. I cannot leave before the
          bell.*
    picture:
      shows: A long black coach waits with its lamps lit.
      backdrop: yard
      light: moon
      lightAt: 590
      subject: { icon: stagecoach, at: [600, 362], size: 300, inner: "#ffd27a" }

  kennel-gate:
    number: 30
    name: The Kennels
    zone: coach-yard
    at: [0, 16]
    text: >-
      An iron kennel pings as it cools. This is where the coach would pull out, under an arch carved with
      larks, but the road beyond has been rolled up like a carpet and stood in a corner. Dance music leaks
      down a side stair.
    exits:
      forward: { to: mask-room, text: up towards the music }
      back: coach-house
    things:
      road:
        label: Examine road
        text: >-
          You put your eye to the end of the roll. A long way in there is a hill with the light on it, and
          you find you have been standing here for some time.
    gate:
      number: 6
      name: The Kennel Gate
      monster: fire-dog-zombie
      dialogue: fire-dog-zombie-standoff
      victory: >-
        In the kennel lies the coach guard's cartridge pouch. The dog has been sleeping on it, and you
        decide not to think about that.
      reward: { give: bullets, count: 10 }
    picture:
      shows: An iron kennel cools beside a rolled-up road.
      backdrop: yard
      light: glow
      lightAt: 240
      subject: { icon: dog-house, at: [235, 348], size: 180, inner: "#ffb060" }
      props:
        - { icon: rolled-cloth, at: [690, 350], size: 120 }
      weather: embers
      fog: 0.6

puzzles:
  clerk:
    kind: riddle
    name: The Booking Clerk
    text:
      - A green eyeshade rises behind the grille.
      - who: Clerk
        text: Living, are we? Then it's a platform ticket, and you'll have to answer the security question.
    wrong: The clerk stamps something, just to let off steam.
    solved:
      say: The turnstile goes round. All the hats turn to watch somebody get somewhere.
  lucky-shoe:
    kind: answer
    name: The Lucky Shoe
    text:
      - >-
        One horse is standing on a lucky shoe, and you may have it if you say which. Only one tells the
        truth.
      - { who: Sooner, text: Hush has it. }
      - { who: Later, text: I haven't got it. }
      - { who: Hush, text: Mabel has it. }
      - { who: Mabel, text: Hush is lying. }
    question: Which horse has the shoe?
    answers: Later
    wrong: Four long faces grin at you. To be fair, they can't do anything else.
    hints:
      - Hush and Mabel contradict each other, so one of those two is the truthful horse.
      - That makes both the others liars. What does it mean if "I haven't got it" is a lie?
    solved:
      - say: Later lifts a hoof, eventually.
      - give: horseshoe
