areas:
  welcome:
    name: Welcome
    colour: "#8fa8d8"
    picture:
      palette: ["#0e1634", "#34508c", "#a8c0e8"]
      shows: A ship's deck before dawn, with the coast ahead.
      backdrop: deck
      lights: [moon, dusk]
      subjects: [{ icon: barrel, size: 100 }, { icon: cannon, size: 140 }, { icon: anchor, size: 115 }]
      props: [seagull, wooden-crate]
    map: |
      ~~.~~
      ~...~
      ~.#.~
      ~,,,~
      ~,,,~
    terrain:
      .:
        name: Main deck
        picture: { shows: "A ship's deck before dawn, with the coast ahead." }
        text:
          - Dew drips from the rigging. The east has begun to go grey.
          - A hen, the last of twelve, eyes the cook's door.
          - A sailor steps over your shadow, and begs its pardon.
      ",":
        name: Quarterdeck
        picture:
          shows: The quarterdeck, under the rigging.
          backdrop: deck
          subjects: [{ icon: ship-wheel, size: 125 }, { icon: chest, size: 90 }]
        text:
          - The wheel creaks. The helmsman smells land, and says it is mostly fish.
          - Nine days of wake lie between you and Maryland.
          - Your boots shine. They always do; you have seldom seen it done.
      "~":
        name: The sea
        blocked: You came to buy land. That is the other thing.
      "#":
        name: Mainmast
        blocked: The mast was here first.

places:
  great-cabin:
    area: welcome
    at: [3, 5]
    name: The Packet's Cabin
    picture:
      shows: A candle hangs over a table of maps and an account book.
      backdrop: parlour
      light: sash
      lightAt: 440
      subject: { icon: open-book, at: [480, 284], size: 70, look: lit, colour: "#f4e8c8" }
      props:
        - { icon: trestle-table, at: [500, 362], size: 200 }
        - { icon: sextant, at: [560, 284], size: 52 }
        - { icon: lantern-flame, at: [540, 170], size: 60, hung: true, inner: "#ffc46b" }
    text: >-
      One candle swings over a table of maps. Your account book lies where you can keep an eye on it.
    safe: true
    meet: { talk: title, when: { noFlag: errand } }
    things:
      colonel: { label: Talk to Rochester, talk: errand, when: { noFlag: errand } }
      book:
        label: Open your account book
        text: >-
          Bellevue, Maryland, in your own neat hand. Wheat, horses, spoons. One page lists the eleven
          people you hold in slavery. You keep that one pinned shut, so that the book will lie flat.
        first: [{ note: carroll }, { score: 25 }]
  binnacle:
    area: welcome
    at: [2, 4]
    name: The Binnacle
    sign: a small, steady lamp
    picture:
      shows: The wheel and the compass lamp, under the moon.
      backdrop: deck
      light: moon
      lightAt: 620
      subject: { icon: ship-wheel, at: [450, 345], size: 140 }
      props:
        - { icon: barrel, at: [590, 360], size: 80 }
        - { icon: lantern-flame, at: [590, 282], size: 60, inner: "#ffc46b" }
    text: >-
      The compass lamp throws the helmsman's shadow out to sea. It throws yours to the west, which is
      not where the lamp is pointing it.
    things:
      hand:
        label: Raise your hand
        text: You raise your hand. The shadow finishes what it was writing, and raises its own.
        first: { score: 25 }
        again: It is prompt this time. It knows it is being watched.
  bowsprit:
    area: welcome
    at: [3, 1]
    name: The Bow
    sign: steeples, low on the water
    picture:
      shows: Gulls wait on the rail as the town comes out of the dark.
      backdrop: deck
      light: dusk
      lightAt: 520
      subject: { icon: seagull, at: [560, 272], size: 70, flip: true }
      props:
        - { icon: seagull, at: [440, 272], size: 48 }
        - { icon: cauldron, at: [660, 370], size: 70 }
    text: >-
      Boston comes up out of the dark one steeple at a time. The cook is here with a pan, feeding the
      gulls his failures.
    things:
      cook:
        label: Beg some breakfast
        once: true
        text:
          who: Cook
          text: Johnnycake. It'll mend a man or a boat.
        first: { give: johnnycake, count: 2 }
  gangway:
    area: welcome
    at: [4, 2]
    name: The Gangway
    sign: a boat being lowered
    picture:
      shows: A boat waits beside the ship.
      backdrop: harbor
      light: moon
      lightAt: 380
      subject: { icon: tall-ship, at: [620, 325], size: 300 }
      props: [{ icon: sailboat, at: [440, 355], size: 100 }]
    text: >-
      The ship's boat knocks against the side. Rochester has gone ahead with the luggage, to see that
      nobody charges for it.
    things:
      ashore:
        label: Go ashore
        when: { flag: errand }
        text: You step down into the boat. It settles as if two had got in.
        goTo: long-wharf

dialogues:
  title:
    title: Keepers of the Western Door
    picture:
      shows: A traveller faces the sun over a waterfall, and a tall shadow faces him.
      backdrop: falls
      light: sun
      lightAt: 410
      subject: { icon: tricorn-traveller, at: [660, 384], size: 270, flip: true, colour: "#000000" }
      palette: ["#1c1440", "#884868", "#ffc078"]
    text:
      - "*Autumn, 1800.*"
      - >-
        You are Major Charles Carroll. No, the other one. Your cousin signed the Declaration of
        Independence; you have signed for a good deal of wheat.
      - >-
        Far to the west, a river falls ninety-six feet, and the land beside it is for sale. A man who
        walks that way at sunrise has his shadow in front of him. You have always been a late riser.
    options:
      start: { label: Start, next: errand }
  errand:
    person: rochester
    first: [{ note: rochester }, { note: the-errand }]
    text:
      - Colonel Rochester holds the map flat with a candlestick and a boot.
      - who: Rochester
        text: >-
          A hundred acres at the falls of the Genesee. Water enough to grind the bread of a nation. You,
          Fitzhugh and I, in thirds. Get the survey from Robert Morris, go and look, and if it's sound,
          sign for us.
      - who: Rochester
        text: >-
          It's a long way to go, Charles, for a man with a good bed. What do you want out of it?
    options:
      name:
        label: A town with my name on it
        say:
          who: Rochester
          text: Carrollville. Carrollburg. Well, we can settle that later.
        first: [{ flag: want-name }, { flag: errand }, { give: deed }, { score: 50 }]
      fortune:
        label: A fortune I made myself
        say:
          who: Rochester
          text: Yourself. Yes. That is how I always put it, too.
        first: [{ flag: want-fortune }, { flag: errand }, { give: deed }, { score: 50 }]
      sleep:
        label: I do not sleep well at Bellevue
        say:
          who: Rochester
          text: That's cheese. I had the same, and gave up cheese, and now I hardly notice it.
        first: [{ flag: want-sleep }, { flag: errand }, { give: deed }, { score: 50 }]
