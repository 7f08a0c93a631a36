areas:
  mohawk-trail:
    name: Mohawk Trail
    colour: "#7fb7b0"
    picture:
      palette: ["#0a2228", "#2a6468", "#b0e0d0"]
      shows: A narrow trail runs under dark hemlocks.
      backdrop: trail
      lights: [moon, dusk, shaft]
      subjects:
        - { icon: deer, size: 125 }
        - { icon: white-pines, size: 250 }
        - { icon: dead-wood, size: 210 }
      props: [mushrooms, fox, stump-regrowth]
      fog: 0.5
    map: |
      ,,,,##
      ,#,,.#
      ,,#...
      #...#.
      ##....
    terrain:
      .:
        name: Hemlock woods
        picture: { shows: A narrow trail runs under dark hemlocks. }
        text:
          - The path is a foot wide and a foot deep. That took more than one lifetime.
          - Under the hemlocks it has been evening all day.
          - Wherever you think the path should go, it has already thought better.
          - A paw print, filling slowly with water.
      ",":
        name: The high ledges
        picture:
          shows: Bare ledges, with ridge behind ridge.
          backdrop: hills
          subjects:
            - { icon: rock, size: 130 }
            - { icon: white-pines, size: 250 }
            - { icon: stone-pile, size: 130 }
          props: [raven, grass]
          weather: snow
          lights: [moon, dusk]
        text:
          - Every twig wears a sleeve of ice.
          - Ridge behind ridge behind ridge, like a sum that will not come out.
          - Your shadow is pulling. You can feel it in your heels.
      "#":
        name: Cliff
        blocked: The trail goes round. It has its reasons.
    danger: 28
    enemies: [catamount, rime-wight]

places:
  trail-foot:
    area: mohawk-trail
    at: [6, 5]
    name: The Last Store
    picture:
      shows: A log store at the end of the wagon road.
      backdrop: trail
      light: dusk
      lightAt: 380
      subject: { icon: log-cabin, at: [560, 340], size: 240, inner: "#ffc46b" }
      props:
        - { icon: old-wagon, at: [360, 350], size: 120 }
        - { icon: barrel, at: [710, 370], size: 56 }
    text: >-
      Here the wagon road gives up. The storekeeper sells what people will need on the mountain, and
      buys what they can no longer face carrying.
    safe: true
    first: { note: mohawk-trail }
    things:
      store: { label: Go in, shop: last-store }
  cold-spring:
    area: mohawk-trail
    at: [3, 4]
    name: The Cold Spring
    sign: a horn cup on a branch
    picture:
      shows: A spring runs from the rock into a shining pool.
      backdrop: trail
      light: pool
      lightAt: 500
      subject: { icon: waterfall, at: [520, 335], size: 160, look: lit, colour: "#c8f4ff" }
      props:
        - { icon: rock, at: [640, 350], size: 130 }
        - { icon: stone-pile, at: [410, 350], size: 80 }
    text: >-
      Water comes out of the rock so cold that it rings. Someone has left a cup, and for years everyone
      has left it.
    things:
      drink:
        label: Drink, and leave the cup
        once: true
        text: >-
          It hurts your teeth and does you good to the boots. You caught yourself wondering what the
          spring would fetch.
        first: [{ rest: true }, { score: 25 }]
  lydia-camp:
    area: mohawk-trail
    at: [5, 3]
    name: The Old Orchard
    sign: smoke among apple trees
    picture:
      shows: A campfire among old apple trees.
      backdrop: trail
      light: moon
      lightAt: 290
      subject: { icon: fruit-tree, at: [425, 335], size: 190 }
      props:
        - { icon: campfire, at: [300, 372], size: 70, look: lit, colour: "#ffa040" }
        - { icon: chest, at: [480, 375], size: 52 }
        - { icon: fruit-tree, at: [50, 320], size: 140 }
    text: >-
      Grey apple trees stand in the forest, in rows. A woman in a travelling cloak is pruning one, with
      her horse and a box of schoolbooks waiting.
    person: lydia
    things:
      talk: { label: Talk to the woman, talk: lydia, when: { noFlag: met-lydia } }
  hairpin:
    area: mohawk-trail
    at: [3, 1]
    name: The Wind's Elbow
    sign: a pack frame hanging in a tree
    picture:
      shows: A tall clock stands abandoned on a mountain bend.
      backdrop: hills
      light: moon
      lightAt: 620
      subject: { icon: long-case-clock, at: [490, 355], size: 190, tilt: 7, inner: "#ffc46b" }
      props:
        - { icon: chest, at: [600, 368], size: 70 }
        - { icon: white-pines, at: [730, 350], size: 220 }
      weather: snow
    text: >-
      The trail doubles back above a great deal of air. Travellers have lightened their loads here.
      There is a clock, a harp case, and a portrait of somebody's aunt.
    things:
      search:
        label: Look behind the aunt
        once: true
        text: A silver buckle and a pot of salve. You turn her to face the view.
        first: [{ give: silver-buckle }, { give: salve }, { score: 25 }]
  summit:
    area: mohawk-trail
    at: [1, 2]
    name: The Western Summit
    sign: bare rock and red sky
    picture:
      shows: A cairn on the summit, with blue ridges beyond.
      backdrop: hills
      light: sun
      lightAt: 420
      subject: { icon: stone-pile, at: [590, 355], size: 125 }
      props: [{ icon: raven, at: [590, 256], size: 44, flip: true }]
      fog: 0.8
      palette: ["#182848", "#5078a8", "#e0e8e8"]
    text:
      - All New York lies below, blue as smoke.
      - when: { noFlag: met-lydia }
        text: The way down is lost in cloud. Whoever lit that fire in the orchard may know it.
      - when: { flag: shadow-loose }
        text: The sun shines on you, and on the rock behind you, just the same.
    things:
      turn:
        label: Wait for the dawn
        talk: long-shadow
        when: { flag: met-lydia, noFlag: shadow-loose }
      down:
        label: Follow it down to Bath
        when: { flag: shadow-loose }
        text: Twelve days of bad road. At every inn they say how well you looked yesterday.
        goTo: bath-square

