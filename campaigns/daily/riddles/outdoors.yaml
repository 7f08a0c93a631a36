riddles:
  arch:
    question: >-
      The sun and the rain quarrelled, and built me to make up. I am a gateway in seven coats of paint, and
      nobody has ever got near enough to walk through. What am I?
    answers: [rainbow]
    hints:
      - Stand with your back to the sun to see it.
      - Red is on the outside, and violet on the inside.

  flat-friend:
    question: >-
      At breakfast I am a giant, at noon a mat. I copy all you do, and when you walk through mud I am
      dragged through it and come out clean. What am I?
    answers: [shadow, silhouette]
    hints:
      - It is joined to you at the feet.
      - It lies wherever you block the light.

  vandal:
    question: >-
      I stole a hat, slammed a door and read your newspaper all over the park. There were fifty witnesses,
      and not one can describe me. What am I?
    answers: [wind, breeze, gust, gale, gust of wind, air]
    hints:
      - Nobody saw it, but everyone felt it.
      - It fills sails.

  bad-stomach:
    question: >-
      I passed for an ordinary mountain for five hundred years. Then I cleared my throat, and the village
      moved. What am I?
    answers: [volcano, volcanoes]
    hints:
      - There is a hole in its top.
      - It coughs up ash and lava.

  ditherer:
    question: >-
      Twice a day I come up the beach and flatten your castle. Twice a day I think better of it and go away,
      leaving shells to say sorry. What am I?
    answers: [tide, high tide, sea, ocean, waves]
    hints:
      - The moon puts it up to this.
      - It comes in and goes out, and may be high or low.

  no-hugs:
    question: |-
      I stand in the desert with both arms held high,
      A year's drink inside me, and never run dry.
      No one has hugged me twice. What am I?
    answers: [cactus, cacti, saguaro]
    hints:
      - It is green and alive.
      - It is a plant covered in prickles.

  winker:
    question: >-
      I stand on the rocks in a striped jumper, winking at sailors all night. It means "Please do not come
      and see me." What am I?
    answers: [lighthouse, beacon]
    hints:
      - It is a building.
      - A great lamp turns at its top, to warn ships.

  both-sides:
    question: >-
      When two banks would not meet, I put a foot on each and arched my back. People have walked all over me
      since. What am I?
    answers: [bridge, footbridge, arch bridge]
    hints:
      - There is no money in these banks.
      - A river runs under it.

  dictator:
    question: >-
      I stand on the corner with three eyes and open one at a time. When I open the red one, even the
      biggest truck obeys. What am I?
    answers: [traffic light, traffic signal, stoplight, signal, traffic lamp]
    hints:
      - It works where roads cross.
      - Its green eye means go.

  leashed:
    question: >-
      I am a paper dog that you walk in the sky. I pull hardest on blowy days, and my walks mostly end in a
      tree. What am I?
    answers: [kite]
    hints:
      - It has a tail, and you hold its string.
      - It is often shaped like a diamond.

  held-breath:
    question: >-
      I came to the party holding somebody else's breath. I was doing well until I met the pin. What am I?
    answers: [balloon, party balloon, baloon]
    hints:
      - It is made of rubber and tied at the neck.
      - It ends with a bang.

  brief-world:
    question: >-
      You blow through a wet ring and I am born: a round glass room with rainbow walls. I have about six
      seconds. What am I?
    answers: [bubble, soap bubble]
    hints:
      - It floats.
      - Touch it and it pops, leaving one soapy drop.

  unfair-friend:
    question: >-
      I take two children and can only ever raise one. Bring a much heavier friend, and you may be up there
      all day. What am I?
    answers: [seesaw, teeter totter, teeterboard]
    hints:
      - It lives in a playground.
      - It is a plank, balanced in the middle.

  leaner:
    question: >-
      Left alone I fall over, yet at speed I can carry you. You push my feet round and round, and steer me
      by the horns. What am I?
    answers: [bicycle, bike, cycle, pushbike]
    hints:
      - It has a saddle, and eats nothing.
      - It has two wheels and a chain.

  one-night:
    question: >-
      I waited a year in a cardboard tube. Then someone lit my tail, and I screamed up the sky and became a
      flower. "Ooh," they said. What am I?
    answers: [firework, rocket, skyrocket, firecracker, firework rocket]
    hints:
      - Dogs hide from it.
      - It goes off at festivals and at New Year.

  bag-house:
    question: >-
      I am a house that travels in a bag. My bones are packed separately, my door goes *zzzip*, and I lie
      awake with you listening to the rain. What am I?
    answers: [tent, camping tent]
    hints:
      - It is pinned to the grass.
      - Campers sleep in it.

  sinker:
    question: >-
      I am the one member of the crew they throw overboard on purpose. I bite the bottom, and the whole ship
      stays where it is put. What am I?
    answers: [anchor, ship's anchor]
    hints:
      - It is very heavy, and has a long chain.
      - Sailors have its hooked shape tattooed on their arms.

  late-opener:
    question: >-
      I ride on your back as you leave the aeroplane, rather early. You have never so badly wanted a present
      to open. What am I?
    answers: [parachute, chute]
    hints:
      - You pull a cord.
      - It spreads out above you, and you float down.

  sky-herd:
    question: >-
      I have been a rabbit, a ship and your uncle's face, all since lunch. When I turn grey and have a good
      cry, you take in the washing. What am I?
    answers: [cloud, rain cloud, storm cloud]
    hints:
      - Lie on the grass to watch it.
      - It is white and fluffy, and drifts across the sky.

  upside-down-garden:
    question: >-
      I grow downwards from the gutter, one drip at a time, and only in winter. By the thaw I am a glass
      dagger with a runny nose. What am I?
    answers: [icicle, icecicle]
    hints:
      - It is cold, clear and pointed.
      - It is a hanging spike of frozen water.

  comes-back:
    question: >-
      DIARY. Monday: threw the bent stick away. Tuesday: threw it away harder. Wednesday: bought a helmet.
      What is the stick called?
    answers: [boomerang]
    hints:
      - It spins as it flies, and always returns.
      - It was invented in Australia.
