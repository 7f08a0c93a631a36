#       40
#       39
#  38 - 37 - 36      38 is secret
zones:
  lost-property:
    name: Lost Property
    colour: "#c9cc62"
    picture: { palette: ["#1f2110", "#5f6624", "#c9cc62"] }

rooms:
  left-luggage:
    number: 36
    name: Left Luggage
    zone: lost-property
    at: [-1, 20]
    text:
      - >-
        YOU CAN'T TAKE IT WITH YOU, says the sign, and this is where it goes. Suitcases rise in cliffs
        through a mustard fog. Crowns and money bags have been swept into a corner with the fluff.
      - when: { flag: ball-given }
        text: Halfway up, Boots is holding the back end of a dog, and the front end is digging.
      - when: { noFlag: ball-given }
        text: Boots is going through the cases one by one. "Might be a ball in one," he says.
    exits:
      left: { to: umbrella-wood, text: a gap between hatboxes }
      back: witch-gate
    things:
      biscuit:
        label: Call Biscuit
        when: { flag: ball-given }
        text:
          - He comes down in a landslide of socks and lays his find on your foot.
          - { who: Boots, text: "Told you, mister. He says sorry about the biting." }
        first: { give: cocoa }
        again: He is cool and damp to pat. His tail goes right through your knee.
      ball:
        label: Give Boots the ball
        when: { has: chewed-ball }
        once: true
        text: It bounces once. Biscuit, who has been slinking behind since the garden, can bear it no longer.
        first:
          - remove: chewed-ball
          - flag: ball-given
      cases:
        label: Open a suitcase
        text: >-
          A grudge, beautifully packed. The next holds a piano lesson and the smell of someone's kitchen.
          You shut it gently.
    picture:
      shows: Cliffs of suitcases rise through mustard fog.
      backdrop: hoard
      light: glow
      lightAt: 440
      subject: { icon: suitcase, at: [500, 358], size: 150 }
      props:
        - { icon: suitcase, at: [505, 245], size: 100, tilt: -5 }
        - { icon: crown, at: [620, 372], size: 58, look: lit, colour: "#f0c050" }
        - { icon: sheet-ghost, at: [650, 190], size: 66, look: ghost }
      fog: 0.9

  umbrella-wood:
    number: 37
    name: The Umbrella Wood
    zone: lost-property
    at: [-2, 20]
    text: >-
      Every umbrella ever left anywhere has taken root here and grown forty feet. It rains underneath them.
      One with a parrot's head for a handle stands sentry by an upright trunk, where a long scrape in the
      floor comes to a sudden stop.
    exits:
      forward: { to: slop-chute, text: follow your nose }
      left: { to: false-bottom, text: into the trunk, when: { solved: parrot } }
      right: { to: left-luggage, text: the luggage }
    things:
      parrot: { label: Talk to parrot, puzzle: parrot }
      scrape:
        label: Examine scrape
        text: >-
          Something heavy, iron and as tall as you was dragged here from the direction of the front gate. It
          went into the trunk, which is much too small for it.
    picture:
      shows: Rain falls under umbrellas as tall as trees.
      backdrop: forest
      light: shaft
      lightAt: 520
      subject: { icon: umbrella, at: [555, 355], size: 280, tilt: 4 }
      props:
        - { icon: chest, at: [630, 368], size: 70 }
      crowd: { icon: umbrella, on: stalks }
      weather: rain

  false-bottom:
    number: 38
    name: The False Bottom
    zone: lost-property
    at: [-3, 20]
    text: >-
      The trunk is a good deal bigger inside. The Coachman has hidden here everything that might remind
      people: alarm clocks, egg cups, a crate of paintings of the sun. In the middle, under a slipping dust
      sheet, stands an enormous iron letter **B**.
    exits:
      right: { to: umbrella-wood, text: out of the trunk }
    items: { marmalade: 1 }
    things:
      letter:
        label: Examine the B
        text: >-
          Fine old ironwork; you have seen its eight brothers over the front arch. A label says, *If they
          think it is the other place, they will not expect to leave.*
    picture:
      shows: An enormous iron letter B stands among alarm clocks.
      backdrop: timber
      light: window
      lightAt: 320
      subject: { icon: iron-letter-b, at: [300, 350], size: 215, tilt: -4 }
      props:
        - { icon: alarm-clock, at: [160, 362], size: 85 }
        - { icon: alarm-clock, at: [430, 355], size: 52 }
        - { icon: sunrise, at: [520, 235], size: 70, look: ghost }

  slop-chute:
    number: 39
    name: The Slop Chute
    zone: lost-property
    at: [-2, 21]
    text: >-
      Every hour the kitchen decides that breakfast has gone cold and starts again, and the old one comes
      down here. You cross a moor of scrambled egg under the ribs of a giant kipper. One sausage lies on
      top, looking perfectly fine, in a ring of dead flies.
    exits:
      forward: { to: tradesmens-gate, text: "the smell, only more so" }
      back: { to: umbrella-wood, text: the umbrellas }
    things:
      sausage:
        label: Eat the sausage
        once: true
        text: The flies did try to tell you.
        first: { hurt: 20 }
      toast:
        label: Read the toast
        text:
          who: Tamsin, on toast
          text: >-
            Chalk damp. Spirits also, a bit. I keep writing these as if someone were coming, and I don't
            actually know that. If you are, I should like to say it has been nice having you to talk to.
    picture:
      shows: The ribs of a giant kipper arch over a moor of egg.
      backdrop: cave
      light: shaft
      lightAt: 570
      subject: { icon: fishbone, at: [575, 345], size: 265 }
      props:
        - { icon: fried-eggs, at: [560, 396], size: 240, look: lit, flat: true }
        - { icon: fried-eggs, at: [110, 360], size: 150, look: lit, flat: true }
        - { icon: sausage, at: [470, 378], size: 66, look: lit, colour: "#d08040" }
      weather: flies
      fog: 0.6

  tradesmens-gate:
    number: 40
    name: The Tradesmen's Entrance
    zone: lost-property
    at: [-2, 22]
    text: >-
      The air is clearing, from the top down. The ogre's bib hangs over a beam like the mainsail of a gravy
      boat. Beyond his stool is a round iron door, too hot to lean on, with a red line of light all the way
      round.
    exits:
      forward: { to: boiler-room, text: the iron door }
      back: slop-chute
    things:
      dockets:
        label: Read delivery book
        text: >-
          The last entry is in thumb. *In: 1 princess, for stoking. Also her bags, 11, very heavy. She say
          is dresses.*
    gate:
      number: 8
      name: The Reeking Gate
      monster: abomination
      dialogue: abomination-standoff
      victory: He has been using a stoker's fireproof suit as an oven glove. You shake out the crumbs.
      reward: { give: fire-gear }
    picture:
      shows: An ogre's stained bib hangs over a beam.
      backdrop: cellar
      light: glow
      lightAt: 250
      subject: { icon: hanging-bib, at: [240, 300], size: 230 }
      props:
        - { icon: wooden-chair, at: [90, 368], size: 130 }
        - { icon: meat, at: [340, 366], size: 60 }
      weather: flies
      fog: 0.5

puzzles:
  parrot:
    kind: riddle
    name: The Parrot Handle
    text:
      who: The Parrot
      text: >-
        Nothing in the trunk! Nothing in the trunk! Tall gentleman said so! Open it for nobody, unless they
        know this one!
    wrong: It repeats your answer in your own voice, until you hear how it sounds.
    solved:
      say: '"Pretty boy," it admits. The trunk on your left swings open, and there are stairs in it.'
