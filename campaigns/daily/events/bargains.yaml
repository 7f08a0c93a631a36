encounters:
  shadow-tailor:
    kind: bargain
    name: The shadow mender
    depths: [2, 5]
    talk: shadow-tailor
    offer: Give a strip of shadow (−15 health) for **170** points, or take 2 bullets.
  homesick-ghost:
    kind: bargain
    name: A ghost who misses colds
    depths: [2, 5]
    talk: homesick-ghost
    offer: Catch a cold (−12 health) for **160** points, or let him nurse you and heal 25.
  mouse-artillery:
    kind: bargain
    name: The mouse general
    depths: [2, 5]
    talk: mouse-artillery
    offer: Sell 1 bullet for **150** points, or accept a medal worth **80**.
  statue-relief:
    kind: bargain
    name: A tired statue
    depths: [2, 5]
    talk: statue-relief
    offer: Hold her urn (−18 health) for **190** points, or empty it for 2 bullets.
  wig-stray:
    kind: bargain
    name: A stray wig
    depths: [2, 5]
    talk: wig-stray
    offer: Give it a Flask of tea for **250** points, or brush it for **70**.
  boxing-kangaroo:
    kind: bargain
    name: The stuffed kangaroo
    depths: [2, 5]
    talk: boxing-kangaroo
    offer: Spar (−20 health) for 4 bullets and **50** points, or hold her towel for **75**.
  mislaid-head:
    kind: bargain
    name: A mislaid head
    depths: [2, 5]
    talk: mislaid-head
    offer: Carry him (−10 health) for **150** points, or ask for advice and heal 25.
  jumble-sale:
    kind: bargain
    name: The jumble sale
    depths: [2, 5]
    talk: jumble-sale
    offer: "Pick one: a Tea tray and **40** points, 3 bullets, or jam that heals 30."
  vampire-fruit:
    kind: bargain
    name: A vegetarian vampire
    depths: [2, 5]
    talk: vampire-fruit
    offer: Help him lapse (−22 health) for **210** points, or share his beetroot and heal 25.
  knife-grinder:
    kind: bargain
    name: The knife grinder
    depths: [2, 5]
    talk: knife-grinder
    offer: Turn his wheel (−10 health) for a Whetstone and **80** points, or sweep up for **80**.
  apple-archer:
    kind: bargain
    name: The archery mistress
    depths: [2, 5]
    talk: apple-archer
    offer: Wear the apple (−15 health) for **180** points, or eat it and heal 25.
  ventriloquist-dummy:
    kind: bargain
    name: A dummy, on his own
    depths: [2, 5]
    talk: ventriloquist-dummy
    offer: Do his voice (−8 health) for **130** points, or swap places and heal 30.
  pawn-promotion:
    kind: bargain
    name: A pawn on the seventh row
    depths: [2, 5]
    talk: pawn-promotion
    offer: Spend 1 bullet for **160** points, trip a knight for a Horseshoe, or jog the table for **60**.
  bath-mermaid:
    kind: bargain
    name: The mermaid in number nine
    depths: [2, 5]
    talk: bath-mermaid
    offer: Trade a Flask of tea for 4 bullets and **120** points, or sing with her and heal 25.
  ancestor-hire:
    kind: bargain
    name: A family with no ancestors
    depths: [2, 5]
    talk: ancestor-hire
    offer: Sit for a portrait (−10 health) for **140** points, or take 2 bullets to go away.
  trainee-haunt:
    kind: bargain
    name: A ghost on probation
    depths: [2, 5]
    talk: trainee-haunt
    offer: Fall downstairs (−20 health) for **200** points, gasp for **90**, or faint and heal 25.
  house-detective:
    kind: bargain
    name: The house detective
    depths: [2, 5]
    talk: house-detective
    offer: "Confess (−14 health) for **165** points, or find a clue and keep it: 2 bullets."
  sandman-short:
    kind: bargain
    name: The sandman
    depths: [2, 5]
    talk: sandman-short
    offer: Sell tonight's sleep (−16 health) for **175** points, or take a pinch and heal 28.

  atlas-itch:
    kind: bargain
    name: The man holding up the hotel
    depths: [6, 9]
    talk: atlas-itch
    offer: Take the weight (−28 health) for **280** points, or finish his lunch and heal 35.
  lady-inventor:
    kind: bargain
    name: The lady inventor
    depths: [6, 9]
    talk: lady-inventor
    offer: Test her Laser gun (−35 health) and keep it, or hold the spanner for **120** points.
  hydra-vote:
    kind: bargain
    name: A hydra at dinner
    depths: [6, 9]
    talk: hydra-vote
    offer: Settle the bill (−25 health) for **260** points, or finish the leftovers and heal 40.
  fate-knitting:
    kind: bargain
    name: The three Fates
    depths: [6, 9]
    talk: fate-knitting
    offer: Be untangled (−30 health) for **300** points, be darned and heal 40, or take 3 bullets.
  werewolf-fetch:
    kind: bargain
    name: A gentleman, at full moon
    depths: [6, 9]
    talk: werewolf-fetch
    offer: Give up a Chewed ball for **270** points, wrestle (−20 health) for **210**, or pat him for **100**.
  dragon-pilot:
    kind: bargain
    name: A dragon who has gone out
    depths: [6, 9]
    talk: dragon-pilot
    offer: Relight her with 1 bullet for **220** points, or by hand (−20 health) for cocoa. Or chat and heal 30.
  pirate-pension:
    kind: bargain
    name: The last pirate
    depths: [6, 9]
    talk: pirate-pension
    offer: Walk his plank (−24 health) for 4 bullets and **120** points, or sign on for **110**.
  thirsty-pharaoh:
    kind: bargain
    name: A pharaoh with a thirst
    depths: [6, 9]
    talk: thirsty-pharaoh
    offer: Give him a Flask of tea for **320** points, or take a spare bandage and heal 35.
  ferry-change:
    kind: bargain
    name: The ferryman
    depths: [6, 9]
    talk: ferry-change
    offer: Row (−22 health) for **250** points, bail for 3 bullets, or ride and heal 30.
  bogeyman-light:
    kind: bargain
    name: The bogeyman
    depths: [6, 9]
    talk: bogeyman-light
    offer: Check under his bed (−18 health) for **230** points, or leave the light on for **120**.
  armourer-proof:
    kind: bargain
    name: The armourer
    depths: [6, 9]
    talk: armourer-proof
    offer: Test a Tea tray (−15 health) and keep it with **150** points, or take 3 bullets.
  gingerbread-roof:
    kind: bargain
    name: A gingerbread landlady
    depths: [6, 9]
    talk: gingerbread-roof
    offer: Reslate her roof (−20 health) for **240** points, or eat the porch and heal 45.
  midas-handshake:
    kind: bargain
    name: A king in oven gloves
    depths: [6, 9]
    talk: midas-handshake
    offer: Shake hands (−35 health) for **310** points, or feed him grapes for **130**.
  clockwork-footman:
    kind: bargain
    name: A clockwork footman
    depths: [6, 9]
    talk: clockwork-footman
    offer: Swap a Flask of tea for his Laser gun, or wind him up for **130** points.
  cyclops-test:
    kind: bargain
    name: A cyclops at the optician's
    depths: [6, 9]
    talk: cyclops-test
    offer: Shoot out the chart (−1 bullet) for a Horseshoe and **140** points, or whisper it for **120**.
  winter-lodger:
    kind: bargain
    name: Jack Frost
    depths: [6, 9]
    talk: winter-lodger
    offer: Lend him your breath (−26 health) for **270** points, or have your bruises iced and heal 38.
  pea-duchess:
    kind: bargain
    name: A very bruised duchess
    depths: [6, 9]
    talk: pea-duchess
    offer: Crawl under (−16 health) for 4 bullets and **80** points, or try the bed and heal 40.
  rat-union:
    kind: bargain
    name: The rats' union
    depths: [6, 9]
    talk: rat-union
    offer: Sell a Whetstone for **260** points, carry the banner (−15 health) for **200**, or eat and heal 30.

