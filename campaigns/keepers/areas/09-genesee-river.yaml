areas:
  genesee-river:
    name: Genesee River
    colour: "#5f8fb8"
    picture:
      palette: ["#0a1430", "#28508c", "#88c0e8"]
      shows: The river slides between black pines at night.
      backdrop: river
      lights: [moon, dusk]
      subjects:
        - { icon: bark-canoe, size: 220 }
        - { icon: dead-wood, size: 210 }
        - { icon: rock, size: 100 }
      props: [reed, heron]
      fog: 0.5
    map: |
      #,.~~
      #,..~
      ~..,#
      ~..,#
      #,..~
      #,,.~
    terrain:
      .:
        name: Slow water
        picture: { shows: The river slides between black pines at night. }
        text:
          - The river runs north, as if it had been told something.
          - You pole through the reflections of stars, and they close up behind you.
          - A light keeps pace with the boat, about six feet down.
          - Far ahead there is a sound like a long breath, never drawn in.
      ",":
        name: Reed shallows
        picture:
          shows: Reeds stand in the misty shallows.
          backdrop: river
          subjects:
            - { icon: reed, size: 150 }
            - { icon: heron, size: 135 }
            - { icon: log, size: 100, tilt: 35 }
          props: [reed, grass]
          fog: 0.8
        text:
          - A heron stands on its own reflection, to keep it from wandering.
          - The reeds whisper. You catch *Hagar*, and *Ben*.
          - The mist smells of coal smoke, from chimneys not yet built.
      "~":
        name: Driftwood
        blocked: Whole trees lie locked together, grinding their teeth.
      "#":
        name: Clay bank
        blocked: Thirty feet of wet clay, with swallows' holes for footing.
    danger: 28
    enemies: [drowned-lantern, snag]

