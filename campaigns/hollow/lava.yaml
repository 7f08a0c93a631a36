levels:
  hot-foot:
    name: "Lava Race: Hot Foot"
    colour: "#ef4444"
    before: penguin
    next: the-pantry
    par: 19
    looks:
      rival: { emoji: 🐧 }
    teach:
      - Out along the lava, back along the top. Fuses burn for each tile you ⏩ run, but only once a jump.
      - { from: 5, text: "A bomb showing 1 blows on your next move, one tile all round. Too late? ⏳ wait for the bang." }
      - { from: 20, text: "Climb the steps and turn back. The finish is above where you began, with a draught behind it." }
    secret: A right shoe, polished, and nicely warmed.
    rival:
      name: Mrs Frobisher
      route:
        [
          [0, 6], [1, 6], [2, 6], [2, 6], [5, 6], [7, 6], [10, 6], [10, 6], [11, 6], [14, 6],
          [16, 6], [16, 6], [19, 6], [21, 6], [22, 6], [23, 4], [23, 4], [22, 2], [21, 2], [20, 1],
          [20, 1], [17, 1], [15, 1], [12, 1], [12, 1], [10, 1], [9, 1], [6, 1], [4, 1], [4, 1],
          [3, 1],
        ]
    picture: &lava
      backdrop: volcano
      palette: ["#3d0a10", "#a3260f", "#f59e0b"]
      ground: { texture: rock, colour: "#3b3644", top: "#a8a0ad" }
      platform: "#b8bfcc"
      sprites:
        rival: { icon: penguin, colour: "#3b5b9a", inner: "#f3f4f6" }
    map: |
      ##.......................
      *%.E.....................
      #####.#b.##.#..#b#..#....
      .....................==..
      .........................
      .......................##
      @......................##
      ###^^#b#^^##b^#^#^b#^####
  the-pantry:
    name: "Lava Hunt: The Pantry"
    colour: "#f59e0b"
    before: pantry
    after: oven-door
    next: the-caterer
    par: 26
    looks:
      point: { name: Recipe scraps, emoji: 📜 }
      monster: { name: hot pepper, emoji: 🌶️ }
      gate: { name: hatch }
    teach: Find three scraps, then jump ⬆️ through the middle hatch. The bottom left wall smells of gingerbread.
    secret: A waistcoat, with your initials on it. You eat the wall on the way out.
    picture:
      <<: *lava
      palette: ["#38160a", "#93400f", "#fbbf24"]
      props: [cooking-pot, cheese-wedge, sausage, honey-jar]
      ground: { texture: brick, colour: "#5a2a22", top: "#e0b080" }
      sprites:
        point: { icon: scroll-unfurled, colour: "#fde68a" }
        monster: { icon: chili-pepper, colour: "#ff4d3d" }
    map: |
      .........###..........
      .o.......#E#........o.
      ===b.==..#G#..==b.====
      ......................
      ........=====....#####
      ##.....=.....=...#####
      *%..b.....@........m.o
      ######^#######^^######
  the-caterer:
    name: "Lava Battle: The Caterer"
    colour: "#ef4444"
    before: caterer
    after: caterer-beaten
    next: the-wreck
    par: 23
    cycle: [aim, lob]
    formerCycle: [aim, aim, rest]
    looks:
      boss: { name: chef, emoji: 🐲 }
    teach: "He overthrows: shoot from right under his nose. Halfway up the chimney, one brick has no soot on it."
    secret: A bow tie. It is pasta, but from a distance nobody will know.
    boss:
      name: Chef Flambé
      hits:
        - "\"This pea is RAW!\" He flaps up the chimney to find somebody to shout at."
        - "\"And this one needs SALT!\" He flaps higher."
        - He catches the third pea in his mouth, chews, and has to sit down. It is perfect.
    picture:
      <<: *lava
      palette: ["#2a0a24", "#86203a", "#ff8040"]
      props: [cooking-pot, chef-toque]
      sprites:
        boss: { icon: wyvern, colour: "#5fd07a" }
    map: |
      ..............
      ...........3.E
      ....==b.======
      ...........###
      .===.......%*#
      .2......F==###
      =====b.==.....
      ..............
      ..........===.
      ..............
      @.........1.##
      ###^^#########
