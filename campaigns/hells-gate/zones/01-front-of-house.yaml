#      5
#      4
#  3 - 2
#      1
zones:
  front-of-house:
    name: Front of House
    colour: "#7fb0d9"
    picture: { palette: ["#111c3a", "#2f5286", "#7fb0d9"] }

rooms:
  default:
    number: 1
    name: The Default
    zone: front-of-house
    at: [0, 0]
    text: >-
      Welcome to the Default. Four walls, one moon: the room you get if you don't ask for another. Over the
      only arch, tall letters spell HELL'S GATE. Somebody was marched through here lately, and dug her heels
      in the whole way.
    exits:
      forward: { to: silence, text: heel marks lead under the arch }
    items: { teaspoon: 1 }
    things:
      letters:
        label: Examine letters
        text: >-
          Eight of them are fine old ironwork. The H is two planks and a bit of broom, nailed up by someone
          in a hurry.
      chalk:
        label: Read chalk
        text:
          - It is low on the wall, in a firm hand.
          - who: Tamsin, in chalk
            text: >-
              To whoever they've sent. Am kidnapped but well. Have dropped my teaspoon; please bring it.
              Have also had an idea.
    picture:
      shows: Moonlight on an arch lettered HELL'S GATE.
      backdrop: rooftop
      light: moon
      lightAt: 590
      subject: { icon: great-arch, at: [400, 292], size: 235 }
      sign: "HELL'S GATE"
      fog: 0.45

  silence:
    number: 2
    name: The Silence
    zone: front-of-house
    at: [0, 1]
    text:
      - >-
        Welcome to the Silence. Your boots make no sound here. Nor does your heart; you check. A bell as big
        as a cottage lies cracked among the flagstones, with no tower overhead for it to have fallen from.
      - It is a good place to collect yourself. **You can now save your game** with `/save`.
    exits:
      forward: { to: reception, text: a lamp behind frosted glass }
      left: { to: ringers-hut, text: a stone usher by a low door, puzzle: usher }
      back: default
    things:
      bell:
        label: Examine bell
        text: >-
          Words run round the lip: I CALL THE MORNING AND THE MORNING COMES. Beside the crack, the princess
          has chalked her professional opinion. *Scrap.*
      rope:
        label: Examine rope
        text: >-
          It is as thick as your leg and never frayed. One stroke went through it, from a long, curved
          blade.
    picture:
      shows: A huge bell lies on the flagstones.
      backdrop: hall
      light: rose
      lightAt: 400
      subject: { icon: great-bell, at: [565, 358], size: 215, tilt: 9 }

  ringers-hut:
    number: 3
    name: The Ringer's Hut
    zone: front-of-house
    at: [-1, 1]
    text: >-
      Sound comes back with a pop. The bell-ringer came down with his bell, by way of the roof, and his
      skeleton still dangles from the rafters with a yard of rope in its fists. Every so often it gives a
      small, hopeful tug.
    exits:
      right: { to: silence, text: the hush }
    items: { tea: 1 }
    things:
      duties:
        label: Read duty card
        text: >-
          *1. Ring at six. 2. Sun rises. 3. Guests board the coach. 4. Strip beds.* Underneath, twice
          underlined: *NO GUEST TO STAY MORE THAN ONE NIGHT. They go off.*
    picture:
      shows: A skeleton dangles from the rafters.
      backdrop: timber
      light: shaft
      lightAt: 430
      subject: { icon: skeleton, at: [430, 290], size: 200, hung: true, tilt: 2 }
      props:
        - { icon: rope-coil, at: [540, 355], size: 70 }

  reception:
    number: 4
    name: Reception
    zone: front-of-house
    at: [0, 2]
    text: >-
      You expected a dungeon. There is a desk, a wall of pigeonholes and a register as thick as a mattress.
      A ghost in a porter's cap stands to attention behind it, with the wallpaper showing through his
      waistcoat.
    exits:
      forward: { to: hedge-gate, text: a smell of wet leaves }
      back: silence
    things:
      porter: { label: Talk to Porter, talk: porter-desk }
      register:
        label: Read register
        text: >-
          For a thousand pages, everyone who arrives leaves at six the next day. Then the Departures column
          goes blank, and stays blank. A dent in the desk shows where the brass inkwell stood until last
          week.
    picture:
      shows: A ghost in a porter's cap stands behind a desk.
      backdrop: salon
      light: lamps
      lightAt: 540
      subject: { icon: sheet-ghost, at: [560, 300], size: 150, look: ghost }
      props:
        - { icon: porter-cap, at: [556, 166], size: 58 }
        - { icon: front-desk, at: [560, 358], size: 215 }

  hedge-gate:
    number: 5
    name: The Topiary Court
    zone: front-of-house
    at: [0, 3]
    text: >-
      Clippings drift across the gravel. The remaining hedges, a peacock, a teapot and something that may be
      a bishop, are keeping extremely still. Above them rise the castle's windows, hundreds of them, every
      curtain drawn.
    exits:
      forward: { to: long-landing, text: carpeted stairs }
      back: reception
    things:
      peacock:
        label: Examine peacock
        text: >-
          You stare at it until it sweats sap. At last it shuffles aside from a bare plinth, where the chalk
          says: *Bronze cherub, 1. Up my jumper. Walking oddly.*
    gate:
      number: 1
      name: The Hedge Gate
      monster: creeper
      dialogue: creeper-standoff
      victory: It leaves a gap in the hedge, and in the gap is something a maid once dropped in a fright.
      reward: { give: tea-tray }
    picture:
      shows: Hedges clipped into a teapot and a bishop stand under the castle.
      backdrop: garden
      light: moon
      lightAt: 600
      subject: { icon: teapot, at: [575, 345], size: 185, colour: "#14483c" }
      props:
        - { icon: chess-bishop, at: [700, 340], size: 150, colour: "#14483c" }
        - { icon: rooster, at: [100, 335], size: 130, colour: "#14483c" }

