areas:
  town:
    name: Boston Town
    colour: "#d9a441"
    picture:
      palette: ["#2a1a1c", "#84502e", "#f0bc68"]
      shows: A crooked street of clapboard houses.
      backdrop: town
      lights: [dusk, moon]
      subjects:
        - { icon: clapboard-house, size: 210, inner: "#ffc46b" }
        - { icon: steeple-hall, size: 260, inner: "#ffc46b" }
        - { icon: stagecoach, size: 190, inner: "#ffc46b" }
        - { icon: roadside-inn, size: 260, inner: "#ffc46b" }
      props: [barrel, feline, cartwheel]
    map: |
      #....
      ...#.
      .#...
      ,,.#.
      ,,,..
    terrain:
      .:
        name: Crooked streets
        picture: { shows: A crooked street of clapboard houses. }
        text:
          - The street bends round a cow that died in 1690.
          - Four steeples strike noon, over about ten minutes.
          - A boy is selling yesterday's news at a discount.
          - In a shop window you see yourself, and someone reading over your shoulder.
      ",":
        name: The Common
        picture:
          shows: Open grazing, with elms and a fence.
          backdrop: field
          subjects: [{ icon: great-elm, size: 250 }, { icon: cow, size: 140 }, { icon: well, size: 130 }]
          props: [sheep, raven]
        text:
          - Cows graze with the calm of shareholders.
          - The militia is drilling. Both ends of it, separately.
          - Yellow elm leaves settle on the grass, and slide off your shadow.
      "#":
        name: Brick houses
        blocked: The family is not at home. You can see them being not at home.
    danger: 28
    enemies:
      - { monster: tavern-wench, talk: wench-hail }
      - { monster: cutthroat, talk: cutthroat-hail }

places:
  quincy-market:
    area: town
    at: [5, 3]
    name: Quincy Market
    picture:
      shows: A long granite hall with a dome, and goods before it.
      backdrop: town
      light: dusk
      lightAt: 330
      subject: { icon: market-hall, at: [510, 325], size: 430, inner: "#ffc46b" }
      props:
        - { icon: barrel, at: [380, 372], size: 58 }
        - { icon: basket, at: [610, 376], size: 50 }
        - { icon: pumpkin, at: [670, 378], size: 40 }
    text: >-
      A granite hall full of cheese and shouting. It will not be built for twenty-six years, but Boston
      has never let that get in the way of trade.
    safe: true
    first: { note: quincy-market }
    things:
      stalls: { label: Buy and sell, shop: quincy-market }
  north-end:
    area: town
    at: [4, 1]
    name: The North End Apothecary
    sign: a gilt mortar under a tall steeple
    picture:
      shows: Shelves of jars, and a glowing flask on the counter.
      backdrop: shop
      light: lamps
      lightAt: 420
      subject: { icon: round-bottom-flask, at: [400, 284], size: 76, look: lit, colour: "#70c8ff" }
      props:
        - { icon: trestle-table, at: [420, 362], size: 200 }
        - { icon: scales, at: [475, 284], size: 54 }
      palette: ["#0c2030", "#246078", "#90d8e0"]
    text: >-
      Blue jars, a stuffed pike, and a drawer of lenses that look as if they might fit your lantern.
    person: apothecary
    first: { note: north-end }
    things:
      counter: { label: See potions and spells, shop: apothecary }
      ask:
        label: Show her the lantern
        talk: apothecary-lantern
        when: { noFlag: heard-of-x }
  green-dragon:
    area: town
    at: [3, 2]
    name: The Green Dragon
    sign: a copper dragon gone green
    picture:
      shows: Tankards on a tavern table, by the fire.
      backdrop: parlour
      light: hearth
      lightAt: 310
      subject: { icon: beer-stein, at: [440, 284], size: 52, look: lit, colour: "#ffd890" }
      props:
        - { icon: trestle-table, at: [460, 362], size: 200 }
        - { icon: candle-holder, at: [505, 284], size: 44, inner: "#ffc46b" }
        - { icon: barrel, at: [50, 380], size: 90 }
      palette: ["#14200e", "#5a6024", "#e8c060"]
    text:
      - >-
        The Revolution was plotted at these tables, and the tables have not been wiped since, out of
        respect.
      - when: { flag: met-barkeep, noFlag: met-morris }
        text: Behind the woodbox, a large man is trying to be a small one.
    person: barkeep
    first: { note: green-dragon }
    things:
      barkeep:
        label: Talk to the barkeep
        talk: barkeep
        when: { noFlag: met-barkeep }
      morris:
        label: Talk to Robert Morris
        talk: morris
        when: { flag: met-barkeep, noFlag: met-morris }
      bed: { label: Ask for a bed, shop: green-dragon }
  burying-ground:
    area: town
    at: [1, 3]
    name: The Burying Ground
    sign: slate stones, leaning
    picture:
      shows: Rows of headstones under a bare tree.
      backdrop: field
      light: moon
      lightAt: 430
      subject: { icon: tombstone, at: [500, 360], size: 95 }
      props:
        - { icon: dead-wood, at: [670, 345], size: 260 }
        - { icon: grave-flowers, at: [380, 350], size: 62 }
      crowd: { icon: tombstone, on: floor }
      fog: 0.6
      palette: ["#17182a", "#4c5470", "#c4c9dc"]
    text: >-
      Winged skulls grin along the rows. By the far wall the ground is just as uneven, but there are no
      stones.
    things:
      sexton:
        label: Ask the sexton who lies there
        text:
          who: Sexton
          text: >-
            Servants, the book says. Meaning slaves. It gives who owned them, spelled very nicely. I
            know six of the names from my mother, and I say them when I mow.
        first: [{ flag: heard-sexton }, { score: 50 }]
  town-gate:
    area: town
    at: [2, 5]
    name: The Town Gate
    sign: a brick arch on a thread of land
    picture:
      shows: A sentry guards a gate on a road between two tides.
      backdrop: shore
      light: dusk
      lightAt: 520
      subject: { icon: toll-gate, at: [520, 345], size: 340, inner: "#ffc46b" }
      props: [{ icon: musket-soldier, at: [720, 378], size: 150, flip: true }]
    text:
      - >-
        Boston hangs from America by this one road, with the tide on either hand. A sentry guards it
        against the rest of the continent.
      - when: { noFlag: met-morris }
        text: There is no use going on without Morris's survey.
    first: { note: town-gate }
    things:
      west:
        label: Take the road west
        when: { flag: met-morris }
        text: The sentry charges you for one, looks at the ground, and thinks about it.
        goTo: milestone

