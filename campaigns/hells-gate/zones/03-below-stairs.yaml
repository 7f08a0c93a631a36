#       15
#  13 - 14
#  11 - 12      the hatch from 12 to 14 is secret
zones:
  below-stairs:
    name: Below Stairs
    colour: "#e0b060"
    picture: { palette: ["#26170e", "#7a4e24", "#e0b060"] }

rooms:
  great-kitchen:
    number: 11
    name: The Great Kitchen
    zone: below-stairs
    at: [1, 6]
    text: >-
      Breakfast is nearly ready, and has been since before your grandmother's day. A cauldron of porridge
      heaves over the fire, and has simmered long enough to form views. Along the wall, twenty pale circles
      show where the copper pans used to hang.
    exits:
      forward: { to: parlour, text: the click of needles }
      right: { to: breakfast-room, text: a green baize door }
      back: linen-gate
    things:
      porridge: { label: Greet the porridge, puzzle: porridge }
      hooks:
        label: Examine pan hooks
        text:
          who: Tamsin, in chalk
          text: >-
            Pans, 20. Told the guards a princess never carries her own bags, so now they are carrying the
            pans.
    picture:
      shows: A cauldron heaves over the fire.
      backdrop: cellar
      light: fire
      lightAt: 550
      subject: { icon: cauldron, at: [550, 338], size: 170 }
      props:
        - { icon: spoon, at: [270, 200], size: 70, hung: true, look: far }
      weather: embers

  breakfast-room:
    number: 12
    name: The Breakfast Room
    zone: below-stairs
    at: [2, 6]
    text:
      - >-
        One long table waits under a cloth of cobweb, with six chairs down each side and one at either end.
        A butler's tailcoat, with no butler in it, goes round and round, counting.
      - when: { unsolved: spoons }
        text: Somewhere behind the panelling, a tap drips.
    exits:
      forward: { to: scullery, text: the serving hatch, when: { solved: spoons } }
      left: { to: great-kitchen, text: the kitchen }
    things:
      butler: { label: Help the butler, puzzle: spoons }
      table:
        label: Examine table
        text: >-
          Forks, knives, a fossil kipper. Three boiled eggs each have a spoon stuck in them too hard to
          shift. There is no other spoon on the cloth.
      under:
        label: Lift tablecloth
        text: >-
          One bent spoon is wedged under the short leg of the table. Next to it, in chalk: *Structural. Left
          it. T.*
    picture:
      shows: An empty tailcoat waits on a long, cobwebbed table.
      backdrop: salon
      light: chandelier
      lightAt: 500
      subject: { icon: pirate-coat, at: [560, 285], size: 150, tilt: 5 }
      props:
        - { icon: table, at: [575, 372], size: 270 }
        - { icon: candles, at: [665, 290], size: 60, look: lit }
        - { icon: teapot, at: [480, 290], size: 44, look: lit }
        - { icon: spider-web, at: [730, 130], size: 120, look: ghost }
      crowd: { icon: wooden-chair, on: floor }

  parlour:
    number: 13
    name: The Landlady's Parlour
    zone: below-stairs
    at: [1, 7]
    text:
      - >-
        The only cosy room in the castle. Two armchairs face the fire, one small and one very tall. A red
        scarf runs from the small one across the rug and away under the door, creeping as if something far
        off were pulling it.
      - when: { noFlag: landlady-upstairs }
        text: An old lady is knitting the near end. You can see the cushion through her.
    exits:
      right: { to: scullery, text: follow the scarf }
      back: { to: great-kitchen, text: the kitchen }
    things:
      landlady: { label: Talk to old lady, talk: landlady-parlour, when: { noFlag: landlady-upstairs } }
      chair:
        label: Examine tall chair
        text: >-
          Whoever sat here was seven feet tall and weighed nothing. A groove in the wall shows where he
          leaned something long. His cup says WORLD'S BEST COACHMAN, and is full of dust.
    picture:
      shows: Two armchairs face the fire, and a red scarf runs across the rug.
      backdrop: timber
      light: glow
      lightAt: 450
      subject: { icon: armchair, at: [590, 368], size: 120 }
      props:
        - { icon: fireplace, at: [450, 292], size: 175 }
        - { icon: small-fire, at: [450, 276], size: 80, look: lit, colour: "#ff9a30" }
        - { icon: armchair, at: [300, 340], size: 150 }
        - { icon: sheet-ghost, at: [590, 335], size: 95, look: ghost }
        - { icon: wool, at: [660, 382], size: 44, look: lit, colour: "#e0323c" }
      ribbon: "#e0323c"

  scullery:
    number: 14
    name: The Scullery
    zone: below-stairs
    at: [2, 7]
    text: >-
      Dirty plates rise in swaying towers, chiming when you breathe. The knife rack is empty and the sink is
      full of grey water, in which long bright shapes are circling. On the floor stands a dog's bowl, licked
      so thin that the lamp shines through it.
    exits:
      forward: { to: dog-gate, text: a low growl }
      left: { to: parlour, text: firelight }
      back: { to: breakfast-room, text: the serving hatch, when: { solved: spoons } }
    things:
      sink:
        label: Reach into sink
        once: true
        text: You have found the knives.
        first: { hurt: 10 }
      bowl:
        label: Examine bowl
        text:
          - It says BISCUIT. It is solid copper, and there is a message beside it.
          - { who: "Tamsin, in chalk", text: "No. There are limits." }
    picture:
      shows: Towers of dirty plates sway over a dog's bowl.
      backdrop: cellar
      light: window
      lightAt: 560
      subject: { icon: plate-towers, at: [590, 352], size: 260 }
      props:
        - { icon: dog-bowl, at: [715, 372], size: 70, look: lit }
      weather: bubbles

  dog-gate:
    number: 15
    name: The Garden Door
    zone: below-stairs
    at: [2, 8]
    text: >-
      A dog-shaped hollow is worn into the flagstone, a good four inches deep. The lead still hangs on its
      nail, just where a dog lying there could keep an eye on it. Green air seeps in under the door.
    exits:
      forward: { to: sundial-lawn, text: out into the garden }
      back: scullery
    things:
      door:
        label: Examine door
        text: >-
          There is not one scratch on it, and it was never latched. He could have gone out whenever he
          liked. He had been told to stay.
    gate:
      number: 3
      name: The Dog Gate
      monster: dog-zombie
      dialogue: dog-zombie-standoff
      victory: Something small and misty shakes itself out of the old bones and bolts for the garden.
      reward: { give: chewed-ball }
    picture:
      shows: A dog-shaped hollow is worn into the floor, under a lead on its nail.
      backdrop: hall
      light: shaft
      lightAt: 255
      subject: { icon: sitting-dog, at: [235, 378], size: 270, flat: true, colour: "#14301c" }
      props:
        - { icon: dog-lead, at: [255, 285], size: 150 }
        - { icon: lantern, at: [560, 200], size: 90, hung: true, inner: "#c8f0a0" }
      fog: 0.7

