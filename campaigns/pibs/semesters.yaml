levels:
  freshers-week:
    name: "Semester 1: Finding the Room"
    before: title
    next: the-library
    par: 18
    cycle: [aim, rest, rest]
    looks:
      monster: { name: juggler, emoji: 🤹 }
    teach:
      - Gather every ⭐ ECTS point. The first is for turning up. Nothing moves until you do.
      - { from: 2, text: "↗️ jumps two up and two along, and ⬆️ straight up. Climb the desks. ⬇️ drops through one." }
      - { from: 8, text: "That hole is the new lecture hall. ⏩ runs to the edge, and ↪️ leaps it. A fall costs a life." }
      - { from: 13, text: "Jugglers charge at anyone who might join. 👉 shoots three tiles. Never stop on a red mark." }
      - { from: 19, text: "With every ⭐ the turnstile opens. Missed one? ⬅️ goes back. Unsure? 💡 shows what would hurt." }
      - { from: 22, text: "Never touch the essay. When it aims, move. When it rests, shoot 👈 or 👉 from its row." }
    boss:
      name: Your First Essay
      wakes: Somewhere ahead, a blank page begins to blink its cursor.
      hits:
        - It has your name on it, and a title. The font took two days.
        - "It has an opening: *Since the dawn of time, humanity has wondered about spreadsheets.*"
        - Five pages! It was four, until you had a word with the margins.
    picture:
      backdrop: chalkboard
      palette: ["#12302a", "#27594a", "#d9f2e4"]
      ground: { texture: brick, colour: "#a8543a", top: "#ecd9b0" }
      platform: "#e0a860"
      sprites:
        monster: { icon: juggler, colour: "#fb7185" }
        boss: { paper: essay, colour: "#2563eb" }
    map: |
      ...............#######..........
      ...............#######..........
      .......o.......#######E..3......
      ......==.......#######======....
      ...............#######.......2..
      ...====........#######....======
      @.o...........F....moGF..1......
      ###########..###################
  the-library:
    name: "Semester 2: The Library"
    colour: "#15803d"
    before: library
    next: the-placement
    par: 31
    cycle: [sweep, aim, listen, rest]
    formerCycle: [sweep, rest, rest]
    looks:
      solid: { name: bookcase, emoji: 📚 }
      platform: { name: shelf }
      ladder: { name: library ladder, emoji: 🪜 }
      monster: { name: overdue book, emoji: 📕 }
      gate: { name: basement hatch }
      boss: { name: review, emoji: 📑 }
    teach: ⬇️ and ⬆️ climb, a beat a rung. Shoot the overdue books, then try the basement.
    boss:
      name: The Literature Review
      lesson: Silence in the library! It rests only if you ⏳ wait while it listens.
      wakes: Down in the basement, forty open tabs begin to rustle.
      hits:
        - It has a source! The source is a video, but the man was wearing a tie.
        - It has twelve sources. You have read the titles of all of them.
        - It has a bibliography in flawless order, and the words *further research is needed*, by someone else.
    picture:
      backdrop: library
      palette: ["#1c1008", "#4a2e16", "#f0c070"]
      ground: { texture: books, colour: "#a87a48", top: "#f3dcae" }
      sprites:
        monster: { icon: evil-book, colour: "#f87171", inner: "#fff7e6" }
        boss: { paper: essay, colour: "#15803d" }
    map: |
      .................
      @..........o.....
      #######H#########
      #######H#########
      .o.m...H...m.o.##
      #######H#########
      #######G#########
      .......H.........
      ..2....H....3E...
      ======.H.========
      .......H.........
      .......F...1.....
      #################
  the-placement:
    name: "Semester 3: Work Placement"
    colour: "#64748b"
    before: placement
    next: abroad
    par: 21
    every: 6
    formerCycle: [aim, aim, rest, rest]
    looks:
      solid: { name: partition, emoji: ⬜ }
      chute: { name: mail server, emoji: 🖥️ }
      barrel: { name: reply-all, emoji: 📧 }
      monster: { name: quick question, emoji: 🙋 }
      gate: { name: meeting room }
      boss: { name: report, emoji: 📊 }
    teach:
      - The exit is top left. Mind the email.
      - { from: 12, text: "Head left. Emails roll a tile a beat and cannot be shot. Jump clear of them, or ⏳ wait on a desk." }
    boss:
      name: The Placement Report
      lesson: It covers itself, but only on one side. Jump over it to the other.
      wakes: Your report has sent you a meeting request. It is for now.
      hits:
        - "It has a first line: *I carried a box.*"
        - "It has a chapter: *I led an end-to-end box relocation.*"
        - It has thirty pages and a pie chart. The company blacks out everything but *box*, and signs it.
      phases:
        - cycle: [aim, guard-right, guard-right]
        - cycle: [aim, guard-left, guard-left]
        - cycle: [aim, aim, guard-right, guard-right]
    picture:
      backdrop: lab
      palette: ["#1e293b", "#5b7c99", "#d5e5ee"]
      props: [office-chair, pie-chart, server-rack, cardboard-box]
      ground: { texture: tiles, colour: "#475569", top: "#5eead4" }
      sprites:
        monster: { icon: shrug, colour: "#f87171" }
        barrel: { icon: envelope, colour: "#fde68a", inner: "#b91c1c" }
        boss: { paper: report, colour: "#0d9488" }
    map: |
      ............#................
      ............#................
      E.3.........#.......m..o.....
      ======......#.....=======....
      ........1..FG.o.............@
      ....=======#####.==...==..###
      >...2......####>.o....o...###
      #############################
  abroad:
    name: "Semester 4: Abroad"
    colour: "#0891b2"
    before: venice
    next: deadline-week
    par: 33
    cycle: [aim, aim, flail, flail]
    formerCycle: [sweep, aim, rest]
    looks:
      solid: { name: palazzo, emoji: 🟧 }
      platform: { name: bridge }
      water: { name: canal, emoji: 🟦 }
      shark: { name: gondola, emoji: 🛶 }
      monster: { name: pigeon, emoji: 🐦 }
      gate: { name: seminar room }
      boss: { name: paper, emoji: 📜 }
    teach:
      - ⬇️ dives, ⬆️ rises. Gondolas stop for nobody. Jump to the bridge from the island's left edge.
      - { from: 16, text: "The exit is up on the quay, to the right." }
    boss:
      name: The Seminar Paper
      lesson: It talks with its hands. They reach two tiles, and ink reaches three.
      wakes: Bubbles rise from the seminar room. Your paper is in there, and it is in Italian.
      hits:
        - It has an introduction, using all your Italian. It asks the reader for the bill.
        - It has an argument, conducted mostly with the hands.
        - It has a conclusion. The professor calls it the least dry paper he has ever marked.
    picture:
      backdrop: campus
      palette: ["#3b2a55", "#e0788a", "#ffd9a0"]
      ground: { texture: brick, colour: "#b9582f", top: "#fff1dc" }
      platform: "#f5ead6"
      water: "#0a7f96"
      sprites:
        monster: { icon: dove, colour: "#9aa5c4" }
        shark: { icon: gondola, colour: "#f87171" }
        boss: { paper: report, colour: "#0891b2" }
    map: |
      ................#..........
      ......m..o......#..........
      .....======.....#..........
      @...............#.....3...E
      ###~~~~s~~~~##~~#~~~#######
      ###~~#~~~~~~##~~#~~~~~~~2~#
      ####~~~o#~~s~~~oGF~~~1~~~~#
      ###########################
  deadline-week:
    name: "Semester 5: Deadline Week"
    colour: "#dc2626"
    before: deadlines
    next: the-thesis
    par: 35
    formerCycle: [aim, rest]
    looks:
      solid: { name: wall, emoji: 🟪 }
      bomb: { name: deadline, emoji: ⏰ }
      monster: { name: urge to tidy, emoji: 🧹 }
      gate: { name: group study room }
      boss: { name: project, emoji: 🗂️ }
    teach:
      - Deadlines blast one tile all round, every fourth beat. Set off as they ring, or hide ⬇️ the ladder.
      - { from: 15, text: "The exit is at the top. The deadlines have not stopped." }
    boss:
      name: The Group Project
      wakes: Four people open the shared document. Three of them are only looking.
      hits:
        - It has your part.
        - It has Priya's part, which you wrote, and Tom's, which is a photo of a whiteboard.
        - It has a heading that says *JONAS PUT YOUR BIT HERE*. You put his bit there.
        - It is finished! Jonas appears, makes the title bold and moves his name to the front.
      phases:
        - { cycle: [aim, rest], lesson: "Your own part is the easy one. Mind the deadlines as you shoot." }
        - { cycle: [stall, rest], lesson: "Nobody else starts unasked. Shoot once to remind them, then again." }
        - { cycle: [stall, aim, rest], lesson: "Remind Jonas, dodge his excuse, then shoot. Mind the deadlines." }
        - { cycle: [stall, aim, rest], lesson: "Jonas has seen your message. Remind him, dodge, and shoot." }
    picture:
      backdrop: dorm
      palette: ["#12122e", "#2e2a66", "#a5b4fc"]
      props: [bed, desk-lamp, pizza-slice, laptop]
      ground: { texture: planks, colour: "#7c5aa6", top: "#e9d5ff" }
      sprites:
        monster: { icon: broom, colour: "#fb923c" }
        bomb: { icon: alarm-clock, colour: "#ef4444", inner: "#fff7e6" }
        boss: { paper: report, colour: "#dc2626" }
    map: |
      ..##b####b######............
      @......o......##............
      ####H####H###H##............
      #############H##E..4........
      #####b#######H##=====b......
      ######o..m...H##........3...
      #############H##......======
      #############H##..2.........
      #############H##=====.......
      #############HoGF..b....1...
      ############################
  the-thesis:
    name: "Semester 6: The Thesis"
    colour: "#7c3aed"
    before: thesis
    after: printer
    par: 31
    formerCycle: [aim, sweep, aim, rest]
    looks:
      solid: { name: ivory tower, emoji: ⬜ }
      platform: { name: landing }
      seaLion: { name: relative who only asked, emoji: 👵 }
      gate: { name: tower }
      exit: { name: print room, emoji: 🖨️ }
      boss: { name: thesis, emoji: 📘 }
    teach:
      - '"How is the thesis going?" Ink will not stop a relative. Let her charge, then jump over her.'
      - { from: 13, text: "The print room is at the top of the ivory tower." }
    boss:
      name: The Bachelor Thesis
      wakes: The relatives flee. Sixty blank pages turn to face you.
      hits:
        - "**thesis.doc** has acknowledgements. They are magnificent. There is nothing else."
        - "**thesis-v2.doc** has a method: you looked in the pan."
        - "**thesis-final.doc** has results: the pan looked back."
        - "**thesis-final-FINAL.doc** has a diagram. You nudge it, and chapter three goes to live in the footer."
        - "**thesis-final-FINAL-use-this-one(2).doc** has a last full stop. It is, unbelievably, done."
      phases:
        - { cycle: [aim, bluff, rest], lesson: "Its first rest is only a draft. Hold your ink for the final one." }
        - { cycle: [aim, listen, bluff, rest], lesson: "It examines all that you have learned. First, library silence." }
        - { cycle: [aim, bluff, guard-right, guard-right], lesson: "It has read your report, and covers one side. Go over its head." }
        - { cycle: [aim, bluff, flail], lesson: "It has been abroad, and talks with its hands. Stand three away." }
        - { cycle: [stall, aim, bluff, bluff, rest], lesson: "Send it a reminder. Then: final, FINAL, and use this one." }
    picture:
      backdrop: notebook
      palette: ["#2e1065", "#6d7fd0", "#f6efd9"]
      props: [quill-ink, saucepan, white-tower, coffee-cup]
      ground: { texture: hatching, colour: "#3b3a8f", top: "#c4b5fd" }
      platform: "#fbbf24"
      sprites:
        seaLion: { doll: granny, colour: "#f43f5e" }
        boss: { paper: thesis, colour: "#6d28d9" }
    map: |
      ............#............
      ............#E..5........
      ............#=======.....
      ............#........4...
      ............#.....=======
      ............#..3.........
      ............#======......
      .o..l.......#........2...
      ========....#.....=======
      ........==..#............
      ..........==#..==........
      @..o..l...o.GF.....1.....
      #########################
