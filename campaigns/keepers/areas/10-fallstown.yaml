areas:
  fallstown:
    name: Fallstown
    colour: "#f4b878"
    picture:
      palette: ["#1e1838", "#6c4c7c", "#f8b888"]
      shows: The shadows of unbuilt houses stand in a clearing.
      backdrop: trail
      lights: [dusk, moon]
      subjects:
        - { icon: clapboard-house, size: 220, look: ghost, colour: "#d8c8f0" }
        - { icon: steeple-hall, size: 260, look: ghost, colour: "#d8c8f0" }
        - { icon: grist-mill, size: 230, look: ghost, colour: "#d8c8f0" }
      props: [stump-regrowth, wooden-sign]
      fog: 0.5
    map: |
      #,,,~
      .,#,~
      ...,~
      .#..~
      #...~
    terrain:
      .:
        name: Streets to come
        picture: { shows: The shadows of unbuilt houses stand in a clearing. }
        text:
          - The shadow of a five-storey mill lies across the swamp. There is no mill.
          - You stand aside for the shadow of a wagon.
          - Ash trees, black water, and the shadows of ten thousand chimneys.
          - A raccoon washes its supper in the middle of Main Street.
      ",":
        name: Wet ledges
        picture:
          shows: Wet ledges beside the falls.
          backdrop: falls
          subjects: [{ icon: white-pines, size: 170 }, { icon: heron, size: 110 }, { icon: rock, size: 90 }]
          props: [stone-pile, reed]
        text:
          - The rock hums in your shins.
          - Spray blows over, and the lantern wears a ring.
          - >-
            There are seashells in the stone. Even the sea had this place once, and could not keep it.
      "~":
        name: The gorge
        blocked: Ninety-six feet. The survey is quite right.
      "#":
        name: Cedar swamp
        blocked: A bank will stand here one day. It already does not want you.
    danger: 40
    enemies: [millstone, cast-shadow]

places:
  allan-mill:
    area: fallstown
    at: [4, 5]
    name: Allan's Mill
    picture:
      shows: A ruined mill stands by the river before dawn.
      backdrop: river
      light: moon
      lightAt: 250
      subject: { icon: grist-mill, at: [425, 335], size: 260, tilt: 2 }
    text: >-
      The last hour of the night. One ruined mill is all there is of Fallstown, but the whole city's
      shadows have come early, and stand about waiting for their walls.
    safe: true
    person: allan
    first: { note: fallstown }
    things:
      talk: { label: Talk to Ebenezer Allan, talk: allan, when: { noFlag: met-allan } }
      bed: { label: Ask for bed and stores, shop: allan-loft }
  corner-stake:
    area: fallstown
    at: [2, 3]
    name: The Corner Stake
    sign: a rag on a stick
    picture:
      shows: A stick with a rag on it, beside an older path.
      backdrop: hills
      light: dusk
      lightAt: 400
      subject: { icon: flying-flag, at: [530, 360], size: 130, colour: "#b03828" }
      props: [{ icon: clapboard-house, at: [690, 305], size: 150, look: ghost, colour: "#d8c8f0" }]
    text: >-
      Here begin the Hundred Acres. You have come all this way for a stick with a rag on it. A path,
      much older, goes past without stopping.
    first: { note: hundred-acres }
    things:
      survey:
        label: Compare the survey
        text:
          - >-
            It is sound. It is the best mill seat in America. You had been hoping that it would be a
            swindle, and decide for you.
          - when: { flag: map-corrected }
            text: Lydia's pencil has made you wonder about the other blank parts.
          - when: { flag: rat-title }
            text: You think of the rat, who discovered a plank on Tuesday.
        first: { score: 50 }
  spray-ledge:
    area: fallstown
    at: [4, 3]
    name: The Ledge in the Spray
    sign: someone standing in the mist, or made of it
    picture:
      shows: A figure of spray stands in the falls.
      backdrop: falls
      light: moon
      lightAt: 400
      subject: { icon: wave-crest, at: [420, 335], size: 130, look: ghost, colour: "#e8fcff" }
      fog: 0.9
      palette: ["#07262e", "#1c7080", "#98e8e0"]
    text: >-
      The whole river goes by at arm's length, smooth as a horse's neck, and over. In the spray stands a
      figure that keeps being rubbed out and written again.
    person: genushio
    things:
      talk:
        label: Speak to the figure
        talk: genushio
        when: { noFlag: met-genushio }
  fishing-camp:
    area: fallstown
    at: [2, 1]
    name: The Fishing Place
    sign: a real fire, and a smell of breakfast
    picture:
      shows: A fire and a canoe below the falls.
      backdrop: falls
      light: dusk
      lightAt: 330
      subject: { icon: bark-canoe, at: [590, 362], size: 220 }
      props:
        - { icon: campfire, at: [300, 384], size: 66, look: lit, colour: "#ffa040" }
        - { icon: basket, at: [60, 378], size: 46 }
    text: >-
      Below the ledges a Seneca family is smoking fish. The land was sold twelve years ago, the
      grandmother says, but nobody told the fish, and somebody has to meet them.
    things:
      sit:
        label: Ask to warm your hands
        once: true
        text:
          - She moves over about four inches, and hands you a piece of bass.
          - who: Grandmother
            text: >-
              Your people keep telling us how sad it is that we are going. Where do they think we are
              going? I have a great-grandchild due in March.
        first: [{ rest: true }, { score: 50 }]
  high-falls:
    area: fallstown
    at: [4, 1]
    name: High Falls
    sign: thunder, and a grey line in the east
    picture:
      shows: A quill waits on a flat rock at the high falls.
      backdrop: falls
      light: sun
      lightAt: 410
      subject: { icon: quill-ink, at: [600, 292], size: 66, look: lit, colour: "#fff4dc" }
      props: [{ icon: stone-pile, at: [600, 378], size: 125 }]
    text:
      - A flat rock at the brink, just the height of a desk.
      - when: { noFlag: whole }
        text: Someone your size sits at it with a pen, waiting for enough light to exist by.
      - when: { noFlag: met-genushio }
        text: >-
          The spray is too thick to cross. Something in it, back along the ledge, wants a word.
      - when: { noFlag: met-allan }
        text: Allan, at the mill, knows where the footing is.
    things:
      face:
        label: Face your shadow
        talk: own-shadow
        when: { flag: [met-allan, met-genushio], noFlag: whole }
      pen: { label: Take up the pen, talk: last-choice, when: { flag: whole } }

