# Never dealt. A run that was dealt these keeps its doors.
encounters:
  armchair:
    kind: rest
    retired: true
    name: An armchair
    depths: [3, 6]
    text: An armchair trots up behind you and nudges the backs of your knees until you give in.
    loot: { heal: 35 }
  hot-bottle:
    kind: rest
    retired: true
    name: A hot-water bottle
    depths: [5, 9]
    text: A stray hot-water bottle climbs into your lap and gurgles itself to sleep.
    loot: { heal: 40 }
  nurse:
    kind: rest
    retired: true
    name: The night nurse
    depths: [5, 9]
    text: A ghost in a starched cap takes your pulse, says "Show-off," and bandages you anyway.
    loot: { heal: 45 }
  toast:
    kind: rest
    retired: true
    name: Hot toast
    depths: [6, 9]
    text: Somebody has left a rack of toast, still warm, buttered right to the edges.
    loot: { heal: 35 }
  laundry:
    kind: rest
    retired: true
    name: A heap of warm sheets
    depths: [8, 9]
    text: You lie down on the laundry. It moans a little, then tucks you in.
    loot: { heal: 50 }

  umbrella-stand:
    kind: find
    retired: true
    name: The umbrella stand
    depths: [3, 6]
    text: Two umbrellas, a shrimping net, and a gun with a luggage label. *Pulls to the left.*
    loot: { give: gun }
  room-service:
    kind: find
    retired: true
    name: Room service
    depths: [2, 6]
    text: A trolley has been waiting outside the wrong door so long that it is glad of anyone.
    loot: { give: tea }
  boot-box:
    kind: find
    retired: true
    name: The boot boy's box
    depths: [2, 5]
    text: Under the blacking and the brushes is a stone he was told never to lend.
    points: 20
    loot: { give: whetstone }
  sofa:
    kind: find
    retired: true
    name: The back of the sofa
    depths: [3, 8]
    text: You go in up to the shoulder and come out with the small change of eleven reigns.
    points: 80
  welcome:
    kind: find
    retired: true
    name: A doormat, off duty
    depths: [2, 8]
    text: It lies well away from any door, getting some rest. It comes quietly.
    loot: { give: doormat }
  tooth-fairy:
    kind: find
    retired: true
    name: A lumpy pillow
    depths: [2, 5]
    text: A skeleton has left all thirty-two teeth under it, and the fairy has paid in full.
    points: 100
  lost-child:
    kind: find
    retired: true
    name: A small lost ghost
    depths: [2, 7]
    text: You show her which wall her mother went through. She gives you her best ball.
    points: 50
    loot: { give: chewed-ball }
  armour:
    kind: find
    retired: true
    name: A suit of armour
    depths: [2, 6]
    text: The princess has had all of it but the breastplate, which turns out to be a tray.
    points: 40
    loot: { give: tea-tray }
  box-five:
    kind: find
    retired: true
    name: An abandoned opera box
    depths: [5, 8]
    text: Somebody left at the interval, in 1702, and never came back for their things.
    points: 70
    loot: { give: opera-glasses }
  sugar-bowl:
    kind: find
    retired: true
    name: The sugar bowl
    depths: [5, 8]
    text: The lumps are grey, heavy and pointed at one end. The tea beside them is real.
    loot: [{ give: bullets, count: 5 }, { heal: 15 }]
  nightcap:
    kind: find
    retired: true
    name: Somebody's nightcap
    depths: [6, 8]
    text: It stands on a saucer with a note. *Back in five minutes.* The note is on parchment.
    loot: { give: cocoa }

  cracker:
    kind: gamble
    retired: true
    name: A giant cracker
    depths: [2, 5]
    text: A skeleton in a paper hat holds out one end.
    lots:
      - [{ say: "Bang! You get the big half, and it is full of sovereigns." }, { score: 160 }]
      - [{ say: Bang! You get the joke. It hurts. }, { hurt: 15 }]
  mousetrap:
    kind: gamble
    retired: true
    name: A baited mousetrap
    depths: [2, 5]
    text: It is the size of a bed, and baited with a gun. They must get very bad mice.
    lots:
      - [{ say: The spring has rusted solid. }, { give: gun }]
      - [{ say: The spring has been oiled. }, { hurt: 20 }]
  bell-pull:
    kind: gamble
    retired: true
    name: A bell pull marked DON'T
    depths: [2, 6]
    text: It has a lovely tassel. Far away, something puts down its newspaper.
    lots:
      - [{ say: "A butler arrives with cocoa, and a look." }, { give: cocoa }]
      - [{ say: A wardrobe arrives. }, { hurt: 25 }]
  snap:
    kind: gamble
    retired: true
    name: Snap with an octopus
    depths: [4, 9]
    text: It has dealt you in already. It is wearing eight cuffs.
    lots:
      - [{ say: It gets in its own way. You take the pot. }, { score: 230 }]
      - [{ say: "Snap, snap, snap, snap, snap, snap, snap, snap." }, { hurt: 24 }]
  bran-tub:
    kind: gamble
    retired: true
    name: The lucky dip
    depths: [2, 7]
    text: You roll up your sleeve. The bran is warm, and moving.
    lots:
      - [{ say: A tiara! }, { score: 180 }]
      - [{ say: A flask! }, { give: tea }]
      - [{ say: A ferret! }, { hurt: 20 }]
  banister:
    kind: gamble
    retired: true
    name: The long banister
    depths: [3, 7]
    text: It comes in through one wall, beautifully polished, and you cannot see the end. You get on.
    points: 60
    lots:
      - [{ say: You land on your feet. Six suits of armour hold up scorecards. }, { score: 140 }]
      - [{ say: It ends in a carved pineapple. }, { hurt: 25 }]
  medicine:
    kind: gamble
    retired: true
    name: An unlabelled bottle
    depths: [4, 9]
    text: The label has been eaten away, from the inside. You hold your nose.
    lots:
      - [{ say: Blackcurrant. You feel taller. }, { heal: 70 }]
      - [{ say: Brass polish. You are very clean inside. }, { hurt: 15 }, { score: 60 }]
  ticking-trunk:
    kind: gamble
    retired: true
    name: A ticking trunk
    depths: [5, 8]
    text: The label says ARRIVED EARLY. You undo the straps.
    lots:
      - [{ say: "The ticking is a travel clock. Under it, in silver pyjamas, is a trigger." }, { give: laser-gun }]
      - [{ say: The ticking stops. You come down some way off. }, { hurt: 30 }]
  chandelier:
    kind: gamble
    retired: true
    name: The chandelier
    depths: [6, 9]
    text: A diamond necklace is caught on the top tier. You take a run-up.
    lots:
      - [{ say: "You swing, snatch and land. Nobody saw, which is a pity." }, { score: 320 }]
      - [{ say: "You get the chandelier. All of it, from underneath." }, { hurt: 35 }]
  wishing-well:
    kind: gamble
    retired: true
    name: The wishing drain
    depths: [6, 9]
    text: The castle could not run to a well. You wish down the grating, and something clears its throat.
    lots:
      - [{ say: Everyone else's pennies come up. }, { score: 260 }]
      - [{ say: It mishears "wealth". }, { heal: 40 }]
      - [{ say: It mishears "riches". You need several. }, { hurt: 30 }]
