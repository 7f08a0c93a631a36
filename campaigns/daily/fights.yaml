encounters:
  guard-goose-1:
    kind: fight
    monster: guard-goose
    depths: [2, 5]
    text: A goose is sitting on the only chair. It has seen you look at the chair.
    points: 150
  guard-goose-2:
    kind: fight
    monster: guard-goose
    depths: [2, 5]
    text: The sign says BEWARE OF THE, and the rest has been eaten.
    points: 100
    loot: { give: bullets, count: 2 }
  guard-goose-3:
    kind: fight
    monster: guard-goose
    depths: [2, 5]
    text: Something was ordered for Christmas, 1791, and has been holding out ever since.
    points: 60
    loot: { give: tea }

  hungry-trunk-1:
    kind: fight
    monster: hungry-trunk
    depths: [2, 5]
    text: A trunk stands open, with a sovereign at the very back. It is trying not to giggle.
    points: 170
  hungry-trunk-2:
    kind: fight
    monster: hungry-trunk
    depths: [2, 5]
    text: Somebody's luggage has been following you, and has stopped pretending.
    points: 120
    loot: { give: bullets, count: 2 }
  hungry-trunk-3:
    kind: fight
    monster: hungry-trunk
    depths: [2, 5]
    text: The label says NOT WANTED ON VOYAGE. You are about to learn why.
    points: 120
    loot: { give: tea-tray }

  empty-armour-1:
    kind: fight
    monster: empty-armour
    depths: [2, 5]
    text: You hang your hat on a suit of armour. It takes this as a challenge.
    points: 170
  empty-armour-2:
    kind: fight
    monster: empty-armour
    depths: [2, 5]
    text: There were four suits of armour along this wall a moment ago.
    points: 120
    loot: { give: bullets, count: 2 }
  empty-armour-3:
    kind: fight
    monster: empty-armour
    depths: [2, 5]
    text: A visor creaks up, and a moth flies out to announce the combatants.
    points: 120
    loot: { give: whetstone }

  doorstop-snail-1:
    kind: fight
    monster: doorstop-snail
    depths: [2, 5]
    text: You move the doorstop with your foot. It puts out horns.
    points: 160
  doorstop-snail-2:
    kind: fight
    monster: doorstop-snail
    depths: [2, 5]
    text: A silver trail runs up the wall, across the ceiling, and stops just over your head.
    points: 110
    loot: { give: bullets, count: 2 }
  doorstop-snail-3:
    kind: fight
    monster: doorstop-snail
    depths: [2, 5]
    text: An ambush was laid for you here last spring, and is now being sprung.
    points: 110
    loot: { give: chewed-ball }

  jam-wasp-1:
    kind: fight
    monster: jam-wasp
    depths: [2, 5]
    text: There is a smear of jam on your cuff. Something the size of a spaniel has noticed.
    points: 170
  jam-wasp-2:
    kind: fight
    monster: jam-wasp
    depths: [2, 5]
    text: You took the noise for a sawmill.
    points: 120
    loot: { give: bullets, count: 2 }
  jam-wasp-3:
    kind: fight
    monster: jam-wasp
    depths: [2, 5]
    text: A picnic lies abandoned, and so do the shoes of the people who were having it.
    points: 80
    loot: { give: tea }

  pincushion-1:
    kind: fight
    monster: pincushion
    depths: [2, 5]
    text: You very nearly sit on the footstool.
    points: 150
  pincushion-2:
    kind: fight
    monster: pincushion
    depths: [2, 5]
    text: The sewing basket snuffles, and tips itself over.
    points: 100
    loot: { give: bullets, count: 2 }
  pincushion-3:
    kind: fight
    monster: pincushion
    depths: [2, 5]
    text: A trail of dropped pins leads behind the curtain. So does a trail of dropped tailors.
    points: 100
    loot: { give: lucky-horseshoe }

  cuckoo-clock-1:
    kind: fight
    monster: cuckoo-clock
    depths: [2, 5]
    text: It is one minute to something, and all the other clocks have hidden.
    points: 190
  cuckoo-clock-2:
    kind: fight
    monster: cuckoo-clock
    depths: [2, 5]
    text: You remark that the clock is wrong. It climbs down.
    points: 140
    loot: { give: bullets, count: 2 }
  cuckoo-clock-3:
    kind: fight
    monster: cuckoo-clock
    depths: [2, 5]
    text: Two little wooden men run out of a clock, and keep running.
    points: 100
    loot: { give: tea }

  looking-glass-1:
    kind: fight
    monster: looking-glass
    depths: [2, 5]
    text: You pass a mirror. Your reflection does not.
    points: 180
  looking-glass-2:
    kind: fight
    monster: looking-glass
    depths: [2, 5]
    text: Somebody very like you is blocking the way, and thinks you started it.
    points: 130
    loot: { give: bullets, count: 2 }
  looking-glass-3:
    kind: fight
    monster: looking-glass
    depths: [2, 5]
    text: A dust sheet slides off a tall gilt frame. You have been waiting for you.
    points: 130
    loot: { give: whetstone }

  bellhop-rat-1:
    kind: fight
    monster: bellhop-rat
    depths: [2, 5]
    text: You ring the bell on the desk. The skirting board answers.
    points: 170
  bellhop-rat-2:
    kind: fight
    monster: bellhop-rat
    depths: [2, 5]
    text: A small person in uniform has carried your shadow three yards, and expects something for it.
    points: 120
    loot: { give: bullets, count: 2 }
  bellhop-rat-3:
    kind: fight
    monster: bellhop-rat
    depths: [2, 5]
    text: A stack of hatboxes comes round the corner with a tail.
    points: 120
    loot: { give: tea-tray }

  drain-toad-1:
    kind: fight
    monster: drain-toad
    depths: [6, 9]
    text: You pull the plug. It pulls back.
    points: 290
  drain-toad-2:
    kind: fight
    monster: drain-toad
    depths: [6, 9]
    text: A lady's note is pinned to the wall. *Kissed it. No change. Run.*
    points: 240
    loot: { give: bullets, count: 2 }
  drain-toad-3:
    kind: fight
    monster: drain-toad
    depths: [6, 9]
    text: The stepping stone in the middle of the floor blinks.
    points: 200
    loot: { give: tea }

  lace-spider-1:
    kind: fight
    monster: lace-spider
    depths: [6, 9]
    text: What a lovely hammock. What a lot of lovely hammocks, all with boots sticking out.
    points: 290
  lace-spider-2:
    kind: fight
    monster: lace-spider
    depths: [6, 9]
    text: Somebody overhead is measuring you for a christening gown, with no armholes.
    points: 240
    loot: { give: bullets, count: 2 }
  lace-spider-3:
    kind: fight
    monster: lace-spider
    depths: [6, 9]
    text: You admire a tablecloth, and find that you cannot put it down.
    points: 120
    loot: { give: ray-gun }

  laundry-mummy-1:
    kind: fight
    monster: laundry-mummy
    depths: [6, 9]
    text: The airing cupboard has a curse over the door, and a note about towels.
    points: 300
  laundry-mummy-2:
    kind: fight
    monster: laundry-mummy
    depths: [6, 9]
    text: Something was sent down to be pressed in the Fourth Dynasty, and has come for its ticket.
    points: 250
    loot: { give: bullets, count: 2 }
  laundry-mummy-3:
    kind: fight
    monster: laundry-mummy
    depths: [6, 9]
    text: You pull a loose thread. A long way off, something says *Mmmf.*
    points: 210
    loot: { give: tea }

  night-porter-1:
    kind: fight
    monster: night-porter
    depths: [6, 9]
    text: A long box under the desk is marked BACK AT DUSK. The lid is off.
    points: 320
  night-porter-2:
    kind: fight
    monster: night-porter
    depths: [6, 9]
    text: '"You rang?" says a voice, just behind your collar. You did not.'
    points: 270
    loot: { give: bullets, count: 2 }
  night-porter-3:
    kind: fight
    monster: night-porter
    depths: [6, 9]
    text: A gentleman asks if you will be dining. He will.
    points: 180
    loot: { give: cocoa }

  gargoyle-1:
    kind: fight
    monster: gargoyle
    depths: [6, 9]
    text: It is raining indoors, from one place, and the place is following you.
    points: 310
  gargoyle-2:
    kind: fight
    monster: gargoyle
    depths: [6, 9]
    text: You make a face at a carving. It can do better.
    points: 260
    loot: { give: bullets, count: 2 }
  gargoyle-3:
    kind: fight
    monster: gargoyle
    depths: [6, 9]
    text: A piece of the roof has come down to complain about the pigeons.
    points: 220
    loot: { give: tea }

  pressure-cooker-1:
    kind: fight
    monster: pressure-cooker
    depths: [6, 9]
    text: All the other pans are lying flat, with their lids over their ears.
    points: 280
  pressure-cooker-2:
    kind: fight
    monster: pressure-cooker
    depths: [6, 9]
    text: A smell of cabbage comes down the passage, and the paint comes off after it.
    points: 230
    loot: { give: bullets, count: 2 }
  pressure-cooker-3:
    kind: fight
    monster: pressure-cooker
    depths: [6, 9]
    text: They say that a watched pot never boils. You looked away.
    points: 140
    loot: { give: cocoa }

  scarecrow-1:
    kind: fight
    monster: scarecrow
    depths: [6, 9]
    text: It was at the far end of the room. You only blinked once.
    points: 290
  scarecrow-2:
    kind: fight
    monster: scarecrow
    depths: [6, 9]
    text: There is straw on the floor, in the shape of one footprint after another.
    points: 240
    loot: { give: bullets, count: 2 }
  scarecrow-3:
    kind: fight
    monster: scarecrow
    depths: [6, 9]
    text: Somebody is wearing your other coat, and has put a turnip in it.
    points: 240
    loot: { give: lucky-horseshoe }

  grand-piano-1:
    kind: fight
    monster: grand-piano
    depths: [6, 9]
    text: You play Chopsticks, just the first bit. It is the last straw.
    points: 310
  grand-piano-2:
    kind: fight
    monster: grand-piano
    depths: [6, 9]
    text: Two removal men run past you, without the piano.
    points: 260
    loot: { give: bullets, count: 2 }
  grand-piano-3:
    kind: fight
    monster: grand-piano
    depths: [6, 9]
    text: The lid is up and the stool is empty, apart from a pair of cufflinks.
    points: 140
    loot: { give: ray-gun }

  washer-up-1:
    kind: fight
    monster: washer-up
    depths: [6, 9]
    text: You put one teaspoon down by the sink. The splashing stops.
    points: 320
  washer-up-2:
    kind: fight
    monster: washer-up
    depths: [6, 9]
    text: A tower of plates sways, and an eye like a soup tureen looks round it.
    points: 270
    loot: { give: bullets, count: 2 }
  washer-up-3:
    kind: fight
    monster: washer-up
    depths: [6, 9]
    text: '"You can dry," says something in the suds. It is not an offer.'
    points: 230
    loot: { give: tea }

  doorman-1:
    kind: guardian
    monster: doorman
    depths: [10, 10]
    room: revolving-door
    text: There is daylight round the edges of the doorman.
    points: 600
  doorman-2:
    kind: guardian
    monster: doorman
    depths: [10, 10]
    room: revolving-door
    text: '"Residents only," says the doorman. You say that you are leaving. "Leavers only on Thursdays."'
    points: 600

  head-gardener-1:
    kind: guardian
    monster: head-gardener
    depths: [10, 10]
    room: maze-end
    text: The way out is across a lawn. There is a small sign about that.
    points: 650
  head-gardener-2:
    kind: guardian
    monster: head-gardener
    depths: [10, 10]
    room: maze-end
    text: A ball of string leads to the exit. Somebody large is using it to tie up beans.
    points: 650

  concierge-1:
    kind: guardian
    monster: concierge
    depths: [10, 10]
    room: front-desk
    text: '"Checking out? Just a few questions."'
    points: 800
  concierge-2:
    kind: guardian
    monster: concierge
    depths: [10, 10]
    room: front-desk
    text: The key to the front door is on the desk, under a paw.
    points: 800

  committee-1:
    kind: guardian
    monster: committee
    depths: [10, 10]
    room: boardroom
    text: Your departure is item six on the agenda. Item seven is lunch, and also you.
    points: 900
  committee-2:
    kind: guardian
    monster: committee
    depths: [10, 10]
    room: boardroom
    text: You knock. Five voices say come in, and two say go away.
    points: 900

  landlady-1:
    kind: guardian
    monster: landlady
    depths: [10, 10]
    room: landladys-parlour
    text: You tiptoe for the door with your boots in your hand. One stair creaks.
    points: 1150
  landlady-2:
    kind: guardian
    monster: landlady
    depths: [10, 10]
    room: landladys-parlour
    text: '"And what time," says the furnace, "do you call this?"'
    points: 1150

  night-manager-1:
    kind: guardian
    monster: night-manager
    depths: [10, 10]
    room: managers-office
    text: '"I understand that you wish to leave us. Was it something we did?"'
    points: 1400
    loot: { flag: checked-out }
  night-manager-2:
    kind: guardian
    monster: night-manager
    depths: [10, 10]
    room: managers-office
    text: The register lies open at your name. The second column is being ruled out.
    points: 1400
    loot: { flag: checked-out }
