areas:
  new-jerusalem:
    name: New Jerusalem
    colour: "#f2e6c4"
    picture:
      palette: ["#30304c", "#8c8498", "#fcecc8"]
      shows: A swept lane between plain, neat houses.
      backdrop: clearing
      lights: [dusk, sun]
      subjects:
        - { icon: clapboard-house, size: 210, inner: "#ffc46b" }
        - { icon: well, size: 130 }
        - { icon: fruit-tree, size: 190 }
        - { icon: beehive, size: 110 }
      props: [basket, sheep, wood-pile]
    map: |
      ,,..~
      ,#..~
      ....~
      .,#.~
      ,,...
    terrain:
      .:
        name: Swept lanes
        picture: { shows: "A swept lane between plain, neat houses." }
        text:
          - Nobody tries to sell you anything. It is like a noise stopping.
          - A woman goes by with a plough team, and nods as to an equal.
          - The doors have latches, and no locks.
          - Children would point at a man with no shadow. These people just leave room for it.
      ",":
        name: Wheat stubble
        picture:
          shows: Reaped fields behind a rail fence.
          backdrop: field
          subjects:
            - { icon: wheat, size: 125 }
            - { icon: old-wagon, size: 160 }
            - { icon: great-elm, size: 250 }
          props: [pumpkin, basket]
        text:
          - The harvest is in. Everyone who reaped it will eat some.
          - Geese go over, arguing about the route.
          - Frost lies in the shade of each fence post. None lies behind you.
      "~":
        name: The lake
        blocked: The lake is busy holding the sky.
      "#":
        name: Barn
        blocked: Full to the doors.

places:
  guest-house:
    area: new-jerusalem
    at: [5, 5]
    name: The Strangers' House
    picture:
      shows: A long table and a clean bed, by the fire.
      backdrop: parlour
      light: hearth
      lightAt: 420
      subject: { icon: bed, at: [670, 372], size: 160 }
      props:
        - { icon: trestle-table, at: [400, 362], size: 200 }
        - { icon: candle-holder, at: [340, 284], size: 42, inner: "#ffc46b" }
    text: >-
      A long table and a row of clean beds. Your shadow came as far as the gate, they say, and asked for
      the lamp-maker. When she came out, it ran.
    safe: true
    first: { note: jerusalem }
    things:
      stay: { label: Ask for bed and stores, shop: strangers-house }
  woodpile:
    area: new-jerusalem
    at: [4, 3]
    name: The Woodpile
    sign: the knock of an axe
    picture:
      shows: Split wood is stacked beside a cabin.
      backdrop: clearing
      light: dusk
      lightAt: 280
      subject: { icon: wood-pile, at: [425, 362], size: 130 }
      props: [{ icon: stump-regrowth, at: [300, 372], size: 56 }]
    text: >-
      A man in a broad grey hat is paying for his night's lodging in kindling. He has paid for about a
      month.
    person: elias
    things:
      talk: { label: Talk to Elias, talk: elias, when: { noFlag: met-elias } }
  friends-house:
    area: new-jerusalem
    at: [3, 1]
    name: The Friend's House
    sign: a plain house with the door open
    picture:
      shows: One plain chair on bare boards, in the light of a window.
      backdrop: parlour
      light: sash
      lightAt: 340
      subject: { icon: wooden-chair, at: [425, 355], size: 125 }
      palette: ["#3c3a48", "#a09c98", "#fff4dc"]
    text: >-
      Bare boards, scrubbed white. A saddle waits by the door. People come here with boundary quarrels
      and with grief, and stand in the same line.
    person: friend
    things:
      talk: { label: Talk to the Friend, talk: friend, when: { noFlag: met-friend } }
  lamp-shop:
    area: new-jerusalem
    at: [1, 3]
    name: The Lamp Shop
    sign: a window throwing rainbows
    picture:
      shows: Lamps and lenses hang from every rafter.
      backdrop: shop
      light: lamps
      lightAt: 430
      subject: { icon: lantern-flame, at: [420, 284], size: 95, inner: "#ffc46b" }
      props:
        - { icon: trestle-table, at: [420, 362], size: 200 }
        - { icon: soap-bubble, at: [300, 200], size: 44, look: lit, colour: "#fff0c0", hung: true }
        - { icon: soap-bubble, at: [510, 215], size: 34, look: lit, colour: "#fff0c0", hung: true }
      palette: ["#26170e", "#7a4e24", "#e0b060"]
    text:
      - >-
        Lenses hang from every rafter, and the room swims with small suns. Over the door is one letter,
        **X**.
      - when: { noFlag: met-friend }
        text: The grinding wheel does not stop. A voice says that strangers see the Friend first.
    person: xentha
    things:
      talk:
        label: Talk to the lamp-maker
        talk: xentha
        when: { flag: met-friend, noFlag: met-xentha }
  north-stile:
    area: new-jerusalem
    at: [1, 5]
    name: The Stile
    sign: three steps over a fence
    picture:
      shows: A basket is left at the last fence before the woods.
      backdrop: trail
      light: dusk
      lightAt: 480
      subject: { icon: rail-fence, at: [540, 362], size: 300 }
      props: [{ icon: basket, at: [550, 280], size: 48, look: lit, colour: "#ffd890" }]
    text: >-
      The last fence. Beyond it a wood road goes back towards the river. On the top step is a loaf, left
      daily for anyone passing who would rather not be seen.
    things:
      loaf:
        label: Leave the loaf for them
        once: true
        text: >-
          You have advertised for such people, in your time, with a description of their scars. You
          leave the loaf. It is not much to be proud of, and you are not.
        first: { score: 25 }
      go: { label: Go down to the river, goTo: landing, when: { flag: met-xentha } }

