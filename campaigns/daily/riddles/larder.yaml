riddles:
  weeper:
    question: >-
      REVIEW: "A round, brown little actor, with many layers. Its death scene on the chopping board left not
      a dry eye in the kitchen." Who is the star?
    answers: [onion, shallot, brown onion]
    hints:
      - It has many more coats under the first.
      - It is a vegetable that falls into rings.

  recruits:
    question: >-
      We went into the pan small, hard and yellow. Then we lost our tempers one at a time, turned inside out
      and went to see a film. What are we?
    answers: [popcorn, popcorn kernels, corn, kernels, corn kernels, maize]
    hints:
      - They make a tremendous noise under the lid.
      - They come out white and fluffy, and are sold by the bucket.

  three-coats:
    question: >-
      I arrive in a green coat, go to work in a yellow one and retire in spots. Leave my coat on the floor
      and a clown will find it. What am I?
    answers: [banana, banana peel, banana skin, plantain]
    hints:
      - The coat comes off in strips.
      - It is a long, curved fruit.

  cellar-eyes:
    question: >-
      Dug up, skinned, boiled and mashed! Forget me in the cupboard instead, and I shall grow long pale
      fingers out of my eyes. What am I?
    answers: [potato, potatoes, spud, tater]
    hints:
      - It grows under the ground.
      - Cut into sticks and fried, it goes well with ketchup.

  sea-guest:
    question: >-
      I left the sea when the sun dried my bed. Now I stand on your table beside a dark friend who makes
      people sneeze. What am I?
    answers: [salt, sea salt, table salt, salt shaker, salt cellar]
    hints:
      - A pinch is enough.
      - The dark friend is pepper.

  factory:
    question: >-
      Ten thousand sisters robbed a million flowers to make me. I am kept in six-sided jars, and a bear
      would like a word. What am I?
    answers: [honey, honeycomb]
    hints:
      - The sisters buzz.
      - It is golden and sticky, and goes on a spoon.

  hurry:
    question: >-
      I am a snowball in an edible hat, worn upside down. Lick me quickly, or I shall go home down your
      sleeve. What am I?
    answers: [ice cream, ice cream cone, gelato, scoop of ice cream]
    hints:
      - It is most wanted on the days when it lasts least.
      - Vanilla, strawberry or chocolate?

  fair-shares:
    question: >-
      I am baked round, delivered square and eaten in triangles, and someone always picks bits off my face.
      What am I?
    answers: [pizza, pizza pie]
    hints:
      - The square is a flat cardboard box.
      - It comes from Italy, under melted cheese.

  tanned:
    question: >-
      I went down into the slot pale and soft. Two minutes later I leapt out with a tan, and someone
      buttered me up. What am I now?
    answers: [toast, piece of toast, slice of toast, toasted bread, bread]
    hints:
      - It happens at breakfast.
      - It began as a slice off a loaf.

  never-dinner:
    question: >-
      You can chew me all afternoon and be no less hungry. I end my days under a school desk, or going for a
      walk with a stranger's shoe. What am I?
    answers: [chewing gum, gum, bubble gum]
    hints:
      - It is not meant to be swallowed.
      - Some kinds can be blown up until they burst on your nose.

  castaway:
    question: >-
      Brown and hairy, with three dark spots for a face, I drop from a tall tree by the beach. Knock, and I
      slosh. What am I?
    answers: [coconut, cocoanut]
    hints:
      - It is snow white inside.
      - It grows on a palm.

  royal-fruit:
    question: >-
      I wear diamond-patterned armour and a crown of green swords. Defeat me, and you will find me yellow,
      sweet and willing to be cut into rings. What am I?
    answers: [pineapple, ananas]
    hints:
      - It is a big tropical fruit.
      - People argue about whether it belongs on pizza.

  cannonball:
    question: >-
      FOR SALE: green striped cannonball, too big for any cannon. Wet and red inside. Comes with its own
      small black ammunition, for spitting. What is it?
    answers: [watermelon, melon]
    hints:
      - It takes both arms to carry it home.
      - It is a summer fruit, eaten in dripping slices.

  old-age:
    question: |-
      I hung about in a bunch when I was young and plump.
      I sunbathed for a fortnight. Now I'm one sweet, wrinkled lump.
      What am I?
    answers: [raisin, sultana, currant, dried grape]
    hints:
      - It used to be a grape.
      - It is small, dark and chewy, and hides in cakes pretending to be chocolate.

  sour-face:
    question: >-
      I look like a small sun with a nose at each end. Bite me, and I will fold your whole face up. What am
      I?
    answers: [lemon]
    hints:
      - It is yellow, and grows on a tree.
      - With sugar and water, its juice makes a famous drink.

  one-room:
    question: >-
      A hen built me with no tools. Tap me on the edge of a pan and I open one big yellow eye. What am I?
    answers: [egg, fried egg, chicken egg, hen's egg]
    hints:
      - It is sold by the dozen.
      - It may be boiled or scrambled.

  sinking-ship:
    question: >-
      I am a square ship made of the sea I sail in. I clink against the harbour wall, and by the last sip
      there is no wreck to find. What am I?
    answers: [ice cube, ice, cube of ice, block of ice]
    hints:
      - The harbour is a drinking glass.
      - It was launched from a tray in a very cold place.

  stiff-worms:
    question: >-
      We go into the pot as a bundle of stiff sticks and come out as a knot of worms. Suck one in and it
      slaps your nose with sauce. What are we?
    answers: [spaghetti, noodles, pasta, spagetti, linguine, ramen]
    hints:
      - They are made from flour.
      - You twirl them round a fork.
