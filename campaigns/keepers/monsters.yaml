monsters:
  # Boston Harbor
  wharf-rat:
    name: Wharf Rat
    picture:
      glow: "#e8a060"
      figures:
        - { icon: barrel, at: [700, 362], size: 130 }
        - { icon: rat, at: [550, 366], size: 230, flip: true, eyes: [[0.76, 0.17]] }
    text: Big as a spaniel, with one ear and a lifelong interest in shipping.
    health: 20
    damage: 3
    weakTo: fire
    xp: 6
    gold: 4
    drops: { pewter-spoon: 40 }
    odds: { critical: 10, miss: 7 }
    acts:
      nip:
        tell: It sizes up your ankle.
        does: It samples your stocking, and you with it.
        follows: rear
      rear:
        tell: It rears up to spring, all belly.
        does: It hits your waistcoat like a thrown boot.
        power: 2
        open: true
        follows: [nip, hide]
      hide:
        tell: It backs into a coil of rope.
        does: Two eyes wait in the rope.
        power: 0
        guard: 50
        follows: rear
    log:
      hit: The rat bites.
      critical: It runs up your sleeve and down the other!
      miss: The rat skids past on a herring.
    falls: The rat drops its savings and leaves by the nearest hawser, for Lisbon.

  drunk-fisherman:
    name: Drunk Fisherman
    picture:
      glow: "#7fc8d8"
      figures:
        - { icon: bottle-sailor, at: [575, 368], size: 285, flip: true, tilt: 9 }
        - { icon: salmon, at: [665, 300], size: 85, look: lit, colour: "#b8d8e0" }
      weather: bubbles
    text: He can see two of you, and has brought a cod for each.
    health: 26
    damage: 4
    weakTo: blunt
    xp: 8
    gold: 6
    drops: { johnnycake: 50 }
    odds: { critical: 10, miss: 7 }
    acts:
      sing:
        tell: He fills his lungs for the ninth verse.
        does: It is about a mermaid. It does not rhyme.
        power: 0
        open: true
        follows: cod
      cod:
        tell: He whirls a cod by the tail.
        does: Twenty pounds of the wealth of New England meets your ear.
        power: 2.5
        follows: [sway, sing]
      sway:
        tell: He sways like a mast, hard to hit.
        does: He falls against you, and says you started it.
        guard: 50
        follows: [cod, sing]
    log:
      hit: He lurches into you.
      critical: By pure accident, he aims!
      miss: He hits the other one of you.
    falls: He sits down on a lobster pot, calls you his best friend and begins to snore.

  pirate:
    name: Pirate
    picture:
      glow: "#ff6a4a"
      figures:
        - { icon: chest, at: [690, 366], size: 85, inner: "#ffc46b" }
        - { icon: cutlass-sailor, at: [560, 370], size: 300, flip: true }
    text: Eighty years late for the trade, and tarred from pigtail to boots.
    health: 28
    damage: 5
    weakTo: fire
    xp: 12
    gold: 8
    drops: { tea-brick: 60 }
    odds: { critical: 10, miss: 7 }
    acts:
      slash:
        tell: He rolls his wrist for a slash.
        does: The cutlass is too rusty to cut, but it is still an iron bar.
        follows: [parry, heave]
      parry:
        tell: He hides behind his cutlass.
        does: He growls something he has read in a book.
        power: 0
        guard: 75
        follows: heave
      heave:
        tell: He heaves the blade overhead in both hands.
        does: It comes down like a dropped anchor.
        power: 2.5
        open: true
        follows: [slash, parry]
    log:
      hit: The cutlass clouts you.
      critical: He swings in on a rope, boots first!
      miss: He buries the cutlass in a piling, and has to ask it back.
    falls: He strikes his colors, which are a handkerchief, and goes to ask about work at the ropewalk.

  # Boston Town
  tavern-wench:
    name: Tavern Wench
    picture:
      glow: "#ffc060"
      figures:
        - { icon: tankard-maid, at: [560, 370], size: 280, flip: true }
        - { icon: beer-stein, at: [640, 245], size: 52, look: lit, colour: "#ffd88a" }
        - { icon: barrel, at: [700, 366], size: 100 }
    text: Six tankards in each hand, eleven hours on her feet, and you are in the way.
    health: 32
    damage: 6
    resists: [blunt, fire]
    weakTo: light
    xp: 14
    gold: 8
    drops: { spruce-beer: 60 }
    odds: { critical: 10, miss: 7 }
    acts:
      slop:
        tell: She takes aim with the slop pail.
        does: Cold dishwater finds you, and then your wick.
        drains: 2
        follows: [tray, round]
      tray:
        tell: Up comes the tray, like a shield.
        does: '"Finished?" she asks, over the rim.'
        power: 0
        guard: 75
        follows: round
      round:
        tell: She swings back all twelve tankards.
        does: This round is on you.
        power: 2.5
        open: true
        follows: [slop, tray]
    log:
      hit: She clears you like a table.
      critical: She rings last orders on your hat!
      miss: Somebody calls for ale, and she turns from habit.
    falls: She calls it a draw, sits down for the first time since dawn, and declines to get up.

  cutthroat:
    name: Cutthroat
    picture:
      glow: "#9a8ae0"
      figures: [{ icon: knife-footpad, at: [550, 370], size: 275, flip: true }]
      weather: rain
    text: He has never actually cut one. He relies on the name and a very dark doorway.
    health: 36
    damage: 7
    weakTo: light
    xp: 16
    gold: 8
    drops: { silver-buckle: 30 }
    odds: { critical: 10, miss: 7 }
    acts:
      jab:
        tell: He tosses his cosh from hand to hand.
        does: He raps your knuckles like a schoolmaster.
        follows: [lurk, pounce]
      lurk:
        tell: He melts back into the doorway.
        does: The doorway breathes through its mouth.
        power: 0
        guard: 75
        follows: pounce
      pounce:
        tell: He tiptoes out, cosh high, quite sure he is invisible.
        does: You see it coming, and then you see stars.
        power: 2.5
        open: true
        follows: [jab, lurk]
    log:
      hit: The cosh thumps down.
      critical: He pulls your hat over your eyes and takes his time!
      miss: He ambushes a rain barrel.
    falls: In a good light he is about seventeen. He runs home.

  # Massachusetts
  highwayman:
    name: Highwayman
    picture:
      glow: "#a8c8f0"
      figures:
        - { icon: direction-signs, at: [710, 355], size: 170, look: far }
        - { icon: pistol-highwayman, at: [545, 370], size: 285, flip: true }
    text: A fine mask, a fine greatcoat and one pistol. The horse is at the pawnbroker's.
    health: 36
    damage: 11
    weakTo: blade
    xp: 20
    gold: 9
    drops: { silver-buckle: 30 }
    odds: { critical: 10, miss: 7 }
    acts:
      speech:
        tell: He flings back his cloak for the speech.
        does: '"Stand," he says, "and, furthermore, deliver."'
        power: 0
        guard: 50
        follows: shoot
      shoot:
        tell: He levels the pistol and shuts one eye.
        does: Bang! He can only afford dried peas, but they sting.
        power: 2.5
        follows: load
      load:
        tell: He fumbles with the ramrod.
        does: He pokes you with it, to keep you occupied.
        power: 0.7
        open: true
        follows: [shoot, speech]
    log:
      hit: He cuffs you with a flourish.
      critical: For a moment he is just like the ballad!
      miss: His mask slips, and he robs a milestone.
    falls: He hands over his purse, from a sense of how these things should end.

  scarecrow:
    name: Scarecrow
    picture:
      glow: "#f0b040"
      figures:
        - { icon: scarecrow, at: [560, 368], size: 290, inner: "#ffb030" }
        - { icon: raven, at: [700, 366], size: 65, flip: true }
        - { icon: pumpkin, at: [460, 372], size: 56, inner: "#ff9020" }
      weather: flies
    text: The family went west and left it in charge. It has been waiting for someone to blame.
    health: 40
    damage: 9
    weakTo: fire
    resists: [shot, blunt]
    xp: 22
    gold: 8
    drops: { johnnycake: 60 }
    odds: { critical: 10, miss: 7 }
    acts:
      flail:
        tell: Its sleeves lift, though there is no wind.
        does: A glove full of gravel slaps you.
        follows: [spin, stuff]
      spin:
        tell: It winds itself round its pole, creaking.
        does: It unwinds all at once, and the crossbar finds you.
        power: 2.4
        follows: [stuff, flail]
      stuff:
        tell: It bends to gather its straw.
        does: It tucks in half a haycock.
        power: 0
        heals: 8
        open: true
        follows: spin
    log:
      hit: It rakes you with straw.
      critical: It leaves its pole and comes down on you like a barn door!
      miss: A crow lands on its arm and spoils the swing.
    falls: It slumps into a coat and some hay. A wren starts measuring the pocket.

  toll-shade:
    name: Toll Shade
    picture:
      glow: "#8fb0a8"
      figures:
        - { icon: toll-gate, at: [570, 345], size: 350 }
        - { icon: ragged-robe, at: [570, 362], size: 260, look: ghost, colour: "#c8d4d4" }
        - { icon: evil-eyes, at: [570, 135], size: 38, look: lit, colour: "#203038" }
    text: A long grey arm across the road, and a palm that has never once been full.
    health: 72
    damage: 9
    weakTo: light
    resists: blunt
    xp: 45
    gold: 15
    drops: { salve: 100 }
    odds: { critical: 12, miss: 7 }
    noEscape: The road behind you has a gate on it too.
    acts:
      toll:
        tell: It holds out its palm.
        does: It takes the toll in warmth, and gives no change.
        drains: 1
        follows: [bar, count]
      bar:
        tell: It lowers the pike between you.
        does: A board of rates unrolls. You are listed under Swine.
        power: 0
        guard: 75
        follows: slam
      slam:
        tell: The pike swings up, high as a steeple.
        does: The pike drops. The road is closed, with you under it.
        power: 2.6
        follows: [count, toll]
      count:
        tell: It turns away to count its takings.
        does: It flicks a bad penny at you.
        power: 0.6
        open: true
        follows: [slam, bar]
    log:
      hit: Cold fingers go through your pockets.
      critical: It charges you for the return journey too!
      miss: The fingers close on your coat-tail, and slip.
    falls: The pike lifts by itself. Years of pennies roll away downhill, each toward its own home.

  # Mohawk Trail
  catamount:
    name: Catamount
    picture:
      glow: "#f0c070"
      figures:
        - { icon: feline, at: [575, 368], size: 290, flip: true, colour: "#4a2c12", eyes: [[0.9, 0.36]] }
    text: Seven feet of tawny silence. It has been admiring you since the last ridge.
    health: 62
    damage: 13
    weakTo: shot
    xp: 28
    gold: 8
    drops: { beaver-pelt: 50 }
    odds: { critical: 10, miss: 7 }
    acts:
      swipe:
        tell: One paw lifts, almost politely.
        does: It tries you, as a cat tries a ball of wool.
        follows: [crouch, leap]
      crouch:
        tell: It flattens into the laurel.
        does: Only the tip of the tail is left, keeping time.
        power: 0
        guard: 75
        follows: leap
      leap:
        tell: Its haunches wriggle. It is going to leap.
        does: The sky turns tawny and lands on you.
        power: 2.4
        open: true
        follows: [swipe, crouch]
    log:
      hit: A paw bowls you over.
      critical: It screams like a gate and hits like the gatepost!
      miss: It misses, and pretends it meant to wash.
    falls: It recalls that it never wanted you anyway, and pours itself up the hill. You look through its larder.

  rime-wight:
    name: Rime Wight
    picture:
      glow: "#6fb8f0"
      figures:
        - { icon: ice-golem, at: [560, 368], size: 280, look: lit, colour: "#c8ecff", inner: "#1c4470" }
      weather: snow
    text: A piece of last winter that hid in a ravine, and has grown knees.
    health: 46
    damage: 12
    weakTo: [fire, blunt]
    resists: [frost, blade]
    xp: 30
    gold: 8
    drops: { spruce-beer: 50 }
    odds: { critical: 10, miss: 7 }
    acts:
      breath:
        tell: It draws a long, tinkling breath.
        does: Your eyebrows freeze, and the flame shrinks to a seed.
        drains: 2
        follows: [icicle, glaze]
      icicle:
        tell: It snaps off a yard of its own beard.
        does: The icicle bursts on you like a chandelier.
        power: 2.2
        open: true
        follows: [glaze, breath]
      glaze:
        tell: It glazes over.
        does: Its cracks close with a squeak.
        power: 0
        guard: 50
        heals: 6
        follows: icicle
    log:
      hit: Cold knuckles rap you.
      critical: A whole February falls off the branch above!
      miss: It slips on itself.
    falls: It drips, dwindles and runs off downhill to be a brook. There are coins where it stood.

  long-shadow:
    name: Long Shadow
    picture:
      glow: "#e08a70"
      figures:
        - { icon: lantern-walker, at: [680, 350], size: 250, look: far, flip: true, tilt: 16 }
        - { icon: shadow-grasp, at: [560, 355], size: 250, flip: true }
        - { icon: evil-eyes, at: [640, 150], size: 80, look: lit, colour: "#fff0a0" }
    text: It stretches from your boots to the next mountain, and the far end has stood up.
    health: 84
    damage: 12
    weakTo: light
    resists: blunt
    xp: 70
    gold: 18
    drops: { ginseng-tonic: 100 }
    odds: { critical: 12, miss: 7 }
    noEscape: However far you run, you are still standing on it.
    acts:
      reach:
        tell: An arm sets out toward you from a mile away.
        does: It arrives.
        follows: [flat, lengthen]
      flat:
        tell: It lies flat along the rocks.
        does: It slides under your feet, cold as a cellar step.
        power: 0.6
        guard: 75
        follows: fall
      lengthen:
        tell: It stretches, thin as a thread.
        does: The sun sinks an inch, and the shadow gains a furlong.
        power: 0
        open: true
        follows: fall
      fall:
        tell: It towers until it hides the mountain.
        does: The whole evening falls on you at once.
        power: 2.6
        follows: [reach, lengthen]
    log:
      hit: The dark brushes through you.
      critical: It cracks its whole length like a whip!
      miss: A cloud crosses the sun, and the blow goes out.
    falls: It runs in like a measuring line, and slips away west among the trees.

  # Bath
  claim-jumper:
    name: Claim Jumper
    picture:
      glow: "#e0c060"
      figures:
        - { icon: axe-woodsman, at: [560, 370], size: 285, flip: true }
        - { icon: wooden-sign, at: [690, 370], size: 115 }
        - { icon: wooden-sign, at: [450, 362], size: 65, tilt: -10 }
    text: He has a mallet and a sack of stakes, and says you are standing on his parlor.
    health: 66
    damage: 16
    weakTo: [blade, frost]
    xp: 36
    gold: 13
    drops: { beaver-pelt: 40 }
    odds: { critical: 10, miss: 7 }
    acts:
      stake:
        tell: He paces off the ground, toward your foot.
        does: He stakes a claim to your toe.
        follows: [fence, mallet]
      fence:
        tell: He throws up a rail fence.
        does: '"Trespasser!" he calls through it.'
        power: 0
        guard: 75
        follows: mallet
      mallet:
        tell: He spits on his hands and hoists the mallet.
        does: You are driven an inch into Steuben County.
        power: 2.3
        open: true
        follows: [stake, fence]
    log:
      hit: A stake raps your shin.
      critical: He evicts you from your own boots!
      miss: He jumps, and lands on the wrong claim.
    falls: He pulls up stakes and goes off to have always lived in Ohio.

  paper-man:
    name: Paper Man
    picture:
      glow: "#c09050"
      figures:
        - { icon: lantern-walker, at: [560, 368], size: 285, look: lit, colour: "#f4e8c8", flip: true }
        - { icon: scroll-unfurled, at: [680, 230], size: 66, look: lit, colour: "#f4e8c8", tilt: 20 }
        - { icon: scroll-unfurled, at: [455, 190], size: 50, look: lit, colour: "#f4e8c8", tilt: -25 }
        - { icon: scroll-unfurled, at: [660, 360], size: 56, look: lit, colour: "#f4e8c8", tilt: 70 }
    text: Four hundred deeds to the same swamp, walking about in the shape of a gentleman.
    health: 56
    damage: 15
    weakTo: [fire, blade]
    resists: [blunt, frost]
    xp: 38
    gold: 10
    drops: { spruce-beer: 50 }
    odds: { critical: 10, miss: 7 }
    acts:
      cut:
        tell: It offers you a crisp, thin hand.
        does: The handshake is all edges.
        follows: [scatter, serve]
      scatter:
        tell: It comes apart on the breeze.
        does: Small print gets in your eyes.
        power: 0.7
        guard: 50
        drains: 2
        follows: serve
      serve:
        tell: It rolls itself into one enormous writ.
        does: You are served.
        power: 2.3
        follows: [copy, cut]
      copy:
        tell: It spreads out flat to copy itself.
        does: It is now in triplicate.
        power: 0
        heals: 5
        open: true
        follows: [cut, serve]
    log:
      hit: A wax seal smacks your forehead.
      critical: Whereas, WHEREAS, **WHEREAS**!
      miss: The blow is void for want of a witness.
    falls: It falls into loose leaves. The blank sides will be useful to the school.

  bubble:
    name: Bubble
    picture:
      glow: "#f090d8"
      figures:
        - { icon: steeple-hall, at: [560, 305], size: 180, look: lit, colour: "#ffe08a" }
        - { icon: soap-bubble, at: [560, 355], size: 270, look: ghost, colour: "#e8f4ff" }
      weather: bubbles
    text: Everything Bath is going to be worth, in one shining skin. There are spires in it.
    health: 124
    damage: 14
    weakTo: [blade, frost]
    resists: blunt
    xp: 100
    gold: 30
    drops: { amber-lump: 100 }
    odds: { critical: 12, miss: 7 }
    noEscape: Nobody gets out at the top.
    acts:
      promise:
        tell: It shows you a mansion with your name on the gate.
        does: You walk into the gate.
        drains: 1
        follows: [swell, soar]
      swell:
        tell: It swells until its skin is thin as breath.
        does: Lots double. Corner lots triple.
        power: 0
        heals: 5
        open: true
        follows: [soar, crash]
      soar:
        tell: It rises out of all reason.
        does: It drops a prospectus on you from a great height.
        power: 0.8
        guard: 75
        follows: crash
      crash:
        tell: It wobbles. Somebody has asked to be paid.
        does: The market comes down, and you are the ground floor.
        power: 2.7
        follows: [promise, swell]
    log:
      hit: It bowls you over, radiantly.
      critical: Everybody sells at once!
      miss: It bounces off a doubt.
    falls: "*Pip.* A city of forty thousand comes down as a little soapy rain."

  # Genesee Country
  rattlesnake:
    name: Rattlesnake
    picture:
      glow: "#c8d060"
      figures: [{ icon: rattlesnake, at: [570, 368], size: 245, eyes: [[0.2, 0.1]] }]
    text: Thick as your arm, and the only party in this country to state its terms beforehand.
    health: 76
    damage: 21
    weakTo: frost
    xp: 44
    gold: 8
    drops: { amber-lump: 25 }
    odds: { critical: 10, miss: 7 }
    acts:
      rattle:
        tell: It coils tight and gives notice.
        does: The sound goes up your spine like a dry pea up a straw.
        power: 0
        guard: 50
        follows: strike
      strike:
        tell: Its neck draws back into an S.
        does: It hits your boot like a hammer.
        power: 2.4
        follows: [slack, lash]
      slack:
        tell: It lies at full length, gathering itself.
        does: It trips you in passing.
        power: 0.6
        open: true
        follows: [strike, rattle]
      lash:
        tell: Its tail twitches.
        does: You are whipped with the noisy end.
        follows: [rattle, strike]
    log:
      hit: It strikes at your boot.
      critical: You tread on it, against all advice!
      miss: It gets a mouthful of coat.
    falls: It slides under a ledge, uncovering what the last traveler dropped.

  fever-fog:
    name: Fever Fog
    picture:
      glow: "#c8c030"
      figures:
        - { icon: fog, at: [560, 360], size: 280, look: ghost, colour: "#e8e070" }
        - { icon: shadow-grasp, at: [470, 330], size: 120, look: ghost, colour: "#f8f0a0", flip: true }
        - { icon: evil-eyes, at: [570, 200], size: 140, look: lit, colour: "#ff5030" }
      weather: flies
    text: A yellow mist off the flats, with a warm hand for every forehead.
    health: 84
    damage: 20
    weakTo: [frost, light]
    resists: [blade, blunt]
    xp: 48
    gold: 10
    drops: { salve: 50 }
    odds: { critical: 10, miss: 7 }
    acts:
      chill:
        tell: It creeps in at your collar.
        does: Your teeth chatter until the lantern rattles.
        drains: 2
        follows: [thin, fever]
      thin:
        tell: It thins among the reeds.
        does: It whines with ten thousand tiny wings.
        power: 0
        guard: 75
        follows: fever
      fever:
        tell: It gathers, thick and hot as porridge.
        does: The trees swim. You burn from hat to heel.
        power: 2.2
        open: true
        follows: [chill, thin]
    log:
      hit: The damp gets into your bones.
      critical: You shake so hard that your buttons come undone!
      miss: You hold your breath, and it goes by.
    falls: It lifts. Behind it the day has been fine all along.

  chain-bearer:
    name: Chain Bearer
    picture:
      glow: "#90c0c8"
      figures:
        - { icon: crossed-chains, at: [560, 345], size: 240, inner: "#e0f8ff" }
        - { icon: compass, at: [560, 280], size: 110, look: lit, colour: "#e8c870", inner: "#302010" }
    text: Sixty-six feet of surveyor's chain, held taut at both ends by nobody.
    health: 205
    damage: 14
    weakTo: frost
    resists: [blade, fire]
    xp: 140
    gold: 30
    drops: { cordial: 100 }
    odds: { critical: 12, miss: 7 }
    noEscape: It has already been round you, and closed the survey.
    acts:
      measure:
        tell: It lays itself along you, link by link.
        does: You are found to be somewhat short, and pinched to fit.
        follows: [knot, taut]
      knot:
        tell: It heaps itself into an iron knot.
        does: A marking pin shoots out of the heap.
        power: 0.7
        guard: 75
        follows: [lash, measure]
      taut:
        tell: It strains straight, and one worn link shows.
        does: It hums. A line appears across the corn.
        power: 0
        open: true
        follows: lash
      lash:
        tell: All hundred links go back over the treetops.
        does: It runs the boundary straight through you.
        power: 2.6
        follows: [measure, knot]
    log:
      hit: The brass handle clips you.
      critical: It divides you into lots!
      miss: It is out by a rod and a half.
    falls: The worn link parts. The chain lies down in the grass, and the grass is the same on both sides.

  # Genesee River
  drowned-lantern:
    name: Drowned Lantern
    picture:
      glow: "#20c080"
      figures: [{ icon: lantern-flame, at: [560, 345], size: 245, inner: "#a0ffc8", tilt: -10 }]
      weather: bubbles
    text: A green light under the water, still showing boats the way to where it sank.
    health: 110
    damage: 23
    weakTo: [shot, frost]
    resists: [fire, light]
    xp: 56
    gold: 13
    drops: { ginseng-tonic: 40 }
    odds: { critical: 10, miss: 7 }
    acts:
      beckon:
        tell: It winks at your lantern.
        does: Your flame leans out after it, and you bark your ribs on the gunwale.
        drains: 3
        follows: [sink, flare]
      sink:
        tell: It sinks to a green speck.
        does: Bubbles rise, each with a little light in it.
        power: 0
        guard: 75
        follows: flare
      flare:
        tell: It bobs up, streaming, and opens its door.
        does: Cold green fire slops over you.
        power: 2.2
        open: true
        follows: [beckon, sink]
    log:
      hit: It swings at you on its chain.
      critical: For a moment you cannot tell which way is air!
      miss: A perch swims in front of it.
    falls: It turns an ordinary yellow, like a window at suppertime, and goes out.

  snag:
    name: Snag
    picture:
      glow: "#80b890"
      figures:
        - { icon: dead-wood, at: [570, 370], size: 295 }
        - { icon: bark-canoe, at: [580, 185], size: 190, tilt: -16 }
        - { icon: evil-eyes, at: [572, 285], size: 52, look: lit, colour: "#fff0a0" }
      weather: rain
    text: A drowned sycamore with a boat in its branches, and room for another.
    health: 70
    damage: 20
    weakTo: [blade, fire]
    resists: shot
    xp: 60
    gold: 15
    drops: { silver-buckle: 50 }
    odds: { critical: 10, miss: 7 }
    acts:
      rake:
        tell: A wet branch feels along the side.
        does: It combs you roughly.
        follows: [roll, ram]
      roll:
        tell: It rolls over, showing its rotten side.
        does: A turtle walks round to stay on top.
        power: 0
        open: true
        follows: ram
      ram:
        tell: It swings its roots into the current and takes aim.
        does: Four tons of firewood pay a call.
        power: 2.3
        follows: [rake, roll]
    log:
      hit: A root thumps you.
      critical: It stands on end, as it did in life, and falls as it did too!
      miss: It runs aground on a smaller snag.
    falls: It lets go of the bottom at last, and sails off to see the lake.

  undertow:
    name: Undertow
    picture:
      glow: "#3890e0"
      figures:
        - { icon: whirlwind, at: [560, 372], size: 270, look: lit, colour: "#58a8e0", inner: "#08203c" }
        - { icon: evil-eyes, at: [560, 235], size: 120, look: lit, colour: "#ffffff" }
        - { icon: cartwheel, at: [700, 220], size: 56 }
        - { icon: barrel, at: [440, 290], size: 46, tilt: -30 }
      weather: bubbles
    text: The smooth place in the river. It has everything that was ever let slide, and wants you for the set.
    health: 255
    damage: 13
    weakTo: frost
    resists: [fire, blunt]
    xp: 180
    gold: 35
    drops: { ginseng-tonic: 100 }
    odds: { critical: 12, miss: 7 }
    noEscape: The river has you by the keel.
    acts:
      tug:
        tell: Something takes hold of the paddle.
        does: It shakes you by the arm like an old friend.
        follows: [deep, whirl]
      deep:
        tell: It goes deep. The water turns to glass.
        does: The cold comes up through the boards.
        power: 0.6
        guard: 75
        drains: 2
        follows: drag
      whirl:
        tell: It opens a whirlpool, right down to its heart.
        does: Both banks go by, several times.
        power: 0.8
        open: true
        follows: [drag, tug]
      drag:
        tell: The whole river leans one way.
        does: You are shown the bottom, stone by stone.
        power: 2.5
        follows: [tug, whirl]
    log:
      hit: The current wrenches you.
      critical: The river turns over in bed!
      miss: It gets your hat, and gives it back.
    falls: The water wrinkles, chuckles and goes back to running one way only.

  # Fallstown
  millstone:
    name: Millstone
    picture:
      glow: "#e0b890"
      figures:
        - { icon: stone-wheel, at: [570, 368], size: 260, colour: "#48423e", inner: "#ff9040", flip: true, tilt: -8 }
      weather: embers
    text: A ton of granite with no corn to grind, out looking for a substitute.
    health: 96
    damage: 24
    weakTo: [frost, blunt]
    resists: [blade, fire]
    xp: 70
    gold: 15
    drops: { johnnycake: 70 }
    odds: { critical: 10, miss: 7 }
    acts:
      grind:
        tell: It edges up, muttering.
        does: It takes a little off your boot, extra fine.
        follows: [roll, spin]
      spin:
        tell: It spins on the spot until it blurs.
        does: Grit flies. It is getting up speed.
        power: 0
        guard: 75
        follows: roll
      roll:
        tell: It backs up the slope for a run.
        does: You learn how flour feels.
        power: 2.3
        follows: wobble
      wobble:
        tell: It wobbles like a dropped penny.
        does: Wow, wow, wow, it goes, and heaves upright.
        power: 0
        open: true
        follows: [grind, roll]
    log:
      hit: The rim jars you.
      critical: It finds a bump, and flies!
      miss: It thunders by and has to go round again.
    falls: It settles flat with a sigh. Someday it will make a good doorstep.

  cast-shadow:
    name: Cast Shadow
    picture:
      glow: "#b098d8"
      figures:
        - { icon: axe-woodsman, at: [650, 360], size: 250, look: far, flip: true, tilt: -8 }
        - { icon: ragged-robe, at: [555, 370], size: 250, tilt: -12 }
        - { icon: evil-eyes, at: [505, 160], size: 36, look: lit, colour: "#fff0a0" }
    text: Somebody came west to be a new man, and left this behind. It still has his stoop.
    health: 116
    damage: 24
    weakTo: light
    resists: blunt
    xp: 72
    gold: 14
    drops: { ginseng-tonic: 40 }
    odds: { critical: 10, miss: 7 }
    acts:
      cling:
        tell: It tries your heels for size.
        does: It drags at you like a wet coat.
        drains: 2
        follows: [wall, loom]
      wall:
        tell: It slips flat against the mill wall.
        does: It makes a rabbit, then a wolf.
        power: 0
        guard: 75
        follows: loom
      loom:
        tell: It steps close to your lantern and grows huge.
        does: The wolf was the true one.
        power: 2.2
        open: true
        follows: [cling, wall]
    log:
      hit: A flat hand slaps you.
      critical: It pulls the ground out from under you like a rug!
      miss: The spray makes a rainbow, and it flinches.
    falls: It touches its hat, and sets off east to look for its owner.

  own-shadow:
    name: Shadow You Cast
    picture:
      glow: "#e8d8ff"
      figures:
        - { icon: tricorn-traveller, at: [690, 372], size: 380, look: far, flip: true }
        - { icon: tricorn-traveller, at: [560, 376], size: 305, flip: true, colour: "#000000", eyes: [[0.53, 0.13]] }
      weather: embers
    text: Your height, your hat, your way of not looking at things. It has come every step that you have.
    health: 240
    damage: 17
    resists: [fire, frost]
    xp: 250
    odds: { critical: 12, miss: 7 }
    noEscape: It would only come with you.
    acts:
      mirror:
        tell: It raises its hand as you raise yours.
        does: It knows where you are tender.
        follows: [behind, ledger]
      behind:
        tell: It steps behind you, where you have always kept it.
        does: It taps your shoulder, and the tap goes through.
        power: 0.7
        guard: 75
        follows: [night, snuff]
      snuff:
        tell: It wets a finger and thumb and reaches for the wick.
        does: The flame ducks. So does your heart.
        power: 0.9
        drains: 3
        follows: [ledger, night]
      ledger:
        tell: It opens its coat like a ledger, and stands still to be read.
        does: Every line is in your handwriting.
        power: 0
        open: true
        follows: night
      night:
        tell: It gathers up everything you have put off.
        does: It hands you the whole account at once.
        power: 2.6
        follows: [mirror, behind]
    log:
      hit: It strikes with your own arm.
      critical: It says, in your voice, that nothing could have been done!
      miss: You look straight at it, and it falters.
    falls: It kneels as you kneel, out of breath. It is exactly your size.