puzzles:
  porridge:
    kind: riddle
    name: The Porridge
    text:
      - A bubble swells, and bursts into speech.
      - who: The Porridge
        text: >-
          I have been thinking. Answer me this and you may have one bowl of me. Best saved until you're
          hurt.
    wrong: '"Thick," says the porridge, and it would know.'
    solved:
      - say: It is hot, salty and still talking as it goes down.
      - heal: 40
  spoons:
    kind: answer
    name: The Butler's Count
    text: >-
      The tailcoat wrings its cuffs and shows you its notebook. *Laid: two spoons for every chair. Then the
      princess came through.* It cannot bear to finish the sum.
    question: How many spoons have left the room?
    answers: ["24", twenty-four, twenty four]
    wrong: The tailcoat counts on fingers it does not have, and droops. Have you searched everywhere?
    hints:
      - Count the chairs, both ends included. Then look on the table, and under it.
      - Fourteen chairs make 28 spoons. Take away those in the eggs and the one under the table leg.
    solved:
      - say: >-
          The tailcoat writes it down, tips you from its own pocket, and faints. On the way it knocks open a
          serving hatch in the panelling.
      - give: whetstone

dialogues:
  landlady-parlour:
    title: Mrs Marrable
    text:
      who: Mrs Marrable
      text: >-
        Mind the wool, dear. I'm Mrs Marrable; I keep the inn. All the guests are dead, you know, but
        they're no trouble for one night. I dropped off in this chair after supper and I've felt so *light*
        since.
    options:
      scarf:
        label: Ask about the scarf
        say:
          who: Mrs Marrable
          text: >-
            It's for the Coachman. I said I'd go up to bed when I got to the end of the wool, and do you
            know, there's always another ball in the basket.
      coachman:
        label: Ask about the Coachman
        say:
          who: Mrs Marrable
          text: >-
            People scream so when they see him. I just said, you look perished, come in. He's had his tea
            here ever since. Not tonight, though. He looked round the door, saw me dozing, and ran.
      go: { label: Leave her to knit }
