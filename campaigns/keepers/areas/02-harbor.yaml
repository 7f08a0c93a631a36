areas:
  harbor:
    name: Boston Harbor
    colour: "#f09a6e"
    picture:
      palette: ["#35284f", "#8d5474", "#f09a6e"]
      shows: Ships lie off the wharves, below the steeples of the town.
      backdrop: harbor
      lights: [dusk, sun]
      subjects:
        - { icon: tall-ship, size: 255 }
        - { icon: sailboat, size: 160 }
        - { icon: tall-ship, size: 180 }
      props:
        - { icon: barrel, size: 56, at: [290, 378] }
        - { icon: seagull, size: 36, at: [320, 372] }
        - { icon: wooden-crate, size: 54, at: [60, 376] }
      fog: 0.15
    map: |
      ...,~
      .#..~
      .....
      .,#.~
      ,,..~
    terrain:
      .:
        name: Quayside
        picture: { shows: "Ships lie off the wharves, below the steeples of the town." }
        text:
          - Pepper, tar and low tide. You can taste all three.
          - Crates from Canton go by on the backs of men from everywhere.
          - A gull walks ahead of you like a man with an appointment.
          - Footsteps follow yours along the cobbles, and stop a little late.
      ",":
        name: Net lofts
        safe: true
        picture:
          shows: Nets and gear stand among the wooden lofts.
          backdrop: town
          subjects:
            - { icon: fishing-net, size: 150 }
            - { icon: anchor, size: 140 }
            - { icon: barrel, size: 110 }
          props: [wooden-crate, seagull]
        text:
          - Nets hang drying. Your shadow takes some time to get through them.
          - Three women mend one sail and one reputation.
          - Cod lie split on the racks, stiff as shingles.
      "~":
        name: Open water
        blocked: The harbor has had enough thrown into it.
      "#":
        name: Warehouse
        blocked: Locked, and it smells of cinnamon.
    danger: 40
    enemies:
      - { monster: wharf-rat, talk: rat-hail }
      - { monster: drunk-fisherman, talk: fisherman-hail }
      - { monster: pirate, talk: pirate-hail }

places:
  long-wharf:
    area: harbor
    at: [5, 3]
    name: Long Wharf
    picture:
      shows: A tall ship lies off a long wharf at sunset.
      backdrop: harbor
      light: dusk
      lightAt: 270
      subject: { icon: tall-ship, at: [425, 305], size: 245 }
      props:
        - { icon: wooden-crate, at: [45, 378], size: 58 }
        - { icon: barrel, at: [100, 378], size: 52 }
        - { icon: seagull, at: [310, 372], size: 34 }
      fog: 0.1
    text: >-
      A street that walked out to sea and kept going. At its landward end stands a watch-box, with a
      shelf of things nobody has claimed.
    safe: true
    person: constable
    first: { note: harbor }
    meet: { talk: constable-halt, when: { noFlag: cleared } }
    things:
      constable:
        label: Talk to the Constable
        talk: constable-halt
        when: { noFlag: cleared }
      lantern:
        label: Study the lantern
        when: { flag: cleared }
        text: >-
          Tin and thick glass, with a ring of stiff shutters and a maker's mark, **X**. Scratched under
          the base is a line of advice. *If you do not like what it shows, do not blame the lamp.*
        first: { score: 25 }
  tea-stairs:
    area: harbor
    at: [4, 5]
    name: The Tea Stairs
    sign: green steps going down to the water
    picture:
      shows: An old tea chest bobs below the steps.
      backdrop: harbor
      light: sun
      lightAt: 560
      subject: { icon: chest, at: [500, 350], size: 90, tilt: -12 }
      props:
        - { icon: tall-ship, at: [690, 290], size: 150 }
        - { icon: lantern-walker, at: [290, 378], size: 135, flip: true }
        - { icon: wooden-crate, at: [610, 368], size: 48, tilt: 20 }
    text: >-
      Here the tea went in. An old man on the top step says that he threw the first chest. So does the
      old man on the second step.
    things:
      mud:
        label: Search under the steps
        once: true
        text: Behind a loose stone is a brick of tea, bone dry. One patriot was thinking ahead.
        first: [{ give: tea-brick }, { score: 25 }]
  counting-house:
    area: harbor
    at: [3, 3]
    name: The Counting House
    sign: a window full of clerks
    picture:
      shows: A quill and a pair of scales on a desk, under a window.
      backdrop: parlour
      light: sash
      lightAt: 420
      subject: { icon: quill-ink, at: [380, 284], size: 70 }
      props:
        - { icon: trestle-table, at: [420, 362], size: 200 }
        - { icon: scales, at: [470, 284], size: 66 }
      palette: ["#26170e", "#7a4e24", "#e0b060"]
    text: >-
      Twelve clerks on twelve stools turn ships into numbers. Rochester has borrowed a desk and the best
      pen.
    person: rochester
    things:
      colonel:
        label: Talk to Rochester
        talk: rochester-again
        when: { noFlag: briefed }
  figurehead-yard:
    area: harbor
    at: [3, 1]
    name: The Carver's Yard
    sign: wooden faces over a fence
    picture:
      shows: Carved figureheads lean in a row.
      backdrop: town
      light: dusk
      lightAt: 400
      subject: { icon: carved-lady, at: [520, 355], size: 190, look: lit, colour: "#e8d0b0", tilt: -12 }
      props:
        - { icon: carved-lady, at: [620, 355], size: 170, tilt: -8 }
        - { icon: carved-lady, at: [710, 358], size: 180, tilt: -15 }
        - { icon: anchor, at: [400, 365], size: 80 }
    text: >-
      Unsold figureheads lean along the wall. There are four Liberties. The carver says they go well on
      any kind of ship, and he does not ask the cargo.
    things:
      liberty:
        label: Hold up the lantern
        when: { has: lantern }
        once: true
        text: >-
          Four Liberties throw four shadows. Yours has edged away to the far end of the wall. Where it
          stood, coins glint in the shavings.
        first: [{ gold: 12 }, { score: 25 }]
  state-street:
    area: harbor
    at: [1, 2]
    name: The Foot of the Town
    sign: a street climbing from the water
    picture:
      shows: A cobbled street climbs to a steeple.
      backdrop: town
      light: sun
      lightAt: 360
      subject: { icon: steeple-hall, at: [540, 320], size: 290, inner: "#ffc46b" }
      props: [{ icon: barrel, at: [690, 370], size: 60 }]
    text:
      - The cobbles climb away from the masts, towards bells and frying.
      - when: { noFlag: briefed }
        text: Rochester expects you at the Counting House first.
    things:
      up:
        label: Go up into town
        goTo: quincy-market
        when: { flag: [cleared, briefed] }