puzzles:
  usher:
    kind: riddle
    name: The Usher's Slate
    text: >-
      The stone usher has one finger to her lips. With the other hand she holds out a slate, and words
      squeeze up through it like damp.
    wrong: The slate wipes itself. She manages to shush you for thinking it.
    solved:
      say: She steps aside, all that granite on tiptoe.

dialogues:
  porter-desk:
    title: The Porter
    text:
      - who: Porter
        text: Good evening, sir. It generally is. Will you be signing the register?
        when: { noFlag: [signed, unsigned] }
      - who: Porter
        when: { flag: signed }
        text: "Still evening, sir. I hope you are enjoying your stay."
      - { who: Porter, text: "I can't see you, sir. You aren't in the book.", when: { flag: unsigned } }
    options:
      ask: { label: Ask about the princess, next: porter-princess }
      sign: &sign
        label: Sign your name
        when: { noFlag: [signed, unsigned] }
        say:
          - The ink is so cold that it aches.
          - who: Porter
            text: That entitles you to room service. It does also mean the Coachman has your name.
        first: { flag: signed }
      decline: &decline
        label: Refuse to sign
        when: { noFlag: [signed, unsigned] }
        say:
          who: Porter
          text: >-
            No room service, then. But what isn't in the book, the Coachman can't call for. Mind the hedge.
        first: { flag: unsigned }
      go: { label: Say good night }
  porter-princess:
    title: The Porter
    text:
      - who: Porter
        text: >-
          Top of the tower, on the Coachman's orders. Tall gentleman, carries a farm tool. I can't think who
          invited her here. I really can't. It could have been anyone.
      - He straightens a pen that was already straight, and nudges the register towards you.
    options:
      sign: *sign
      decline: *decline
      go: { label: Say good night }
