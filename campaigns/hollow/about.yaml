about:
  id: hollow
  title: Hollow
  subtitle: Late for the Wedding
  order: 4
  blurb: An ape has the princess and is planning the wedding. Jump, swim and, for once, be on time.
  help:
    - >-
      **One click, one move.** Then the world takes one beat, and marks what it will strike next. Touch no
      enemy, and do not stop on a mark. Think for as long as you like.
    - >-
      **Getting about.** ↖️↗️ go two up and two along, ↩️↪️ one up and three along. ⏪⏩ run up to five
      tiles and stop short of trouble. Peas fly three tiles.
    - >-
      **Hunts** end when you have gathered everything. In a **race** the rival moves when you do. In a
      **battle**, shoot while the boss rests.
    - >-
      **Stuck?** 💡 turns every button that would hurt red. You have three lives in each level, and losing
      them costs only that level.
    - >-
      **Secrets.** Every level has a 💎 behind a wall that is only pretending. ⏸️ lists the levels, so you
      can go back. Find all nine for a bonus level.
    - >-
      **Score.** Level 200, and 20 a life kept. Par 200, less 5 a click over. Pickup 10. Secret 150. Puzzle
      100, less 25 a hint. Only your best win of a level counts.
  start: confetti-trail
  hero: { name: Hollow, health: 1, bagSlots: 1 }
  defeat: A small monkey with a clipboard carries you back to the start, dusts you off and checks his watch.
  points: { puzzle: 100, hint: 25 }
  stage:
    lives: level
    picker: true
    colour: "#1e3a8a"
    looks:
      hero: { emoji: 🤠 }
      point: { name: Clues, emoji: 🔎 }
      weapon: { name: peashooter, emoji: 🫛 }
    picture:
      sprites:
        hero: { doll: explorer, colour: "#f59e0b" }
        monster: { icon: boar, colour: "#e8836b" }
        point: { icon: magnifying-glass, colour: "#fbbf24", inner: "#f3f4f6" }
        weapon: { icon: peas, colour: "#a3e635" }
    points: { level: 200, pickup: 10, secret: 150, life: 20, par: 200, click: 5 }
