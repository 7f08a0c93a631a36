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
      - Over the top for the cherry, down into the custard, and in underneath. Candles go off like bombs.
      - { from: 12, text: "The way in is under the custard. This side of the top tier is only meringue." }
    secret: Two sugar figures. One is the princess. The other is running, with toast in its mouth.
    picture:
      backdrop: bunting
      palette: ["#6b1d4a", "#ec4899", "#fbcfe8"]
      props: [spiral-lollipop, cupcake, wrapped-sweet]
      ground: { texture: cake, colour: "#e3a857", top: "#fff7f0" }
      ladder: { style: rungs, colour: "#4b3a5a" }
      water: "#fbd024"
      sprites:
        point: { icon: cherry, colour: "#ef4444" }
        bomb: { icon: candle-light, colour: "#60a5fa", inner: "#fbbf24" }
        barrel: { icon: rolling-log, colour: "#7a3b1e", inner: "#fff7f0" }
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
