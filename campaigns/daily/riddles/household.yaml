riddles:
  wallflower:
    question: >-
      On fine days I sulk in the hall, all ribs. When the sky turns nasty you take my one hand, and I bloom.
      What am I?
    answers: [umbrella, brolly, parasol]
    hints:
      - It gets wet so that you need not.
      - A strong wind turns it inside out.

  peacemaker:
    question: >-
      Two rows of teeth have fallen out with each other. I run up between them once, and they hold tight all
      the way to your chin. What am I?
    answers: [zip, zipper, zip fastener, zip slider]
    hints:
      - The teeth are not in a mouth.
      - It does the work of buttons, only faster.

  confidant:
    question: >-
      I mind your head for you all night. In return you punch me, and turn me over to find my cooler side.
      What am I?
    answers: [pillow, cushion, pillowcase]
    hints:
      - It may be stuffed with feathers.
      - It lies at the top end of the bed.

  temper:
    question: >-
      Fill my belly and I sit quietly. Then I mutter, then I rumble, then I scream through my nose.
      "Lovely," you say. "Tea." What am I?
    answers: [kettle, tea kettle, teapot, whistling kettle]
    hints:
      - It lives in the kitchen and has a hot temper.
      - Its whole job is to boil water.

  winter-room:
    question: >-
      Mine is the smallest room in the house, and it is always winter there. The sun comes up whenever you
      open the door, and shines on the milk. What am I?
    answers: [fridge, refrigerator, freezer, icebox, fridge freezer, frige]
    hints:
      - It hums to itself all night.
      - Leftovers last longer inside it.

  pardoner:
    question: >-
      I follow the pencil about, forgiving it. Every pardon costs me a few crumbs of myself. What am I?
    answers: [eraser, rubber, pencil eraser]
    hints:
      - It lives in a school bag.
      - Scrub a mistake with it, and the paper is clean again.

  couple:
    question: >-
      We two are joined by a single screw, and cross with each other all day. Paper once tried to come
      between us, and there are two of him now. What are we?
    answers: [scissors, pair of scissors, shears, scisors, sissors]
    hints:
      - The couple are both very sharp.
      - A barber makes them go *snip*.

  striper:
    question: >-
      Squeeze my tail and I put out a long, minty tongue. No power on earth will get it back in. What am I?
    answers: [toothpaste, tube of toothpaste, toothpaste tube, tube]
    hints:
      - You meet it morning and night.
      - It goes on a small brush, and ends up spat out.

  bather:
    question: >-
      I wait beside every bath and am never invited in. When you come out I get one big hug, and then I am
      hung up, damp. What am I?
    answers: [towel, bath towel, bathrobe, dressing gown]
    hints:
      - It goes to the beach too, and is not allowed in the sea.
      - You rub yourself dry with it.

  floor-eater:
    question: >-
      I am led round the house by the neck, roaring, and eat off the floor through my nose. Pull my tail out
      of the wall and I faint. What am I?
    answers: [vacuum cleaner, vacuum, hoover, vaccum, vacum]
    hints:
      - The cat hates it.
      - It sucks crumbs out of the carpet.

  hard-worker:
    question: >-
      "On my first day at work they hit me on the head until I went into the wall. I have held up
      Grandmother's picture ever since." Who is complaining?
    answers: [nail, tack, picture nail, picture hook]
    hints:
      - It is thin, metal and pointed.
      - It was a hammer that hit it.

  shoulders:
    question: >-
      I am all shoulders, with a question mark for a head. I wear your best shirt far more often than you
      do. What am I?
    answers: [hanger, coat hanger, clothes hanger, hangar]
    hints:
      - It lives in the dark with a row of others.
      - It hooks over the rail in a wardrobe.

  biters:
    question: >-
      We perch in a row on a tightrope, biting your trousers, and no wind can make us let go. What are we?
    answers: [pegs, clothes pegs, clothespins, washing pegs, laundry pegs, clips, laundry clips, clothes clips]
    hints:
      - The trousers are wet.
      - Pinch their tails and they drop the washing.

  one-day:
    question: >-
      JOB OFFERED: thin wooden fellow wanted, to share a small box with forty others. One bright moment
      guaranteed. No second day. What is the fellow?
    answers: [match, matchstick, box of matches, matchbox]
    hints:
      - His head is red, and then it is black.
      - Strike one to start a fire.

  glass-pear:
    question: >-
      I hang by my neck from the ceiling, a glass pear that nobody picks. Cartoon people wear me over their
      heads when they have been clever. What am I?
    answers: [light bulb, bulb, lamp, light, electric light, light globe, globe]
    hints:
      - A switch by the door wakes it.
      - You screw in a new one when the room stays dark.

  twins:
    question: >-
      We twins go in and out of a dozen eyes, and end in a bow. Neglect us and we will throw you flat on
      your face. What are we?
    answers: [shoelaces, laces, bootlaces, shoestrings]
    hints:
      - You have to kneel to deal with them.
      - Small children are proud of learning to tie them.

  rider:
    question: >-
      I sit on your nose and hold you by both ears, and you thank me. When I go missing, you need me to find
      me. What am I?
    answers: [glasses, spectacles, specs, eyeglasses, pair of glasses, reading glasses]
    hints:
      - Without it the world is a blur.
      - Two lenses, in one frame.

  apology:
    question: >-
      Dear Shirt, I am sorry I was so hot and pressing, and that I hissed. But you must admit you came to me
      a crumpled wreck. Who wrote this?
    answers: [iron, steam iron, clothes iron, flatiron]
    hints:
      - The two of them met on a narrow, padded board.
      - It is heavy, has a pointed nose and smooths out creases.

  dozen-faces:
    question: >-
      I hang on the wall with twelve faces and show one at a time. You cross out my children one by one, and
      after the midnight fireworks you replace me. What am I?
    answers: [calendar, calender, wall calendar]
    hints:
      - Each face has about thirty children.
      - It tells you the date.

  plough:
    question: >-
      I rake the same hill every morning, and every night the crop tangles again. When the hill goes bare, I
      can retire. What am I?
    answers: [comb, hairbrush, brush, hair comb]
    hints:
      - The hill is on top of you.
      - A bald man has no use for it.

  hungry-pig:
    question: >-
      You feed me through my back, and I never digest a thing. You shake me to hear how I am doing. When I
      am quite full, you fetch the hammer. What am I?
    answers: [piggy bank, money box, coin bank, money bank, piggybank, coin jar, money jar]
    hints:
      - Its meals are round, flat and metal.
      - It keeps your savings, and often has a snout.

  stooper:
    question: >-
      I bow over the basin all day with a runny nose. Twist my ear and it gets much worse. What am I?
    answers: [tap, faucet, water tap, spigot]
    hints:
      - "It often has a twin: one hot, one cold."
      - You turn it on to wash your hands.

  sceptre:
    question: >-
      Whoever holds me rules the sofa. I change the view without leaving your hand, and spend my holidays
      under the cushions. What am I?
    answers:
      [
        remote control,
        remote,
        tv remote,
        television remote,
        clicker,
        remote controller,
        controller,
        zapper
      ]
    hints:
      - It is covered in buttons.
      - You point it at the television.

  clinger:
    question: >-
      I have no hands and no glue, yet I hold your drawing to the cold white door. Show me my twin the wrong
      way round and I shove him off. What am I?
    answers: [magnet, fridge magnet, refrigerator magnet]
    hints:
      - It loves steel and ignores wood.
      - It has a north pole and a south pole.
