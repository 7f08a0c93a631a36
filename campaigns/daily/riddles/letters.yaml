riddles:
  beheaded:
    question: >-
      The ghost of a PIRATE lost his head, which was P, and his tail, which was E. Then he lost an I as
      well, and ran squeaking off the ship. What is he now?
    answers: [rat]
    hints:
      - Cross those three letters out of the word in capitals.
      - Three letters are left, and they have whiskers.

  poster:
    question: >-
      The sheriff's REWARD poster was printed last letter first. Now everyone is hunting for something that
      slides out of a desk. What is it?
    answers: [drawer]
    hints:
      - Read the word in capitals from right to left.
      - It has a handle, and you keep pencils in it.

  signed:
    question: >-
      A note floats beside the empty raft: "Sorry. Had Appetite. Regards, K." Only the capitals in the note
      matter. What wrote it?
    answers: [shark]
    hints:
      - Take the first letter of each word.
      - Five letters, and one fin above the water.

  reshuffle:
    question: >-
      The gardener shook a LUMP until its letters fell into a new order, and found that it was purple and
      good to eat. What was it?
    answers: [plum]
    hints:
      - Use all four letters.
      - Move the last letter to the front.

  stowaway:
    question: >-
      An animal is hiding in these words, with its letters in order and side by side: "The crab bit my toe."
      It is not the crab, and it has long ears. What is it?
    answers: [rabbit, bunny]
    hints:
      - It is lying across the gap between two words.
      - Drop the C from the second word, and keep reading.

  misprint:
    question: >-
      The king ordered a HORSE, but the clerk got the middle letter wrong. It has four walls and will not
      gallop. What was delivered?
    answers: [house]
    hints:
      - Change the R.
      - People live in it.

  hydra-heads:
    question: >-
      A hydra has four heads. Cut one off, and three grow in its place. Sir Dim has cut off three, and feels
      it is going well. How many heads has it now?
    answers: [ten, ten heads]
    hints:
      - Each cut takes one away and adds three.
      - So each cut leaves it two better off. Start from four.

  slippers:
    question: >-
      An elf is making slippers for three cats and a three-legged stool, one for every foot. One cat already
      has one slipper. How many new ones must the elf sew?
    answers: [fourteen, fourteen slippers]
    hints:
      - Count all the feet first, the stool's too.
      - There are fifteen feet, and one is already warm.

  guard-row:
    question: >-
      A row of eight knights stands guard, and a goblin squeezes into every gap between two of them. Then
      the knight at each end goes to lunch. How many figures are left in the row?
    answers: [thirteen, thirteen figures]
    hints:
      - Eight knights have fewer than eight gaps between them.
      - Seven goblins join the row, and two knights leave it.
