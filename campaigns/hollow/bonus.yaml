levels:
  the-cake:
    name: "Bonus: The Cake"
    colour: "#fbbf24"
    bonus: true
    before: cake
    par: 18
    looks:
      solid: { name: sponge, emoji: 🟨 }
      ladder: { name: liquorice }
      point: { name: Cherry, emoji: 🍒 }
      bomb: { name: candle, emoji: 🕯️ }
      barrel: { name: Swiss roll, emoji: 🍥 }
      shark: { name: custard shark }
    teach:
      - Over the top for the cherry, down into the custard, and back in underneath.
      - { from: 12, text: The way in is under the custard. This side of the top tier is only meringue. }
    secret: Two sugar figures. One is the princess. The other is running, with toast in its mouth.
    map: |
      ......................
      ..........o...........
      .........###..........
      ......b..#*%...b......
      ...H##############....
      ...H#E...........#....
      ...H##>..........#....
      @..H###########~~#~~~~
      ###############~~s~~~~
