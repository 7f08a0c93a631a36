areas:
  genesee-country:
    name: Genesee Country
    colour: "#a9bf5a"
    picture:
      palette: ["#16261a", "#5c7c34", "#e8e890"]
      shows: Great trees stand far apart in tall grass.
      backdrop: hills
      lights: [sun, dusk]
      subjects:
        - { icon: oak, size: 220, inner: "#16261a" }
        - { icon: deer, size: 125 }
        - { icon: great-elm, size: 250 }
      props: [grass, fox, wheat]
    map: |
      #,,,..
      ,,,#..
      ,,....
      ,#,,#.
      ~,,...
    terrain:
      .:
        name: Oak openings
        picture: { shows: Great trees stand far apart in tall grass. }
        text:
          - Great oaks stand well apart, like a park. Somebody kept it so.
          - A surveyor's blaze, still weeping sap.
          - Pigeons go over for an hour. Each one has a shadow.
      ",":
        name: The flats
        picture:
          shows: The river winds through wide flats.
          backdrop: river
          subjects: [{ icon: heron, size: 120 }, { icon: reed, size: 130 }, { icon: bark-canoe, size: 190 }]
          props: [reed, grass]
          fog: 0.55
        text:
          - The grass closes over your hat.
          - Under the grass your feet find old corn hills, in rows, for miles.
          - The soil is black as cake. You were told that nobody had ever farmed it.
          - A line of stakes goes by, straight through a bean patch.
      "#":
        name: Thicket
        blocked: Wild plum, and every thorn of it in earnest.
      "~":
        name: Marsh
        blocked: The ground quakes, and smells of fever.
    danger: 28
    enemies: [rattlesnake, fever-fog]

places:
  valley-post:
    area: genesee-country
    at: [6, 5]
    name: The Trading House
    picture:
      shows: A log store looks out over a golden valley.
      backdrop: hills
      light: dusk
      lightAt: 360
      subject: { icon: log-cabin, at: [590, 340], size: 240, inner: "#ffc46b" }
      props:
        - { icon: barrel, at: [430, 366], size: 56 }
        - { icon: scales, at: [430, 311], size: 44 }
        - { icon: basket, at: [730, 374], size: 48 }
    text: >-
      From the porch you see the valley, gold to the edge of the sky. The Seneca woman who keeps the
      store checks your coins on her own scales. She has had experience of other people's.
    safe: true
    first: { note: seneca }
    things:
      trade: { label: Trade, shop: trading-house }
  fitzhugh-tent:
    area: genesee-country
    at: [5, 3]
    name: Fitzhugh's Tent
    sign: a striped tent and a smell of ham
    picture:
      shows: A lamplit tent on the open grass.
      backdrop: field
      light: dusk
      lightAt: 260
      subject: { icon: camping-tent, at: [420, 350], size: 220, inner: "#ffc46b" }
      props: [{ icon: chest, at: [280, 374], size: 50 }]
    text: >-
      Fitzhugh has brought a carpet to the wilderness. A man named Daniel carried it, and is now
      standing just off the edge of it.
    person: fitzhugh
    things:
      talk: { label: Talk to Fitzhugh, talk: fitzhugh, when: { noFlag: met-fitzhugh } }
      daniel:
        label: Speak to Daniel
        text:
          who: Daniel
          text: >-
            The Colonel asks me how the soil looks, sir, and I tell him. Mostly I have been noticing the
            river. They say it runs north.
        first: { score: 50 }
  burnt-town:
    area: genesee-country
    at: [4, 1]
    name: The Peach Stumps
    sign: young trees growing in rings
    picture:
      shows: New shoots rise from the stumps of an orchard.
      backdrop: hills
      light: moon
      lightAt: 560
      subject: { icon: stump-regrowth, at: [500, 362], size: 125 }
      props:
        - { icon: stump-regrowth, at: [660, 345], size: 85 }
        - { icon: stump-regrowth, at: [370, 335], size: 62 }
        - { icon: stump-regrowth, at: [740, 320], size: 48 }
      fog: 0.6
      palette: ["#181e1c", "#505e50", "#c8d4b0"]
    text: >-
      A town stood here, with glass in some of its windows. Soldiers of your own flag burned it in 1779
      and cut down the orchards. Each stump has sent up a ring of shoots.
    first: { note: sullivan }
    things:
      ground:
        label: Look at the ground
        text: >-
          Charred corn, a hinge, half a child's bowl. You once drank a toast to that campaign. You leave
          everything where it is.
        first: [{ flag: saw-town }, { score: 50 }]
  big-tree:
    area: genesee-country
    at: [3, 3]
    name: Big Tree
    sign: one enormous oak
    picture:
      shows: One great tree shades the treaty ground.
      backdrop: hills
      light: sun
      lightAt: 300
      subject: { icon: oak, at: [420, 345], size: 270, inner: "#16261a" }
    text: >-
      The treaty ground. The grass has grown back over everything but the place where the table stood. A
      grey-haired man sits in the shade, answering letters.
    person: cornplanter
    first: { note: big-tree }
    things:
      talk:
        label: Talk to Cornplanter
        talk: cornplanter
        when: { noFlag: met-cornplanter }
  survey-line:
    area: genesee-country
    at: [1, 2]
    name: The Line
    sign: a clinking in the grass
    picture:
      shows: A straight cut runs through the woods, past a surveyor's stake.
      backdrop: trail
      light: dusk
      lightAt: 450
      subject: { icon: flying-flag, at: [560, 355], size: 120 }
      props:
        - { icon: compass, at: [660, 372], size: 58, look: lit, colour: "#e8c870" }
        - { icon: stump-regrowth, at: [360, 360], size: 56 }
    text:
      - A cut runs through the country, dead straight, like the first stroke through a cake.
      - when: { noFlag: chain-broken }
        text: >-
          Something clinks along it. You have business with Fitzhugh and at Big Tree before you cross.
      - when: { flag: chain-broken }
        text: Your shadow's track turns aside here, east, towards the lakes. So must you.
    things:
      chain:
        label: Step over the line
        talk: chain-bearer
        when: { flag: [met-fitzhugh, met-cornplanter], noFlag: chain-broken }
      onward:
        label: Go on to New Jerusalem
        goTo: guest-house
        when: { flag: chain-broken }