places:
  landing:
    area: genesee-river
    at: [4, 6]
    name: The Boatman's Landing
    picture:
      shows: A boat waits at a landing at dusk.
      backdrop: river
      light: dusk
      lightAt: 420
      subject: { icon: bark-canoe, at: [500, 355], size: 230 }
      props:
        - { icon: log-cabin, at: [700, 290], size: 150, inner: "#ffc46b" }
        - { icon: lantern-walker, at: [290, 375], size: 135, flip: true }
      palette: ["#181838", "#585088", "#e8a890"]
    text: >-
      Dusk. The boatman will lend you a skiff but will not come. The river gets ahead of itself at
      night, he says; he once caught a fish there that he had not yet heard of.
    safe: true
    first: { note: genesee }
    things:
      stores: { label: See the boatman's stores, shop: boatman }
  window:
    area: genesee-river
    at: [2, 5]
    name: The Window in the Mist
    sign: a lit window, with no house
    picture:
      shows: A bedroom window hangs over the water, with a candle in it.
      backdrop: river
      light: sash
      lightAt: 420
      subject: { icon: candle-holder, at: [420, 212], size: 56, inner: "#ffc46b" }
      fog: 0.7
    text: >-
      A bedroom window hangs over the water, with a candle in it. The calendar on the wall inside says
      1848.
    things:
      knock:
        label: Knock on the boat
        talk: fox-sisters
        when: { noFlag: met-foxes }
  beaver-lodge:
    area: genesee-river
    at: [4, 4]
    name: The Trapper's Skiff
    sign: a boat in a tree
    picture:
      shows: A skiff is lodged high in a dead tree.
      backdrop: river
      light: moon
      lightAt: 360
      subject: { icon: dead-wood, at: [560, 345], size: 280 }
      props:
        - { icon: bark-canoe, at: [565, 190], size: 210, look: lit, colour: "#c89860", tilt: 14 }
        - { icon: wooden-sign, at: [690, 360], size: 66 }
    text: >-
      The spring flood left a skiff in a sycamore. A surveyor has since come by, and given it a lot
      number.
    things:
      climb:
        label: Climb up to it
        once: true
        text: >-
          A pelt, a corked bottle, and a note. *Take them. I have gone home to ask if she will still
          have me.*
        first: [{ give: beaver-pelt }, { give: cordial }, { score: 50 }]
  sandbar:
    area: genesee-river
    at: [2, 3]
    name: The Sandbar
    sign: a small fire, burning without wood
    picture:
      shows: A card table with one candle stands on a sandbar.
      backdrop: shore
      light: moon
      lightAt: 290
      subject: { icon: candle-holder, at: [420, 284], size: 52, look: lit, colour: "#ffd890" }
      props: [{ icon: trestle-table, at: [420, 362], size: 200 }]
      weather: embers
      palette: ["#200c20", "#6c2840", "#e88860"]
    text:
      - Neat hoofprints cross the sand, in pairs. They lead to a card table.
      - when: { noFlag: met-foxes }
        text: A card on it says, *Back when you have seen the window.*
    person: splitfoot
    things:
      talk:
        label: Talk to the gentleman
        talk: splitfoot
        when: { flag: met-foxes, noFlag: met-splitfoot }
  rapids:
    area: genesee-river
    at: [3, 1]
    name: The Rapids
    sign: white water in the dark
    picture:
      shows: The river breaks white among rocks.
      backdrop: river
      light: moon
      lightAt: 600
      subject: { icon: wave-crest, at: [510, 362], size: 150, look: ghost, colour: "#d8f0ff" }
      props: [{ icon: rock, at: [660, 365], size: 110 }, { icon: rock, at: [390, 335], size: 60 }]
      weather: rain
      fog: 0.8
    text:
      - The river wrinkles, and begins to hurry.
      - when: { noFlag: met-splitfoot }
        text: Each time you try it, an eddy hands you courteously back towards the sandbar.
      - when: { flag: undertow-beaten }
        text: There is a path on the west bank, and a line of footprints with no depth.
    things:
      run:
        label: Run the rapids
        talk: undertow
        when: { flag: met-splitfoot, noFlag: undertow-beaten }
      land:
        label: Walk to the falls
        goTo: allan-mill
        when: { flag: undertow-beaten }

shops:
  boatman:
    name: The Boatman's Shed
    text: He asks for payment in advance. It is nothing personal; it is the rapids.
    sells: [salve, cordial, spruce-beer, ginseng-tonic, frost]
    buys: true
    rest: 12

dialogues:
  fox-sisters:
    person: fox-sisters
    first: { note: fox-sisters }
    text:
      - You knock twice. Two girls in nightgowns come to the glass.
      - who: Kate
        text: Maggie, there's one in a *boat*.
      - who: Maggie
        text: >-
          Hush. Sir, the house is full of people who've lost somebody, and they all look at us. It's a
          great deal, at our age. We always have to do the answering. Would you answer one, and then you
          may ask one?
      - who: Kate
        text: Is there anything you'd like passed on?
    options:
      kind:
        label: Say that I meant well
        say:
          who: Maggie
          text: They all say that, sir. We've had to give it its own knock.
        next: fox-answer
      names:
        label: Give them the eleven names
        when: { flag: read-names }
        say: >-
          Kate writes them on the frosted pane, and asks if Lucy has an *e*. She would be fifty now,
          Maggie says. She might be anywhere.
        first: [{ score: 75 }]
        next: fox-answer
      none:
        label: I am not dead yet
        say:
          who: Kate
          text: Oh! Then you could still *do* something.
        next: fox-answer
  fox-answer:
    person: fox-sisters
    text:
      - who: Carroll
        text: Is there a town at the falls?
      - who: Maggie
        text: >-
          A city! Our sister lives there. It has mills and gaslight and meetings against slavery.
      - who: Carroll
        text: And what is it called?
      - who: Kate
        text: Why, Rochester.
    options:
      carroll:
        label: Is nothing called Carroll?
        say: >-
          They confer. Kate thinks there was one who signed the Declaration. The candle goes out.
        first: [{ flag: met-foxes }, { score: 100 }]
      laugh:
        label: Laugh until the boat rocks
        say: >-
          *We can settle that later.* You laugh till it hurts, and when you have wiped your eyes there
          is only mist.
        first: [{ flag: met-foxes }, { flag: laughed }, { score: 100 }]
  splitfoot:
    person: splitfoot
    first: { note: splitfoot }
    text:
      - A gentleman in grey is playing patience, and cheating.
      - who: Splitfoot
        text: >-
          Splitfoot. I borrowed it from a child; she and her believers are nothing to do with me, worse
          luck. *Rochester!* And you did all the walking.
      - when: { flag: want-name }
        who: Splitfoot
        text: When it was the one thing that you asked for.
      - when: { flag: want-sleep }
        who: Splitfoot
        text: And still not sleeping, I see.
    options:
      soul:
        label: I suppose you want my soul
        say:
          who: Splitfoot
          text: In that condition? No, no. I deal in small goods.
        next: splitfoot-offer
      made:
        label: Did you make my shadow?
        say:
          who: Splitfoot
          text: I have never made anything. I come round afterwards and admire.
        next: splitfoot-offer
  splitfoot-offer:
    person: splitfoot
    text:
      - He lays a silver pin on the table.
      - who: Splitfoot
        text: >-
          For the page. This one never comes out. You will be called *a man of his time*, and sleep like
          a pudding. I ask nothing; I even pay. Only say after me, *Nobody could have known better.*
      - when: { flag: met-elias }
        text: You think of Elias, who is of your time. So is Xentha.
    options:
      take:
        label: Nobody could have known better
        say: >-
          It slips out like an oyster. He pays you fifty in gold, and the pin is in your cuff, though
          you did not see it move.
        first:
          - { give: silver-pin }
          - { gold: 50 }
          - { flag: bargain }
          - { flag: met-splitfoot }
          - { score: 50 }
      refuse:
        label: Eleven people knew better
        say:
          who: Splitfoot
          text: >-
            Oh, if you are going to count *them*. Well, I shall keep it. There is always a demand.
        first: [{ flag: met-splitfoot }, { score: 150 }]
  undertow:
    title: The Undertow
    text:
      - The skiff stops dead in running water. Something has it by the keel, quite gently.
      - who: Undertow
        text: >-
          Ship your oar. It is all going the one way. If you do not buy, another will. If you free them,
          what of the rest? One man cannot turn a river. Lie down, and be carried.
      - It is the most reasonable voice that you ever heard.
      - when: { flag: one-sheet }
        text: "*One sheet of paper*, Elias said. You feel about for the oar."
    options:
      row:
        label: Row
        fight: undertow
        won:
          - { flag: undertow-beaten }
          - { score: 200 }
          - say: >-
              You crawl out on the stones. It was right, and you have not turned the river. You have
              only got out of it.
      back: { label: Back water }
