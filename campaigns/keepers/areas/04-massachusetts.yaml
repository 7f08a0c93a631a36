areas:
  massachusetts:
    name: Massachusetts
    colour: "#d9773b"
    picture:
      palette: ["#32141a", "#9c4426", "#f8b060"]
      shows: The post road winds through autumn hills.
      backdrop: hills
      lights: [dusk, sun]
      subjects:
        - { icon: great-elm, size: 250 }
        - { icon: mile-stone, size: 95, inner: "#ffc46b" }
        - { icon: clapboard-house, size: 210, inner: "#ffc46b" }
        - { icon: direction-signs, size: 140 }
      props: [pumpkin, fox, stone-pile]
    map: |
      #,,,,#
      ,,#,,,
      ......
      ,,,#,,
      #,,,,#
    terrain:
      .:
        name: The post road
        picture: { shows: The post road winds through autumn hills. }
        text:
          - Two ruts go west, with a difference of opinion between them.
          - A drover passes with three hundred turkeys, all walking to Boston.
          - The maples are so red that you lower your voice.
      ",":
        name: Stony fields
        picture:
          shows: A stony field behind a rail fence.
          backdrop: field
          subjects:
            - { icon: stone-pile, size: 120 }
            - { icon: fruit-tree, size: 190 }
            - { icon: cow, size: 135 }
          props: [pumpkin, sheep, raven]
        text:
          - The chief crop is stones. It has been a good year.
          - Pumpkins lie about like the end of a battle.
          - There were two scarecrows in this field when you last looked.
          - A man is digging his own potatoes. You watch longer than is polite.
      "#":
        name: Stone wall
        blocked: Four generations built this wall, and one of them is watching you.
    danger: 28
    enemies: [highwayman, scarecrow]

places:
  milestone:
    area: massachusetts
    at: [6, 3]
    name: The Milestone Inn
    picture:
      shows: A roadside inn and a milestone.
      backdrop: hills
      light: dusk
      lightAt: 300
      subject: { icon: roadside-inn, at: [560, 330], size: 330, inner: "#ffc46b" }
      props: [{ icon: mile-stone, at: [340, 372], size: 70, inner: "#ffc46b" }]
    text: >-
      The stone says BOSTON 40 on one side and nothing on the other. The landlady sets two places for
      you, then frowns, and takes one away.
    safe: true
    things:
      inn: { label: Go in, shop: milestone }
  cecil-wagon:
    area: massachusetts
    at: [4, 3]
    name: Cecil's Wagon
    sign: a wagon hung with paper faces
    picture:
      shows: A lamplit wagon stands under an elm.
      backdrop: field
      light: dusk
      lightAt: 270
      subject: { icon: old-wagon, at: [420, 355], size: 220, inner: "#ffc46b" }
      props: [{ icon: great-elm, at: [60, 330], size: 270 }]
    text: >-
      SHADES CUT WHILE YOU SIT, says the wagon. Hundreds of paper profiles turn on threads, so that the
      whole county seems to be changing its mind.
    person: cecil
    things:
      sit: { label: Talk to Cecil, talk: cecil, when: { noFlag: met-cecil } }
  cellar-hole:
    area: massachusetts
    at: [3, 1]
    name: The Cellar Hole
    sign: a lilac with no house
    picture:
      shows: A gatepost and a heap of stones where a house once stood.
      backdrop: field
      light: moon
      lightAt: 580
      subject: { icon: wooden-sign, at: [400, 362], size: 105 }
      props:
        - { icon: stone-pile, at: [540, 352], size: 100 }
        - { icon: fruit-tree, at: [680, 340], size: 160 }
      fog: 0.6
    text: >-
      A doorstep, a lilac and a square pit. On the gatepost someone has carved GONE TO GENESEE, and
      under it, in another year's knife, DON'T.
    things:
      step:
        label: Lift the doorstep
        once: true
        text: >-
          A spoon and a few coins, left in case they had to come back. The moss says that they did not
          have to, or could not.
        first: [{ give: pewter-spoon }, { gold: 10 }, { score: 25 }]
  cider-mill:
    area: massachusetts
    at: [3, 5]
    name: The Cider Mill
    sign: wasps, flying crookedly
    picture:
      shows: A cider mill in an orchard.
      backdrop: hills
      light: sun
      lightAt: 400
      subject: { icon: fruit-tree, at: [470, 345], size: 190 }
      props:
        - { icon: log-cabin, at: [670, 330], size: 190, inner: "#ffc46b" }
        - { icon: barrel, at: [580, 370], size: 56 }
        - { icon: basket, at: [350, 374], size: 46 }
    text: >-
      An old horse lies in the orchard, retired from the press. He has worn a perfect ring in the grass
      there.
    things:
      horse:
        label: Ask about the horse
        text:
          who: Miller
          text: >-
            Nothing holds him. He just can't think of another way to walk. My father was the same about
            money.
        first: [{ give: spruce-beer }, { score: 25 }]
  toll-bridge:
    area: massachusetts
    at: [1, 3]
    name: The Toll Bridge
    sign: a covered bridge, black inside
    picture:
      shows: A covered bridge, with daylight at its far end.
      backdrop: river
      light: dusk
      lightAt: 330
      subject: { icon: covered-bridge, at: [560, 335], size: 380, inner: "#ffc46b" }
    text:
      - A covered bridge, with a coin of daylight at the far end.
      - when: { noFlag: met-cecil }
        text: The gate is down. A card says, *No shadow crosses unmeasured. See Cecil.*
      - when: { flag: toll-paid }
        text: The gate is up, and swallows are trying the rafters.
    things:
      toll:
        label: Knock at the toll window
        talk: toll-shade
        when: { flag: met-cecil, noFlag: toll-paid }
      cross:
        label: Cross to the hills
        when: { flag: toll-paid }
        text: Your boots boom on the planks. So, half a step behind, do the others.
        goTo: trail-foot

