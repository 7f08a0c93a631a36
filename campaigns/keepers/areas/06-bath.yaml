areas:
  bath:
    name: Bath
    colour: "#e0c060"
    picture:
      palette: ["#2c2238", "#96704c", "#f8dc88"]
      shows: A broad avenue of stumps, with a few log houses.
      backdrop: clearing
      lights: [sun, dusk]
      subjects:
        - { icon: log-cabin, size: 180, inner: "#ffc46b" }
        - { icon: roadside-inn, size: 260, inner: "#ffc46b" }
        - { icon: direction-signs, size: 150 }
        - { icon: old-wagon, size: 160 }
      props: [stump-regrowth, barrel, wood-pile]
    map: |
      ,,,,,#
      ,#...,
      ,.....
      ,..#.,
      #,,,,,
    terrain:
      .:
        name: Grand avenues
        picture: { shows: "A broad avenue of stumps, with a few log houses." }
        text:
          - A signpost says PARK LANE. A bear has been sharpening itself on it.
          - This mansion is forty feet wide and, from the side, four inches.
          - A stranger thanks you for yesterday's advice. He has evicted them all.
          - Deeds blow along the gutter with the leaves.
      ",":
        name: Choice lots
        picture:
          shows: Empty lots, staked out in the woods.
          backdrop: trail
          subjects:
            - { icon: wooden-sign, size: 120 }
            - { icon: stump-regrowth, size: 110 }
            - { icon: wood-pile, size: 110 }
          props: [wooden-sign, reed]
        text:
          - Stumps, each with a number.
          - This is the Opera. Mind the swamp.
          - The lot you are standing on has doubled in price since you stepped on it.
      "#":
        name: Pine forest
        blocked: The map shows a crescent of elegant houses. The pines have not seen the map.
    danger: 28
    enemies: [claim-jumper, paper-man]

places:
  bath-square:
    area: bath
    at: [6, 3]
    name: The Metropolis Hotel
    picture:
      shows: A grand inn in a square of log houses.
      backdrop: clearing
      light: sun
      lightAt: 330
      subject: { icon: roadside-inn, at: [550, 335], size: 340, inner: "#ffc46b" }
      props: [{ icon: stump-regrowth, at: [330, 372], size: 52 }]
    text: >-
      It is made of logs, and has a ballroom. Your name is already in the register, dated yesterday, in
      a better hand than yours.
    safe: true
    first: { note: bath }
    things:
      hotel: { label: Go in, shop: metropolis }
  land-office:
    area: bath
    at: [4, 3]
    name: The Land Office
    sign: flags, and a queue
    picture:
      shows: A plaster model of a domed city stands on a table.
      backdrop: parlour
      light: sash
      lightAt: 290
      subject: { icon: market-hall, at: [425, 284], size: 170, look: lit, colour: "#fff4dc" }
      props: [{ icon: trestle-table, at: [425, 362], size: 200 }]
    text: >-
      A plaster model of Bath fills the room, with domes. Through the window you can compare it with
      Bath.
    person: williamson
    things:
      captain:
        label: Talk to Captain Williamson
        talk: williamson
        when: { noFlag: met-williamson }
  theatre:
    area: bath
    at: [3, 1]
    name: The Theatre
    sign: a painted sunset, leaning on a tree
    picture:
      shows: A pale figure stands between stage curtains.
      backdrop: timber
      light: lamps
      lightAt: 500
      subject: { icon: theater-curtains, at: [500, 340], size: 270, colour: "#801c28" }
      props: [{ icon: sheet-ghost, at: [500, 335], size: 130, look: ghost }]
    text: >-
      Tonight, *The Honest Purchaser*, a farce. The company is short of a ghost, and the manager has
      noticed that the footlights go straight through you.
    things:
      act:
        label: Play the ghost
        once: true
        text: >-
          You walk on, cast no shadow, and say that you once had a house. A woman faints. It is the
          first money you ever earned, and you count it twice.
        first: [{ gold: 25 }, { score: 50 }]
  settlers-wagon:
    area: bath
    at: [3, 5]
    name: Lot 4,012
    sign: a wagon up to its hubs
    picture:
      shows: A wagon and furniture stand beside a pond.
      backdrop: field
      light: pool
      lightAt: 420
      subject: { icon: old-wagon, at: [620, 325], size: 200 }
      props:
        - { icon: rocking-chair, at: [310, 378], size: 72 }
        - { icon: long-case-clock, at: [730, 350], size: 115 }
    text: >-
      A family sits on its furniture beside a pond. They have bought the pond. It was sold to them
      yesterday as a wheat field, by a very civil gentleman just your height.
    things:
      own: { label: Speak to them, talk: settlers, when: { noFlag: met-settlers } }
  racecourse:
    area: bath
    at: [1, 3]
    name: The Racecourse
    sign: something round and shining above the trees
    picture:
      shows: A flag flies over a mile of railed turf.
      backdrop: field
      light: sun
      lightAt: 560
      subject: { icon: flying-flag, at: [480, 345], size: 150, colour: "#a02828" }
      props: [{ icon: rail-fence, at: [650, 375], size: 240 }]
    text:
      - >-
        A mile of turf, cut from the forest so that buyers would have somewhere to be excited.
      - when: { noFlag: bubble-burst }
        text: >-
          Something as big as a barn bobs over it, blocking the north road. The Land Office may know
          what.
      - when: { flag: bubble-burst }
        text: Everything is slightly damp, and worth what it is worth.
    things:
      bubble:
        label: Approach the Bubble
        talk: bubble
        when: { flag: met-williamson, noFlag: bubble-burst }
      north:
        label: Ride for the Genesee
        goTo: valley-post
        when: { flag: bubble-burst }

