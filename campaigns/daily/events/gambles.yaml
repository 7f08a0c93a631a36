encounters:
  revolving-door:
    kind: gamble
    name: The revolving door
    depths: [2, 5]
    text: It has not stopped since a cheetah checked out. You count three and step in.
    lots:
      - [{ say: It lets you off with everything that has flown out of other people's pockets. }, { score: 250 }]
      - [{ say: "You leave by the same side, at speed, several times." }, { hurt: 12 }]
  folding-bed:
    kind: gamble
    name: A folding bed
    depths: [2, 5]
    text: There is a muffled voice in the wall behind it. You pull the strap.
    lots:
      - [{ say: "Out rolls a commercial traveller, quite flat, and generous with his samples." }, { give: bullets, count: 3 }, { score: 140 }]
      - [{ say: The voice was saying "Don't pull the strap." }, { hurt: 15 }]
  conjuror-hat:
    kind: gamble
    name: A conjuror's hat
    depths: [2, 5]
    text: Its owner vanished in 1888, to great applause. You feel about inside.
    lots:
      - [{ say: "Flags of all nations, and knotted to the last one, his fee." }, { score: 220 }]
      - [{ say: The bullets he used to catch in his teeth. You wipe them. }, { give: bullets, count: 4 }]
      - [{ say: The rabbit has had a long time to think. }, { hurt: 12 }]
  soft-centres:
    kind: gamble
    name: A box of chocolates
    depths: [2, 5]
    text: Somebody has eaten the little map.
    lots:
      - [{ say: "Strawberry cream, and a second layer underneath!" }, { heal: 35 }]
      - [{ say: A hard centre. So are the next two. }, { give: bullets, count: 3 }]
  family-seance:
    kind: gamble
    name: A séance
    depths: [2, 5]
    text: Six ghosts are holding hands in the dark, trying to contact the living. You knock once.
    lots:
      - [{ say: Sensation! They pass a hat round for you. }, { score: 260 }]
      - [{ say: "The medium faints, and the table comes down on your foot." }, { hurt: 15 }]
  indoor-croquet:
    kind: gamble
    name: Indoor croquet
    depths: [2, 5]
    text: The last hoop is behind a vase on a wobbly stand. A dowager hands you the mallet.
    lots:
      - [{ say: Through the hoop! She pays up in garnets. }, { score: 200 }]
      - [{ say: "Through the vase. She has hated it for years, and slips you a little something." }, { score: 110 }]
      - [{ say: "Off the fender, off the piano, off you." }, { hurt: 10 }]
  secret-bookcase:
    kind: gamble
    name: A suspicious bookcase
    depths: [2, 5]
    text: One of these books is bound to be a lever. You try *Great Hinges of the World*.
    lots:
      - [{ say: The wall swings round on a smuggler's pantry. }, { give: tea }, { score: 110 }]
      - [{ say: It was holding up the encyclopaedia. You are struck by A to M. }, { hurt: 14 }]
  pageboy-conkers:
    kind: gamble
    name: Conkers with the pageboy
    depths: [2, 5]
    text: His has been pickled in vinegar since the siege. He lends you a new one.
    lots:
      - [{ say: "His bursts! He hands over his whole pocket, like a gentleman." }, { give: bullets, count: 2 }, { give: chewed-ball }, { score: 90 }]
      - [{ say: "He misses the conker, but not the knuckles." }, { hurt: 10 }]
  speak-weight:
    kind: gamble
    name: A speak-your-weight machine
    depths: [2, 5]
    text: It has had nobody but ghosts for two centuries, and is tired of saying "Nothing." You step on.
    lots:
      - [{ say: '"Oh, *my*," it says, and gives you every penny it ever took.' }, { score: 240 }]
      - [{ say: "It screams, and the platform throws you at the ceiling." }, { hurt: 13 }]
  snail-derby:
    kind: gamble
    name: The snail derby
    depths: [2, 5]
    text: They set off in your grandfather's time and are coming up to the line. You back Lightning.
    lots:
      - [{ say: "Lightning, by a horn!" }, { score: 330 }]
      - [{ say: Lightning stops for lunch. }]
      - [{ say: Lightning turns out to be a doorknob. You get your stake back. }, { score: 20 }]
  crowned-frog:
    kind: gamble
    name: A frog in a small crown
    depths: [2, 5]
    text: It shuts its eyes and puckers. Nobody is looking.
    lots:
      - [{ say: "A prince! He shakes your hand, and has his people send something." }, { score: 200 }]
      - [{ say: "A somewhat larger frog. Still, they say it is good for the skin." }, { heal: 12 }]
  humming-piano:
    kind: gamble
    name: A humming piano
    depths: [2, 5]
    text: It holds one long note, though nobody is playing. You lift the lid.
    lots:
      - [{ say: "Bees, and honey from end to end. You get a jar for yourself and a prize at the show." }, { heal: 30 }, { score: 150 }]
      - [{ say: "Wasps, in B sharp." }, { hurt: 16 }]
  wishbone-roc:
    kind: gamble
    name: An enormous wishbone
    depths: [2, 5]
    text: It came out of something that carried off elephants. The chef hooks his little finger round one side.
    lots:
      - [{ say: "You win, and wish for something sensible." }, { give: bullets, count: 4 }, { score: 60 }]
      - [{ say: He wins. He wished that somebody would try his soup. }, { heal: 15 }]
  knife-thrower:
    kind: gamble
    name: The knife thrower
    depths: [2, 5]
    text: >-
      His assistant has left, and so have his spectacles. He asks the coat rack to stand by the board, and
      you oblige.
    lots:
      - [{ say: "A perfect outline! You split the takings, and he throws in his stone." }, { give: whetstone }, { score: 190 }]
      - [{ say: He is so sorry about the parting. }, { hurt: 18 }]
  pneumatic-post:
    kind: gamble
    name: The message tube
    depths: [2, 5]
    text: Something has been rattling round the pipes for years, looking for Accounts. You open the flap.
    lots:
      - [{ say: The staff wages for a whole August. }, { score: 230 }]
      - [{ say: "A canister marked URGENT, and it is." }, { hurt: 12 }]
      - [{ say: The housekeeper's elevenses. }, { give: tea }]
  fancy-dress:
    kind: gamble
    name: The fancy-dress parade
    depths: [2, 5]
    text: You are swept into line between two headless queens. The judge stops in front of you.
    lots:
      - [{ say: "First prize, as Someone Alive. He particularly admires the breathing." }, { score: 240 }]
      - [{ say: "\"I'm afraid the nose lets it down,\" he says, and tries to take it off." }, { hurt: 10 }]
  hiccup-knight:
    kind: gamble
    name: A knight with hiccups
    depths: [2, 5]
    text: He has clanked every four seconds since the Crusades. You creep up behind him.
    lots:
      - [{ say: Cured! He gives you the luck off his horse. }, { give: lucky-horseshoe }, { score: 180 }]
      - [{ say: "You frighten him very much, and he is holding a mace." }, { hurt: 18 }]
  loose-thread:
    kind: gamble
    name: A thread in the tapestry
    depths: [2, 5]
    text: It hangs from the corner of a famous battle. You know that you shouldn't.
    lots:
      - [{ say: "The enemy unravels, and the grateful king pays you in gold braid." }, { score: 170 }]
      - [{ say: The musketeers come undone and drop everything. }, { give: bullets, count: 2 }]

  human-cannon:
    kind: gamble
    name: The express to the cellar
    depths: [6, 9]
    text: It is a cannon with a cushion in it. The attendant asks you to keep your arms in.
    lots:
      - [{ say: You arrive through the roof of the counting house. }, { score: 400 }]
      - [{ say: The net is being washed. }, { hurt: 26 }]
  gorilla-guess:
    kind: gamble
    name: A gorilla in evening dress
    depths: [6, 9]
    text: He holds out two closed fists, and raises an eyebrow.
    lots:
      - [{ say: That one! It has a maharajah's ring in it. }, { score: 370 }]
      - [{ say: It was the other one. You get that too. }, { hurt: 22 }]
  lightning-table:
    kind: gamble
    name: The professor's table
    depths: [6, 9]
    text: His monster has cancelled, and it seems a shame to waste the storm. You lie down.
    lots:
      - [{ say: "\"It's alive!\" You were already, but never so much." }, { heal: 50 }, { score: 200 }]
      - [{ say: "You smell of toast, and spoons follow you about." }, { hurt: 24 }]
  iron-maidens:
    kind: gamble
    name: Three iron maidens
    depths: [6, 9]
    text: The torturer keeps his lunch in one and his pension in another. He forgets which is still in use.
    lots:
      - [{ say: The pension. }, { score: 360 }]
      - [{ say: The lunch. }, { give: cocoa }]
      - [{ say: Ah. }, { hurt: 28 }]
  small-genie:
    kind: gamble
    name: A dented lamp
    depths: [6, 9]
    text: The genie is down to his last wish, and it has been through the wash. You rub.
    lots:
      - [{ say: "It still works, though the rubies smell of soap." }, { score: 240 }]
      - [{ say: It has shrunk. You get a nice sit-down. }, { heal: 22 }]
  cistern-fishing:
    kind: gamble
    name: Fishing in the cistern
    depths: [6, 9]
    text: A notice says NO KRAKEN. The rod is already bent double.
    lots:
      - [{ say: "A boot, with a pirate's life savings in the toe." }, { score: 290 }]
      - [{ say: "A drowned cartridge belt, good as new." }, { give: bullets, count: 4 }, { score: 100 }]
      - [{ say: The notice was a request. }, { hurt: 25 }]
  fallen-star:
    kind: gamble
    name: A fallen star
    depths: [6, 9]
    text: It has come through nine floors and is ticking as it cools. There is a small hatch.
    lots:
      - [{ say: "The pilot mistakes you for the king, and presents arms. He lets you keep them." }, { give: ray-gun }, { score: 40 }]
      - [{ say: The pilot mistakes you for a sample. }, { hurt: 27 }]
  sword-in-cheese:
    kind: gamble
    name: The sword in the cheese
    depths: [6, 9]
    text: Whoso draweth it shall be rightful head of the dining room. You spit on your hands.
    lots:
      - [{ say: "It slides free! The waiters kneel, and bring tribute." }, { score: 370 }]
      - [{ say: "The handle comes off, and you go backwards through the crackers." }, { hurt: 20 }]
      - [{ say: The cheese comes too. It is excellent. }, { heal: 35 }]
  nesting-dolls:
    kind: gamble
    name: A doll inside a doll
    depths: [6, 9]
    text: Each looks more worried than the one before. You keep going.
    lots:
      - [{ say: "The last has been left in charge of a diamond, and is thankful to be rid of it." }, { score: 380 }]
      - [{ say: The last is what they were worried about. }, { hurt: 25 }]
  mirror-wrestle:
    kind: gamble
    name: Your own reflection
    depths: [6, 9]
    text: It rolls up its sleeve and plants an elbow on the dressing table. You seem evenly matched.
    lots:
      - [{ say: "It is using its left. You win everything in its pockets, which you recognise." }, { give: bullets, count: 3 }, { score: 240 }]
      - [{ say: It has been practising while you were out. }, { hurt: 18 }]
  phoenix-egg:
    kind: gamble
    name: A three-minute egg
    depths: [6, 9]
    text: The timer ran out long ago, and the shell is glowing. You tap it with a spoon.
    lots:
      - [{ say: A phoenix chick! It sneezes gold sparks all over your bruises. }, { heal: 40 }, { score: 240 }]
      - [{ say: "It was not ready, and says so with a flame." }, { hurt: 23 }]
  powder-candle:
    kind: gamble
    name: A very dark storeroom
    depths: [6, 9]
    text: You can feel a lot of barrels, and one match.
    lots:
      - [{ say: The label says DOUBLOONS. }, { score: 430 }]
      - [{ say: "The label says SHOT, and you blow the match out very gently." }, { give: bullets, count: 4 }]
      - [{ say: The label says GUNPOW }, { hurt: 30 }]
  minotaur-china:
    kind: gamble
    name: The china cupboard
    depths: [6, 9]
    text: A minotaur has got to the middle and dares not breathe. You offer to talk him out backwards.
    lots:
      - [{ say: "Not a saucer chipped. He empties his wallet, trembling." }, { score: 350 }]
      - [{ say: '"Whose left?" he says.' }, { hurt: 20 }]
  carpet-test:
    kind: gamble
    name: A carpet with L-plates
    depths: [6, 9]
    text: It hovers at knee height, fringe quivering. You climb on and say something encouraging.
    lots:
      - [{ say: "It stalls beside the top shelf, where the good things are kept." }, { give: tea }, { score: 230 }]
      - [{ say: "It has been taught doors, but only open ones." }, { hurt: 22 }]
  nesting-goose:
    kind: gamble
    name: A goose on a nest
    depths: [6, 9]
    text: Either she is the one who lays the golden eggs, or she is just a goose. You slide a hand under.
    lots:
      - [{ say: She is the one! }, { score: 560 }]
      - [{ say: "She is just a goose, and that is plenty." }, { hurt: 15 }]
      - [{ say: She is a tea cosy. }]
  giant-tooth:
    kind: gamble
    name: A giant's loose tooth
    depths: [6, 9]
    text: He has tied it to the door and lost his nerve. He asks you to slam it when he isn't expecting.
    lots:
      - [{ say: "Out it comes, with a filling like a gold brick." }, { score: 390 }]
      - [{ say: "The tooth stays. The door comes to him, with you on it." }, { hurt: 27 }]
  vintage-fog:
    kind: gamble
    name: A bottle of old weather
    depths: [6, 9]
    text: The cellarman lays down a few days from every year. This one has lost its label, and you draw the cork.
    lots:
      - [{ say: "An afternoon in June, with larks." }, { heal: 50 }]
      - [{ say: "A rainbow, including the end." }, { score: 370 }]
      - [{ say: Hail. }, { hurt: 18 }]
  crocodile-bag:
    kind: gamble
    name: A crocodile handbag
    depths: [6, 9]
    text: It is bulging with something, and it may only be asleep. You try the clasp.
    lots:
      - [{ say: "A countess's pearls, and her answer to pickpockets." }, { give: bullets, count: 2 }, { score: 280 }]
      - [{ say: It was only asleep. }, { hurt: 24 }]
