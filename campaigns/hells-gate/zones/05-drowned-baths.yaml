#  25
#  24 - 22 - 21
#       23           23 is locked; the key is in 17
zones:
  drowned-baths:
    name: The Drowned Baths
    colour: "#6fe0d0"
    picture: { palette: ["#07262e", "#14707a", "#6fe0d0"] }

rooms:
  deep-end:
    number: 21
    name: The Deep End
    zone: drowned-baths
    at: [2, 12]
    text: >-
      The swimming bath has overflowed into everything. Chandeliers burn on under the water, and far below
      them an old gentleman in a striped costume is walking lengths. A marble mermaid sits on the diving
      board with her tail drawn well up.
    exits:
      left: { to: pump-room, text: a ledge along the wall }
      back: mire-gate
    things:
      mermaid:
        label: Examine mermaid
        text:
          - She is combing her hair with an empty hand. Her back has been used as a noticeboard.
          - who: Tamsin, in chalk
            text: Comb, 1. Taps, 16. In hindsight, should have turned off the water first.
      rules:
        label: Read pool rules
        text: >-
          NO RUNNING. NO WAILING. NO FLOATING FACE DOWN FOR A JOKE. Bathers are reminded that they wash off
          the dust of the road here, and will want to look their best for where they are going.
    picture:
      shows: A marble mermaid sits above a flooded bath.
      backdrop: baths
      light: chandelier
      lightAt: 500
      subject: { icon: mermaid, at: [520, 335], size: 185, flip: true }
      props:
        - { icon: ladder, at: [680, 330], size: 110, look: far }
      weather: bubbles

  pump-room:
    number: 22
    name: The Pump Room
    zone: drowned-baths
    at: [1, 12]
    text:
      - >-
        An iron octopus fills the vault, each arm a pipe, thudding like a slow heart. Its four levers are
        shaped like things you would not want to meet in a bath.
      - { text: The tunnel to the left is full to the roof., when: { unsolved: drains } }
      - { text: "The tunnel to the left stands empty, ticking with drips.", when: { solved: drains } }
    exits:
      left: { to: footbath, text: the tunnel, puzzle: drains }
      right: { to: deep-end, text: the ledge }
      back:
        to: staff-lockers
        text: a door marked STAFF
        when: { has: staff-key }
        shut: >-
          Locked. A notice says that the gardener has the key, and was last seen going into the glasshouse.
    things:
      gauge:
        label: Tap the gauge
        text: >-
          The dial runs from DAMP through WET to BIBLICAL. A minnow swims out from behind the needle and
          looks at you.
    picture:
      shows: An iron octopus fills the vault.
      backdrop: works
      light: glow
      lightAt: 450
      subject: { icon: octopus, at: [460, 335], size: 270, inner: "#c8fff4" }
      props:
        - { icon: valve, at: [620, 372], size: 70 }
      fog: 0.5

  staff-lockers:
    number: 23
    name: The Staff Lockers
    zone: drowned-baths
    at: [1, 11]
    text: >-
      The staff hung up their going-home coats here at the start of the night, and moss has grown over the
      shoulders. A rubber duck of about two tons patrols the flooded aisle. The Porter's locker is open,
      with a letter pinned inside the door.
    exits:
      forward: { to: pump-room, text: the thud of the pump }
    things:
      letter:
        label: Read letter
        text:
          who: Tamsin, by post
          text: >-
            Dear Mr Latch, thank you for yours. A bell that size does not simply "come off". I can call on
            Tuesday. Why must I come to the back door, and who is it that mustn't find out?
        first: { flag: read-letter }
      duck: { label: Hail the duck, puzzle: duck }
    picture:
      shows: A huge rubber duck patrols past the lockers.
      backdrop: cellar
      light: lamps
      lightAt: 260
      subject: { icon: plastic-duck, at: [240, 362], size: 175, look: lit, colour: "#f0c83c" }
      props:
        - { icon: lockers, at: [535, 292], size: 125, look: far }
        - { icon: pirate-coat, at: [660, 270], size: 90, hung: true, look: far }
      fog: 0.8

  footbath:
    number: 24
    name: The Footbath
    zone: drowned-baths
    at: [0, 12]
    text: >-
      A shallow trough, lit green from below, that all bathers must walk through. The Porter is taking his
      break on the edge of it, trousers rolled, soaking the place where his feet would be. He sees you and
      tries to hide behind a towel.
    exits:
      forward: { to: plughole-gate, text: a gurgle and bad singing }
      right: { to: pump-room, text: the tunnel }
    things:
      porter: { label: Talk to Porter, talk: porter-confesses }
      towel:
        label: Examine towel
        text: >-
          It is woven with a rising sun and the words STOLEN FROM, then a scorch mark, then ELL'S GATE.
          Every towel on the rail is scorched in the same spot.
    picture:
      shows: The Porter sits behind a towel by a glowing trough.
      backdrop: baths
      light: pool
      lightAt: 250
      subject: { icon: towel, at: [262, 335], size: 80 }
      props:
        - { icon: sheet-ghost, at: [225, 315], size: 150, look: ghost }
        - { icon: porter-cap, at: [228, 182], size: 58, flip: true }

  plughole-gate:
    number: 25
    name: The Great Plughole
    zone: drowned-baths
    at: [0, 13]
    text: >-
      All the water in the castle ends up here, turning slowly round a hole as wide as a threshing floor.
      The Goblin's bathtub rides the rim on its four clawed feet. A ladder of plug chain climbs towards a
      smell of smoke and horses.
    exits:
      forward: { to: waiting-room, text: up the chain }
      back: footbath
    things:
      tub:
        label: Search bathtub
        text: >-
          Walnut shells, mostly. He has made up a second bed at the tap end, and it has never been used. The
          soap dish rattles.
        first: { give: bullets, count: 4 }
        again: You feel a little bad about the room-mate remark.
    gate:
      number: 5
      name: The Plughole Gate
      monster: goblin
      dialogue: goblin-standoff
      victory: His nutcracker skids across the tiles. He never did find out what the trigger was for.
      reward: { give: gun }
    picture:
      shows: A bathtub rides the rim of a whirlpool.
      backdrop: cave
      light: shaft
      lightAt: 550
      subject: { icon: bathtub, at: [590, 335], size: 190, tilt: -9 }
      props:
        - { icon: ink-swirl, at: [500, 398], size: 270, flat: true, look: ghost }
      weather: rain
      fog: 0.7

