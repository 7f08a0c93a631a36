achievements:
  checked-out: { name: Checked Out, text: Reach the princess., finished: true }
  not-in-the-book:
    name: Not in the Book
    text: Keep your name out of the register.
    when: { flag: unsigned }
  good-dog:
    name: Good Dog
    text: Find out whose ball that is, and give it back.
    when: { flag: ball-given }
  house-detective:
    name: House Detective
    text: Find all five of the hidden rooms.
    when: { seen: [unlet-room, tended-grave, coach-house, false-bottom, winding-room] }
  know-it-all:
    name: Know-It-All
    text: Solve fifteen riddles and puzzles without one hint.
    leastSolved: 15
    mostHints: 0
  no-complaints:
    name: No Complaints
    text: Reach the princess without a defeat.
    finished: true
    mostDefeats: 0
  early-call:
    name: Early Call
    text: Reach the princess within 300 turns.
    finished: true
    mostTurns: 300
  not-a-scratch:
    name: Not a Scratch
    text: In tactical mode, win twelve fights without a wound.
    style: tactical
    leastUnhurt: 12
  sorry-to-interrupt:
    name: Sorry to Interrupt
    text: In tactical mode, cancel an act of all ten kinds of monster.
    style: tactical
    leastCancelled: 10
  night-manager:
    name: Night Manager
    text: In tactical mode, reach the princess without a defeat.
    style: tactical
    finished: true
    mostDefeats: 0