shops:
  metropolis:
    name: The Metropolis Hotel
    text: The clerk will take anything in payment but land.
    sells: [salve, cordial, spruce-beer, ginseng-tonic, spectacles, frost]
    buys: true
    rest: 10

dialogues:
  williamson:
    person: williamson
    first: { note: williamson }
    text:
      - who: Williamson
        text: >-
          Major! Back so soon? Ye were grand yesterday. Sold forty lots and never blinked. Ah. No.
          You're the one that blinks.
      - who: Williamson
        text: >-
          Well, your other half has puffed up prices till they've got loose, and they're out on my
          racecourse eating the fence. I do believe in this town, ye know. That's the pity of it. Take
          my rifle and let the air out, gently.
    options:
      agree:
        label: I will answer for it
        say:
          who: Williamson
          text: Will ye? There's a novelty.
        first: [{ give: flintlock-rifle }, { flag: met-williamson }, { score: 50 }]
        next: williamson-offer
      disown:
        label: It is nothing to do with me
        say:
          who: Williamson
          text: That's what I write to London, every quarter. Take the rifle anyway.
        first: [{ give: flintlock-rifle }, { flag: met-williamson }, { score: 50 }]
        next: williamson-offer
  williamson-offer:
    person: williamson
    text:
      - when: { has: big-tree-account }
        who: Williamson
        text: >-
          One thing more. It mentioned a paper of Morris's. Buyers are nervous creatures, and that would
          frighten them for a hundred miles. Sixty in gold, and it sleeps in my desk.
      - when: { lacks: big-tree-account }
        who: Williamson
        text: >-
          One thing more. It tells me ye burned a paper of Morris's. It was so proud. It said that was
          the moment it knew it could manage on its own.
    options:
      sell:
        label: Sell the paper for 60 gold
        when: { has: big-tree-account }
        say: The drawer shuts very softly. It has had practice.
        first: [{ remove: big-tree-account }, { flag: sold-account }, { gold: 60 }]
      keep:
        label: It is addressed to Cornplanter
        when: { has: big-tree-account }
        say:
          who: Williamson
          text: Aye, so it is. I had hoped ye couldn't read.
        first: { score: 75 }
      go:
        label: Bid him good day
        say: He has already turned back to the model, and is dusting a dome.
  settlers:
    title: Lot 4,012
    text:
      - who: Mrs. Tuttle
        text: >-
          We don't blame you, sir. We only wondered, as you've come back, which end you'd advise for the
          wheat.
    options:
      repay:
        label: Buy back the pond for 20 gold
        when: { gold: 20 }
        say: >-
          You now own a pond. The smallest Tuttle gives you a yellow stone that she found in it, since
          it is yours.
        first:
          - { gold: -20 }
          - { give: amber-lump }
          - { flag: pond }
          - { flag: met-settlers }
          - { score: 75 }
      push:
        label: Put your shoulder to the wagon
        say: >-
          It comes out with a kiss, and you go in. They drive off to shout at the Land Office, much
          heartened.
        first: [{ flag: met-settlers }, { score: 50 }]
      deny:
        label: That was another gentleman
        say:
          who: Mrs. Tuttle
          text: Yes, sir. He said you'd say so.
        first: { flag: met-settlers }
  bubble:
    title: The Bubble
    text:
      - >-
        It is all the colours of money. In its side you see a city with domes, and a statue in the
        square, and the statue has your chin.
      - who: Bubble
        text: Buy now. You need not even want it. Someone will want it from you.
      - when: { flag: want-fortune }
        who: Bubble
        text: And you would have made it *all yourself*.
    options:
      burst:
        label: Ask what is inside it
        fight: bubble
        won:
          - { flag: bubble-burst }
          - { score: 150 }
          - say: Nothing was inside it but signatures. Half of them are yours.
      wait: { label: Admire it from farther off }
