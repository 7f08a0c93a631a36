encounters:
  duelling-wall:
    kind: find
    name: The duelling ground
    depths: [2, 5]
    text: Two colonels have met here every night for ninety years. You dig the results out of the wallpaper.
    loot: { give: bullets, count: 3 }
  moose-head:
    kind: find
    name: A mounted moose
    depths: [2, 5]
    text: >-
      You scratch the place behind its antlers that it has not been able to reach since 1840. It tells you
      where the safe is.
    points: 110
  honeymoon-boot:
    kind: find
    name: The honeymoon carriage
    depths: [2, 5]
    text: The couple are still saying goodbye to her mother. Nobody will miss one thing off the back.
    points: 30
    loot: { give: lucky-horseshoe }
  complaints-box:
    kind: find
    name: The complaints box
    depths: [2, 5]
    text: It is stuffed with notes about the rattle in the complaints box. You remove the rattle.
    points: 20
    loot: { give: bullets, count: 2 }
  pillow-mint:
    kind: find
    name: The bridal suite
    depths: [2, 5]
    text: >-
      The maid has left a mint on the pillow every night, and nobody has come. You eat your way in as far as
      a pearl earring.
    points: 60
    loot: { heal: 15 }
  shy-portrait:
    kind: find
    name: A portrait of a duke
    depths: [2, 5]
    text: >-
      His eyes follow you round the room. You go round four more times, and he drops his purse and has to
      lie down.
    points: 100
  cat-present:
    kind: find
    name: The hotel cat
    depths: [2, 5]
    text: >-
      On her ninth life she has given up mice. She lays a sapphire on your boot and waits to be told that
      she is clever.
    points: 120
  rock-cake:
    kind: find
    name: The cake stand
    depths: [2, 5]
    text: One rock cake is left from the opening day. Your sword, trying to cut it, comes away sharper.
    points: 20
    loot: { give: whetstone }
  juggler-ceiling:
    kind: find
    name: A juggler, looking up
    depths: [2, 5]
    text: >-
      He threw three balls in 1811 and only two came down. You poke the rafter with your sword, and he
      retires on the spot.
    points: 30
    loot: { give: chewed-ball }
  picnic-hamper:
    kind: find
    name: A rained-off picnic
    depths: [2, 5]
    text: >-
      The family sit round the hamper in a private drizzle, insisting that it is brightening up. They beg
      you to take the flask.
    loot: { give: tea }
  miser-mattress:
    kind: find
    name: The miser's mattress
    depths: [2, 5]
    text: >-
      He swore that he would never sleep a wink, and having felt it you believe him. A spring gets you on
      the way out.
    points: 150
    loot: { hurt: 10 }
  toy-garrison:
    kind: find
    name: A toy fort
    depths: [2, 5]
    text: The tin garrison takes one look at the size of you and hands over its artillery.
    points: 40
    loot: { give: bullets, count: 2 }
  stair-toboggan:
    kind: find
    name: The foot of the stairs
    depths: [2, 5]
    text: Here lie a dented tray, a pageboy's cap and a chalk mark labelled RECORD.
    points: 30
    loot: { give: tea-tray }
  piggy-bank:
    kind: find
    name: A wild piggy bank
    depths: [2, 5]
    text: It is rooting for pennies along the skirting board. You tickle it until it rolls over, slot downwards.
    points: 90
  harvest-marrow:
    kind: find
    name: The prize marrow
    depths: [2, 5]
    text: It won by being surprisingly heavy. You find out why, and eat the evidence.
    loot: [{ give: bullets, count: 2 }, { heal: 15 }]
  invisible-wallet:
    kind: find
    name: Nothing at all
    depths: [2, 5]
    text: >-
      You trip over it. The invisible man has been looking for that wallet all week, and counts out a reward
      you can see.
    points: 100
  pudding-sixpence:
    kind: find
    name: A very old plum pudding
    depths: [2, 5]
    text: Cook has stirred in a sixpence every winter, and by now there is hardly room for the currants.
    points: 80
    loot: { heal: 10 }
  spider-sampler:
    kind: find
    name: A spider's needlework
    depths: [2, 5]
    text: >-
      She has spun HOME SWEET HOME across the doorway. You are the first to duck, and she lets down a
      cufflink on a thread.
    points: 90

  hotel-safe:
    kind: find
    name: The hotel safe
    depths: [6, 9]
    text: The door is a foot of steel, with five locks. The back is wallpaper.
    points: 160
  mummy-hem:
    kind: find
    name: A loose end of bandage
    depths: [6, 9]
    text: You wind it up for some time. Three rooms away a voice says, "Is there a draught?"
    points: 50
    loot: { heal: 25 }
  silver-bullets:
    kind: find
    name: The werewolf's wastebasket
    depths: [6, 9]
    text: It is full of birthday presents from people he had thought were his friends.
    loot: { give: bullets, count: 4 }
  blocked-tuba:
    kind: find
    name: A blocked tuba
    depths: [6, 9]
    text: The bandsman has been blowing since the overture. You thump the bend, and his savings hit the ceiling.
    points: 140
  arctic-larder:
    kind: find
    name: The back of the ice house
    depths: [6, 9]
    text: >-
      An explorer has planted a flag here, under the impression that it is the Pole. You congratulate him,
      and he shares his rations.
    points: 30
    loot: { give: tea }
  moth-wardrobe:
    kind: find
    name: An admiral's wardrobe
    depths: [6, 9]
    text: One enormous moth lies on its back among the hangers. It has left the medals on the side of its plate.
    points: 150
  oyster-cough:
    kind: find
    name: An oyster with a cough
    depths: [6, 9]
    text: >-
      You pat it on the back. "Three hundred years," it gasps, "and everyone just said how well it was
      coming along."
    points: 170
  escape-tunnel:
    kind: find
    name: A tunnel, dug with a spoon
    depths: [6, 9]
    text: >-
      It leads from the cell to the cell next door. You pocket what the prisoner threw at the wall when he
      got there.
    points: 70
    loot: { give: bullets, count: 2 }
  centaur-shoes:
    kind: find
    name: Shoes left out for cleaning
    depths: [6, 9]
    text: Outside the centaur's door are one pair of spats and four of these. He has tipped in advance.
    points: 70
    loot: { give: lucky-horseshoe }
  decoy-duck:
    kind: find
    name: An elderly duck
    depths: [6, 9]
    text: >-
      The same earl has been missing her for forty years, and she has kept every bullet. Some are tied up in
      ribbon.
    points: 30
    loot: { give: bullets, count: 3 }
  alchemist-bin:
    kind: find
    name: The alchemist's dustbin
    depths: [6, 9]
    text: >-
      After a lifetime's work he can turn gold into lead. You help yourself to the results, and to one or
      two of the failures.
    points: 60
    loot: { give: bullets, count: 3 }
  cactus-banker:
    kind: find
    name: The banker's cactus
    depths: [6, 9]
    text: He never trusted locks. You get the banknotes off it one at a time, saying a word for each.
    points: 200
    loot: { hurt: 12 }
  headstone-proof:
    kind: find
    name: A monumental mason
    depths: [6, 9]
    text: He has carved REST IN PEAS, and cannot bear to look at it. You are paid to take away the tools.
    points: 60
    loot: { give: whetstone }
  courtesy-shield:
    kind: find
    name: A knight's last stand
    depths: [6, 9]
    text: >-
      His shield has gone to be mended, and they have lent him this. He would rather you had it than be seen
      with it.
    points: 70
    loot: { give: tea-tray }
  three-headed-bed:
    kind: find
    name: A basket with three dents
    depths: [6, 9]
    text: >-
      The dog is out, and all of it wanted a different walk. It has left a ball, and the seat of a hero's
      trousers with the wallet still in.
    points: 80
    loot: { give: chewed-ball }
  snow-globe:
    kind: find
    name: A snow globe
    depths: [6, 9]
    text: >-
      You wedge it so that nobody can ever shake it again. The whole village turns out with a collection and
      a very small pie.
    points: 100
    loot: { heal: 15 }
  mine-canary:
    kind: find
    name: A canary in a helmet
    depths: [6, 9]
    text: >-
      She was sent down to test the air, and has been waiting ever since for somebody to ask. It is fine.
      She stands you a flask.
    loot: { give: tea }
  gorgon-brush:
    kind: find
    name: A gorgon's hairbrush
    depths: [6, 9]
    text: Beside it is a mouse who looked up at the wrong moment. Collectors pay well for that much detail.
    points: 130
