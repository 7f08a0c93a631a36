riddles:
  private-theatre:
    question: >-
      I put on a play for one every night. Your teacher is in it, and so is a talking fish, and you find
      nothing odd. By breakfast you have lost the plot. What am I?
    answers: [dream, nightmare, dreaming]
    hints:
      - You watch it with your eyes shut.
      - It happens while you sleep.

  storm-warning:
    question: >-
      First a tickle. Then a terrible pause, with your face half folded. Then I leave at great speed, and a
      stranger wishes you well. What am I?
    answers: [sneeze, sneezing]
    hints:
      - Pepper can bring it on.
      - "It comes out of your nose: *achoo!*"

  drummer:
    question: >-
      I started drumming before you were born and have not had a day off. I am kept in a cage, and play
      faster when you run. What am I?
    answers: [heart, heartbeat, pulse]
    hints:
      - The cage is made of ribs.
      - It pumps your blood.

  rude-helper:
    question: >-
      The ice cream knows me well. So does the doctor, who says "Ah." I help with every word you speak, yet
      if a stranger sees me, you are being rude. What am I?
    answers: [tongue, tounge]
    hints:
      - It is pink and wet, and sometimes gets bitten.
      - You lick with it.

  old-socket:
    question: >-
      I am where your very first meals were delivered. The service was cut off on the day you were born, and
      now I only collect fluff. What am I?
    answers: [belly button, navel, tummy button, umbilicus, naval]
    hints:
      - Everybody has just one.
      - It is a little dent in the middle of your stomach.

  caterpillars:
    question: >-
      We are two furry caterpillars who live above two ponds. We jump when you are surprised, and huddle
      together when you are cross. What are we?
    answers: [eyebrows, brows]
    hints:
      - The ponds blink.
      - They lie at the bottom of your forehead.

  odd-brother:
    question: >-
      Four tall brothers live in a row, and I live round the corner, short and stout. They cannot do up a
      button without me. When all is well, I stand up alone. Who am I?
    answers: [thumb, thumbs up]
    hints:
      - The whole family fits in a glove.
      - Babies suck it.

  torture:
    question: >-
      I am an attack that makes you laugh and beg for mercy. I go for the ribs and the soles of the feet,
      and you cannot do me to yourself. What am I?
    answers: [tickle, tickling]
    hints:
      - No one is hurt by it.
      - It takes a feather, or wiggling fingers.

  heavy-nothing:
    question: >-
      I weigh nothing, yet you are bursting to put me down. I travel from ear to ear in a whisper, and each
      carrier swears I shall go no further. What am I?
    answers: [secret, rumour, rumor, gossip]
    hints:
      - A good friend keeps it.
      - It begins with "Don't tell anyone, but".

  trail:
    question: >-
      You drop one of us at every step along the beach, and never pick us up. Detectives adore us. What are
      we?
    answers: [footprints, footsteps, tracks, prints, footmarks, shoeprints]
    hints:
      - Snow and mud keep them too.
      - Each has a heel and five toes.

  frozen-moment:
    question: >-
      In me you are still five, with cake on your chin, and you have not blinked for years. Somebody said
      "Cheese!" and that was that. What am I?
    answers: [photograph, photo, picture, snapshot, pic, selfie, old photo]
    hints:
      - It may live in a frame or an album.
      - A camera made it.

  follower:
    question: >-
      The teacher hands me out and I follow you home. I spoil your evening, and in the morning the dog is
      accused of eating me. What am I?
    answers: [homework, schoolwork, assignment]
    hints:
      - It is due tomorrow.
      - It is lessons, done at your own table.

  long-grin:
    question: >-
      It took four men to get me upstairs. Now a child pokes my long black-and-white grin for half an hour a
      day, and the neighbours have moved. What am I?
    answers: [piano, grand piano, pianoforte, keyboard, organ]
    hints:
      - Each poke makes a note.
      - It has eighty-eight keys and some pedals.

  spotted:
    question: >-
      You shake me, blow on me and beg. Then I tumble across the table, show you one miserable spot, and
      down the snake you go. What am I?
    answers: [dice, die]
    hints:
      - It comes with a board game.
      - It is a cube, and everybody wants its six.

  shattered:
    question: >-
      Somebody broke a perfectly good picture into a thousand bits and sold it to you. You were delighted,
      and began with the corners. What am I?
    answers: [jigsaw, jigsaw puzzle, puzzle]
    hints:
      - One bit is always under the sofa.
      - Its pieces lock together with knobs and holes.

  cheap-ticket:
    question: >-
      I am a very small portrait with a frilly edge. They wet my back, thump my face with ink and push me
      through a slot, and I pay for the whole trip. What am I?
    answers: [stamp, postage stamp, postal stamp]
    hints:
      - Some people collect them in albums.
      - It rides on an envelope.

  one-idea:
    question: >-
      I live in a round glass case, trembling, with one idea in my head. Turn me any way you please: I still
      say north. What am I?
    answers: [compass, compass needle, magnetic compass]
    hints:
      - Lost walkers are glad of it.
      - Its face is marked N, E, S and W.

  small-room:
    question: >-
      Step into my little room and stand in silence with strangers. When I open the same doors again, the
      corridor has been changed. What am I?
    answers: [lift, elevator]
    hints:
      - Your stomach may notice it moving.
      - You press a button to choose a floor.
