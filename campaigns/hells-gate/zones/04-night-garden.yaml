#  20
#  19
#  16 - 17
#       18      18 is secret
zones:
  night-garden:
    name: The Night Garden
    colour: "#86cf6a"
    picture: { palette: ["#0b2a1e", "#1f6b45", "#86cf6a"] }

rooms:
  sundial-lawn:
    number: 16
    name: The Sundial Lawn
    zone: night-garden
    at: [2, 9]
    text:
      - >-
        The grass has given up on the sun and learned to glow by itself. In the middle stands a sundial, the
        least employed object you have ever seen.
      - when: { noFlag: ball-given }
        text: Boots has crept out after you. He is whistling at a rhubarb patch, which is trembling.
      - when: { flag: ball-given }
        text: Two sets of prints, boy and dog, go round it in mad circles and off through the dew.
    first: { flag: boots-outside }
    exits:
      forward: { to: sunflower-walk, text: an avenue of tall stalks }
      right: { to: glasshouse, text: steamed-up panes }
      back: dog-gate
    things:
      sundial:
        label: Read sundial
        text:
          - Its motto runs round the rim, one letter to each hour from 1 to 12.
          - "**I WANT SHADOWS**"
      boots: { label: Talk to Boots, talk: boots-lawn, when: { noFlag: ball-given } }
    picture:
      shows: A sundial stands on glowing grass, beside a small ghost.
      backdrop: garden
      light: moon
      lightAt: 545
      subject: { icon: garden-sundial, at: [545, 352], size: 195 }
      props:
        - { icon: sheet-ghost, at: [640, 372], size: 75, look: ghost }
      fog: 0.6

  glasshouse:
    number: 17
    name: The Glasshouse
    zone: night-garden
    at: [3, 9]
    text: >-
      One flytrap has eaten all the other plants and now wears the roof as a hat. It has a gardener's boot
      in its teeth. A path, worn deep by long strides, crosses the floor and runs straight into a wall of
      ivy.
    exits:
      left: { to: sundial-lawn, text: the lawn }
      back: { to: tended-grave, text: behind the ivy, when: { flag: ivy-parted } }
    things:
      flytrap: { label: Address the flytrap, puzzle: flytrap }
      ivy:
        label: Tug the ivy
        text: It swings aside like a curtain. The edge has been kept trimmed, in long, curved strokes.
        first: { flag: ivy-parted }
        again: Beyond the ivy, everything is very neat.
    picture:
      shows: A giant flytrap fills the glasshouse.
      backdrop: baths
      light: shaft
      lightAt: 470
      subject: { icon: carnivorous-plant, at: [490, 358], size: 300, flip: true }
      props:
        - { icon: leather-boot, at: [640, 368], size: 52 }
      crowd: { icon: fern, on: floor }

  tended-grave:
    number: 18
    name: The Tended Grave
    zone: night-garden
    at: [3, 8]
    text: >-
      In a castle full of the dead, this is the only grave. The turf has been scythed as smooth as a
      billiard table. Somebody comes here often with tea for two, pours both cups, and stands until they are
      cold.
    exits:
      forward: { to: glasshouse, text: through the ivy }
    items: { tea: 1 }
    things:
      stone:
        label: Read headstone
        text: >-
          EDITH MARRABLE, LANDLADY. SHE ASKED ME IN. The stone has been set with its back to the parlour
          window, so that nobody in there could read it.
        first: { flag: knows-why }
    picture:
      shows: A lone grave with tea set for two.
      backdrop: forest
      light: moon
      lightAt: 260
      subject: { icon: tombstone, at: [255, 340], size: 160 }
      props:
        - { icon: teapot, at: [160, 362], size: 58, look: lit }
        - { icon: coffee-cup, at: [335, 358], size: 34, look: lit }
        - { icon: coffee-cup, at: [215, 374], size: 34, look: lit }
      fog: 0.7

  sunflower-walk:
    number: 19
    name: The Sunflower Walk
    zone: night-garden
    at: [2, 10]
    text: >-
      Sunflowers twelve feet tall line the path, white as celery. As you pass they turn, creaking, to follow
      you: you are the warmest thing they have ever met. The head gardener's wicket stands at the far end.
    exits:
      forward: { to: mire-gate, text: the gardener's wicket, puzzle: wicket }
      back: { to: sundial-lawn, text: the lawn }
    things:
      pot:
        label: Examine flowerpot
        text:
          who: Tamsin, in chalk
          text: >-
            Watering cans, 3. Guards getting suspicious, so have started a rumour that one of them is the
            Coachman's favourite. They are no longer speaking. Keep hold of that teaspoon, even when it
            seems useless.
    picture:
      shows: Tall white sunflowers line the path.
      backdrop: field
      light: glow
      lightAt: 400
      subject: { icon: sunflower, at: [610, 215], size: 150, look: lit, colour: "#e4f4c8", stalk: true }
      props:
        - { icon: sunflower, at: [120, 235], size: 110, look: lit, colour: "#e4f4c8", stalk: true }
      crowd: { icon: sunflower, on: stalks }

  mire-gate:
    number: 20
    name: The Grotto
    zone: night-garden
    at: [2, 11]
    text: >-
      Marsh lights bob under a roof of seashells. With the mud off it, the place turns out to be rather
      pretty. A great stone frog squats by the steps, wearing the look of one who can breathe at last.
    exits:
      forward: { to: deep-end, text: tiled steps going down }
      back: sunflower-walk
    things:
      frog:
        label: Examine frog
        text: >-
          A plaque on its chest reads, THIS FOUNTAIN PLAYS DAILY AT SUNRISE. Its cheeks are enormous. You
          would not care to be standing here if that ever happened.
    gate:
      number: 4
      name: The Mire Gate
      monster: mud-loc
      dialogue: mud-loc-standoff
      victory: In the rubble lies mud's oldest enemy, swallowed whole in some forgotten war.
      reward: { give: doormat }
    picture:
      shows: A great stone frog squats under a roof of seashells.
      backdrop: cave
      light: pool
      lightAt: 540
      subject: { icon: frog, at: [560, 345], size: 190, inner: "#c8f0a0" }
      props:
        - { icon: scallop, at: [520, 95], size: 44, look: ghost, tilt: 170 }
        - { icon: scallop, at: [620, 120], size: 36, look: ghost, tilt: -150 }
        - { icon: scallop, at: [270, 150], size: 32, look: ghost, tilt: 140 }

puzzles:
  flytrap:
    kind: riddle
    name: The Flytrap
    text:
      who: The Flytrap
      text: >-
        Relax, I'm full. But that gardener had a key on him and it's been repeating on me for years. Get
        this right and I'll gasp.
    wrong: It yawns, with its mouth shut.
    solved:
      - say: It gasps. Something small and iron flies out and rings on the tiles.
      - give: staff-key
  wicket:
    kind: answer
    name: The Gardener's Wicket
    text:
      - The lock has five lettered wheels. The gardener has scratched himself a reminder on the post.
      - "*What I miss most about mornings. Ask the dial at these hours:*"
      - "**5, 10, 3, 6, 5**"
    question: What word opens the wicket?
    answers: toast
    wrong: The wheels spin back. The sunflowers shake their heads.
    hints:
      - The sundial on the lawn gives each hour a letter.
      - Number the letters of I WANT SHADOWS from 1 to 12. The fifth is T and the tenth is O.
    solved:
      say: The wicket opens. You had expected something about sunshine, but you see his point.

dialogues:
  boots-lawn:
    title: Boots
    text:
      - Two misty ears stick up out of the rhubarb.
      - who: Boots
        text: >-
          That's him, mister! That's Biscuit, the inside part. He's too ashamed to come out. He would for
          his ball.
    options:
      give:
        label: Give him the ball
        when: { has: chewed-ball }
        say:
          - Boots throws it badly. The rhubarb explodes, and a boy goes down under a dog made of fog.
          - { who: Boots, text: "We'll pay you back, mister! He's ever so good at finding things!" }
        first:
          - remove: chewed-ball
          - flag: ball-given
      keep:
        label: Say you need it
        when: { has: chewed-ball }
        say: { who: Boots, text: "Course. You've got monsters. We're good at waiting, me and him." }
      go: { label: Wish him luck }
