riddles:
  long-lunch:
    question: >-
      Lunch is in the treetops, and I need no ladder. It is a long way down to my stomach, and a sore throat
      would be a disaster. Who am I?
    answers: [giraffe, girafe]
    hints:
      - It lives in Africa and wears patches.
      - No animal is taller.

  waiter:
    question: >-
      I dress for a grand dinner, walk as if my trousers had fallen down, and do all my flying under the
      ice. Who am I?
    answers: [penguin, emperor penguin]
    hints:
      - It is a bird in black and white.
      - It lives in Antarctica.

  author:
    question: >-
      I have plenty of ink and arms enough for eight pens, but all I ever write is one big blot, and then I
      leave. Who am I?
    answers: [octopus, octopi, squid, cuttlefish]
    hints:
      - It lives in the sea and has no bones.
      - Its arms are lined with suckers.

  pocket:
    question: >-
      "My room is warm and furry, and has a fine view. But it leaps about all day, and I wish Mother would
      not keep her crumbs in it." What animal is Mother?
    answers: [kangaroo, wallaby, roo, mother kangaroo]
    hints:
      - The room is a pouch.
      - She hops across Australia.

  two-lives:
    question: >-
      I went to bed a fat little glutton with too many legs. I woke, broke the bed, and unfolded two painted
      windows. What am I now?
    answers: [butterfly, moth]
    hints:
      - The glutton was a caterpillar.
      - It flutters from flower to flower.

  comma:
    question: >-
      As a child I was a comma in a pond. I traded my tail for legs, and now I sing bass and catch dinner
      with my tongue. Who am I?
    answers: [frog, toad, bullfrog]
    hints:
      - The comma was a tadpole.
      - It hops and croaks.

  hosepipe:
    question: >-
      I drink with my nose, shake hands with my nose and take a shower with my nose. Nobody laughs, as I
      weigh five tonnes. Who am I?
    answers: [elephant]
    hints:
      - It is grey, and fans itself with its ears.
      - It has tusks and a trunk.

  landlord:
    question: >-
      You think this is your house. I let you open the tins. Now hold still: I am going to sit on your book
      and run my little motor. Who am I?
    answers: [cat, kitten, kitty, house cat, pussycat]
    hints:
      - It pushes things off tables to see what happens.
      - The motor is a purr.

  optimist:
    question: >-
      You were gone FIVE MINUTES and I thought it was FOR EVER! You threw away a stick, but do not worry, I
      have brought it back! Who am I?
    answers: [dog, puppy, doggy, hound, pup]
    hints:
      - Its happiness shows at the back end.
      - It barks.

  boaster:
    question: >-
      Every morning I climb on the fence in my red hat and shout until the sun comes up. It has never
      failed. The hens are not impressed. Who am I?
    answers: [rooster, cockerel, cock, chicken]
    hints:
      - He lives on a farm.
      - The hat is called a comb, and the shout is called crowing.

  lumpy:
    question: >-
      I cross the hottest country on big soft feet, and go a week between drinks. That is not bad posture:
      it is my packed lunch. Who am I?
    answers: [camel, dromedary]
    hints:
      - It is called the ship of the desert.
      - It has one hump or two.

  copycat:
    question: >-
      I wear green and scarlet and can say "Good morning" without any idea what it means. My last job was on
      a pirate. Who am I?
    answers: [parrot, macaw, parakeet]
    hints:
      - It worked on his shoulder.
      - It is a bird that repeats what it hears.

  sidler:
    question: |-
      I carry two pliers, but nothing gets mended.
      I walk down the beach, though not where I intended:
      I face to the front and I go to the side,
      And under a rock I sit out the low tide.
      Who am I?
    answers: [crab, hermit crab]
    hints:
      - It wears its armour in rock pools.
      - It has ten legs, and pinches toes.

  one-sleeve:
    question: >-
      I am all neck, or possibly all tail. I smell with a fork, and when my suit gets tight I leave it in
      the grass in one piece. Who am I?
    answers: [snake, serpent, python, cobra, viper, adder, grass snake]
    hints:
      - The fork is its tongue.
      - It hisses.

  pyjamas:
    question: >-
      LOST: one horse, or nearly. Last seen on the African plain, still in its pyjamas. May be lying across
      a road, helping people over. What is it?
    answers: [zebra]
    hints:
      - The pyjamas are black and white.
      - Its name starts with the last letter of the alphabet.

  pincushion:
    question: >-
      I am a small, snuffling hairbrush. When I am frightened I become a ball that nobody wants to catch.
      Who am I?
    answers: [hedgehog, porcupine, echidna]
    hints:
      - It hunts beetles at night.
      - Its back is covered in spines.

  coat-lender:
    question: >-
      Every spring they tip me over and steal my coat, and next winter I see you wearing it. And then you
      lie in bed and count me! Who am I?
    answers: [sheep, lamb, ewe, ram]
    hints:
      - It lives in a flock.
      - The coat is wool.

  removers:
    question: >-
      We came to your picnic in single file. Each of us left with a boulder of cake over her head, and you
      called it crumbs. Who are we?
    answers: [ants, worker ants]
    hints:
      - They have six legs and a queen.
      - Their city is a little hill of earth.

  head-banger:
    question: >-
      I knock all day at a house with no door, using my face. When I finally get in, I eat the residents.
      What bird am I?
    answers: [woodpecker]
    hints:
      - The house is a tree.
      - Its name says what it does to the trunk with its beak.

  night-judge:
    question: >-
      I sit up all night in a tree, turning my head right round to stare. I ask only one short question, and
      the mice never stay to answer. Who am I?
    answers: [owl, barn owl, tawny owl]
    hints:
      - It has huge eyes and silent wings.
      - It hoots.

  tail-lamp:
    question: >-
      On summer nights I fly over the grass looking for love, and all my best lines are flashed from my
      bottom. Who am I?
    answers: [firefly, lightning bug, glow worm, glowbug]
    hints:
      - It is a small beetle.
      - It carries its own greenish lamp.

  show-off:
    question: >-
      I drag a hundred eyes behind me and cannot see out of any. When a lady passes, I put them all up in a
      fan. Who am I?
    answers: [peacock, peafowl]
    hints:
      - The eyes are on feathers.
      - It is a blue and green bird, famous for being proud.
