dialogues:
  title:
    title: Life of PiBS
    tableau:
      shows: A student faces the university, a star and a blank essay.
      mood: title
      backdrop: campus
      palette: ["#1e3a8a", "#3b82f6", "#cfe8fb"]
      props: []
      ground: { texture: earth, colour: "#6b4226", top: "#5fd04a" }
      cast: [{ like: hero, size: 190 }, { like: point, size: 80, lift: 90 }, { like: boss, size: 180 }]
    text:
      - "*Six semesters. Three lives. One pan.*"
      - >-
        You have won a place on the PiBS programme! The letter does not say what PiBS stands for, and it is
        already too late to ask.
      - Gather the ECTS points, finish your papers and get out with a degree. No paper writes itself, though you will give each one every chance.
    options:
      start: { label: Start Game, next: moving-in }
  moving-in:
    title: Moving In
    tableau:
      shows: You and your flatmate regard a pan.
      backdrop: dorm
      palette: ["#12122e", "#2e2a66", "#a5b4fc"]
      props: []
      ground: { texture: planks, colour: "#74431f", top: "#e0a860" }
      cast: [hero, { icon: saucepan, colour: "#9ca3af", size: 110 }, { doll: student, colour: "#a855f7" }]
    text:
      - Your flat has two windows, one flatmate and, in the sink, one pan. A note on the pan says *PiBS*. So it got in too.
      - {
          who: Mo,
          text: "Leave that, I'm washing it tomorrow. I'm in my nineteenth semester, so ask me anything. Not about the course.",
        }
      - Your first lecture is in room B2.14, which lies between F7 and a boiler. You pack a pen so leaky that it shoots.
    options:
      go: { label: Find the room }
      early: { label: Do the reading first, refuse: You buy six highlighters and feel that you have done it. }
  library:
    title: The Reading List
    tableau:
      shows: A professor shows off his own book.
      cast:
        - hero
        - { icon: book-pile, colour: "#f87171", inner: "#f3f4f6", size: 120 }
        - { doll: professor, colour: "#92400e" }
    text:
      - Your essay comes back with one comment. You spend a week on the handwriting. It says *illegible*.
      - {
          who: Professor Ibid,
          text: "This term's book is essential. It costs ninety euros. The author has my name, and my face, by coincidence.",
        }
      - There is one free copy, at the bottom of the library. At home, the pan has grown a little fur for the winter.
    options:
      go: { label: Go down quietly }
      old:
        {
          label: Buy last year's edition,
          refuse: "It is the same book, but he has shuffled the page numbers.",
        }
  placement:
    title: The Real World
    tableau:
      shows: An email arrives over a cardboard box.
      cast:
        - hero
        - { icon: cardboard-box, colour: "#d9a35b", size: 110 }
        - { like: barrel, size: 90, lift: 110 }
        - { icon: office-chair, colour: "#64748b", size: 150 }
    text:
      - You are sent to a company to see how it is really done. Your password will be ready the day after you leave.
      - {
          who: Your manager,
          text: "We're like a family here. Nobody has spoken to Accounts since Christmas.",
        }
      - >-
        At 9:02 somebody asks all four thousand staff whose yoghurt this is. At 9:03 the first of them replies
        to all, asking people not to reply to all.
    options:
      go: { label: Open your inbox }
      pay: { label: Ask about pay, refuse: '"There''s a fruit bowl," she says. "It''s for clients."' }
  venice:
    title: The Exchange
    tableau:
      shows: A gondola and a pigeon welcome you.
      cast: [hero, { like: monster, size: 90, lift: 110 }, { like: shark, size: 210 }]
    text:
      - You spend all summer learning German for your semester in Vienna. The form had a drop-down menu, and your finger slipped.
      - {
          who: The porter,
          text: "Welcome to Venice! Your seminar is on the ground floor. Did you bring a towel?",
        }
      - { who: A message from Mo, text: "no rush but did we always have a pan that hums" }
    options:
      go: { label: Hold your breath }
      fix: { label: Correct the form, refuse: "Certainly. Corrections are handed in personally, in Vienna." }
  deadlines:
    title: Plenty of Time
    tableau:
      shows: An alarm clock ticks beside an empty project.
      cast: [hero, { like: bomb, size: 120 }, { like: boss, size: 180 }]
    text:
      - You come home and explain how Venice changed you, until Mo changes the locks. The pan lets you in.
      - >-
        Five lecturers, each anxious to avoid a clash, have picked the same Friday. You have known for fourteen
        weeks, and have made a really beautiful timetable. It is Thursday.
      - { who: The group chat, text: "Jonas is typing..." }
      - He has been since October.
    options:
      go: { label: Start right now }
      later: { label: Ask for an extension, refuse: The office kindly lends you one. It has four sockets. }
  thesis:
    title: Office Hours
    tableau:
      shows: A professor waits beside a blank thesis.
      cast: [hero, { like: boss, size: 180 }, { doll: professor, colour: "#92400e" }]
    text:
      - Professor Ibid sees students on alternate Tuesdays, from 11:00 to 11:04. You bring him nine ideas for a thesis.
      - {
          who: Professor Ibid,
          text: "Too broad. Too narrow. Mine. Mine. Illegal. Have you nothing that you've observed closely for years, without ever lifting a finger?",
        }
      - You think of the pan.
      - All you need now is peace and quiet. Your family comes to stay, to make sure that you get it.
    options:
      go: { label: Write the thesis }
      how:
        {
          label: Ask what he expects,
          refuse: "It is 11:05. He says, to your face, that he is out of the office.",
        }
  printer:
    title: Four Minutes to Noon
    tableau:
      shows: The thesis is finished, and the printer has noticed.
      cast:
        - hero
        - { like: boss, size: 200 }
        - { icon: office-printer, colour: "#cbd5e1", inner: "#ef4444", size: 160 }
    text:
      - The thesis is due at twelve, on paper. It is black and white from cover to cover.
      - { who: The printer, text: "OUT OF CYAN." }
    options:
      kick: { label: Open tray 2, refuse: "There is no tray 2. The printer says that it is jammed." }
      beg:
        { label: Say that it is urgent, refuse: "Never tell a printer that. It starts cleaning its heads." }
      calm: { label: Pretend not to care, next: graduation }
  graduation:
    title: Graduation
    tableau:
      shows: You stand in cap and gown with your diploma.
      mood: party
      backdrop: campus
      palette: ["#1e3a8a", "#3b82f6", "#cfe8fb"]
      props: []
      ground: { texture: earth, colour: "#6b4226", top: "#5fd04a" }
      cast:
        - { doll: graduate, colour: "#1f2937", size: 190 }
        - { icon: diploma, colour: "#fff7e6", inner: "#b45309", size: 120, lift: 60 }
        - { doll: professor, colour: "#92400e" }
    text:
      - >-
        You yawn and look out of the window. The printer, suspecting nothing, prints. You hand in at 11:59,
        and at 12:00 you see that the cover says *Bachelor of Sceince*.
      - You pass. Nobody has ever read as far as the cover.
      - {
          who: The Dean,
          text: "Graduates! Wherever you go, never forget the four great words that PiBS stands for. They are...",
        }
      - The microphone dies. The front row gasps, and one of them weeps. You are in row forty.
    options:
      hat: { label: Throw your hat, next: the-end }
  the-end:
    name: Graduation
    title: The End
    ending: true
    tableau:
      shows: A graduate, a flatmate and a pan with a future.
      mood: party
      backdrop: dorm
      palette: ["#12122e", "#2e2a66", "#a5b4fc"]
      props: []
      ground: { texture: planks, colour: "#74431f", top: "#e0a860" }
      cast:
        - { doll: graduate, colour: "#1f2937", size: 190 }
        - { like: boss, size: 170 }
        - { icon: saucepan, colour: "#86c06a", size: 110 }
        - { doll: student, colour: "#a855f7" }
    text:
      - Back at the flat, you pack your degree and six unused highlighters. Then you point to the note in the sink, and finally ask.
      - { who: Mo, text: "PiBS? *Pan is Being Soaked.* Why, what's yours?" }
      - >-
        Jonas is now a manager. The yoghurt is still unclaimed. The university, which took three years to answer one email, has already written to ask for a donation.
      - The pan has been offered a doctorate. Mo is washing it tomorrow.
  game-over:
    title: Game Over
    ending: true
    tableau:
      shows: You stand in the rain with a letter from the university.
      mood: gloom
      backdrop: campus
      palette: ["#1e3a8a", "#3b82f6", "#cfe8fb"]
      props: []
      ground: { texture: earth, colour: "#6b4226", top: "#5fd04a" }
      cast: [hero, { icon: envelope, colour: "#f3f4f6", size: 110 }]
    text:
      - {
          who: The Examinations Office,
          text: "Dear [FIRST NAME], you have used all three of your attempts. We will always remember you personally.",
        }
      - Your score stands. So does your library fine.
      - { who: Mo, text: "Happens to everyone. Grow a moustache and enrol again. I'm on my fourth." }
