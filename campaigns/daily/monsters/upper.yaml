monsters:
  guard-goose:
    name: Guard Goose
    text: Three feet of white fury, with a key round its neck that fits nothing.
    trick: Every honk makes it angrier. A Punch shuts the beak.
    health: 70
    damage: 9
    odds: &odds { miss: 5, blocked: 5 }
    acts:
      honk:
        tell: It takes a very deep breath.
        does: HONK. Plaster comes down, and the Goose likes the sound of it.
        rages: 5
        cancelledBy: cuff
        follows: { nip: 1, charge: 2 }
      nip: { tell: It eyes the back of your knee., follows: { honk: 2, charge: 1 } }
      charge:
        tell: Neck down, wings out. It has measured the run-up.
        does: The Goose goes through you like a bolster with a brick in it.
        power: 2.5
        sure: true
        heavy: true
        follows: { honk: 2, nip: 1 }
    log:
      hit: [The Goose takes a pinch of you and turns it like a key., The Goose finds the one soft place you had left.]
      miss: The Goose bites the wall, and blames you.
      blocked: You catch the beak. It goes on swearing through its nose.
    falls: The Goose walks away slowly, to show that it was leaving anyway.
    picture:
      glow: "#f4e8b0"
      figures: [{ icon: goose, size: 260, flip: true }]

  hungry-trunk:
    name: Hungry Trunk
    text: Brass corners, forty hotel labels, and a sock hanging out of one side of its mouth.
    trick: Shut, it turns blades and bullets. It has to open up to bite.
    health: 72
    damage: 10
    odds: *odds
    acts:
      shut:
        tell: It clamps its lid and shuffles at your toes. Its hinges look kickable.
        stops: [melee, ranged]
        cancelledBy: boot
        follows: { gape: 2, lick: 1 }
      gape:
        tell: The lid swings right back. It is all teeth and tissue paper in there.
        does: The Trunk packs you, as far as the waist.
        power: 2.2
        sure: true
        heavy: true
        open: true
        follows: shut
      lick:
        tell: A long leather strap feels its way towards your bag.
        does: The strap whips out, and the Trunk swallows.
        steals: potion
        cancelledBy: melee
        follows: { shut: 1, gape: 1 }
    log:
      hit: [The Trunk sets itself down on your foot., The Trunk barks your shin with a brass corner.]
      miss: The Trunk lunges, and is sent on to the wrong address.
      blocked: You sit on the lid. It chews thoughtfully on nothing.
    falls: The Trunk bursts its straps and coughs up a porter's cap.
    picture:
      glow: "#ffc060"
      figures: [{ icon: mimic-chest, size: 255, inner: "#ffd890" }]

  empty-armour:
    name: Empty Armour
    text: Sir Somebody got out of it in 1485, and it has not been told.
    trick: Its plate blunts every hit. Catch it with its sword up, and make the next one count.
    health: 70
    damage: 10
    armour: 6
    odds: *odds
    acts:
      salute:
        tell: It hauls its sword up, one rusty joint at a time.
        does: The sword reaches the top, and squeaks.
        power: 0
        windsUp: true
        follows: { cleave: 2, clank: 1 }
      cleave:
        tell: The sword starts down, with five centuries behind it. A boot would only ring on the greaves.
        stops: boot
        does: You are knighted, extremely hard.
        power: 2.2
        sure: true
        heavy: true
        follows: { clank: 1, visor: 2 }
      clank: { tell: It leads with an elbow like a coal scuttle., follows: { salute: 1, visor: 1 } }
      visor: { tell: Its visor has stuck open. A fist would just fit., weakTo: cuff, cancelledBy: cuff, follows: { salute: 1, cleave: 1 } }
    log:
      hit: [The Armour throws down its gauntlet. You are under it., The Armour bows. The helmet comes as a surprise.]
      miss: The Armour's head turns to follow you. The rest goes straight on.
      blocked: You hold it off by the breastplate. It booms like a cistern.
    falls: The Armour falls down a flight of stairs that is not there. It takes a full minute.
    picture:
      glow: "#a8c8f0"
      figures:
        - { icon: chest-armor, at: [560, 366], size: 200 }
        - { icon: black-knight-helm, at: [560, 195], size: 120, inner: "#c8e8ff" }

  doorstop-snail:
    name: Doorstop Snail
    text: It set out to answer the front door in your grandmother's day, and it is nearly there.
    trick: Its shell grows back, but one Kick shatters all of it.
    health: 58
    damage: 9
    shield: 30
    shieldBrokenBy: boot
    odds: *odds
    acts:
      rasp: { tell: It unrolls a tongue like a cheese grater., follows: { retire: 1, roll: 1 } }
      retire:
        tell: It starts to tuck itself in, horns last. A Punch would make it think again.
        does: The Snail goes indoors and puts up the shutters.
        power: 0.5
        shields: 30
        cancelledBy: cuff
        follows: { rasp: 1, roll: 2 }
      roll:
        tell: It has found a slope.
        does: The Snail arrives at a speed that astonishes you both.
        power: 2.2
        sure: true
        heavy: true
        follows: { rasp: 1, retire: 2 }
    log:
      hit: [The Snail mistakes you for a lettuce., The Snail takes the nap off your sleeve and keeps going.]
      miss: You see it coming, have a think, and move.
      blocked: You touch one horn. The whole attack goes back in.
    falls: The Snail turns to flee. You leave it to get on with that.
    picture:
      glow: "#a0e8c0"
      figures: [{ icon: snail, size: 270, flip: true }]

  jam-wasp:
    name: Jam Wasp
    text: It got into the pantry as an ordinary wasp, and had to be let out by the double doors.
    trick: Its sting goes on hurting. A Kick spoils its aim, and only a shot can reach it aloft.
    health: 72
    damage: 9
    odds: *odds
    acts:
      sting:
        tell: It hangs at knee height, and curls its tail under.
        does: The sting goes in like a hot hatpin.
        poisons: 6
        stance: strike
        cancelledBy: boot
        follows: { aloft: 2, jam: 1 }
      aloft: { tell: It drones up among the rafters., power: 1.4, stops: [touch, melee], cancelledBy: ranged, follows: { sting: 2, jam: 1 } }
      jam:
        tell: It stops to lick its elbows.
        does: Damson. The Wasp is much refreshed.
        power: 0
        heals: 10
        windsUp: true
        follows: { sting: 2, aloft: 1 }
    log:
      hit: [The Wasp drops on you like a sticky flatiron., The Wasp takes you for a window and tries to get out.]
      miss: You stand perfectly still. For once in history, it works.
      blocked: You flap at it with both hands, in the approved manner.
    falls: The Wasp spirals down into an empty jar. You put a saucer on top.
    picture:
      glow: "#ffd030"
      figures: [{ icon: wasp-sting, at: [560, 340], size: 250, inner: "#ffe060" }]
      weather: flies

  pincushion:
    name: Pincushion
    text: A hedgehog that slept in the sewing room for one winter too many.
    trick: While its pins are up, whatever you hit it with costs you. Its nose has none.
    health: 72
    damage: 9
    odds: *odds
    acts:
      bristle:
        tell: Every pin stands up at the glint of your sword.
        thorns: { damage: 12, against: melee }
        follows: { sniff: 1, bowl: 1 }
      bowl:
        tell: It curls up and begins to roll. This is no time for boots.
        does: The Pincushion runs up your leg and takes in the seam.
        power: 2
        sure: true
        heavy: true
        thorns: { damage: 14, against: touch }
        follows: { sniff: 2, bristle: 1 }
      sniff: { tell: A small wet nose comes out to see how you are getting on., weakTo: cuff, cancelledBy: cuff, power: 1.2, follows: { bristle: 2, bowl: 1 } }
    log:
      hit: [The Pincushion sneezes. You are tacked to your own shirt., The Pincushion leans on you affectionately.]
      miss: A volley of pins hems the curtains.
      blocked: You meet the point with a button, dead centre.
    falls: The pins drop, and you hear every one. Something small and pink hurries off.
    picture:
      glow: "#f0a8b8"
      figures: [{ icon: hedgehog, size: 270, flip: true }]

  cuckoo-clock:
    name: Cuckoo Clock
    text: It has come off the wall and walks on its weights. Something behind the little door is breathing.
    trick: Tick, tock, cuckoo. No boot stops the bird, but a hit of 20 or more does.
    health: 80
    damage: 8
    odds: *odds
    acts:
      tick: { tell: Tick. The pendulum swings out., follows: tock }
      tock:
        tell: Tock. It winds itself up.
        does: Something inside goes *whirr*, and takes a grip on its perch.
        power: 0
        windsUp: true
        follows: cuckoo
      cuckoo:
        tell: The little door opens.
        does: CUCKOO! It is a great deal bigger than the door.
        power: 3.5
        sure: true
        breaksAt: 20
        stance: smash
        follows: { tick: 1, tock: 1 }
    log:
      hit: [The Clock strikes one. You are the one., The Clock swings an iron pine cone into your ribs.]
      miss: The Clock is two minutes slow, and you have gone.
      blocked: You hold both its hands. It is ten to two for some time.
    falls: The bird comes out on a long, slack spring, says "Cuck," and leaves it there.
    picture:
      glow: "#e8b070"
      figures: [{ icon: cuckoo-clock, size: 285, inner: "#ffe0a0" }]

  looking-glass:
    name: Looking Glass
    text: You are in it, looking better rested, and rolling up your sleeves.
    trick: It learns. The move you made last turn does nothing this turn.
    health: 68
    damage: 9
    adapts: true
    odds: *odds
    acts:
      mimic: { tell: Your reflection makes a fist., follows: { preen: 1, topple: 2 } }
      preen:
        tell: Your reflection stops to do its hair, and flashes the light in your eyes.
        power: 0.6
        windsUp: true
        follows: { mimic: 1, topple: 2 }
      topple:
        tell: The whole frame leans out over you.
        does: You meet yourself coming the other way.
        power: 2.4
        sure: true
        heavy: true
        follows: { mimic: 2, preen: 1, topple: 1 }
    log:
      hit: [Your reflection hits you with the wrong hand., Your reflection knows just where you bruise.]
      miss: You duck left. So does it, which is right.
      blocked: You meet it palm to palm, and both look foolish.
    falls: The Glass cracks across. The seven years go to your reflection, who started it.
    picture:
      glow: "#b8f0ff"
      figures: [{ icon: mirror-mirror, size: 285, inner: "#70b8d8" }]

  bellhop-rat:
    name: Bellhop Rat
    text: A pillbox hat, a row of gilt buttons, and one paw always out.
    trick: It goes for your bullets. Fire them first, or rap its knuckles.
    health: 66
    damage: 10
    odds: *odds
    acts:
      carry:
        tell: '"Carry that for you?" It reaches for your gun.'
        does: The Rat treads on your foot, and is so sorry, and is jingling.
        power: 1.3
        steals: ammo
        cancelledBy: cuff
        follows: { skirting: 1, tip: 1 }
      skirting: { tell: It flattens itself along the floor. Only a boot goes that low., stops: [melee, cuff], weakTo: boot, follows: { tip: 2, carry: 1 } }
      tip:
        tell: It has counted its tip, and picks up a suitcase.
        does: Your luggage is delivered.
        power: 2.2
        sure: true
        heavy: true
        follows: { skirting: 2, carry: 1 }
    log:
      hit: [The Rat bites your thumb to see if it is genuine., The Rat shows you to the floor.]
      miss: Somebody rings for it, and it twitches at the wrong moment.
      blocked: You pull its hat down over its whiskers.
    falls: The Rat hands in its hat and leaves, as rats do, ahead of the rest of the staff.
    picture:
      glow: "#f08878"
      figures: [{ icon: rat, size: 265, flip: true }]