shops:
  milestone:
    name: The Milestone Inn
    text: No more than five to a bed. No boots in it, unless you came in them.
    sells: [johnnycake, salve, spruce-beer, dazzle]
    buys: true
    rest: 6

dialogues:
  cecil:
    person: cecil
    first: { note: cecil }
    text:
      - A small old man with very bright scissors sits you between a candle and a sheet.
      - who: Cecil
        text: Painters flatter. I only go round the edge of what's there. Chin up.
      - when: { flag: posed }
        who: Cecil
        text: I heard a Signer was on the road. No, that's not a Signer's chin.
      - The scissors go on for a long time.
    options:
      wait:
        label: Sit still
        say:
          who: Cecil
          text: I shall want a longer piece of paper.
        next: cecil-shade
      hurry:
        label: Ask what is taking so long
        say:
          who: Cecil
          text: You are, sir. There's more of you than you sat down with.
        next: cecil-shade
  cecil-shade:
    person: cecil
    text:
      - >-
        It is you to the life. But from your collar the paper runs on, and unfolds into eleven small
        figures, hand in hand. They are holding you up. The last is very small indeed.
      - who: Cecil
        text: >-
          I can trim it. Most ask me to; I've a trunk full of trimmings. I should like, once, to sell a
          whole one.
    options:
      whole:
        label: Keep it whole
        say: >-
          He folds it into your hatband and will take no money. He goes over your lantern too, and frees
          a warm little shutter marked **Mend**.
        first:
          - { give: whole-shade }
          - { give: mend, when: { lacks: mend } }
          - { flag: met-cecil }
          - { score: 100 }
      trim:
        label: Just the head, please
        say: >-
          Snip. It is a handsome head, and will not stand up by itself. He sighs, goes over your
          lantern, and frees a warm little shutter marked **Mend**.
        first:
          - { give: trimmed-shade }
          - { give: mend, when: { lacks: mend } }
          - { flag: met-cecil }
          - { score: 50 }
  toll-shade:
    title: The Toll Shade
    text:
      - The tollkeeper died in June. His shadow has seen no reason to close.
      - who: Toll Shade
        text: >-
          Horse, fourpence. Sheep, a penny. Man, twopence. Now, these eleven that you carry. Do I charge
          them as people or as goods?
    first:
      - say: You borrow the late tollkeeper's musket from its pegs.
        when: { lacks: musket }
      - { give: musket, when: { lacks: musket } }
    options:
      people:
        label: As people
        say:
          who: Toll Shade
          text: Then they may cross when they choose, and did they choose? False entry!
        first: { flag: said-people }
        fight: toll-shade
        won:
          - { flag: toll-paid }
          - { score: 100 }
          - say: You never did answer its second question.
      alone:
        label: I am travelling alone
        say:
          who: Toll Shade
          text: In that coat? Who spun it? False entry!
        fight: toll-shade
        won:
          - { flag: toll-paid }
          - { score: 100 }
          - say: Sukey spun the coat. You had not known that you knew.
      back: { label: Step back into the light }
