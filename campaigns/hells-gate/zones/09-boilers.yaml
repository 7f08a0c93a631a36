#  45
#  44 - 43
#  42 - 41      42 is locked on both sides; its handle is cast in 43
zones:
  boilers:
    name: The Boilers
    colour: "#ff8c26"
    picture: { palette: ["#3d0a10", "#a3260f", "#ff8c26"] }

rooms:
  boiler-room:
    number: 41
    name: The Boiler Room
    zone: boilers
    at: [-2, 23]
    text: >-
      Here at last are the flames, the chains and the dreadful groaning, and it is all just the hot water.
      The boiler stands five storeys high, with a grate like a portcullis. A salamander lies along the top
      bar with its feet dangling.
    exits:
      forward: { to: casting-pit, text: a trail of bright splashes }
      left:
        to: stokers-snug
        text: a little sooty door
        when: { has: door-handle }
        shut: The handle is gone, and you can guess who has it. Perhaps another could be made nearby.
      back: tradesmens-gate
    things:
      salamander: { label: Wake salamander, puzzle: salamander }
      damper:
        label: Examine damper
        text: >-
          It has three marks: BATH, TEA and DO NOT. A royal shoe has been used to wedge it some way past the
          third.
    picture:
      shows: A salamander lies on a towering boiler.
      backdrop: works
      light: glow
      lightAt: 560
      subject: { icon: furnace, at: [570, 358], size: 285, inner: "#ffd25a" }
      props:
        - { icon: gecko, at: [560, 150], size: 70, look: lit, colour: "#ffc040", tilt: 60 }
      weather: embers

  stokers-snug:
    number: 42
    name: The Stokers' Snug
    zone: boilers
    at: [-3, 23]
    text: >-
      A cave hollowed out of the coal, with a hammock and a kettle. The princess's guards are in here, all
      six, asleep in a heap. They have carried half a ton of dresses through nine floors of castle, and none
      of them has any buttons left.
    exits:
      forward:
        to: ash-porch
        text: a hatch
        when: { has: door-handle }
        shut: The hatch has no handle.
      right: { to: boiler-room, text: the boiler }
    items: { cocoa: 1, bullets: 5 }
    things:
      report:
        label: Read guards' report
        text: >-
          *Prisoner no trouble. Takes an interest in the fittings. Has made herself a big metal hat and is
          taking it up to the tower. It has no dangly bit inside, so is not a bell. We checked.*
    picture:
      shows: Guards sleep in a heap in a cave of coal.
      backdrop: cave
      light: lamps
      lightAt: 260
      subject: { icon: coal-pile, at: [250, 352], size: 200 }
      props:
        - { icon: black-knight-helm, at: [160, 368], size: 56, tilt: -30 }
        - { icon: black-knight-helm, at: [335, 368], size: 52, tilt: 35 }
        - { icon: night-sleep, at: [300, 190], size: 60, look: ghost }
        - { icon: teapot, at: [470, 345], size: 52 }

  casting-pit:
    number: 43
    name: The Casting Pit
    zone: boilers
    at: [-2, 24]
    text: >-
      So this is where it all went: the pans, the taps, the bedknobs and eighty-five organ pipes. A crucible
      still glows on its chain. In the sand below lie two halves of a clay mould, and the hollow between
      them is the shape of a bell.
    exits:
      left: { to: ash-porch, text: one shoe print and one bare }
      back: { to: boiler-room, text: the boiler }
    things:
      mould:
        label: Examine mould
        text:
          who: Tamsin, in soot
          text: >-
            Best thing I ever made. Not an ounce to spare for a clapper, and I daren't try a note with him
            on the stairs: he'd cut it down before it finished. So I need him kept busy. That's you. Sorry.
      crucible: { label: Try the crucible, puzzle: casting }
    picture:
      shows: A crucible glows over a bell-shaped mould.
      backdrop: cellar
      light: pool
      lightAt: 480
      subject: { icon: foundry-bucket, at: [440, 235], size: 150, hung: true, inner: "#ffe08a" }
      props:
        - { icon: great-bell, at: [500, 350], size: 110, look: lit, colour: "#ffb030" }
      weather: embers

  ash-porch:
    number: 44
    name: The Ash Porch
    zone: boilers
    at: [-3, 24]
    text:
      - >-
        Warm ash falls like snow on a hatstand and a sign that says INCLEMENT. Through the arch ahead, the
        weather is on fire.
      - when: { noFlag: porter-blamed }
        text: The Porter has come as far as he dares, and stands under a smouldering umbrella.
      - when: { flag: porter-blamed }
        text: The Porter comes *out* of it, with his cap alight and his chin up.
    exits:
      forward:
        to: furnace-gate
        text: into the burning rain
        when: { has: fire-gear }
        shut: It is raining fire. Without fire gear you would not last three steps.
      right: { to: casting-pit, text: the casting pit }
      back:
        to: stokers-snug
        text: a hatch in the coal
        when: { has: door-handle }
        shut: The hatch has no handle. There was bronze to spare for one by the crucible.
    things:
      porter:
        label: Talk to Porter
        text:
          - who: Porter
            when: { flag: porter-blamed }
            text: I have been up and told him to his face, sir. What there is of it. And I picked his pocket.
          - who: Porter
            when: { flag: porter-forgiven }
            text: >-
              I have thought about what you said, sir, and I'd write that letter again. Sit a moment; I'll
              fan you.
          - who: Porter
            text: >-
              Keep your fists and feet off what's ahead. And only the gun in the Mayhem's heart can hurt the
              Coachman.
        first:
          - { give: bullets, count: 6, when: { flag: porter-blamed } }
          - { heal: 30, when: { flag: porter-forgiven } }
        again:
          who: Porter
          text: No fists, no feet, sir. And nothing but the energy gun for the Coachman.
      service:
        label: Ask for room service
        when: { flag: signed }
        once: true
        text: He finds your name in the book and produces soup, a hot towel and a very small chocolate.
        first: { heal: 60 }
      sign:
        label: Read forecast
        text: "*Tonight: fire, heavy at times. Tomorrow:* and there the forecaster has put down his pen."
    picture:
      shows: Ash falls on the Porter and his smouldering umbrella.
      backdrop: loggia
      light: fire
      lightAt: 400
      subject: { icon: umbrella, at: [570, 285], size: 165, tilt: 10 }
      props:
        - { icon: sheet-ghost, at: [555, 355], size: 130, look: ghost }
        - { icon: porter-cap, at: [552, 238], size: 50 }
      weather: snow

  furnace-gate:
    number: 45
    name: The Great Flue
    zone: boilers
    at: [-3, 25]
    text: >-
      The rain has thinned to a few sparks. You are standing at the bottom of the castle's chimney on a
      floor of new black glass, and for the first time in an age you can see straight up. There is one star.
      It looks tired.
    exits:
      forward: { to: back-stairs, text: cold grey steps }
      back: ash-porch
    things:
      star:
        label: Examine star
        text: >-
          It is the morning star. It came on at its cue, three hundred years ago, and nobody has said the
          next line.
    gate:
      number: 9
      name: The Furnace Gate
      monster: mayhem
      dialogue: mayhem-standoff
      victory: '"Goodbye," you say. Where its heart was, something lies drinking the last of the flames.'
      reward: { give: energy-gun }
    picture:
      shows: One tired star shows high above a floor of black glass.
      backdrop: works
      light: shaft
      lightAt: 560
      subject: { icon: crystal-growth, at: [580, 358], size: 165, inner: "#ffb040" }
      props:
        - { icon: polar-star, at: [560, 100], size: 70, look: lit, colour: "#fff0c0" }
        - { icon: crystal-growth, at: [700, 376], size: 85 }
      weather: embers
      fog: 0.5

puzzles:
  salamander:
    kind: riddle
    name: The Salamander
    text:
      who: Salamander
      text: >-
        Shut that door, it's freezing. I lick wounds, you know; seals them a treat. Come when you've got
        some, and pay me with an answer.
    wrong: '"Cold," it says, shuddering. "Very cold."'
    solved:
      - say: It is like being ironed, but afterwards you feel wonderfully flat and new.
      - heal: 60
  casting:
    kind: order
    name: A Lesson in Bronze
    text:
      - A few scraps lie beside a small mould, with instructions.
      - who: Tamsin, in soot
        text: >-
          Took the handles off the snug, so cast your own. Six steps. Pour last, obviously. Bellows just
          before each metal. Skim once, when both are in. Tin burns if it has to wait for the copper.
    buttons: [Tin, Skim, Copper, Pour, Bellows]
    order: [Bellows, Copper, Bellows, Tin, Skim, Pour]
    wrong: You have made a sort of bronze sneeze. It goes back in the pot.
    hints:
      - The bellows are used twice, and are the very first step.
      - Copper goes in before tin. The last two steps are Skim and Pour.
    solved:
      - say: It comes out of the sand smoking, and very nearly the right shape.
      - give: door-handle
