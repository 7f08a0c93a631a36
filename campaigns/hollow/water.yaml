levels:
  the-wreck:
    name: "Water Hunt: The Wreck"
    before: shore
    after: ferry
    next: the-regatta
    par: 26
    looks:
      point: { name: Bottles, emoji: 🍾 }
    teach:
      - ⬇️ dives, ⬆️ rises and ⏩ swims fast. Find both bottles. Peas bounce off sharks and sea lions.
      - { from: 10, text: "Fetch the far bottle, then go back along the deck. One plank of the low ceiling leaks bubbles." }
    secret: A pair of striped trousers in an air pocket, pressed by forty fathoms.
    picture: &water
      backdrop: sea
      palette: ["#1e3a8a", "#3b82f6", "#b4e0fb"]
      props: [ship-wreck, lighthouse]
      ground: { texture: rock, colour: "#b08d57", top: "#fde9b0" }
      water: "#1a56c8"
      sprites:
        point: { icon: square-bottle, colour: "#fbbf24", inner: "#f3f4f6" }
    map: |
      .......####...........
      .......####...........
      @......#E.G...l...F...
      ###~~###############~~
      ##~~~s~~~o#~~~~~#*#~~~
      ###~~~~~~##~s~~~#%#~~~
      ####~~#~~~~~~#~~~~~~o#
      ######################
  the-regatta:
    name: "Water Race: The Regatta"
    colour: "#3b82f6"
    before: vicar
    next: the-ape
    par: 23
    looks:
      rival: { emoji: 🐢 }
    teach:
      - Dive under the piers and leap along the surface. Sharks have right of way.
      - { from: 11, text: "Sea lions charge when they see you. Let this one come, and jump over it." }
      - { from: 21, text: The finish is up the rocks. Little fish keep swimming into the cliff below it. }
    secret: A tailcoat. An octopus was trying it on, and found it short of sleeves.
    rival:
      name: The Vicar
      route:
        [
          [0, 3], [2, 4], [3, 5], [4, 5], [5, 5], [7, 5], [7, 6], [9, 6], [11, 6], [12, 6],
          [12, 5], [11, 5], [11, 4], [12, 3], [13, 3], [15, 3], [17, 3], [18, 3], [19, 4], [19, 5],
          [19, 6], [20, 6], [21, 6], [22, 6], [22, 5], [23, 5], [24, 5], [25, 5], [26, 5], [26, 4],
          [27, 3], [28, 3], [28, 1], [28, 1], [30, 1], [31, 1],
        ]
    picture:
      <<: *water
      props: [sailboat, galleon, sailboat]
      ground: { texture: rock, colour: "#6b7280", top: "#f3f4f6" }
      sprites:
        rival: { icon: sea-turtle, colour: "#6ee7a0" }
    map: |
      .........#..........#...........
      .........#..........#..........E
      .........#..........#.......=.##
      @........#.....l....#.........##
      ##~~s~~~~#~~#######~#~~s~~~##~##
      ##~~~~~~s~~~~#####~~s~~~~~~##~%*
      ###~~~#~~~~~~####~~~~~~#~~~~~~##
      ################################
  the-ape:
    name: "Water Battle: The Great Ape"
    before: gangplank
    after: chapel-door
    par: 27
    cycle: [sweep, aim, crouch]
    formerCycle: [aim, sweep, aim, rest]
    looks:
      point: { name: Ship's bell, emoji: 🔔 }
      boss: { name: ape, emoji: 🦍 }
      gate: { name: gangway }
      exit: { name: chapel, emoji: 💒 }
    teach:
      - The bell opens the gangway. Let an usher charge, then leap him. Something glints by the first pool.
      - { from: 10, text: "The chapel is up the rigging. A miss only gets you wet." }
    secret: A small velvet box with a ring in it. So *that* is where you put it.
    boss:
      name: Montague
      lesson: Peas bounce off him. When he crouches, jump and land on his head.
      wakes: The ushers flop off to their seats. Montague puts down his clipboard and picks up a pew.
      hits:
        - "\"Good! This way, please!\" He bounds off to the stern."
        - "\"Four minutes! Do keep up!\" He swings to the top of the mast."
        - He throws a comb at you. It goes through your hair, and leaves a parting.
        - He clicks a stopwatch, says "Oh, thank goodness," and falls over.
    picture:
      <<: *water
      palette: ["#1e3a8a", "#5b63c8", "#ffc79a"]
      props: [galleon, galleon]
      ground: { texture: planks, colour: "#74431f", top: "#f3f4f6" }
      sprites:
        boss: { icon: gorilla, colour: "#9a6a48" }
        point: { icon: ringing-bell, colour: "#fbbf24" }
    map: |
      ..........#.................
      ..........#.........3.......
      .......l.o#.......=====.....
      .....=====#E.4..............
      ..........#====.==.....==.2.
      ...==.....#...............==
      @......l..GF.....1.......F..
      ##~#########~~#####~~##~~###
      ##~%*#######~~~~~~~~~~~~~###
      ############################