puzzles:
  drains:
    kind: levers
    name: The Four Drains
    text: >-
      The tunnel will only empty with all four drains open at once. Each lever works some of them, opening
      what is shut and shutting what is open. The plumber is not available, being inside one of the pipes.
    lamps: [Hot, Cold, Plunge, Tunnel]
    levers:
      Crab: [Hot, Cold]
      Eel: [Cold, Plunge]
      Leech: Plunge
      Pike: [Hot, Plunge, Tunnel]
    on: open
    off: shut
    hints:
      - Only one lever works the Tunnel drain, so that one must be pulled.
      - The Pike opens all but Cold. Open Cold without touching Hot, then mend what that spoils.
    solved:
      say: The octopus clears its throat. With a long, rude noise, the tunnel empties.
  duck:
    kind: riddle
    name: The Duck
    text: >-
      The duck comes about. There is a flask lashed to its deck. You expect a squeak, but it speaks in the
      voice of a very old admiral.
    wrong: It squeaks. Somehow that is worse.
    solved:
      - say: The duck dips its beak in salute, and surrenders its cargo.
      - give: cocoa

dialogues:
  porter-confesses:
    title: The Porter
    text:
      - who: You
        text: I found her letter, Mr Latch.
        when: { flag: read-letter, noFlag: [porter-forgiven, porter-blamed] }
      - who: Porter
        when: { noFlag: [porter-forgiven, porter-blamed] }
        text: >-
          It was me, sir. I sent for her. No bell, no morning; no morning, no coach; and I did so want to go
          off duty. Then the Coachman met her at the door, and I stood there and *took her coat*.
      - { who: Porter, text: "You were kind, sir. I shan't forget.", when: { flag: porter-forgiven } }
      - { who: Porter, text: "I am working up to something, sir.", when: { flag: porter-blamed } }
    options:
      forgive:
        label: Say he did right to ask
        when: { noFlag: [porter-forgiven, porter-blamed] }
        say: >-
          He blows his nose on the towel. When he looks up, you can see slightly less of the wall through
          him.
        first: { flag: porter-forgiven }
      blame:
        label: Tell him to put it right
        when: { noFlag: [porter-forgiven, porter-blamed] }
        say: >-
          He flinches. Then he rolls down his trouser legs, one and then the other, like a man going to war.
        first: { flag: porter-blamed }
      go: { label: Let him soak }
