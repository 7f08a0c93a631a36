riddles:
  hostess:
    question: >-
      I lay my table in mid-air, with lace I made myself. Guests are always dropping in, and they all stay
      for dinner. Who am I?
    answers:
      - spider
      - house spider
      - garden spider
      - arachnid
    hints:
      - The guests are the dinner.
      - The lace is sticky, and the hostess has eight legs.

  persuader:
    question: >-
      You can shout at the door all night. I just put my teeth in its ear and roll over, and it changes
      its mind. What am I?
    answers:
      - key
      - door key
      - latchkey
      - house key
      - skeleton key
    hints:
      - The door's ear is a small hole near the handle.
      - A jailer carries a whole ring of them.

  opinion:
    question: >-
      The queen had me hanged, yet she comes every morning for my honest opinion. The vampire complains
      that I ignore him. What am I?
    answers:
      - mirror
      - looking glass
      - looking-glass
      - magic mirror
      - wall mirror
    hints:
      - Hanged on a wall, that is.
      - Stand before it and see who is working on this riddle.

  brothers:
    question: >-
      Twenty brothers share one carpet, each looking down on the last. The ninth always tells on you when
      you creep up to bed. What are they?
    answers:
      - stairs
      - staircase
      - steps
      - stairway
      - stair steps
      - flight of stairs
      - flight of steps
      - stairwell
    hints:
      - He tells on you by creaking.
      - You tread on all twenty to get from one floor to the next.

  dancer:
    question: >-
      She lives up the tower, with a skirt of bronze and just one leg. When she dances she kicks her own
      hem, and the whole town wakes. What is she?
    answers:
      - bell
      - church bell
      - tower bell
      - castle bell
    hints:
      - She only dances when somebody pulls a rope.
      - Her whole song is *ding, dong*.

  belt:
    question: |-
      The castle wears me as a belt, and I am never dry.
      At night they lift my buckle up, and no one can get by.
      What am I?
    answers:
      - moat
      - castle moat
      - ditch
      - mote
    hints:
      - There are fish in this belt.
      - The buckle is a drawbridge. What does it cross?

  partner:
    question: >-
      I have danced every dance you ever danced, grinning all the while, and nobody saw me. I shall come
      out when you have quite finished. What am I?
    answers:
      - skeleton
      - bones
      - skull
      - my skeleton
      - your skeleton
      - my bones
      - your bones
      - my skull
      - your skull
    hints:
      - It is with you now, and closer than your clothes.
      - It is white, it rattles, and an X-ray would show it.

  overcoat:
    question: >-
      At dawn I hang up my leather coat with myself still in it. At dusk I go out and shout until I find
      my supper. What am I?
    answers:
      - bat
      - vampire bat
      - fruit bat
    hints:
      - The coat is a pair of wings.
      - It sleeps upside down in a cave.

  patient:
    question: >-
      My foot is in the fire, my head is in the snow. My throat is black, and my doctor comes with a very
      long brush. What am I?
    answers:
      - chimney
      - flue
      - chimney stack
      - smokestack
      - smoke stack
      - stovepipe
      - chimny
      - chimeny
    hints:
      - This patient is part of a house.
      - It sticks out of the roof and breathes grey.

  sisters:
    question: >-
      Ten pale sisters share one paper nightgown. Have just one of us to supper, and neither your aunt nor
      a vampire will kiss you. What are we?
    answers:
      - garlic
      - garlic cloves
      - cloves of garlic
      - clove of garlic
      - cloves
      - garlic bulb
      - bulb of garlic
      - head of garlic
    hints:
      - The sisters live in the kitchen, and linger on the breath.
      - They are the onion's small, fierce cousins.

  heckler:
    question: >-
      I interrupt you, over and over, in your own voice. You have tried drowning me and holding your
      breath. Luckily, this castle is full of good frights. What am I?
    answers:
      - hiccups
      - hiccoughs
      - hickups
      - hiccuping
      - hiccupping
    hints:
      - It often starts when you eat too fast.
      - "It makes your chest jump every few seconds: *hic!*"

  catching:
    question: >-
      The guard caught me from the cook, who caught me from the cat. Nobody is ill, but they should all be
      in bed. Think of me for long and you will catch me too. What am I?
    answers:
      - yawn
      - yawning
    hints:
      - It spreads fastest late at night, or during a dull speech.
      - It is polite to cover your mouth, which will be wide open.

  beast:
    question: >-
      A beast growls all night in the king's bedchamber. Everyone has heard it but the king, and whenever
      he wakes to hunt it, it is gone. What is the noise?
    answers:
      - snore
      - snoring
      - his snore
      - his snoring
      - king's snore
      - king's snoring
      - king snoring
    hints:
      - The beast goes wherever the king sleeps.
      - It lives in the royal nose.

  armour:
    question: >-
      No smith made this armour, and a moth can pierce it. Yet no monster has ever got a child who kept
      both feet underneath. What is it?
    answers:
      - blanket
      - duvet
      - quilt
      - covers
      - bedcovers
      - bed covers
      - sheet
      - bedsheet
      - bed sheet
      - bedclothes
      - bedding
      - bedspread
      - comforter
      - doona
      - blankie
    hints:
      - This armour is worn lying down.
      - You pull it up to your chin on a cold night.

  tenant:
    question: >-
      I gave up breathing but kept my room. They bricked up the door a hundred years ago, and I still use
      it. What am I?
    answers:
      - ghost
      - spirit
      - phantom
      - spectre
      - specter
      - spook
      - wraith
      - poltergeist
      - apparition
    hints:
      - This tenant died, and did not take it as a reason to move.
      - It haunts the place, and is said to say *boo*.

  weather:
    question: >-
      I am the grey snow of shut rooms. I fall all year and never melt, and if you write your name in me
      the maid takes it personally. What am I?
    answers:
      - dust
      - house dust
    hints:
      - It lies deepest on the things nobody touches.
      - Blow it off an old book and you will sneeze.

  gourmet:
    question: >-
      I ate the knight's sword, then his helmet, and nobody saw me chew. I take a little water with my
      meals and leave orange crumbs. What am I?
    answers:
      - rust
      - corrosion
      - rusting
      - iron oxide
      - oxidation
    hints:
      - It is not alive, and one meal takes it years.
      - It gets any iron that is forgotten in the rain.

  deserter:
    question: >-
      Our stoutest sentry stood three bitter nights without a shiver. On the first fine day he ran away,
      leaving his hat, his buttons and his nose. What was he?
    answers:
      - snowman
      - snow man
      - snowmen
      - snow person
      - snowperson
    hints:
      - He ran away in a trickle.
      - Children built him, and the nose was a carrot.

  watchman:
    question: >-
      I keep the night watch with a borrowed light. Once a month I fail to turn up at all; two weeks
      later, the wolves are singing my praises. What am I?
    answers:
      - moon
      - full moon
      - new moon
    hints:
      - The light is borrowed from the sun.
      - It is sometimes a thin curve in the sky, and sometimes a silver plate.

  latecomer:
    question: >-
      My brilliant sister always arrives first. Children count until I come grumbling after, dragging
      furniture across the floor above the roof. What am I?
    answers:
      - thunder
      - thunderclap
      - thunder clap
      - clap of thunder
      - roll of thunder
    hints:
      - The sister is seen and the brother is heard.
      - Her name is Lightning.

  burglar:
    question: |-
      At dawn I stole the tower, then the gate, and then your lamp.
      By noon I'd put them back again, unharmed but slightly damp.
      What am I?
    answers:
      - fog
      - mist
      - morning mist
      - morning fog
      - haze
    hints:
      - Nothing was moved. You just could not see it.
      - It is a cloud too lazy to get off the ground.

  fallen:
    question: >-
      After the storm, a piece of sky lay in the courtyard. The grown-ups walked round it. A child smashed
      it with both boots, and it mended. What was it?
    answers:
      - puddle
      - rain puddle
      - water puddle
      - mud puddle
      - puddle of water
      - pool
      - pool of water
      - water
      - rainwater
      - reflection
    hints:
      - It only looks like sky because it reflects it.
      - The rain made it, and it goes *splash*.

  inverted:
    question: |-
      They built me like a tower, but they built me going down.
      My guest drops in upon a rope, and never seems to drown.
      What am I?
    answers:
      - well
      - water well
      - wishing well
    hints:
      - This tower has water at the bottom.
      - The guest is a bucket. Some people drop in a coin and make a wish.

  moonlighter:
    question: |-
      All day she drags my beard across the floor.
      At night she sits on me, and then we soar.
      What am I?
    answers:
      - broom
      - broomstick
      - broom stick
      - besom
      - witch's broom
      - witch's broomstick
      - flying broom
      - magic broom
    hints:
      - She wears a pointed hat.
      - The beard is bristles, and the day job is sweeping.

  regiment:
    question: >-
      Every year we return with one more recruit and take the same sweet hill. There is singing. Then a
      single breath finishes us all. What are we?
    answers:
      - candles
      - birthday candles
      - birthday cake candles
      - cake candles
      - candles on a cake
    hints:
      - The hill is cut up and eaten afterwards.
      - There are as many as you are years old, and their heads are on fire.

  miller:
    question: >-
      Six years I chopped your dinner. Then I grew unsteady and was pushed out for a bigger fellow. You
      put me to bed, and in the night I was sold. What am I?
    answers:
      - tooth
      - teeth
      - baby tooth
      - milk tooth
      - loose tooth
      - wobbly tooth
      - front tooth
      - baby teeth
      - milk teeth
    hints:
      - It worked in a row of others, all dressed in white.
      - The buyer was a fairy, or some say a mouse, who looked under your pillow.

  bloom:
    question: >-
      A table's corner planted me on Monday. I bloomed purple on Tuesday, green on Friday and yellow on
      Sunday. Please stop pressing me. What am I?
    answers:
      - bruise
      - bruising
      - contusion
      - black eye
    hints:
      - This flower grows on shins.
      - It is the mark you get from a bump that does not break the skin.

  survivor:
    question: >-
      My twin and I went into the water together, and only I came out. Now I wait in a dark drawer, down
      at heel, and match nobody. What am I?
    answers:
      - sock
      - odd sock
      - lost sock
      - single sock
      - stocking
    hints:
      - The water was soapy. It happens every washday.
      - It goes between a foot and a shoe.

  escaper:
    question: >-
      No jailer can hold me: the harder he grips, the farther I fly. I leave him in a lather, and it is
      always a clean getaway. What am I?
    answers:
      - soap
      - bar of soap
      - soap bar
      - cake of soap
      - wet soap
    hints:
      - Most of these escapes happen in the bath.
      - You wash your hands with it, and it makes bubbles.

  truce:
    question: >-
      I lie down flat between the knight and the dragon, and neither can move a muscle for days. Pull me
      out, and the fight goes on from the very same word. What am I?
    answers:
      - bookmark
      - book mark
      - bookmarker
      - book marker
      - page marker
      - marker
    hints:
      - The knight and the dragon are in a story.
      - You slip it between two pages to keep your place.

  feud:
    question: >-
      Two kings have been at war for centuries over sixty-four small fields. Horses leap, castles slide,
      and afterwards both armies sleep in one box. What is this war called?
    answers:
      - chess
      - game of chess
      - chess game
      - chess match
      - chessboard
      - chess board
      - chess set
    hints:
      - The armies are very polite, and take turns.
      - It is a board game that ends in checkmate.

  lonely:
    question: >-
      I stand all summer in a borrowed coat, holding out my arms. If anyone comes flying into them, I have
      failed. What am I?
    answers:
      - scarecrow
      - scare crow
      - straw man
      - strawman
    hints:
      - The coat was the farmer's.
      - It is stuffed with straw, and birds are meant to fear it.

  siege:
    question: >-
      I scaled the castle wall in full armour, on one foot, in only three days. The guards tracked me to
      the lettuces by the silver I dropped. What am I?
    answers:
      - snail
      - garden snail
    hints:
      - The silver is slime.
      - The armour is a spiral shell.

  soprano:
    question: >-
      I am the smallest vampire in the castle, and I sing in your ear before I dine. Everyone claps. So
      far, they have missed. What am I?
    answers:
      - mosquito
      - mosquitoes
      - gnat
      - midge
      - mozzie
      - mossie
      - skeeter
      - moskito
    hints:
      - The clapping is not applause.
      - It is a thin, whining insect, and its bite itches.

  heirloom:
    question: >-
      I am a hat with a hole for a top. I am heavy, cold and no use in the rain, yet brothers go to war
      over whose turn it is to wear me. What am I?
    answers:
      - crown
      - king's crown
      - royal crown
      - gold crown
      - golden crown
      - coronet
      - diadem
    hints:
      - It is usually made of gold.
      - Whoever wears it is called Your Majesty.

  cheerful:
    question: >-
      They lifted my lid, scooped out all I knew and put in one bright idea. I have grinned on the
      doorstep ever since. What am I?
    answers:
      - pumpkin
      - jack-o'-lantern
      - jack-o-lantern
      - jack o lantern
      - jack o' lantern
      - jackolantern
      - carved pumpkin
      - halloween pumpkin
      - pumpkin lantern
    hints:
      - The bright idea is a small flame, and the grin was cut with a knife.
      - It is round and orange, and gets its face at Halloween.

  thefts:
    question: >-
      Steal my first letter, and you will need to scratch. Steal my last two instead, and you will have a
      clever tongue. Steal my hat, and you will be a frog. Who am I?
    answers:
      - witch
    hints:
      - Five letters. Start with the word for what makes you scratch.
      - Put one letter in front of ITCH, and she will fetch her cauldron.

  speeches:
    question: >-
      Cut my name in two, and it is what dull speeches do. Leave me whole, and I can end any speech with
      one hot breath. What am I?
    answers:
      - dragon
      - drag on
    hints:
      - The second half of the name is ON.
      - It has wings and scales, and sleeps on a heap of gold.

  note:
    question: >-
      A note lies in the empty guardroom: "Was Only Looking. Farewell." The visitor has signed it, but
      only with initials. What came calling?
    answers:
      - wolf
      - wolves
      - big bad wolf
    hints:
      - The capitals are there for a reason.
      - Read the first letter of each word in the note, then listen for the howl.

  sting:
    question: >-
      The king sat on a HORNET and was perfectly comfortable, once its letters had been put in their
      proper order. What was he sitting on?
    answers:
      - throne
      - his throne
      - king's throne
      - royal throne
    hints:
      - Shuffle all six letters into a new word.
      - It begins with TH, and it is the best chair in the castle.

  tailor:
    question: >-
      The tailor got one letter wrong in the vampire's CLOAK. Now it hangs on the wall and tells him how
      much night he has got. What did the tailor make?
    answers:
      - clock
      - wall clock
    hints:
      - Change the fourth letter.
      - It ticks.

  hats:
    question: >-
      Seven hats hang in the hall, one for every head at dinner. The ogre has two heads, the three ghosts
      have none, and everyone else has one. How many are at dinner?
    answers:
      - nine
      - nine guests
      - nine people
      - nine diners
    hints:
      - Not everybody who came to dinner brought a hat.
      - The ogre accounts for two hats, so five guests wore the rest. Now add the ogre and the ghosts.

  ballroom:
    question: >-
      Maids and vampires dance before a great mirror. Counting both the room and the glass, I see eleven
      figures, and four are in the glass. How many vampires are dancing?
    answers:
      - three
      - three vampires
    hints:
      - A vampire has no reflection. A maid gets counted twice.
      - Seven dancers are really in the room, and four of them are maids.

  rounds:
    question: >-
      Seven cells stand in a row. The ghost in the first drifts straight through to the last to say
      goodnight, then drifts home. How many times does she pass through a wall?
    answers:
      - twelve
      - twelve times
      - twelve walls
      - dozen
    hints:
      - Draw the cells, and count only the walls between them.
      - Seven cells have six walls between them, and she makes the trip both ways.