dialogues:
  constable-halt:
    person: constable
    text:
      - who: Constable
        text: Halt. Two landing, and only one on the list.
      - >-
        He points his staff at the planks. Your shadow is lying there, twice as dark as his, with a book
        under its arm.
      - who: Constable
        text: >-
          I've seen it before in gentlemen. It comes of leaving things out. Anything to declare?
    options:
      nothing:
        label: Nothing whatever
        say: The shadow grows an inch. The Constable measures it with his boot.
        first: { flag: denied }
        next: constable-lantern
      sleep:
        label: It has followed me since spring
        say:
          who: Constable
          text: Longer, sir. Spring is when you turned round.
        first: { flag: declared }
        next: constable-lantern
  constable-lantern:
    person: constable
    text:
      - He takes a tin lantern from the shelf. A card of directions is tied to the ring.
      - who: Constable
        text: >-
          No loose shadows without a light. This came from out west, addressed *To whoever needs it.*
          It's only lamp-work, no witchery. Trim it so, open the first shutter, and it spits fire.
    options:
      take:
        label: Take it, with thanks
        say: >-
          You try the shutter. You have learned **Kindle**, and the Constable has one eyebrow left.
        first:
          - { give: lantern }
          - { give: kindle }
          - { flag: cleared }
          - { note: lantern }
          - { score: 50 }
      price:
        label: Ask what it costs
        say:
          who: Constable
          text: Nothing yet. First shutter's called **Kindle**. Point it away from the town.
        first:
          - { give: lantern }
          - { give: kindle }
          - { flag: cleared }
          - { note: lantern }
          - { score: 50 }
  rochester-again:
    person: rochester
    text:
      - who: Rochester
        text: >-
          Morris is at the Green Dragon, not being at home to callers. Take my dagger; it has only
          opened letters, but some were very rude.
      - who: Rochester
        text: >-
          Now, your third. The bank wants security, and Fitzhugh will meet you in the valley with the
          bond. You have eleven slaves, on that page you keep pinned shut. They would cover it nicely. I
          have done the same myself.
    options:
      business:
        label: It is only a form of words
        say:
          who: Rochester
          text: Just so. Nobody is sold unless we fail. And how could we fail?
        first: [{ give: dagger }, { flag: briefed }, { flag: only-words }, { score: 50 }]
      shadow:
        label: Does your shadow trouble you?
        say:
          who: Rochester
          text: I keep the lamp directly overhead, Charles, and I stand very still.
        first: [{ give: dagger }, { flag: briefed }, { score: 50 }]
  rat-hail:
    title: Wharf Rat
    text:
      - A rat the size of a spaniel sits up in your path.
      - who: Rat
        text: This plank is mine. I discovered it on Tuesday.
    options:
      fight: { label: Dispute the claim, fight: wharf-rat }
      title:
        label: Ask who had it on Monday
        say:
          who: Rat
          text: >-
            Mice. But they weren't *using* it properly. Oh, go round, if you're going to be like that.
        first: { flag: rat-title }
  fisherman-hail:
    title: Drunk Fisherman
    text:
      who: Fisherman
      text: You two! You and your flat friend! Which of you called my boat a tub?
    options:
      fight: { label: It is a tub, fight: drunk-fisherman }
      boat:
        label: Ask the boat's name
        say:
          who: Fisherman
          text: >-
            The *Abigail*, after my wife. Complains all night and always gets me home. Oh, I must go and
            tell them both.
  pirate-hail:
    title: Pirate
    text:
      who: Pirate
      text: Your purse. I'd take your land as well, but I haven't the education.
    options:
      fight: { label: Defend your purse, fight: pirate }
      lawful:
        label: Explain that yours is lawful
        say:
          who: Pirate
          text: So was mine, till the peace.
        fight: pirate
      pay:
        label: Pay him 5 gold
        once: true
        when: { gold: 5 }
        say: He bites each coin, and writes you a receipt.
        first: { gold: -5 }
