#  8      10
#  7 - 6 - 9      8 is secret
zones:
  guest-wing:
    name: The Guest Wing
    colour: "#c0a0e0"
    picture: { palette: ["#211536", "#5b3f85", "#c0a0e0"] }

rooms:
  long-landing:
    number: 6
    name: The Long Landing
    zone: guest-wing
    at: [0, 4]
    text:
      - >-
        Doors dwindle away to either side under violet lamps, a pair of shoes outside each and a snore
        behind it. The carpet is so deep that it closes over your ankles.
      - when: { noFlag: boots-outside }
        text: A small ghost sits in it, polishing a boot. He has been at it so long that it is mostly hole.
    exits:
      left: { to: second-best-bedroom, text: the one door ajar }
      right: { to: five-fifty-nine, text: half a tick }
      back: hedge-gate
    things:
      boy: { label: Talk to boy, talk: boots-landing, when: { noFlag: boots-outside } }
      shoes:
        label: Examine shoes
        text: >-
          Clogs, sandals, sea boots, a king's slippers, all worn right through. Everybody takes the same
          road to get here, and it seems to be a long one.
    picture:
      shows: A small ghost polishes a boot under violet lamps.
      backdrop: corridor
      light: lamps
      lightAt: 470
      subject: { icon: leather-boot, at: [470, 352], size: 70 }
      props:
        - { icon: sheet-ghost, at: [545, 350], size: 125, look: ghost }
        - { icon: boots, at: [635, 372], size: 48 }
        - { icon: boots, at: [310, 290], size: 30, look: far }

  second-best-bedroom:
    number: 7
    name: The Second-Best Bedroom
    zone: guest-wing
    at: [-1, 4]
    text: >-
      A four-poster stands in the gloom with all four of its brass knobs missing. Something underneath it is
      breathing through its mouth. There is no window, yet the coats in the open wardrobe are swaying in a
      draught.
    exits:
      forward: { to: unlet-room, text: through the wardrobe, when: { flag: wardrobe-open } }
      right: { to: long-landing, text: the landing }
    things:
      bed: { label: Peer under bed, puzzle: under-the-bed }
      coats:
        label: Part the coats
        text: >-
          No snow, no lamp post. The back of the wardrobe has been taken off with a hairpin, and there is a
          room behind it.
        first: { flag: wardrobe-open }
        again: The coats shuffle up to let you by.
    picture:
      shows: A four-poster stands in the gloom, with something underneath.
      backdrop: salon
      light: glow
      lightAt: 540
      subject: { icon: four-poster, at: [560, 350], size: 225, eyes: [[0.46, 0.94], [0.55, 0.94]] }
      props:
        - { icon: pirate-coat, at: [270, 250], size: 100, hung: true, look: far, tilt: 5 }

  unlet-room:
    number: 8
    name: The Unlet Room
    zone: guest-wing
    at: [-1, 5]
    text: >-
      They bricked the princess in here on her first night, with one candle. She seems to have been in and
      out as she pleased. The bed has not been slept in, and every inch of wall is covered in chalk sums and
      drawings of the same curve.
    exits:
      back: { to: second-best-bedroom, text: through the coats }
    items: { tea: 1 }
    things:
      sums:
        label: Read the wall
        text:
          who: Tamsin, in chalk
          text: >-
            Could have run tonight. Got as far as the landing, and there was a child there who has been
            waiting three hundred years for his shift to end. So. Bedknobs, 4. Inkwell, 1. Need lots more.
    picture:
      shows: One candle lights walls chalked with curves.
      backdrop: cellar
      light: glow
      lightAt: 450
      subject: { icon: candle-holder, at: [450, 345], size: 120, eyes: [[0.56, 0.13]], inner: "#ffc46b" }
      props:
        - { icon: bed, at: [630, 362], size: 165 }
        - { icon: great-bell, at: [310, 190], size: 70, look: ghost }
        - { icon: great-bell, at: [560, 175], size: 48, look: ghost, tilt: 12 }
        - { icon: abacus, at: [250, 235], size: 44, look: ghost }

  five-fifty-nine:
    number: 9
    name: One Minute to Six
    zone: guest-wing
    at: [1, 4]
    text:
      - >-
        A grandfather clock leans over the corridor. Its long hand trembles at one minute to six, gathers
        itself, and falls back. Tick, it says. It never gets to the rest.
      - when: { unsolved: early-calls }
        text: The way on has four bolts, each on a cord that runs under a bedroom door.
      - when: { solved: early-calls }
        text: Behind four doors, four guests are complaining.
    exits:
      forward: { to: linen-gate, text: the end of the corridor, puzzle: early-calls }
      left: { to: long-landing, text: the landing }
    things:
      clock:
        label: Open clock
        text:
          - The pendulum is gone. In its place hangs a turnip of exactly the same weight.
          - who: Tamsin, in chalk
            text: >-
              Nothing wrong with this clock. It's waiting for something. Told the guards I felt faint and
              had to lean on it. Pendulum, 1.
    picture:
      shows: A grandfather clock leans over the corridor.
      backdrop: corridor
      light: window
      lightAt: 275
      subject: { icon: long-case-clock, at: [590, 368], size: 310, tilt: -7, inner: "#f4e4ff" }

  linen-gate:
    number: 10
    name: The Linen Room
    zone: guest-wing
    at: [1, 5]
    text: >-
      Shelves of folded sheets climb out of sight. Near the top a few have hatched, and flap about the
      ceiling practising their moans. The Zombie has left a nest of pillows and a great many letters of
      complaint.
    exits:
      forward: { to: great-kitchen, text: the servants' stairs }
      back: five-fifty-nine
    things:
      sheets:
        label: Examine sheets
        text: >-
          Each is embroidered in one corner with the initials of the house. They are **B.G.**, which is odd.
      complaints:
        label: Read complaints
        text: >-
          The first begins, *Sir, I asked to be called at six.* The hundredth is shorter, and has been
          chewed. The last just says *brains*, but he has still signed it *yours faithfully*.
    gate:
      number: 2
      name: The Linen Gate
      monster: zombie
      dialogue: zombie-standoff
      victory: The sword is left standing in the heap. It may have been what was keeping him awake.
      reward: { give: sword }
    picture:
      shows: Sheets flap above shelves of linen and a nest of pillows.
      backdrop: hoard
      light: shaft
      lightAt: 520
      subject: { icon: pillow, at: [550, 350], size: 120, look: lit }
      props:
        - { icon: pillow, at: [640, 362], size: 85, look: lit, tilt: 14 }
        - { icon: sheet-ghost, at: [520, 150], size: 80, look: ghost, tilt: 25 }
        - { icon: sheet-ghost, at: [640, 190], size: 62, look: ghost, tilt: -25 }
        - { icon: sheet-ghost, at: [300, 170], size: 52, look: ghost, tilt: -15 }

puzzles:
  under-the-bed:
    kind: riddle
    name: The Thing Under the Bed
    text:
      - Five eyes open among the fluff.
      - who: The Thing
        text: I'm meant to grab your ankle, but it's been such a long night. Could we do a riddle instead?
    wrong: A cold hand pats your ankle, in sympathy.
    solved:
      - say: It pushes its dearest possession out into the light. You hear it turn over and start to snore.
      - give: do-not-disturb
  early-calls:
    kind: order
    name: The Early Calls
    text:
      - Each guest will draw one bolt, if you knock in the proper order. The chambermaid has left a card.
      - |-
        *The Widow straight after the Colonel, or she sulks.*
        *The Bishop some time before the Tenor. He can't pray through that.*
        *Never leave the Tenor till last.*
    buttons: [Widow, Tenor, Colonel, Bishop]
    order: [Bishop, Tenor, Colonel, Widow]
    wrong: Four voices tell you what time it is. The bolts stay put.
    hints:
      - Treat the Colonel and the Widow as a pair. That leaves three things to arrange.
      - Neither the Bishop nor the Tenor can be last, so the pair must be.
    solved:
      say: An amen, a high C, an oath and a sniff. Four bolts slide back.

dialogues:
  boots-landing:
    title: Boots
    text:
      who: Boots
      text: I'm Boots, mister. I knock off when the bell goes. Shouldn't be long now.
    options:
      lady:
        label: Ask about the princess
        say:
          who: Boots
          text: >-
            The lady that clanks? She asked how long I'd been on. When I told her she went all quiet, and
            then she unscrewed a doorknob.
      after:
        label: Ask what he'll do then
        say:
          who: Boots
          text: >-
            Walk Biscuit! I told him *stay*, down by the garden door. Only I daren't go and look, now. If
            you see a red ball, that's ours.
      go: { label: Let him work }
