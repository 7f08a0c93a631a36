moves:
  punch:
    name: Punch
    weapon: knuckle-wraps
    damage: 5
    reach: touch
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - You jab, and the {foe} rocks back a step.
        - Your left hook finds the {foe} in the middle of a thought.
        - You duck in close and knock on the {foe} like a bailiff.
        - You show the {foe} one fist and deliver the other.
      critical:
        - Your uppercut starts at your heels and lifts the {foe} clean off the ground!
        - Every mile you walked to get here lands on the {foe} in a single fist!
        - You hit the {foe} so hard that a bell rings in a tower far away!
      miss:
        - You deal a terrible blow to the air beside the {foe}.
        - The {foe} dips. Your fist sails over and takes you with it.
        - Your swing stops an inch short. The {foe} enjoys the breeze.
      blocked:
        - The {foe} braces, and your knuckles regret it.
        - The {foe} bats your fist away like a moth.
        - You announce that punch too early. The {foe} is there to meet it.
    picture: punch

  kick:
    name: Kick
    weapon: iron-shod-boots
    damage: 7
    reach: touch
    odds:
      critical: 5
      miss: 15
      blocked: 15
    log:
      hit:
        - Your iron toecap meets the {foe} with a clank.
        - You plant a heel on the {foe} and straighten your leg.
        - You sweep low, and the {foe} lurches sideways.
        - You leave the {foe} a bootprint, correct to the last nail.
      critical:
        - You spin, your heel trails sparks, and the {foe} goes end over end!
        - Both boots, at a run! The {foe} lands some time after you do!
        - You kick the {foe} so hard that the shadow is left standing alone!
      miss:
        - Your boot whistles past the {foe}. You hop about after it.
        - The {foe} steps back, and gets a fine view of your sole.
        - Your hobnails skid, and the kick turns into a sort of curtsy.
      blocked:
        - The {foe} takes it like a gatepost. You feel it in your teeth.
        - The {foe} knocks your boot back down where it came from.
        - The {foe} crowds in and smothers the kick at the knee.
    picture: kick

  stab:
    name: Stab
    weapon: sword
    damage: 15
    reach: melee
    odds:
      critical: 10
      miss: 10
      blocked: 10
    log:
      hit:
        - You lunge, and the {foe} takes your point.
        - You feint high and catch the {foe} low.
        - The blade darts out and back before the {foe} can object.
        - The {foe} rushes in. Your sword is already waiting.
      critical:
        - The sword sings one high note and strikes the {foe} like lightning down a tree!
        - You throw your whole life behind the hilt and drive the {foe} back ten paces!
        - One perfect thrust! The dark splits like a curtain, and the {foe} reels!
      miss:
        - The {foe} twists away, and you skewer a draught.
        - You lunge beautifully at where the {foe} used to be.
        - Your point dips and scratches a line of sparks past the {foe}.
      blocked:
        - The {foe} slaps the flat of the blade aside.
        - Your point skates off the {foe} with a noise like a fork on a plate.
        - The {foe} traps the blade, and you have to wrench it back.
    picture: slash

  shoot:
    name: Shoot
    weapon: gun
    damage: 25
    reach: ranged
    odds:
      critical: 15
      miss: 15
    log:
      hit:
        - The gun barks, and the {foe} staggers.
        - You breathe out and squeeze. The {foe} spins half round.
        - You fire from the hip. You and the {foe} are equally surprised.
        - Your shot stops the {foe} short in a puff of bitter smoke.
      critical:
        - Dead centre! Thunder rolls through fifty rooms, and the {foe} is flung flat!
        - The bullet rings off three stones and hits the {foe} like a runaway cart!
        - The world holds still while you aim. Then all of it lands on the {foe}!
      miss:
        - The shot whines past the {foe} and goes off to see the castle.
        - The gun bucks high. The {foe} is lightly dusted with grit.
        - The smoke clears on the {foe}, a foot to the left of your plan.
    picture: shot

  laser-blast:
    name: Laser blast
    weapon: laser-gun
    damage: 35
    reach: ranged
    odds:
      critical: 20
      miss: 10
    log:
      hit:
        - You rule a straight red line from your hand to the {foe}.
        - The beam catches the {foe} with a sizzle and a smell of storms.
        - A hum, a flash, and the {foe} has a glowing spot to think about.
        - The {foe} is quick. Light is quicker.
      critical:
        - For one second it is noon in the castle, and all of it is aimed at the {foe}!
        - The beam roars out as wide as a door, and the {foe} vanishes in the blaze!
        - White light slams through the {foe} and prints a shadow on the stone for ever!
      miss:
        - The beam slips past the {foe} and signs the stonework.
        - You blink at the flash. The {foe} uses the time to move.
        - You burn a very neat hole in something that is not the {foe}.
    picture: beam

  energy-pull:
    name: Energy pull
    weapon: energy-gun
    damage: 50
    reach: ranged
    odds:
      critical: 25
      miss: 10
    log:
      hit:
        - You hook a bright thread in the {foe} and reel it in.
        - The gun breathes in, and the {foe} dims like a lamp.
        - Pale sparks stream out of the {foe} and down your barrel.
        - You pull, and the {foe} frays at the edges.
      critical:
        - You haul a whole thunderstorm out of the {foe}, and the gun howls for more!
        - The castle leans towards you as a river of light tears loose from the {foe}!
        - You find the knot that holds the {foe} together and PULL! The air cracks!
      miss:
        - The thread snaps short of the {foe} and whips back at you.
        - The {foe} slips the pull. You drain a cobweb of all it had.
        - The gun gulps at the {foe}, gets only air, and hiccups.
    picture: pull
