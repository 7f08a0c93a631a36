# What /play mode:tactical lays over the campaign. No other mode reads this file.
tactical:
  help:
    - >-
      **Tactical.** Every foe shows its next act, and each has a trick of its own. You move first. The lines
      above the buttons say what each move would do now.
    - >-
      **Answers.** A Kick that lands cancels a smash, and Brace halves one for certain. A Punch that lands
      during a wind-up makes your next hit critical. The laser and the energy gun rest for a turn after
      firing.
    - >-
      **Explore.** Forward is always up the map. Examine things. At a gate, Charge, then Attack; beating its
      guardian heals you. Riddles have no clock, and wrong answers are free.
    - >-
      **The clock** runs at gates and in battles, and you cannot save, load or travel under it. Run out of
      time or health and you go back to the last gate you passed.
    - >-
      **Score** is as in classic, and a fight's first victory adds 2 for each percent of health kept and 15
      for each turn under 10. Every try at the fight counts, and neither potions nor loading win any back.
  points: { health: 2, turn: 15, par: 10 }

  moves:
    punch: { primes: true }
    kick: { cancels: true }
    laser-blast: { cools: 1 }
    energy-pull: { cools: 1 }

  addedMoves:
    brace:
      name: Brace
      guards: 50
      braces: true
      picture: defend
      log:
        hit:
          - You dig in both iron heels and think of Sennet.
          - You tuck in your chin and become, as far as possible, furniture.
          - You cross your arms over your head and set your teeth.

  monsters:
    creeper:
      trick: It lights its own fuse. Pinch that out with a Punch. If you are too late, Brace.
      health: 20
      damage: 4
      acts:
        light:
          tell: It strikes a match on its smile and holds it to a wick in its head.
          does: The wick catches. "Stay close, friend," the Creeper hisses.
          stance: fuse
          power: 0
          cancelledBy: punch
          ifCancelled: sidle
          follows: bang
        bang:
          tell: It sits down too squarely for any boot to tip. Its corners begin to bulge.
          does: The Creeper goes off like a crate of fireworks, and is put out to find itself still here.
          power: 6
          stops: kick
          sure: true
          heavy: true
          recoil: 4
          follows: [sidle, light]
        sidle:
          tell: It sidles closer, patting itself for another match.
          follows: light

    zombie:
      trick: It is slow to swing. Punch it during a wind-up, and your next hit is critical.
      health: 36
      damage: 6
      acts:
        wind-up:
          tell: It starts to raise both arms. This may take some time.
          does: The arms arrive at the top, with a creak.
          power: 0
          windsUp: true
          follows: drop
        drop:
          tell: Ten claws hang over your head like a portcullis.
          does: The Zombie lets its arms fall, and follows them down.
          power: 4
          sure: true
          heavy: true
          follows: { claw: 1, wind-up: 2 }
        claw:
          tell: It tucks in its napkin and reaches for your hair.
          follows: wind-up

    dog-zombie:
      trick: Every lap it runs round you makes it fiercer. Trip it with a Kick.
      health: 48
      damage: 7
      acts:
        circle:
          tell: It drops its belly and sets off round you, as round a flock.
          does: The Dog Zombie closes the circle, and nips you into the middle of it.
          sure: true
          rages: 5
          cancelledBy: kick
          ifCancelled: stare
          follows: [pounce, circle]
        stare:
          tell: It lies flat and gives you the blue eye, haunches rising.
          does: The Dog Zombie does not blink. It has nothing left to blink with.
          power: 0
          windsUp: true
          follows: pounce
        pounce:
          tell: It has decided that you are the sheep that will not be told.
          does: The Dog Zombie hits you in the chest with all four feet.
          power: 3
          sure: true
          heavy: true
          follows: { circle: 3, stare: 1 }

    mud-loc:
      trick: Its mud clogs whatever you hit it with. Offer it something that you can spare.
      health: 62
      damage: 9
      acts:
        clog:
          tell: It goes soft and welcoming, and waits to see what you will put in.
          does: The Mud-Loc closes with a slurp, and gives it back three sizes larger.
          sure: true
          guard: 50
          fouls: { move: last, turns: 3 }
          follows: { crust: 1, gather: 2 }
        gather:
          tell: It draws in every puddle in the room, and grows tall.
          does: The Mud-Loc reaches the ceiling and leans.
          power: 0
          windsUp: true
          follows: landslide
        landslide:
          tell: Half a riverbank hangs over you, dripping.
          does: The riverbank arrives, with the roots still in it.
          power: 3
          sure: true
          heavy: true
          follows: [clog, crust]
        crust:
          tell: It dries to a crust, the sort that a boot goes through.
          does: The Mud-Loc breaks off a corner of itself and skims it at you.
          weakTo: kick
          stops: stab
          follows: [clog, gather]

    goblin:
      trick: It never falls for the same move twice running, and it picks pockets.
      health: 65
      damage: 12
      adapts: true
      acts:
        jab:
          tell: It bobs about, copying your footwork.
          follows: { pickpocket: 2, preen: 1 }
        pickpocket:
          tell: It points over your shoulder. Its other hand is level with your fist, and your bag.
          does: The Goblin treads on your foot, and is a long time helping you up.
          power: 1.5
          sure: true
          steals: potion
          cancelledBy: punch
          follows: [preen, dropkick]
        preen:
          tell: It backs off for a run-up, and stops to admire itself in a tap.
          does: '"Still got it," says the Goblin, and paws the ground.'
          power: 0
          windsUp: true
          follows: dropkick
        dropkick:
          tell: It comes at you flat out, heels first.
          does: Both heels land. The Goblin takes a bow on your chest.
          power: 3
          sure: true
          heavy: true
          follows: [jab, pickpocket]

    fire-dog-zombie:
      trick: Its smoke hides it from guns, and its flare burns whoever comes close.
      health: 100
      damage: 15
      acts:
        smoke:
          tell: It shakes itself, and is gone in its own smoke. You hear claws, close by.
          does: Teeth come out of the smoke, and go back in with some of your coat.
          stops: ranged
          weakTo: stab
          follows: { flare: 2, crouch: 1 }
        flare:
          tell: Its hackles go up in a yard of white flame.
          does: The Fire Dog Zombie brushes past your legs like a friendly bonfire.
          thorns: { damage: 15, against: [touch, melee] }
          follows: [smoke, crouch]
        crouch:
          tell: It sinks into its smoke and draws breath. Its ribs glow like a forge.
          does: The glow goes from red to yellow.
          power: 0
          windsUp: true
          stops: ranged
          follows: comet
        comet:
          tell: It leaps, with a tail of sparks behind it.
          does: The Fire Dog Zombie lands on you like a tipped brazier.
          power: 3
          sure: true
          heavy: true
          follows: [smoke, flare]

    darkly-witch:
      trick: She sews her curses with black thread, and a sword cuts thread. Mind her mirror.
      health: 110
      damage: 17
      acts:
        stitch:
          tell: She threads a needle, and starts sewing your shadow to the floor.
          does: She bites off the thread. Your arms feel like wet washing.
          sure: true
          curses: 2
          cancelledBy: stab
          ifCancelled: mirror
          follows: [mirror, gloat]
        mirror:
          tell: She holds up a hand mirror, and it is aimed at you.
          does: Your reflection leans out of the glass and slaps you.
          thorns: { damage: 30, against: [laser-blast, energy-pull] }
          follows: [stitch, gloat]
        gloat:
          tell: She shuts her eyes to enjoy a long word that she has been saving.
          does: The word has nine syllables. She is on the eighth.
          power: 0
          windsUp: true
          guard: 50
          follows: midnight
        midnight:
          tell: One syllable to go. Every candle leans away from her.
          does: She finishes the word, and the dark comes down like a piano.
          power: 3
          sure: true
          heavy: true
          follows: { stitch: 2, mirror: 1 }

    abomination:
      trick: It hides behind a door, and mends by eating. Only a hard hit spoils its lunch.
      health: 125
      damage: 22
      acts:
        door:
          tell: It holds up an unclaimed door, and believes that it is indoors.
          does: The door opens, outwards, on you.
          stops: ranged
          follows: { heave: 2, lunch: 1 }
        heave:
          tell: Both fists go up behind the door. So does the smell.
          does: The fists reach the rafters. A pigeon leaves.
          power: 0
          windsUp: true
          stops: ranged
          follows: smash
        smash:
          tell: It drops the door. The shadow of two fists closes round your feet.
          does: The fists come down, and the whole castle jumps an inch.
          power: 3
          sure: true
          heavy: true
          follows: { lunch: 2, door: 1 }
        lunch:
          tell: It unwraps a sandwich that was handed in forty years ago.
          does: The Abomination swallows, and belches. It is like being hit with a mattress.
          sure: true
          heals: 35
          breaksAt: 25
          follows: [door, heave]

    mayhem:
      trick: Its tide rises every turn. A bullet bursts its wall of fire; save the laser for the great wave.
      health: 130
      damage: 16
      enrages: 2
      shield: 60
      shieldBrokenBy: shoot
      acts:
        ripple:
          tell: It sends a small wave ahead, to find out where your ankles are.
          follows: wave
        wave:
          tell: The seventh wave stands up to the roof, thin and bright at the neck.
          does: The seventh wave breaks, and for a while there is no up.
          power: 3
          sure: true
          heavy: true
          stops: touch
          breaksAt: 35
          follows: { wall: 2, ebb: 1 }
        wall:
          tell: It blows a bubble of fire, and steps inside.
          does: The bubble closes, and spits at you.
          power: 0.5
          sure: true
          shields: 60
          follows: [ripple, ebb]
        ebb:
          tell: The fire runs out a long, long way. That is never good.
          does: Far off, the horizon begins to giggle.
          power: 0
          windsUp: true
          follows: wave

    reaper:
      trick: It has three shapes, and each fears different weapons. You will need all that you carry.
      health: 200
      damage: 18
      harmedByAll: true
      shieldBrokenBy: laser-blast
      phases:
        - below: 70
          holds: true
          act: mow
          says: '"Very well," says the Reaper, and puts on its bones. Now there is something to hit.'
        - below: 40
          holds: true
          act: night
          says: '"Closing time." The Reaper reaches up and takes down the night, like a coat from a peg.'
      acts:
        fog:
          tell: It drifts at you as a fog, with an edge somewhere in it.
          stops: [touch, melee, shoot, laser-blast]
          follows: hourglass
        hourglass:
          tell: It holds up an hourglass with your name on it. The glass looks thin.
          does: The Reaper taps the glass, and a summer of yours runs through.
          power: 1.5
          sure: true
          cancelledBy: shoot
          follows: fog
        mow:
          tell: The scythe comes round low and level, at just the height for a sword.
          does: The scythe goes by, and takes the warmth with it.
          power: 1.5
          sure: true
          cancelledBy: stab
          follows: whet
        whet:
          tell: It turns its back to whet the blade, and its robe swallows all light and lead.
          does: The Reaper tries the edge on a passing second. It falls in half.
          power: 0
          windsUp: true
          stops: ranged
          follows: harvest
        harvest:
          tell: The scythe goes up in both hands. It is all standing on one thin shin.
          does: The scythe comes down like the end of a long book.
          power: 3
          sure: true
          heavy: true
          guard: 50
          follows: mow
        night:
          tell: It swings the night round its shoulders. Only a light could get through that.
          does: The last button is done up. There are no stars on it.
          power: 0
          guard: 75
          shields: 120
          follows: toll
        toll:
          tell: Somewhere inside the dark, a bell draws back.
          does: The bell strikes, and you feel it counted.
          follows: last-stroke
        last-stroke:
          tell: '"Time, please," says the Reaper, and lifts the scythe over its hood.'
          does: The last stroke falls, without any hurry at all.
          power: 3
          sure: true
          heavy: true
          follows: [night, toll]
