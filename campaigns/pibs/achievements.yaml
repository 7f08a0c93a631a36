achievements:
  bachelor: { name: Bachelor of Something, text: Hand in the thesis and graduate., finished: true }
  bare-minimum: { name: The Bare Minimum, text: Pass a semester at par., leastPars: 1 }
  deans-list: { name: Dean's List, text: Pass three semesters at par., leastPars: 3 }
  no-resits: { name: No Resits, text: Graduate without ever losing a life., finished: true, leastLives: 3 }