shops:
  allan-loft:
    name: Allan's Loft
    person: allan
    text: The bed is flour sacks. They are as good as new, never having had flour in them.
    sells: [salve, cordial, spruce-beer, ginseng-tonic, dazzle, frost]
    buys: true
    rest: 10

dialogues:
  allan:
    person: allan
    first: { note: allan }
    text:
      - who: Allan
        text: >-
          I'm in Canada, if anyone asks. But a man comes back to where he failed, like a tongue to a
          tooth. I built the finest mill in the west, and there wasn't a soul within twenty miles who
          had any wheat.
      - who: Allan
        text: >-
          I've been King's man, and neighbour to the Seneca, and anybody's who was paying. I left a
          shadow on every side. Those are mine you'll meet in the swamp.
    options:
      rid:
        label: How did you get rid of them?
        say:
          who: Allan
          text: Moved house. It works very well, for about a week.
        next: allan-ask
      kill:
        label: Can a shadow be killed?
        say:
          who: Allan
          text: >-
            Put out every light in the world. Short of that, you can get it under your feet and own to
            it.
        next: allan-ask
  allan-ask:
    person: allan
    text:
      who: Allan
      text: >-
        Yours is at the brink, and signs at sunrise. Keep to the white stones, and sleep here first. Now
        tell me something, you've been on that river at night. Was I a fool? Does anything ever get
        ground here?
    options:
      truth:
        label: You were only early
        say:
          who: Allan
          text: "*Early.* Thirty things I've been called, and never that. Here, take the good bottle."
        first: [{ flag: met-allan }, { give: cordial }, { score: 100 }]
      hard:
        label: Yes, and others get the credit
        say:
          who: Allan
          text: You too, eh? Then we'll split a tonic. You have the inside and I'll keep the cork.
        first: [{ flag: met-allan }, { give: ginseng-tonic }, { score: 100 }]
  genushio:
    person: genushio
    first: { note: genushio }
    text:
      - who: Genushio
        text: >-
          Do not take off your hat. I am no spirit of the Seneca; they have their own word for this
          valley, and say it properly. I am what the clerks wrote down. Spell a place wrong on enough
          deeds, and something has to answer to it.
      - who: Genushio
        text: I have been bought four times and never looked at. Would you? Tell me what you see.
    options:
      power:
        label: Power for forty mills
        say:
          who: Genushio
          text: Yes. That is in the deeds. I hoped that there might be something else.
        next: genushio-door
      look:
        label: Put down the survey and look
        say: >-
          Brown water turns green at the lip, then white, then air. It is not *for* anything. You look
          until you are wet through, and the figure, for a moment, holds still.
        first: [{ flag: looked }, { score: 100 }]
        next: genushio-door
  genushio-door:
    person: genushio
    text:
      - who: Genushio
        text: >-
          Now I will tell you what I know, being made of small print. There is no such thing as a clear
          title. There is only one with the people left out. Your shadow is everything that you left
          out, and you cannot beat it by being the other one.
    options:
      how:
        label: Then what do I say to it?
        say:
          who: Genushio
          text: What does anyone say at the foot of a deed? Who you are.
        first: [{ flag: met-genushio }, { score: 100 }]
      ready:
        label: Let me through
        say: The spray parts like a page turning.
        first: [{ flag: met-genushio }, { score: 100 }]
  own-shadow:
    title: Your Own Shadow
    text:
      - It has the deed spread on the rock. You had not felt it leave your pocket.
      - who: Shadow
        text: >-
          Go home, Charles. I sold the girl and mended the roof, and you were dry. I shall do this too.
          You may go on being a pleasant man to whom things come.
      - when: { flag: riddance }
        who: Shadow
        text: "*Good riddance*, I think you said."
      - when: { flag: bargain }
        who: Shadow
        text: What a pretty pin.
      - when: { flag: laughed }
        who: Shadow
        text: You laughed, on the river. I did not care for that.
      - The rim of the sun shows. It dips the pen.
    options:
      own:
        label: I sold her. That was I
        say:
          who: Shadow
          text: Say that, and you will have to carry it. All of it, up every stair.
        first: { flag: owned-it }
        fight: own-shadow
        won:
          - { flag: whole }
          - { flag: earned, when: { flag: [gave-account, no-pledge, read-names] } }
          - { score: 300 }
        next: last-choice
      pen:
        label: Give me back my pen
        fight: own-shadow
        won:
          - { flag: whole }
          - { flag: earned, when: { flag: [gave-account, no-pledge, read-names] } }
          - { score: 300 }
        next: last-choice
      wait: { label: Step back into the spray }
  last-choice:
    title: Sunrise
    first: { note: endings }
    picture:
      shows: Sunrise at the falls. A quill and the deed lie on the rock.
      backdrop: falls
      light: sun
      lightAt: 410
      subject: { icon: scroll-unfurled, at: [580, 295], size: 70, look: lit, colour: "#fff6e4" }
      props:
        - { icon: stone-pile, at: [600, 378], size: 125 }
        - { icon: quill-ink, at: [650, 310], size: 56 }
      palette: ["#382040", "#b06058", "#ffd890"]
    text:
      - >-
        It lies down, and fits itself to your heels. The weight comes up through your legs like cold
        water. You weigh exactly what you have done.
      - when: { flag: owned-it }
        text: It gives no more trouble. It only wanted to be introduced.
      - >-
        The sun is up. On the rock lie the deed, the account book and one pen. Whatever is written next,
        there will be nobody else to have written it.
    options:
      sign:
        label: Sign for the Hundred Acres
        first: { score: 200 }
        next: ending-deed
      leave:
        label: Give the deed to the river
        first: { score: 200 }
        next: ending-river
      free:
        label: Turn it over and free the eleven
        when: { flag: earned }
        first: { score: 300 }
        next: ending-names
      wish:
        label: Try to write something better
        when: { noFlag: earned }
        refuse: >-
          The pen will not go. It would take a man who had given Cornplanter the paper, refused
          Fitzhugh's bond and read Xentha the page. You had three chances to be him.
  ending-deed:
    name: The Deed
    title: The End
    ending: true
    picture:
      shows: Mills and a steeple crowd around the falls.
      backdrop: falls
      light: moon
      lightAt: 130
      subject: { icon: grist-mill, at: [620, 345], size: 270, inner: "#ffc46b" }
      props:
        - { icon: steeple-hall, at: [745, 330], size: 250, inner: "#ffc46b" }
        - { icon: clapboard-house, at: [60, 300], size: 190, inner: "#ffc46b" }
      weather: snow
      palette: ["#17181d", "#535866", "#c4c9d4"]
    text:
      - >-
        You sign. The mills come, and the streets rise up to meet their shadows. It is a fine city, and
        it is called Rochester. You never live there.
      - when: { flag: looked }
        text: The falls are walled in with mills. You alone remember the water, green at the lip.
      - when: { flag: want-name }
        text: They give you a street, and later rename it.
      - when: { flag: pledged }
        text: >-
          The mills are slow to pay. In the third year the bank takes Ben and Young Tom. This time you
          attend.
      - when: { flag: no-pledge }
        text: >-
          The eleven are not sold. They are not freed, either. You mean to see to it every spring.
      - when: { flag: gave-account }
        text: When men come for the last Seneca land, Cornplanter has a paper on the table.
      - when: { noFlag: gave-account }
        text: When men come for the last Seneca land, Cornplanter meets them without your help.
      - The Seneca keep the Western Door still.
      - when: { flag: bargain }
        text: You are called a man of your time. You sleep beautifully, and wake up tired.
      - >-
        Each autumn a tin lantern arrives at Bellevue, with no letter. You have a shelf of them. Some
        evenings you light one, and sit with your shadow, two old partners who know just what it cost,
        and who paid.
  ending-river:
    name: The River
    title: The End
    ending: true
    picture:
      shows: A sheet of paper sails out over the falls.
      backdrop: falls
      light: dusk
      lightAt: 560
      subject: { icon: scroll-unfurled, at: [430, 235], size: 66, look: lit, colour: "#fff6e4", tilt: 30 }
      props: [{ icon: heron, at: [660, 370], size: 115, flip: true }]
      palette: ["#0c2c38", "#2c8088", "#d0f0d0"]
    text:
      - The deed goes over the falls like a gull. For a whole minute you feel clean.
      - >-
        Rochester has another drawn up. The city comes just the same, and not an acre goes back. The
        Seneca, who were not waiting on your conscience, keep the Western Door still.
      - when: { flag: lied }
        text: Cornplanter remembers you, briefly, as a man who sweated.
      - when: { flag: gave-account }
        text: Cornplanter puts Morris's paper to work, and does not mention you.
      - when: { flag: confessed }
        text: Cornplanter remembers that you told the truth, once it was no use.
      - when: { flag: pledged }
        text: >-
          The bond is void, so nobody is sold. You are thanked for this, and have to stand there.
      - when: { flag: pond }
        text: You own one pond in New York. It is the only land you never lose sleep over.
      - >-
        You ride home. At dusk you come up the drive at Bellevue, and Dinah is lighting the lamps.
      - when: { flag: read-names }
        text: >-
          You know her name, and whose mother she is. She looks at your face and asks if you have seen
          her girl.
      - when: { noFlag: read-names }
        text: She has a way of trimming a wick that you have seen somewhere lately.
      - >-
        You went five hundred miles to refuse one wrong, and the older one is here, where you live. You
        stand on the step with the book under your arm. Your shadow goes in first.
  ending-names:
    name: The Names
    title: The End
    ending: true
    picture:
      shows: The sun rises on an open road, and on a written sheet.
      backdrop: hills
      light: sun
      lightAt: 430
      subject: { icon: scroll-unfurled, at: [610, 335], size: 130, look: lit, colour: "#fff6e4" }
      props: [{ icon: quill-ink, at: [710, 362], size: 85 }]
      palette: ["#402030", "#b86838", "#ffe090"]
    text:
      - >-
        On the back of the deed you write that eleven people are free, and were owed it always. It takes
        one sheet. The last word is *Lucy*.
      - >-
        With the back wages, it takes Bellevue too. Others buy the falls. The Seneca keep the Western
        Door still, and Morris's paper with it.
      - >-
        Nobody thanks you. Old Peter asks what kept you. Ben is gone before you finish reading.
      - when: { has: whole-shade }
        text: Cecil's paper figures, when you next unfold them, have let go of your collar.
      - when: { flag: bargain }
        text: >-
          Splitfoot's pin never does come out. You leave it in the coat, and the coat on a fence.
      - when: { flag: asked-debt }
        text: Xentha sends her bill. It is correct.
      - when: { flag: held-ladder }
        text: You find work in an orchard. You can hold a ladder.
      - >-
        In May you drive Dinah north, because she tells you to. At the lamp shop she gets down without
        your hand. The wheel stops. The door shuts, and what is said behind it is not yours.
      - >-
        You turn the wagon. It is early, and your shadow goes ahead of you, the size of a man.
      - "*History records no such morning. The pen was there all the same.*"