shops:
  last-store:
    name: The Last Store
    text: There is another in nine miles, but the sign was already painted.
    sells: [johnnycake, salve, spruce-beer, hare-foot, buff-coat]
    buys: true
    rest: 8

dialogues:
  lydia:
    person: lydia
    text:
      - who: Lydia
        text: >-
          My grandmother planted these. I keep a school now, a long way west, but I come each fall. The
          man who has the deed thinks they prune themselves.
      - She glances at your survey, where the road to the falls is drawn.
      - who: Lydia
        text: >-
          *Vacant wilderness.* I am Mohican, Major. You have been walking on our road for two days, and
          you are standing in our pie.
    options:
      correct:
        label: Hand her the pencil
        say: >-
          She strikes out two words, writes MOHICAN LAND, and corrects the spelling of a river. It gives
          her nothing back, she says, but she hates an error.
        first: [{ flag: map-corrected }, { score: 75 }]
        next: lydia-ward
      excuse:
        label: I did not draw the map
        say:
          who: Lydia
          text: No. I have never met the man who did. Only the ones who follow it.
        next: lydia-ward
  lydia-ward:
    person: lydia
    text:
      - who: Lydia
        text: >-
          Keep left at the summit. And your lantern has a shutter you are not using. No, it is not
          ancient wisdom; it is on the back of the card. Does nobody turn things over?
      - >-
        The shutter throws a ring of light around you, hard as a barrel hoop. This is **Ward**.
    options:
      thank:
        label: Thank her, and hold the ladder
        say: >-
          You hold it for an hour. It is the first work you have done this year, and she has to tell you
          how.
        first: [{ give: ward }, { flag: met-lydia }, { flag: held-ladder }, { score: 50 }]
      pay:
        label: Offer to pay for the lesson
        say:
          who: Lydia
          text: >-
            No, thank you. When your people pay for something, we find afterwards that it was something
            else.
        first: [{ give: ward }, { flag: met-lydia }, { score: 50 }]
  long-shadow:
    title: The Long Shadow
    text:
      - >-
        The sun comes up behind you, and your shadow runs out west for eleven miles. Then the far end of
        it stands up.
      - who: Shadow
        text: >-
          Thirty-three years I have carried whatever you would rather not. I do the owning, and you do
          the manners. Why should I walk behind?
      - when: { flag: denied }
        who: Shadow
        text: "*Nothing whatever*, you told the Constable. I was lying right there."
      - when: { flag: declared }
        who: Shadow
        text: "*Since spring*, you told the Constable. I was at your christening."
    options:
      hold:
        label: Stand on its heels
        fight: long-shadow
        won: [{ flag: shadow-loose }, { score: 150 }]
        next: shadow-gone
      back: { label: Get behind a rock }
  shadow-gone:
    title: The Western Summit
    text:
      - >-
        There is a sound like a seam going. You look down, and your boots stand on bare sunlight. Far
        below, something touches its hat to you.
      - >-
        It has your face, your credit and your signature. You have never felt so light, or so little.
    options:
      relief:
        label: Good riddance
        say: You say it quite loudly. The mountain does not trouble to echo.
        first: { flag: riddance }
      chase:
        label: It means to sign in my name
        say: And it will ask no questions, and it does not stop for meals.
