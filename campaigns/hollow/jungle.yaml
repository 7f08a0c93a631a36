levels:
  confetti-trail:
    name: "Jungle Hunt: Confetti Trail"
    colour: "#3b82f6"
    before: carried-off
    after: toucan
    next: barrel-hill
    par: 16
    unarmed: true
    looks:
      solid: { emoji: 🟩 }
      ladder: { name: vine, emoji: 🌿 }
      monster: { name: warthog, emoji: 🐗 }
    teach:
      - Gather every clue. Nothing moves until you do.
      - { from: 3, text: "↗️ jumps two up and two along. Get close to the rock, then jump on it." }
      - { from: 6, text: "A drop onto solid ground never hurts. The arrows show where each jump lands. Red ones hurt." }
      - { from: 9, text: "↪️ leaps three along. Walk to the very edge of the pit, then leap." }
      - { from: 13, text: "⬆️ and ⬇️ climb a vine. Your peashooter is up there, where you left it in May." }
      - { from: 17, text: "The peashooter counts as a clue. Cracked walls only pretend: walk in." }
      - { from: 20, text: "👉 shoots three tiles. Never stop on a mark, a striped tile or ❌. Unsure? 💡 shows what would hurt." }
      - { from: 26, text: "With every clue and the peashooter, the gate opens. On to the door!" }
    secret: A top hat, in your size. The bird that lives in it agrees to come along.
    picture: &jungle
      backdrop: jungle
      palette: ["#0f3d3a", "#2a9d8f", "#b5ecc4"]
      props: [fern, mayan-pyramid, fern]
      ground: { texture: earth, colour: "#6b4226", top: "#5fd04a" }
      ladder: { style: vine, colour: "#7ddc4a" }
    map: |
      .....................#########
      .....................#########
      ...................w.%%*######
      ................H#############
      .......o........H...##########
      ......###.......H...##########
      @..o..###.....F.H........m.oGE
      ###########..#################
  barrel-hill:
    name: "Jungle Race: Barrel Hill"
    colour: "#3b82f6"
    before: sloth
    next: the-florist
    par: 19
    every: 6
    looks:
      solid: { emoji: 🟩 }
      ladder: { name: vine, emoji: 🌿 }
      barrel: { name: barrel of lemonade }
      rival: { emoji: 🦥 }
    teach:
      - Race to the top! Barrels roll a tile for each jump, and for each tile you ⏩ run. Land beyond them.
      - { from: 9, text: "Hang low on a vine while a barrel rolls over. The wall behind the finish sounds hollow, no offence." }
    secret: A left shoe, polished. You keep it even if Gerald wins, and he knows it.
    rival:
      name: Gerald
      route:
        [
          [0, 13], [2, 13], [4, 13], [6, 13], [8, 13], [10, 13], [11, 13], [11, 12], [11, 10], [9, 10],
          [7, 10], [5, 10], [3, 10], [3, 9], [3, 7], [5, 7], [7, 7], [9, 7], [11, 7], [12, 7],
          [12, 6], [12, 4], [10, 4], [8, 4], [6, 4], [5, 4], [5, 3], [5, 1], [6, 1], [7, 1],
          [8, 1], [9, 1], [10, 1], [11, 1],
        ]
    picture:
      <<: *jungle
      palette: ["#1e3a8a", "#3b82f6", "#bfeadf"]
      sprites:
        rival: { icon: sloth, colour: "#d9b48a" }
    map: |
      .............###
      ...........E.%*#
      #####H##########
      .....H..........
      >....H..........
      ############H#..
      ............H...
      ............H...
      ..#H############
      ...H............
      ...H............
      ###########H##..
      ...........H....
      @..........H....
      ###.############
  the-florist:
    name: "Jungle Battle: The Florist"
    colour: "#3b82f6"
    before: florist
    after: florist-beaten
    next: hot-foot
    par: 23
    cycle: [lurk, snap, rest]
    formerCycle: [sweep, aim, rest]
    looks:
      solid: { emoji: 🟩 }
      ladder: { name: vine, emoji: 🌿 }
      point: { name: Orchids, emoji: 🌸 }
      monster: { name: warthog, emoji: 🐗 }
      boss: { name: florist, emoji: 🌺 }
    teach:
      - Pick both orchids. Leap at a vine and you catch it. The moss on the left looks painted on.
      - { from: 14, text: "The way out is up the vine, then left along the branches." }
    secret: A carnation for your buttonhole. It has been fed, and should be no trouble until six.
    boss:
      name: Madame Snapdragon
      lesson: Be the bait. Walk up to her, step back, and shoot as she chews.
      wakes: "\"WHO has been picking my orchids?\" All three heads are awake."
      hits:
        - "\"Peas? With *lilies*?\" She picks up her pot and hops to a higher branch."
        - She loses six petals. It comes out as *he loves me not*, and she storms off.
        - She wilts, tastefully, into an arrangement.
    picture:
      <<: *jungle
      palette: ["#123524", "#3f8f4a", "#e2f0a0"]
      props: [daisy, flower-pot, lotus-flower]
      sprites:
        boss: { icon: carnivorous-plant, colour: "#f0569a", inner: "#f3f4f6" }
        point: { icon: lotus-flower, colour: "#f9a8d4", inner: "#fbbf24" }
    map: |
      ....H..H..H...#............
      ....H..H..H.o.#.......2....
      ##..H..H..H####.....====H..
      *%..H.........#E3.......H..
      ###.H.........#====.==..H..
      ....H..#####..#.........H..
      @...H.....m.o.GF.....1..H..
      ###########################
