# Never dealt. A run that was dealt these keeps its doors.
encounters:
  pot-plant:
    kind: fight
    retired: true
    monster: creeper
    depths: [2, 3]
    text: The pot plant steps out of its pot, holding a tray like a shield.
    points: 40
    loot: { give: tea-tray }
  window-box:
    kind: fight
    retired: true
    monster: creeper
    depths: [2, 3]
    text: A window box has let itself in. It has somebody's ball, and is not giving it back.
    points: 40
    loot: { give: chewed-ball }
  hatstand:
    kind: fight
    retired: true
    monster: zombie
    depths: [2, 3]
    text: You hang your coat on the hatstand. The hatstand objects.
    points: 80
    loot: { give: chewed-ball }
  poacher:
    kind: fight
    retired: true
    monster: goblin
    depths: [3, 5]
    text: A goblin is poaching an egg in his hat. You have seen too much.
    points: 280
    loot: { give: tea }
  sleepwalker:
    kind: fight
    retired: true
    monster: zombie
    depths: [2, 4]
    text: A guest in curlers shuffles at you, flask in hand, wanting a word about the noise.
    points: 70
    loot: { give: tea }
  carver:
    kind: fight
    retired: true
    monster: zombie
    depths: [2, 4]
    text: A dead waiter looks up from sharpening the fish knife and asks if you have booked.
    points: 70
    loot: { give: whetstone }
  late-guest:
    kind: fight
    retired: true
    monster: zombie
    depths: [3, 4]
    text: A zombie has been ringing for service since the old king died. You will do.
    points: 100
  retriever:
    kind: fight
    retired: true
    monster: dog-zombie
    depths: [2, 4]
    text: A dead sheepdog has fetched a gun from somewhere. It will not drop it.
    points: 110
    loot: { give: gun }
  digger:
    kind: fight
    retired: true
    monster: dog-zombie
    depths: [2, 5]
    text: A dead sheepdog stops burying its own leg and decides to bury yours.
    points: 150
  sock-thief:
    kind: fight
    retired: true
    monster: dog-zombie
    depths: [4, 6]
    text: Something growls from a nest of four hundred odd socks.
    points: 110
    loot: { give: tea }
  doorstep:
    kind: fight
    retired: true
    monster: mud-loc
    depths: [2, 4]
    text: Three centuries of wiped feet get up off the doormat.
    points: 210
    loot: { give: doormat }
  silt:
    kind: fight
    retired: true
    monster: mud-loc
    depths: [3, 6]
    text: A heap of mud slides across the floor with a pistol stuck in it, like a spoon in a pudding.
    points: 170
    loot: { give: gun }
  mud-bath:
    kind: fight
    retired: true
    monster: mud-loc
    depths: [5, 7]
    text: The mud bath has got tired of waiting for customers and come to find one.
    points: 170
    loot: { give: tea }
  cold-porridge:
    kind: fight
    retired: true
    monster: mud-loc
    depths: [6, 8]
    text: It was porridge once. It remembers who left it.
    points: 190
  tout:
    kind: fight
    retired: true
    monster: goblin
    depths: [4, 7]
    text: A goblin is selling turns on a laser gun. He holds it by the wrong end, so he uses his fists.
    points: 230
    loot: { give: laser-gun }
  gatecrasher:
    kind: fight
    retired: true
    monster: goblin
    depths: [5, 8]
    text: You compliment a guest on his hideous mask. He is not wearing one.
    points: 300
  pickpocket:
    kind: fight
    retired: true
    monster: goblin
    depths: [6, 9]
    text: You find a hand in your pocket, and a goblin on the other end of it.
    points: 230
    loot: { give: bullets, count: 6 }
  critic:
    kind: fight
    retired: true
    monster: goblin
    depths: [7, 9]
    text: A goblin studies you through opera glasses, and boos.
    points: 240
    loot: { give: opera-glasses }
  lapdog:
    kind: fight
    retired: true
    monster: fire-dog-zombie
    depths: [5, 8]
    text: Burning pawprints circle a steel chest, stop, and turn your way.
    points: 300
    loot: { give: laser-gun }
  hearth-dog:
    kind: fight
    retired: true
    monster: fire-dog-zombie
    depths: [6, 9]
    text: A heap of embers yawns. It has been keeping somebody's cocoa warm for eighty years.
    points: 310
    loot: { give: cocoa }
  chimney-dog:
    kind: fight
    retired: true
    monster: fire-dog-zombie
    depths: [7, 9]
    text: Soot patters down the chimney. Then claws do.
    points: 380
  bargain-hunter:
    kind: fight
    retired: true
    monster: darkly-witch
    depths: [6, 9]
    text: A witch is drying her hair with an energy gun. She hates to be seen like this.
    points: 380
    loot: { give: energy-gun }
  seamstress:
    kind: fight
    retired: true
    monster: darkly-witch
    depths: [8, 9]
    text: A witch with a mouthful of pins has been after a shadow in just your size.
    points: 480
  night-stoker:
    kind: fight
    retired: true
    monster: abomination
    depths: [8, 9]
    text: An ogre has his finger stuck in a marmalade jar, and blames you.
    points: 480
    loot: { give: marmalade }
  plumber:
    kind: fight
    retired: true
    monster: abomination
    depths: [7, 9]
    text: An ogre is unblocking a drain with an energy gun. You look like the sort of thing that blocked it.
    points: 500
    loot: { give: energy-gun }

  gate-goblin:
    kind: guardian
    retired: true
    monster: goblin
    depths: [10, 10]
    room: plughole-gate
    text: The way out is down the plughole, and a goblin in a bathtub is charging admission.
    points: 250
  gate-hound:
    kind: guardian
    retired: true
    monster: fire-dog-zombie
    depths: [10, 10]
    room: kennel-gate
    text: The way out is through the kennel. The kennel is occupied, and alight.
    points: 400
  gate-witch:
    kind: guardian
    retired: true
    monster: darkly-witch
    depths: [10, 10]
    room: witch-gate
    text: '"Leaving so soon?" The hostess locks the door and swallows the key.'
    points: 500
  gate-ogre:
    kind: guardian
    retired: true
    monster: abomination
    depths: [10, 10]
    room: tradesmens-gate
    text: You took it for a wall, until it tucked in its bib.
    points: 700
  gate-fire:
    kind: guardian
    retired: true
    monster: mayhem
    depths: [10, 10]
    room: furnace-gate
    text: Daylight shows at the top of the flue. Then the fire stands up in front of it.
    points: 1000
  gate-reaper:
    kind: guardian
    retired: true
    monster: reaper
    depths: [10, 10]
    room: last-gate
    text: The Reaper runs a finger down his list. "Early," he says, "but I can fit you in."
    points: 1500
    loot: { flag: reaped }
