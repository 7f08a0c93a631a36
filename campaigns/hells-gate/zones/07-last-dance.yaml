#  35
#  34 - 32 - 33
#       31
zones:
  last-dance:
    name: The Last Dance
    colour: "#f078c0"
    picture: { palette: ["#2c0c30", "#86247a", "#f078c0"] }

rooms:
  mask-room:
    number: 31
    name: The Mask Room
    zone: last-dance
    at: [0, 17]
    text: >-
      Guests hang up their faces here before going in to dance. Hundreds line the walls in the pink
      lamplight, gossiping out of the sides of their mouths. A gilt fox mask has the best peg, and follows
      you with its eyeholes.
    exits:
      forward: { to: ballroom, text: a waltz with something wrong with it }
      back: kennel-gate
    things:
      fox: { label: Bow to the fox, puzzle: fox }
      gossip:
        label: Eavesdrop
        text:
          - { who: A face, text: "Called our hostess a *damp firework*, my dear. To her nose." }
          - { who: Another, text: "And got a week's stoking in the boilers for it. And said *thank you*." }
      invitation:
        label: Read invitation
        text: >-
          *The Darkly Witch, At Home. Dancing till dawn.* It must have seemed a harmless thing to agree to.
    picture:
      shows: A gilt fox mask hangs among hundreds of faces.
      backdrop: corridor
      light: glow
      lightAt: 560
      subject: { icon: fox-head, at: [575, 285], size: 185, look: lit, colour: "#f0c050", hung: true }
      props:
        - { icon: drama-masks, at: [700, 250], size: 90, hung: true }
        - { icon: carnival-mask, at: [110, 200], size: 110, hung: true }
      crowd: { icon: carnival-mask, on: air }

  ballroom:
    number: 32
    name: The Ballroom
    zone: last-dance
    at: [0, 18]
    text: >-
      Under a chandelier of rose-coloured ice, two hundred faceless couples have danced a trench into the
      floor. The Witch has the music playing backwards, so that it can never reach the end. The far door is
      on the left, across the thick of it.
    exits:
      left: { to: powder-room, text: across the dance floor, puzzle: gavotte }
      right: { to: organ-loft, text: a spiral stair }
      back: { to: mask-room, text: the masks }
    things:
      dancers:
        label: Watch dancers
        text: >-
          They do the whole dance from the last step to the first. Their hands wore out long ago, so
          wherever there should be a clap, they stamp.
    picture:
      shows: Faceless couples dance under a chandelier.
      backdrop: salon
      light: chandelier
      lightAt: 450
      subject: { icon: waltzing-pair, at: [460, 362], size: 190 }
      props:
        - { icon: waltzing-pair, at: [600, 335], size: 120, flip: true }
      crowd: { icon: waltzing-pair, on: floor }

  organ-loft:
    number: 33
    name: The Organ Loft
    zone: last-dance
    at: [1, 18]
    text: >-
      The organ grins down over the ballroom with most of its teeth out. Of ninety tin pipes, five are left.
      The organist, a pair of gloves, plays on regardless, and makes the missing notes by pointing at where
      they were.
    exits:
      left: { to: ballroom, text: down to the dance }
    things:
      stops: { label: Try the organ stops, puzzle: organ }
      music:
        label: Read sheet music
        text:
          who: Tamsin, in chalk
          text: >-
            TIN! Pipes, 85. Nobody has noticed, which tells you about the tune. Saw the Coachman from up
            here, standing outside a parlour door with his hand raised. He didn't knock. Still furious with
            him, but it's harder work.
    picture:
      shows: A pair of gloves plays a great organ.
      backdrop: hall
      light: rose
      lightAt: 500
      subject: { icon: pipe-organ, at: [500, 345], size: 235 }
      props:
        - { icon: gloves, at: [410, 300], size: 55, look: ghost }

  powder-room:
    number: 34
    name: The Powder Room
    zone: last-dance
    at: [-1, 18]
    text:
      - >-
        Owing to a misunderstanding, half the kegs in here are face powder and half are not. A tall mirror
        leans among them, bored stiff: nobody with a reflection has been in for years.
      - when: { lacks: laser-gun }
        who: Mirror
        text: Facing the Witch with *that*? There's a laser gun in the chest in **{chest}**. I'd fetch it.
    exits:
      forward: { to: witch-gate, text: a curtain of black beads }
      right: { to: ballroom, text: the ballroom }
    items: { bullets: 4 }
    things:
      mirror:
        label: Consult mirror
        text:
          who: Mirror
          text: >-
            Oh, a *face*. Do the other side. Lovely. Now listen: there's no parrying her spells, so trays
            and such are no use. And if she stops to gloat, let her.
      candle:
        label: Light a candle
        once: true
        text: It was not the face powder.
        first: { hurt: 20 }
    picture:
      shows: A tall mirror leans among powder kegs.
      backdrop: cellar
      light: lamps
      lightAt: 270
      subject: { icon: mirror-mirror, at: [262, 345], size: 205, inner: "#ffc8ea", tilt: -5 }
      props:
        - { icon: barrel, at: [135, 362], size: 105 }
        - { icon: barrel, at: [65, 345], size: 85 }
        - { icon: powder, at: [345, 368], size: 66, look: lit }
      crowd: { icon: barrel, on: floor }
      weather: snow

  witch-gate:
    number: 35
    name: The Hostess's Salon
    zone: last-dance
    at: [-1, 19]
    text: >-
      Spent spells crawl about the carpet like wasps in autumn. A pointed hat has the sofa to itself. Behind
      you the music stumbles, coughs and starts to play forwards, and four hundred people sit down on the
      floor.
    exits:
      forward: { to: left-luggage, text: a door disguised as wallpaper }
      back: powder-room
    things:
      hat:
        label: Examine hat
        text: >-
          Tucked in the band is a coach ticket, soft with folding. She came for one night like everyone
          else, and did not want to be the first to go up to bed.
    gate:
      number: 7
      name: The Velvet Gate
      monster: darkly-witch
      dialogue: darkly-witch-standoff
      victory: Something rolls out of her evening bag, bumps against your boot and looks up at you.
      reward: { give: spare-eye }
    picture:
      shows: A pointed hat has the sofa to itself.
      backdrop: salon
      light: window
      lightAt: 560
      subject: { icon: sofa, at: [565, 358], size: 225 }
      props:
        - { icon: pointy-hat, at: [565, 300], size: 115, tilt: 8, look: lit, colour: "#b070e8" }

