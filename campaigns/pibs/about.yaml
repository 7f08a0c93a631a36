about:
  id: pibs
  title: Life of PiBS
  subtitle: Six Semesters, Three Lives, One Pan
  order: 3
  blurb: Jump and run through a degree. Gather ECTS points, and shoot your thesis until it is finished.
  help:
    - >-
      **One click, one move.** Then the world takes one beat, and marks what it will strike next. Touch no
      enemy, and do not stop on a mark. No clock runs, so you may put things off for as long as you like.
    - >-
      **The pad.** ⬅️➡️ step. ⏪⏩ run up to five tiles at a beat a tile, and stop short of trouble. ↖️↗️ jump two up and two
      along, ↩️↪️ leap one up and three along. ⬆️ jumps or climbs, ⬇️ goes down, ⏳ waits. 👈👉 shoot ink three tiles.
    - >-
      **A semester.** Gather every ⭐ ECTS point to open the way to your paper. Shoot the paper while it
      rests, until it is finished. Then the exit opens.
    - >-
      **Three lives for the whole degree.** An enemy, a mark or a fall out of the level costs one. Lose the
      last and the game is over, but your score stands.
    - >-
      **Stuck?** 💡 turns every button that would hurt red, for one click. ⏸️ is free, repeats the advice, and can restart the semester.
    - >-
      **Score.** ECTS point 30. Semester 200, and 50 for each life you still have. Par, the fewest clicks
      possible, pays 300, less 5 a click over. Only your best win of a semester counts.
  start: freshers-week
  hero: { name: The Student, health: 1, bagSlots: 1 }
  defeat: You wake with a keyboard printed on your cheek.
  points: {}
  stage:
    lives: run
    gameOver: game-over
    colour: "#2563eb"
    looks:
      hero: { emoji: 🤓 }
      point: { name: ECTS, emoji: ⭐ }
      solid: { name: wall, emoji: 🧱 }
      platform: { name: desk, emoji: 🟫 }
      checkpoint: { name: coffee, emoji: ☕ }
      gate: { name: turnstile, emoji: 🔒 }
      exit: { name: hand-in office, emoji: 🚪 }
      boss: { name: paper, emoji: 📄 }
    picture:
      shot: "#7dd3fc"
      sprites:
        hero: { doll: student, colour: "#14b8a6" }
        point: { icon: round-star, colour: "#fbbf24" }
        checkpoint: { icon: coffee-cup, colour: "#bbf7d0" }
    points: { level: 200, pickup: 30, secret: 0, life: 50, par: 300, click: 5 }