shops:
  quincy-market:
    name: Quincy Market
    text: Everything here was a bargain until you looked interested.
    sells: [johnnycake, spruce-beer, musket, buff-coat, hare-foot]
    buys: true
  apothecary:
    name: The North End Apothecary
    person: apothecary
    text: >-
      The bottles go in you and the lenses go in the lantern. She has had to start saying so.
    sells: [salve, spruce-beer, mend, dazzle]
  green-dragon:
    name: The Green Dragon
    person: barkeep
    text: Washington did not sleep here, so the mattress is quite fresh.
    sells: [johnnycake]
    rest: 5

dialogues:
  apothecary-lantern:
    person: apothecary
    text:
      who: Apothecary
      text: >-
        That's an X. I sell her lenses. Best grinder in the country, and she lives in the woods and
        won't come east for any money. Every year she sends one lantern, and asks if a Maryland man has
        been in.
    options:
      why:
        label: Ask why Maryland
        say:
          who: Apothecary
          text: >-
            She didn't say. She pressed hard with the pen. Here, have a salve; you've gone a bad colour.
        first: [{ flag: heard-of-x }, { give: salve }, { score: 25 }]
      lie:
        label: Say you are from Vermont
        say:
          who: Apothecary
          text: Then it's a Vermont man that's gone white as lard. Have a salve.
        first: [{ flag: heard-of-x }, { flag: vermont }, { give: salve }, { score: 25 }]
  barkeep:
    person: barkeep
    text:
      - who: Barkeep
        text: >-
          Charles Carroll? Not *the* Charles Carroll? Boys, it's a Signer! Pass the hat, we'll have his
          health in the good rum!
      - >-
        The whole room turns to you with shining faces. It has never happened before. It is like getting
        into a warm bath.
    options:
      pose:
        label: Bow, and say nothing
        say: >-
          They drink to you and to Liberty, and press the hat on you. Behind you, something takes a
          deeper bow. Morris, the barkeep whispers, is by the woodbox.
        first: [{ flag: posed }, { flag: met-barkeep }, { gold: 20 }, { score: 25 }]
      cousin:
        label: Only his cousin
        say:
          who: Barkeep
          text: >-
            Ah, well. Somebody has to be. Have a small beer. If it's Morris you want, he's not here,
            behind the woodbox.
        first: [{ flag: met-barkeep }, { give: spruce-beer }, { score: 50 }]
  morris:
    person: morris
    first: { note: morris }
    text:
      - who: Morris
        text: >-
          I paid for a revolution, sir, and I cannot pay for this chop. Properly speaking I am in prison
          in Philadelphia. But I owe so much, in so many places, that some of me is always elsewhere.
      - He slides the survey across. In the lantern light he has no shadow at all.
    options:
      where:
        label: Ask what became of his shadow
        say:
          who: Morris
          text: >-
            It went ahead to do my business. It was better at it. One day people stopped needing me to
            come.
        next: morris-account
      title:
        label: Ask if the title is good
        say:
          who: Morris
          text: Good? No. It is *valid*.
        next: morris-account
  morris-account:
    person: morris
    text:
      - He draws a second paper from his shoe.
      - who: Morris
        text: >-
          Big Tree, three years ago. The Seneca did not wish to sell. This is what my agents paid,
          privately, until they did. Cornplanter has asked for it twice. It would embarrass every deed
          in that country, and I can neither send it nor burn it. You choose.
    options:
      carry:
        label: I will carry it west
        say: >-
          It is one sheet, and it drags at your coat like a flatiron. On the wall behind Morris there is
          now a faint grey smudge.
        first:
          - { give: survey }
          - { give: big-tree-account }
          - { flag: met-morris }
          - { score: 100 }
      burn:
        label: Put it in the fire
        say: >-
          It burns like any other paper. Morris thanks you, and looks as if he had hoped for something
          else.
        first:
          - { give: survey }
          - { flag: burned-account }
          - { flag: met-morris }
          - { score: 50 }
  wench-hail:
    title: Tavern Wench
    text:
      - She has six tankards in one fist and a slate in the other.
      - who: Tavern Wench
        text: >-
          You! A gentleman just your shape drank all night at my table and slid out under the door.
    options:
      fight: { label: Deny everything, fight: tavern-wench }
      name:
        label: Beg her pardon, and her name
        say:
          who: Tavern Wench
          text: >-
            Nine years, and you're the first to ask. It's Prudence. Go on, before I remember the bill.
  cutthroat-hail:
    title: Cutthroat
    text:
      who: Cutthroat
      text: Your purse, sir, and please take the name on trust. Most people are good enough to.
    options:
      fight: { label: Ask for proof, fight: cutthroat }
      shadow:
        label: Show him your shadow
        say: >-
          You lift the lantern. He looks at the wall behind you, and then higher up the wall. He says he
          did not know that you were in the trade, and leaves.