puzzles:
  fox:
    kind: riddle
    name: The Gilt Fox
    text:
      who: The Fox
      text: >-
        My gentleman stepped out to fight a duel and left his ammunition with me. It went about as you'd
        expect. Amuse me and it's yours.
    wrong: The word goes round the walls, and every face titters.
    solved:
      - say: The fox's jaw drops, and several things drop out of it.
      - { give: bullets, count: 5 }
  gavotte:
    kind: order
    name: The Endless Gavotte
    text:
      - >-
        The only way across is to dance it just as the dancers do. A card on the floor gives the steps as
        written.
      - "**Bow, clap, spin, clap, hop.**"
    buttons: [Bow, Clap, Hop, Spin, Stamp]
    order: [Hop, Stamp, Spin, Stamp, Bow]
    wrong: A duchess runs you over. That is not how they are dancing it; try watching them.
    hints:
      - Watch the dancers. They have changed the dance in two ways.
      - Start from the end of the card, and stamp in place of each clap.
    solved:
      say: The dance takes you in, whirls you round and sets you down on the far side, engaged to a baroness.
  organ:
    kind: levers
    name: The Last Five Pipes
    text: >-
      The gloves would love to hear one full chord again. Each stop wakes some pipes, or hushes them if they
      are already sounding. Get all five going at once.
    lamps: [Moan, Wail, Sigh, Groan, Shriek]
    levers:
      Flute: [Moan, Wail]
      Viol: [Wail, Sigh, Groan]
      Horn: [Groan, Shriek]
      Oboe: [Moan, Sigh]
      Tuba: [Sigh, Shriek]
    on: sounding
    off: silent
    hints:
      - Three stops will do it. A pipe that is switched three times ends up sounding.
      - All three of them work the Sigh.
    solved:
      - say: It is the worst chord you ever heard. The gloves applaud, and press a keepsake on you.
      - give: opera-glasses