shops:
  strangers-house:
    name: The Strangers' House
    text: The poor stay free. The sister at the table looks at your boots, and names a figure.
    sells: [johnnycake, salve, cordial, ginseng-tonic, spectacles]
    buys: true
    rest: 5

dialogues:
  elias:
    person: elias
    first: { note: quakers }
    text:
      - who: Elias
        text: >-
          I am only a guest. I am a Quaker, and these are the Friend's people; we differ, and they make
          better bread. I go to teach at Cornplanter's town. He has sent a list of what he wants taught,
          and what he does not.
      - who: Elias
        text: >-
          Thee looks like a man with a stone in his shoe. Will thee sit a while? I shan't say anything.
    options:
      sit:
        label: Sit with him
        say: You sit. You think of several good replies to things that he has not said.
        next: elias-quiet
      argue:
        label: I am thought a kind master
        say:
          who: Elias
          text: I expect so. Who was asked?
        next: elias-quiet
  elias-quiet:
    person: elias
    text:
      - A quarter of an hour goes by. A wren inspects the axe.
      - who: Elias
        text: >-
          We believe there is a Light in every person. My father believed it, and kept a man named Cato
          thirty years. He felt dreadful the whole time. I have often wondered what Cato was supposed to
          do with that.
    options:
      what:
        label: Ask what his father did at last
        say:
          who: Elias
          text: >-
            Died. It was left to me, and took one sheet of paper. That is what I cannot forgive him. It
            was so *short*.
        first: [{ flag: met-elias }, { flag: one-sheet }, { score: 75 }]
      rise:
        label: Remark that it is getting late
        say:
          who: Elias
          text: It is, rather.
        first: [{ flag: met-elias }, { score: 25 }]
  friend:
    person: friend
    first: { note: friend }
    text:
      - >-
        The Friend wears a black gown and a white cravat, and has the look of someone who has already
        been told the worst.
      - who: The Friend
        text: >-
          I gave up a name once, Charles Carroll, and have not missed it. I hear thou hast come five
          hundred miles to put thine on something.
      - when: { flag: posed }
        who: The Friend
        text: And hast borrowed thy cousin's on the way.
    options:
      rid:
        label: Can you rid me of my shadow?
        say:
          who: The Friend
          text: Thou art rid of it. How dost thou like it?
        next: friend-counsel
      harm:
        label: It is doing harm in my name
        say:
          who: The Friend
          text: Has it done anything that was not done at Bellevue, while thou wast at dinner?
        next: friend-counsel
  friend-counsel:
    person: friend
    text:
      who: The Friend
      text: >-
        I do no conjuring. I say what I say to every slaveholder who eats here. Let them go. Some have,
        and some have asked for their horse. Now there is a neighbour of ours at the lamp shop, who has
        waited four years to speak to thee. Do not ask her to make thee feel better.
    options:
      go:
        label: I will hear her
        say:
          who: The Friend
          text: Hearing is a beginning. Many have made a whole life of beginning.
        first: [{ flag: met-friend }, { score: 75 }]
      law:
        label: The law is on my side
        say:
          who: The Friend
          text: It is. I should find that very lonely.
        first: [{ flag: met-friend }, { score: 50 }]
  xentha:
    person: xentha
    first: { note: xentha }
    text:
      - She takes the lantern out of your hand and looks it over before she looks at you.
      - who: Xentha
        text: >-
          I trimmed the lamps at Bellevue. You sold me in 'eighty-nine, to mend the roof. I bought
          myself in 'ninety-six, and chose my own name, and I've sent a lantern east every year since.
      - when: { flag: vermont }
        who: Xentha
        text: Vermont. The apothecary wrote.
    options:
      remember:
        label: I remember you
        say:
          who: Xentha
          text: You remember the roof.
        next: xentha-page
      why:
        label: Why give me a light?
        say:
          who: Xentha
          text: It isn't a present. I wanted you to see your way here.
        next: xentha-page
  xentha-page:
    person: xentha
    text:
      - who: Xentha
        text: >-
          My mother is in that book. Twice I've sent you her price, and twice your steward wrote that
          the Major doesn't care to look at that page.
      - when: { flag: pledged }
        who: Xentha
        text: And now I hear you've pawned her.
      - who: Xentha
        text: So take out the pin and read it to me. Aloud. I want to know who's living.
      - when: { flag: heard-sexton }
        text: You think of the sexton in Boston, saying six names as he mows.
    options:
      read:
        label: Take out the pin
        first: [{ flag: read-names }, { score: 200 }]
        next: xentha-names
      cannot:
        label: I cannot
        say:
          who: Xentha
          text: Can't. With all that schooling.
        next: xentha-lens
  xentha-names:
    person: xentha
    text:
      - who: Carroll
        text: Old Peter. Hagar. Ben. Sukey. Tom. Young Tom. Nell. Isaac. Charity. Dinah.
      - At Dinah she puts one hand flat on the bench, and keeps it there.
      - who: Carroll
        text: And Nell's infant. It only says *infant*.
      - who: Xentha
        text: >-
          Lucy. She's two. I had that from a peddler, four hundred miles off, and you live across the
          yard.
    options:
      write:
        label: Write down Lucy
        say: It is the first true thing that you have added to the book.
        next: xentha-lens
      sorry:
        label: Say that you are sorry
        say:
          who: Xentha
          text: I dare say. I can't send that to my mother.
        next: xentha-lens
  xentha-lens:
    person: xentha
    text:
      - She fits a last lens to the lantern. It took her a year to grind.
      - who: Xentha
        text: >-
          **Daybreak**. It isn't holy and it isn't pardon; it's good glass. If that thing signs for you,
          there'll be nobody left at Bellevue who can even be ashamed. Go and get it back on your feet,
          where I can find it.
    options:
      owe:
        label: Ask what you owe her
        say:
          who: Xentha
          text: Nineteen years' wages. The lens is separate.
        first: [{ give: daybreak }, { flag: met-xentha }, { flag: asked-debt }, { score: 100 }]
      go:
        label: Take it and go
        say: The wheel starts again before you reach the door. She has orders to fill.
        first: [{ give: daybreak }, { flag: met-xentha }, { score: 100 }]