dialogues:
  shadow-tailor:
    title: The Shadow Mender
    text:
      - A tailor sits cross-legged on the ceiling, patching a silhouette.
      - who: The Mender
        text: I only need a strip off the hem. You'll look a bit short at sunset.
    options:
      give-a-strip:
        label: "Give a strip: −15 health, +170"
        say: It comes away like a plaster.
        first: [{ hurt: 15 }, { score: 170 }]
      take-his-weights:
        label: "Take his weights: 2 bullets"
        say: He had them sewn into a shadow that kept riding up.
        first: { give: bullets, count: 2 }
  homesick-ghost:
    title: A Ghost Who Misses Colds
    text:
      - He has a mustard bath, a muffler and nothing to use them on.
      - who: The Ghost
        text: Stand in that draught and tell me what it's like. Spare me nothing.
    options:
      sneeze:
        label: "Sneeze: −12 health, +160"
        say: "\"Oh, the *tickle*,\" he sighs. \"I'd forgotten the tickle.\""
        first: [{ hurt: 12 }, { score: 160 }]
      be-fussed-over:
        label: "Be fussed over: heal 25"
        say: He takes your temperature twice, for pleasure.
        first: { heal: 25 }
  mouse-artillery:
    title: The Mouse General
    text:
      - A mouse in a cocked hat has wheeled a thimble up to the cat's basket.
      - who: The General
        text: We have the gun, sir. We have the will. We lack only the cannonball.
    options:
      arm-them:
        label: "Arm them: −1 bullet, +150"
        when: { has: bullets }
        say: It takes twelve of them to roll it away, singing.
        first: [{ remove: bullets, count: 1 }, { score: 150 }]
      urge-peace:
        label: "Urge peace: +80"
        say: You are decorated for cowardice, which mice think highly of.
        first: { score: 80 }
  statue-relief:
    title: A Tired Statue
    text:
      - A marble nymph has had an urn on one shoulder since the place was built.
      - who: The Nymph
        text: Two minutes. I just want to find out what my other arm is for.
    options:
      hold-it:
        label: "Hold it: −18 health, +190"
        say: She scratches her nose, and makes a noise that you will never forget.
        first: [{ hurt: 18 }, { score: 190 }]
      tip-it-out:
        label: "Tip it out: 2 bullets"
        say: '"Is that what it was? I thought it was my neck."'
        first: { give: bullets, count: 2 }
  wig-stray:
    title: A Stray Wig
    text:
      - It creeps out from under a bench, thin and matted. Its collar says that it belongs to a judge.
      - who: The Collar
        text: REWARD. More if fed.
    options:
      feed-it:
        label: "Feed it: −tea, +250"
        when: { has: tea }
        say: It laps up the lot and goes home with its curls in the air.
        first: [{ remove: tea }, { score: 250 }]
      brush-it:
        label: "Brush it: +70"
        say: It rolls over to have its parting done.
        first: { score: 70 }
  boxing-kangaroo:
    title: The Stuffed Kangaroo
    text:
      - She is leaking sawdust, but her footwork is all there.
      - who: The Kangaroo
        text: One round, sport. Winner gets the purse. I keep it in the obvious place.
    options:
      spar:
        label: "Spar: −20 health, 4 bullets, +50"
        say: You win on points, when her arm comes off.
        first: [{ hurt: 20 }, { give: bullets, count: 4 }, { score: 50 }]
      hold-the-towel:
        label: "Hold the towel: +75"
        say: She fights her shadow, and you are on a percentage.
        first: { score: 75 }
  mislaid-head:
    title: A Mislaid Head
    text:
      - A head sits on the hall table, watching its body walk into a cupboard.
      - who: Sir Giles
        text: Look at the great fool. Take me over there, would you? I may bite on the stairs.
    options:
      carry-him:
        label: "Carry him: −10 health, +150"
        say: They are reunited, back to front, and too proud to say so.
        first: [{ hurt: 10 }, { score: 150 }]
      ask-advice:
        label: "Ask advice: heal 25"
        say: '"Duck," he says. You feel better for knowing.'
        first: { heal: 25 }
  jumble-sale:
    title: The Jumble Sale
    text:
      - Three drowned ladies sit behind a trestle table, in aid of the lifeboat.
      - who: Miss Pym
        text: Take anything, dear, so long as we needn't pack it up again.
    options:
      bric-a-brac:
        label: "Bric-a-brac: Tea tray, +40"
        when: { lacks: tea-tray }
        say: There is change stuck to the bottom.
        first: [{ give: tea-tray }, { score: 40 }]
      odd-buttons:
        label: "Odd buttons: 3 bullets"
        say: She had wondered why they had no holes.
        first: { give: bullets, count: 3 }
      jam:
        label: "Jam: heal 30"
        say: Damson, with a shrimp in it.
        first: { heal: 30 }
  vampire-fruit:
    title: A Vegetarian Vampire
    text:
      - He is staring at a beetroot with two small holes in it.
      - who: The Vampire
        text: Eleven days, and I do not miss it at all. What a very nice collar.
    options:
      just-a-nip:
        label: "Just a nip: −22 health, +210"
        say: "\"That one doesn't count,\" he says. \"I was standing up.\""
        first: [{ hurt: 22 }, { score: 210 }]
      share-the-salad:
        label: "Share the salad: heal 25"
        say: You tell him how well he looks. He has no way to check.
        first: { heal: 25 }
  knife-grinder:
    title: The Knife Grinder
    text:
      - He let his mind wander, and has sharpened his wooden leg. It is stuck in the floor, a yard from the treadle.
      - who: The Grinder
        text: Give us a turn. Mind the sparks, they hold a grudge.
    options:
      turn:
        label: "Turn: −10 health, Whetstone, +80"
        when: { lacks: whetstone }
        say: By the end the wheel is small enough to take with you.
        first: [{ hurt: 10 }, { give: whetstone }, { score: 80 }]
      sweep-up:
        label: "Sweep up: +80"
        say: He has been doing the gold fish knives. The dust is yours.
        first: { score: 80 }
  apple-archer:
    title: The Archery Mistress
    text:
      - Behind her, a class of very young ghosts are holding their bows in a number of ways.
      - who: The Mistress
        text: The arrows have suckers on. Most of the arrows have suckers on.
    options:
      wear-it:
        label: "Wear it: −15 health, +180"
        say: The apple is unharmed.
        first: [{ hurt: 15 }, { score: 180 }]
      eat-it:
        label: "Eat it: heal 25"
        say: The class is dismissed, and cheers you.
        first: { heal: 25 }
  ventriloquist-dummy:
    title: A Dummy, on His Own
    text:
      - His ventriloquist has walked out after a quarrel. He has got hold of a pencil.
      - who: The Note
        text: I HAVE THOUGHT OF THE PERFECT THING TO SAY TO HIM.
    options:
      do-the-voice:
        label: "Do the voice: −8 health, +130"
        say: It takes the skin off your throat. Far off, a man bursts into tears.
        first: [{ hurt: 8 }, { score: 130 }]
      sit-on-his-knee:
        label: "Sit on his knee: heal 30"
        say: It is restful to have somebody else move your head.
        first: { heal: 30 }
  pawn-promotion:
    title: A Pawn on the Seventh Row
    text:
      - The players died thinking. One small piece has been a step from glory ever since.
      - who: The Pawn
        text: I've picked out the dress and everything. It's only that knight watching.
    options:
      fire-a-shot:
        label: "Fire a shot: −1 bullet, +160"
        when: { has: bullets }
        say: When the smoke clears she is a queen, and remembers her friends.
        first: [{ remove: bullets, count: 1 }, { score: 160 }]
      trip-the-knight:
        label: "Trip the knight: Horseshoe"
        when: { lacks: lucky-horseshoe }
        say: He goes over two squares and one to the side.
        first: { give: lucky-horseshoe }
      jog-the-table:
        label: "Jog the table: +60"
        say: He gains half an inch, and pays you for it.
        first: { score: 60 }
  bath-mermaid:
    title: The Mermaid in Number Nine
    text:
      - She booked a sea view and has been given a hip bath, stone cold.
      - who: The Mermaid
        text: Is that flask *hot*? I have a whole wreck's worth of things I don't need.
    options:
      pour-it-in:
        label: "Pour it in: −tea, 4 bullets, +120"
        when: { has: tea }
        say: She sinks to the chin, going slowly brown.
        first: [{ remove: tea }, { give: bullets, count: 4 }, { score: 120 }]
      sing-along:
        label: "Sing along: heal 25"
        say: Somewhere below, a gravy boat runs aground.
        first: { heal: 25 }
  ancestor-hire:
    title: A Family with No Ancestors
    text:
      - The Newbolds have bought a long gallery and have nobody to hang in it.
      - who: Mrs Newbold
        text: You have just the chin. Could you look as if you'd lost a county at cards?
    options:
      pose:
        label: "Pose: −10 health, +140"
        say: The ruff is agony. You are now somebody's Wicked Sir Jasper.
        first: [{ hurt: 10 }, { score: 140 }]
      ask-to-borrow-money:
        label: "Ask to borrow money: 2 bullets"
        say: It is just like having real relations. They press two family heirlooms on you, and the door.
        first: { give: bullets, count: 2 }
  trainee-haunt:
    title: A Ghost on Probation
    text:
      - His sheet still has the shop creases. An examiner waits behind him with a clipboard.
      - who: The Trainee
        text: It's my third try. Please. Um. Boo.
    options:
      fall-over:
        label: "Fall over: −20 health, +200"
        say: You take two flights and a fern. He gets a distinction.
        first: [{ hurt: 20 }, { score: 200 }]
      gasp:
        label: "Gasp: +90"
        say: A bare pass. His mother sends a postal order.
        first: { score: 90 }
      faint:
        label: "Faint: heal 25"
        say: It is a good thick carpet, and you stay for a bit.
        first: { heal: 25 }
  house-detective:
    title: The House Detective
    text:
      - He has gathered everyone in the library. That was in 1926, and he still has no idea.
      - who: The Detective
        text: I don't even need it to be true. People want to go to the lavatory.
    options:
      confess:
        label: "Confess: −14 health, +165"
        say: You are wrestled to the floor by nine grateful suspects.
        first: [{ hurt: 14 }, { score: 165 }]
      find-a-clue:
        label: "Find a clue: 2 bullets"
        say: "\"Put those away,\" he hisses. \"I've told them it was poison.\""
        first: { give: bullets, count: 2 }
  sandman-short:
    title: The Sandman
    text:
      - He is turning his sack inside out over a newspaper.
      - who: The Sandman
        text: Twins, on the third floor. I've used a *beach*. You wouldn't have forty winks on you?
    options:
      sell-them:
        label: "Sell them: −16 health, +175"
        say: He counts them out of you. One is a blink, but he lets it go.
        first: [{ hurt: 16 }, { score: 175 }]
      take-a-pinch:
        label: "Take a pinch: heal 28"
        say: It is mostly fluff, and you dream of pockets.
        first: { heal: 28 }
  atlas-itch:
    title: The Man Holding Up the Hotel
    text:
      - The main pillar turns out to have a beard. He came to look at the damp, and was asked to hold something.
      - who: The Builder
        text: They said they'd be back with a wedge. I only want to do up my bootlace.
    options:
      take-over:
        label: "Take over: −28 health, +280"
        say: You can feel someone on the fifth floor turning over in bed.
        first: [{ hurt: 28 }, { score: 280 }]
      eat-his-lunch:
        label: "Eat his lunch: heal 35"
        say: '"You might as well," he says. "Describe it."'
        first: { heal: 35 }
  lady-inventor:
    title: The Lady Inventor
    text:
      - There is a row of neat holes in the wall, and one in her hat.
      - who: The Inventor
        text: It comes out of one end or the other. Science needs to know which.
    options:
      test:
        label: "Test: −35 health, Laser gun"
        when: { lacks: ray-gun }
        say: '"The other," she says, writing. You turn it round.'
        first: [{ hurt: 35 }, { give: ray-gun }]
      hold-the-spanner:
        label: "Hold the spanner: +120"
        say: You are named on the patent, as Stand.
        first: { score: 120 }
  hydra-vote:
    title: A Hydra at Dinner
    text:
      - Seven heads are going through one bill.
      - who: The Fourth Head
        text: I only had the soup. It's no use saying it all goes to the same place.
    options:
      do-the-sum:
        label: "Do the sum: −25 health, +260"
        say: You are bitten by everyone who had the lobster, but keep the tip.
        first: [{ hurt: 25 }, { score: 260 }]
      clear-the-plates:
        label: "Clear the plates: heal 40"
        say: By the time they look round, there is less to argue about.
        first: { heal: 40 }
  fate-knitting:
    title: The Three Fates
    text:
      - They have given up weaving for knitting, and the kitten has had your thread.
      - who: The Eldest
        text: There's a fortune in the middle of this knot, if you don't mind my using my teeth.
    options:
      untangle:
        label: "Untangle: −30 health, +300"
        say: You feel it in all your birthdays.
        first: [{ hurt: 30 }, { score: 300 }]
      be-darned:
        label: "Be darned: heal 40"
        say: She does you over a wooden mushroom.
        first: { heal: 40 }
      ask-for-a-tip:
        label: "Ask for a tip: 3 bullets"
        say: '"These had your name on," she says, and hands them over.'
        first: { give: bullets, count: 3 }
  werewolf-fetch:
    title: A Gentleman, at Full Moon
    text:
      - He is a solicitor, and is trying hard to go on being one. His tail thumps the chair.
      - who: Mr Lovell
        text: I wonder if you have about you anything in the nature of a *ball*.
    options:
      throw-it:
        label: "Throw it: −Chewed ball, +270"
        when: { has: chewed-ball }
        say: He asks you never to speak of this, and goes through the window.
        first: [{ remove: chewed-ball }, { score: 270 }]
      wrestle:
        label: "Wrestle: −20 health, +210"
        say: He settles out of court.
        first: [{ hurt: 20 }, { score: 210 }]
      pat-him:
        label: "Pat him: +100"
        say: He is, without prejudice, a good boy.
        first: { score: 100 }
  dragon-pilot:
    title: A Dragon Who Has Gone Out
    text:
      - She sits on her hoard in a shawl, breathing a faint smell of gas.
      - who: The Dragon
        text: It's right at the back, dear. One spark should do it.
    options:
      shoot:
        label: "Shoot: −1 bullet, +220"
        when: { has: bullets }
        say: WHUMP. "Bless me," she says, and tells you to fill a pocket.
        first: [{ remove: bullets, count: 1 }, { score: 220 }]
      reach-in:
        label: "Reach in: −20 health, cocoa"
        say: She boils you a flask at once. Eyebrows grow back.
        first: [{ hurt: 20 }, { give: cocoa }]
      keep-her-company:
        label: "Keep her company: heal 30"
        say: She shows you pictures of her eggs.
        first: { heal: 30 }
  pirate-pension:
    title: The Last Pirate
    text:
      - He has nailed a plank to the top of a wardrobe. Below, a cod lies on the carpet, doing its best.
      - who: The Captain
        text: It be mostly ceremonial now.
    options:
      walk:
        label: "Walk: −24 health, 4 bullets, +120"
        say: It is a long way down to the cod, who gums your ankle. Honour is satisfied.
        first: [{ hurt: 24 }, { give: bullets, count: 4 }, { score: 120 }]
      sign-on:
        label: "Sign on: +110"
        say: You serve for a minute, mutiny, and are paid off.
        first: { score: 110 }
  thirsty-pharaoh:
    title: A Pharaoh with a Thirst
    text:
      - He was packed for eternity with nine chariots, a boat and no kettle.
      - who: The Pharaoh
        text: Four thousand years. Have you any idea how *dry* it is in here?
    options:
      pour:
        label: "Pour: −tea, +320"
        when: { has: tea }
        say: He swells to twice the size and gives you a province.
        first: [{ remove: tea }, { score: 320 }]
      borrow-a-bandage:
        label: "Borrow a bandage: heal 35"
        say: It has a curse on it, but only for moths.
        first: { heal: 35 }
  ferry-change:
    title: The Ferryman
    text:
      - His river has been put in a pipe. He now works a flooded passage, eleven feet across.
      - who: The Ferryman
        text: Nobody ever asks if I'd like to sit at the front and trail my hand.
    options:
      row-him:
        label: "Row him: −22 health, +250"
        say: Forty crossings. He pays in pennies, still a bit eyelid-shaped.
        first: [{ hurt: 22 }, { score: 250 }]
      bail:
        label: "Bail: 3 bullets"
        say: Passengers leave all sorts behind, once they have no more use for it.
        first: { give: bullets, count: 3 }
      ride:
        label: "Ride: heal 30"
        say: You trail your hand. He watches it.
        first: { heal: 30 }
  bogeyman-light:
    title: The Bogeyman
    text:
      - Nine feet of shadow is standing on a pillow with its nightshirt bunched up.
      - who: The Bogeyman
        text: There's a *child* under there. I heard it being sticky.
    options:
      look-under:
        label: "Look under: −18 health, +230"
        say: There is. You carry it out by the dungarees, kicking.
        first: [{ hurt: 18 }, { score: 230 }]
      light-a-candle:
        label: "Light a candle: +120"
        say: He pays you out of a china pig, and asks for the door open a crack.
        first: { score: 120 }
  armourer-proof:
    title: The Armourer
    text:
      - She has run out of knights and gone into catering.
      - who: The Armourer
        text: Proof against lance, mace and gravy. Hold it up and I'll show you.
    options:
      test:
        label: "Test: −15 health, Tea tray, +150"
        when: { lacks: tea-tray }
        say: The tray is completely unhurt.
        first: [{ hurt: 15 }, { give: tea-tray }, { score: 150 }]
      take-the-duds:
        label: "Take the duds: 3 bullets"
        say: They bounced off the sugar bowl, but should do for anything softer.
        first: { give: bullets, count: 3 }
  gingerbread-roof:
    title: A Gingerbread Landlady
    text:
      - She has brought her cottage indoors, out of the wet. It has gone soft at the corners.
      - who: The Landlady
        text: It's either repairs or demolition, and I can't face either on my own.
    options:
      mend-it:
        label: "Mend it: −20 health, +240"
        say: The toffee goes on boiling. So do your thumbs.
        first: [{ hurt: 20 }, { score: 240 }]
      eat-the-porch:
        label: "Eat the porch: heal 45"
        say: You find a bit of dry rot, which is coconut.
        first: { heal: 45 }
  midas-handshake:
    title: A King in Oven Gloves
    text:
      - Everything near him is gold, including a rather surprised canary.
      - who: The King
        text: Nobody has shaken my hand since the wish. It wears off, you know, if you're quick.
    options:
      shake:
        label: "Shake: −35 health, +310"
        say: You are fairly quick. The glove and one fingernail are worth a fortune.
        first: [{ hurt: 35 }, { score: 310 }]
      feed-him:
        label: "Feed him: +130"
        say: You lob them in from a distance, and keep the ones that he fumbles.
        first: { score: 130 }
  clockwork-footman:
    title: A Clockwork Footman
    text:
      - He has run down in the act of offering an empty tray. A card slides out of his mouth.
      - who: The Card
        text: ORDERED TO FETCH TEA. FITTED WITH DEATH RAY. THERE HAS BEEN A MIX-UP AT THE WORKS.
    options:
      swap:
        label: "Swap: −tea, Laser gun"
        when: { has: tea, lacks: ray-gun }
        say: He glides away, fulfilled. Somewhere a battleship is pouring milk.
        first: [{ remove: tea }, { give: ray-gun }]
      wind-him:
        label: "Wind him: +130"
        say: A card says THANK YOU. The next is a banknote.
        first: { score: 130 }
  cyclops-test:
    title: A Cyclops at the Optician's
    text:
      - He has been told to cover one eye, and has been sitting in the dark for an hour.
      - who: The Cyclops
        text: If I fail this, they'll take me off boulders.
    options:
      shoot:
        label: "Shoot: −1 bullet, Horseshoe, +140"
        when: { has: bullets, lacks: lucky-horseshoe }
        say: '"O," he reads, perfectly. He gives you the horseshoe that he has been wearing as a monocle.'
        first: [{ remove: bullets, count: 1 }, { give: lucky-horseshoe }, { score: 140 }]
      whisper-it:
        label: "Whisper it: +120"
        say: He passes. Shipping has been warned.
        first: { score: 120 }
  winter-lodger:
    title: Jack Frost
    text:
      - A thin boy is frowning at a bare windowpane, with a brush behind his ear.
      - who: Jack Frost
        text: Can't work. Nobody here *breathes*.
    options:
      breathe:
        label: "Breathe: −26 health, +270"
        say: He does ferns until your lips are blue, and pays in something that does not melt.
        first: [{ hurt: 26 }, { score: 270 }]
      show-a-bruise:
        label: "Show a bruise: heal 38"
        say: He signs it.
        first: { heal: 38 }
  pea-duchess:
    title: A Very Bruised Duchess
    text:
      - She calls down from the top of twenty mattresses.
      - who: The Duchess
        text: They *said* it was a pea. I know a pea. That is ammunition.
    options:
      crawl:
        label: "Crawl: −16 health, 4 bullets, +80"
        say: She is right, and turns over while you are under there.
        first: [{ hurt: 16 }, { give: bullets, count: 4 }, { score: 80 }]
      try-the-bed:
        label: "Try the bed: heal 40"
        say: You feel nothing whatever. She is so sorry about your family.
        first: { heal: 40 }
  rat-union:
    title: The Rats' Union
    text:
      - They have downed tails outside the pantry, round a very small brazier.
      - who: The Steward
        text: Stone walls, brother, and we supply our own teeth. Is that just?
    options:
      donate:
        label: "Donate: −Whetstone, +260"
        when: { has: whetstone }
        say: They file past it, and then they file.
        first: [{ remove: whetstone }, { score: 260 }]
      march:
        label: "March: −15 health, +200"
        say: The banner is four inches high. You do a mile on your knees.
        first: [{ hurt: 15 }, { score: 200 }]
      share-lunch:
        label: "Share lunch: heal 30"
        say: It is cheese, fetched from the traps by a member they call Stumpy.
        first: { heal: 30 }
