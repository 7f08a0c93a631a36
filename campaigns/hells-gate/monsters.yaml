monsters:
  creeper:
    name: Creeper
    text: Boxy as a stack of tea chests, with a mossy green face and a smile put on with a chisel.
    health: 15
    damage: 2
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Creeper sidles up and digs a corner into your ribs.
        - The Creeper treads squarely on your toe. "Oh, *friend*. Was that yours?"
        - The Creeper pats you on the back, much too hard.
        - You blink, and the Creeper is nearer. You blink again, and your shin hurts.
      critical:
        - The Creeper tips slowly forward and lands on you like a wardrobe!
        - '"Come here, friend!" The Creeper hugs you with every corner it has!'
      miss:
        - The Creeper swings, but it can only turn in right angles.
        - The Creeper sneaks up on you from the front. You step aside.
      blocked:
        - You put a hand on the Creeper's flat forehead. It walks on the spot.
        - You catch the Creeper by two corners and set it back down.
    falls: The Creeper folds flat, one side at a time. The smile is the last thing packed.
    picture:
      glow: "#8fe070"
      figures:
        - { icon: crate-body, at: [560, 362], size: 260, colour: "#16381e" }
        - { icon: golem-head, at: [560, 215], size: 140, colour: "#1c4a26", inner: "#c8ff90" }

  zombie:
    name: Zombie
    text: Grey, long-clawed and dressed for its own funeral, with a napkin tucked in at the collar.
    health: 25
    damage: 5
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Zombie rakes your arm with a hundred years of fingernail.
        - The Zombie raps on your skull to hear if it is ripe.
        - '"Braaains," the Zombie explains, and claws you.'
        - The Zombie claws through your hair, looking for the lid.
      critical:
        - The Zombie remembers how to run! All ten claws arrive at once!
        - The Zombie seizes you by the ears and shakes you like a money box!
      miss:
        - The Zombie swipes at where you stood some time ago.
        - The Zombie's arm drops off in mid-swing. You both wait while it is put back.
      blocked:
        - You catch the Zombie's wrist. It is like holding a cold leek.
        - You shove the claws aside. "Just a *small* brain?" the Zombie pleads.
    falls: The Zombie yawns, spreads the napkin over its face and crumbles into good garden soil.
    picture:
      glow: "#c8a8f8"
      figures:
        - { icon: shambling-zombie, at: [560, 364], size: 290, flip: true, colour: "#2c2c3c" }
      weather: flies

  dog-zombie:
    name: Dog Zombie
    text: A long-dead Australian shepherd with one blue eye and burrs in its coat. It thinks you are a sheep.
    health: 40
    damage: 7
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Dog Zombie darts in low and bites your heel.
        - The Dog Zombie herds you three steps left, with its teeth.
        - The Dog Zombie fixes you with the blue eye. You never see the bite.
        - The Dog Zombie tries to fetch your arm while you are still using it.
      critical:
        - The Dog Zombie hears a whistle from beyond the grave and hits you like a whole flock!
        - The Dog Zombie clamps on to your belt and shakes you until your boots rattle!
      miss:
        - The Dog Zombie's jaws clack shut on nothing. A tooth skitters away.
        - The Dog Zombie pulls up to scratch at the ghost of a flea.
      blocked:
        - You give the Dog Zombie a mouthful of sleeve. It does not care for the taste.
        - You throw up an arm and shout "Down!" Something in the Dog Zombie remembers.
    falls: The Dog Zombie turns round three times and lies down, off duty at last. Its tail thumps once.
    picture:
      glow: "#f0c878"
      figures:
        - { icon: beast-body, at: [600, 364], size: 290 }
        - { icon: wolf-head, at: [480, 265], size: 175, flip: true, inner: "#70c8ff" }

  mud-loc:
    name: Mud-Loc
    text: A hunched heap of riverbed with two snail shells for eyes, rolling a piece of itself into a ball.
    health: 50
    damage: 10
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Mud-Loc flings a cold clod into your chest, and gurgles.
        - The Mud-Loc serves you a mud pie. The filling is gravel.
        - The Mud-Loc spots a clean bit of you and corrects it.
        - The Mud-Loc bowls underarm, and a slab of clay takes out your knees.
      critical:
        - The Mud-Loc runs out of patience and flings *all* of itself! You go under!
        - The Mud-Loc rears into a brown wave and drops half a swamp on you, eels included!
      miss:
        - A mudball hums past your ear, with a startled frog aboard.
        - The Mud-Loc throws its own hand by mistake and has to ooze after it.
      blocked:
        - You get an elbow up, and the clod bursts into brown drizzle.
        - You slap the mudball straight back. The Mud-Loc puts it on again.
    falls: The Mud-Loc dries, cracks and slumps. One of its eyes puts out horns and slowly leaves.
    picture:
      glow: "#a8d860"
      figures:
        - { icon: slime, at: [560, 364], size: 285, colour: "#34240f", inner: "#f0ffa0" }
      weather: bubbles

  goblin:
    name: Goblin
    text: All knuckles and knees, with a face like a trodden turnip. It is very vain about the face.
    health: 65
    damage: 15
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Goblin kicks your shin, then the other, to make a pair.
        - '"Your lace is undone," says the Goblin, and punches you when you look.'
        - The Goblin offers to shake hands, and kicks you in the knee.
        - The Goblin thumps your nose. "There. Handsomer already."
      critical:
        - The Goblin runs up your front and dances a jig on your head, fists and all!
        - The Goblin becomes a shrieking ball of elbows and heels, and every one lands!
      miss:
        - The Goblin's flying kick flies on for quite a while.
        - The Goblin sees itself in your buckle and stops to blow a kiss.
      blocked:
        - You catch the Goblin's foot. It hops, and calls you a cheat.
        - You stop a low punch, then the lower one behind it.
    falls: '"Not the face!" The Goblin topples, and goes off like a puffball in a cloud of sour dust.'
    picture:
      glow: "#60f0d0"
      figures:
        - { icon: crouching-body, at: [560, 364], size: 290 }
        - { icon: goblin-head, at: [560, 250], size: 170, colour: "#0c3a30", inner: "#f0ff90" }
      weather: rain

  fire-dog-zombie:
    name: Fire Dog Zombie
    text: A dead Doberman, burning from the inside. Its ribs glow like a grate and its ears are two flames.
    health: 75
    damage: 20
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Fire Dog Zombie bites with teeth like hot nails.
        - The Fire Dog Zombie's claws leave four smoking lines down your coat.
        - The Fire Dog Zombie gives no warning bark. It goes straight to the bite.
        - The Fire Dog Zombie pins you with a paw as hot as a flatiron.
      critical:
        - The Fire Dog Zombie leaps like a comet and comes down on you, jaws first!
        - The Fire Dog Zombie howls itself white-hot and runs you down in a storm of claws!
      miss:
        - The Fire Dog Zombie streaks past. You smell your own eyebrows.
        - The Fire Dog Zombie snaps at one of its own sparks, then pretends it did not.
      blocked:
        - You hold the Fire Dog Zombie off by its collar, very briefly.
        - You knock the burning paws aside in a spray of cinders.
    falls: The Fire Dog Zombie stretches out as if by a hearth, and burns down to a warm ring of ash.
    picture:
      glow: "#ff9a40"
      figures:
        - { icon: beast-body, at: [605, 364], size: 290, inner: "#ffc040" }
        - { icon: hound, at: [480, 245], size: 165, flip: true, inner: "#ffe070" }
      flames: true
      weather: embers

  darkly-witch:
    name: Darkly Witch
    text: Tall and thin as a crack in a door, she unpicks each spell from the hem of her own shadow.
    health: 85
    damage: 25
    odds:
      critical: 5
      miss: 15
      idle: 5
    log:
      hit:
        - The Darkly Witch ties a knot in black thread, and you feel it in your ribs.
        - The Darkly Witch says your name backwards. It goes in like a splinter.
        - The Darkly Witch snaps her fingers, and your own shadow kicks you.
        - The Darkly Witch blows you a kiss with a whole January in it.
      critical:
        - The Darkly Witch speaks a word with no vowels, and midnight falls on you like a roof!
        - The Darkly Witch wrings her hands, and the spell wrings you like a dishcloth!
      miss:
        - The hex goes wide. Behind you, a pebble turns into a furious newt.
        - The Darkly Witch cannot find a rhyme, and the curse drops at your feet.
      idle:
        - The Darkly Witch stops to gloat. She has prepared some remarks.
        - The Darkly Witch gloats, measuring you by eye for a jam jar.
        - '"A toad, I think," gloats the Darkly Witch. "So little to change."'
    falls: The Darkly Witch pulls one thread too many and unravels, hem to hat, still giving her opinion.
    picture:
      glow: "#ff70c8"
      figures:
        - { icon: ragged-robe, at: [560, 368], size: 215 }
        - { icon: witch-face, at: [560, 215], size: 145, flip: true, inner: "#ffc8f0" }

  abomination:
    name: Abomination
    text: An ogre the size of a hay barn, and so rank that its flies keep their distance.
    health: 100
    damage: 30
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Abomination swats you with a hand like a cellar door.
        - The Abomination picks you up, sniffs you, and drops you in disgust.
        - The Abomination raises an arm. The smell hits you first, then the arm.
        - The Abomination turns round to look for you, and its belly finds you.
      critical:
        - The Abomination brings down both fists, and the whole castle jumps an inch!
        - The Abomination sits! All is darkness, thunder and very old cheese!
      miss:
        - The Abomination stamps, then checks its foot for you. You are not there.
        - The Abomination winds up a huge blow and forgets who it was for.
      blocked:
        - You brace, hold your breath and heave the great fist aside.
        - You stop one enormous finger with both arms. The Abomination looks puzzled.
    falls: The Abomination comes down by stages, like a landslide. The smell stays standing a while longer.
    picture:
      glow: "#d0dc50"
      figures:
        - { icon: bully-minion, at: [560, 366], size: 295, flip: true, colour: "#242a0c", inner: "#f4ff90" }
      weather: flies

  mayhem:
    name: Mayhem
    text: A sea of fire stood on end, with a grin that comes and goes between the waves.
    health: 125
    damage: 35
    odds:
      critical: 5
      miss: 10
      blocked: 10
    log:
      hit:
        - The Mayhem rolls a wave of fire over you, whooping.
        - You jump the Mayhem's first wave. It was there to hide the second.
        - The Mayhem's tide goes out, and a burning undertow takes your legs.
        - The Mayhem claps with delight, and scalding spray goes everywhere.
      critical:
        - The Mayhem's seventh wave towers, curls and breaks on you like a falling sun!
        - The Mayhem screams with laughter, and the air itself goes up in a whirlpool of fire!
      miss:
        - The Mayhem attacks in every direction but yours.
        - Two of the Mayhem's waves race for you, collide and start a quarrel.
      blocked:
        - You put your shoulder down, and the fire parts round you like surf round a rock.
        - You cross your arms over your face. The wave breaks into harmless sparks.
    falls: The Mayhem ebbs to a ripple, then to one small, livid candle flame. You blow it out.
    hurtsToTouch:
      damage: 5
      text: The Mayhem is fire all the way through, and getting that close burns you.
    picture:
      glow: "#ffb030"
      figures:
        - { icon: ifrit, at: [560, 366], size: 290, colour: "#3a0808", inner: "#fff0a0" }
      flames: true
      weather: embers

  reaper:
    name: Reaper
    text: A hood full of starless night, and a scythe worn thin as a whisker. It is in no hurry.
    health: 200
    damage: 50
    odds:
      critical: 5
      miss: 10
      idle: 10
    log:
      hit:
        - The Reaper's scythe passes through you, leaving no mark and less of you.
        - The Reaper crooks a finger, and your heart misses a stair.
        - The Reaper mows a slow, tidy stroke. Frost spreads under your ribs.
        - '"Hold still," murmurs the Reaper, and trims a winter off your life.'
      critical:
        - The Reaper takes the scythe in both hands and cuts through light, sound and you!
        - The Reaper puts back its hood, and every midnight there ever was looks at you!
      miss:
        - The scythe sighs over your head. One hair drifts down, turning white.
        - You stumble, and the blade goes by. "Later, then," says the Reaper.
      idle:
        - The Reaper circles you, like a farmer walking round a ripe field.
        - The Reaper circles, whetting its blade in time with your pulse.
        - The Reaper circles behind you and checks the spelling of your name.
    falls: '"Oh," says the Reaper. "So that is what it is like." The empty robe settles over the scythe.'
    onlyHarmedBy:
      moves: energy-pull
      text: It goes through the Reaper as through fog. Only **Energy pull** can get a grip on it.
    hurtsToTouch:
      damage: 5
      text: The cold around the Reaper bites you to the bone for coming so close.
    picture:
      glow: "#dce6ff"
      figures:
        - { icon: grim-reaper, at: [560, 368], size: 300, flip: true, eyes: [[0.66, 0.3], [0.74, 0.3]] }
      weather: snow
