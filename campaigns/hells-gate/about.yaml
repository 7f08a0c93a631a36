about:
  id: hells-gate
  title: The Journey Beyond Hell's Gate
  subtitle: Saving the Princess
  order: 1
  blurb: Fifty rooms, ten gates, and a princess who is stealing the castle one spoon at a time.
  intro:
    - >-
      Princess Tamsin, the best bell-founder in Sennet, rode off to see about a repair. Now she is a
      prisoner in a haunted castle, far from home, where the sun has not risen for three hundred years.
    - Fifty rooms and ten guarded gates lie ahead. **Find her, and bring her home.**
  help:
    - >-
      **Explore.** Forward is always up the map. Examine things: some rooms hide a way on. Your bag holds 8
      kinds of thing; weapons and keys ride free.
    - >-
      **Gates.** Charge, then Attack. A move, a potion or a reload takes one turn. Beating a guardian heals
      you, and the first time adds 10 to your full health.
    - >-
      **The clock** runs at gates and in battles, and restarts with each valid choice. While it runs you
      cannot save, load or travel. Run out of time or health and you go back to the last gate you passed, to
      face its guardian again.
    - >-
      **Riddles and puzzles** have no clock. Wrong answers are free, and you may walk away.
    - >-
      **Score.** New room 5. Puzzle 50, less 15 a hint. Roaming monster, its health. Gate, 100 times its
      number. The rescue 1,000. A defeat costs 100.
  start: default
  hero:
    name: You
    health: 100
    bagSlots: 8
    items: { knuckle-wraps: 1, iron-shod-boots: 1 }
  saving:
    when: { seen: silence }
    otherwise: Not yet. You have only just arrived. Go forward one room and you can save.
  victory: You have successfully completed the task. See you in the next puzzle.
  defeat:
    - You lost the battle
    - >-
      A luggage trolley squeaks out of the dark and wheels you back to the last gate you passed, where the
      guardian is getting up again. If you have passed none, the night starts over.
    - when: { seen: powder-room, lacks: laser-gun }
      text: >-
        A label is tied to your wrist: *Sir might do better with the laser gun. It is in the chest in*
        **{chest}**.
  healthPerGate: 10
  points: { room: 5, puzzle: 50, hint: 15, gate: 100, defeat: 100 }
  picture:
    defeat:
      shows: You fall, and a luggage trolley rolls out of the dark.
      backdrop: corridor
      light: pool
      lightAt: 380
      subject: { icon: hand-truck, at: [590, 358], size: 175, flip: true }
      fog: 0.5