shops:
  trading-house:
    name: The Trading House
    text: Prices are written up plainly, and mean the same after you have agreed to them.
    sells: [johnnycake, salve, cordial, ginseng-tonic, frost, dazzle]
    buys: true
    rest: 10

dialogues:
  fitzhugh:
    person: fitzhugh
    first: { note: fitzhugh }
    text:
      - who: Fitzhugh
        text: >-
          Charles! Your flat twin came by, but the bank won't take a shadow's word for flesh and blood.
          Here's the bond. Eleven head, pledged against your third. If the mills pay, they need never
          know.
      - when: { flag: only-words }
        who: Fitzhugh
        text: Only a form of words. Rochester says you said so yourself.
      - He is your oldest friend, and has warmed the ink for you.
      - when: { flag: said-people }
        text: "*As people*, you said at the toll bridge. It was cheaper there."
    options:
      fail:
        label: And if the mills do not pay?
        say:
          who: Fitzhugh
          text: Then they go south, in lots. Don't look like that. One doesn't attend.
        next: fitzhugh-bond
      know:
        label: They always know, William
        say: Behind him, Daniel goes on polishing a spoon that is already clean.
        next: fitzhugh-bond
  fitzhugh-bond:
    person: fitzhugh
    text:
      who: Fitzhugh
      text: >-
        Otherwise it's Bellevue itself you must pledge, roof and all, and your children's bread. Come.
        If it's wrong for you, then it's wrong for me, and I should hate to think that of myself.
    options:
      pledge:
        label: Pledge the eleven
        say: >-
          It takes four seconds. Fitzhugh blots it, and gives you forty in gold for the road, and some
          ham.
        first: [{ flag: pledged }, { flag: met-fitzhugh }, { gold: 40 }, { score: 50 }]
      refuse:
        label: Pledge the house instead
        say: >-
          Fitzhugh does not offer you ham. You feel rather noble, until you recall that you still own
          them.
        first: [{ flag: no-pledge }, { flag: met-fitzhugh }, { score: 100 }]
  cornplanter:
    person: cornplanter
    first: [{ note: cornplanter }, { note: canandaigua }]
    text:
      - who: Cornplanter
        text: >-
          Sit, Major. I was born by this river, so I can tell you that the soil is good; it will save
          you digging. We are the Keepers of the Western Door of the Haudenosaunee. Your surveyors take
          that to mean that we will hold it open for them.
      - when: { flag: map-corrected }
        who: Cornplanter
        text: I see that Lydia has been at your map.
      - when: { flag: saw-town }
        who: Cornplanter
        text: There is ash on your boots. Then you have seen our peaches.
    options:
      fair:
        label: I mean to buy fairly
        say:
          who: Cornplanter
          text: From a man who had it from a man who had it from us. It is a way of washing things.
        next: cornplanter-paper
      why:
        label: Why did your people sell?
        say:
          who: Cornplanter
          text: >-
            We had seen our corn burned once. Each time they ask, the torch is politely not mentioned.
        next: cornplanter-paper
  cornplanter-paper:
    person: cornplanter
    text:
      - who: Cornplanter
        text: >-
          We have land left, and the Canandaigua treaty, and I intend that my grandchildren have both. I
          know what was done under this tree. I was here, and I have my own nights. But your government
          believes only paper, and Morris has a paper. Did he send it?
      - when: { flag: burned-account }
        text: You can smell the fire at the Green Dragon.
      - when: { flag: sold-account }
        text: Williamson's gold shifts in your pocket, quite loudly.
    options:
      give:
        label: Give him Morris's account
        when: { has: big-tree-account }
        say:
          who: Cornplanter
          text: >-
            This returns not one acre, and I do not thank a man for delivering my own letter. But they
            will come for the rest, and I shall have it on the table.
        first:
          - { remove: big-tree-account }
          - { flag: gave-account }
          - { flag: met-cornplanter }
          - { score: 150 }
      confess:
        label: Tell him what you did with it
        when: { lacks: big-tree-account }
        say:
          who: Cornplanter
          text: Then we will do it from memory, as usual. Ours is good. You are in it now.
        first: [{ flag: confessed }, { flag: met-cornplanter }, { score: 75 }]
      lie:
        label: He sent nothing
        say:
          who: Cornplanter
          text: >-
            Your shadow said the same, but it did not sweat. Good day, Major. I have nine more letters,
            and some are to people who can be shamed.
        first: [{ flag: lied }, { flag: met-cornplanter }, { score: 25 }]
  chain-bearer:
    title: The Chain Bearer
    first: [{ give: reveal }]
    text:
      - >-
        A surveyor's chain is measuring the valley. Both ends are held at the height of a hand, and
        there are no hands. Nobody is doing it. Everyone you have met has told you so.
      - >-
        You shake the lantern, and a rusted shutter drops. This is **Reveal**. In its light there are
        fingerprints on every link.
    options:
      seize:
        label: Take hold of the chain
        fight: chain-bearer
        won:
          - { flag: chain-broken }
          - { score: 150 }
          - say: >-
              The chain is broken, but the line is on the map. The handle, you notice, fitted you like a
              glove.
      back: { label: Keep to your own side }
