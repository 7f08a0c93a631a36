# Never dealt. A run that was dealt these keeps its doors.
encounters:
  leech:
    kind: bargain
    retired: true
    name: Doctor Leech
    depths: [2, 7]
    talk: leech
    offer: Sell 15 health for **110** points, or 35 for **240**. You may refuse.
  gunsmith:
    kind: bargain
    retired: true
    name: The highwayman
    depths: [2, 5]
    talk: gunsmith
    offer: A Gun (25 damage) for 15 health, or **50** points for an autograph.
  tea-lady:
    kind: bargain
    retired: true
    name: The tea lady
    depths: [3, 9]
    talk: tea-lady
    offer: Take a Flask of tea (heals 40), or sell her one for **190** points.
  magpie:
    kind: bargain
    retired: true
    name: The magpie
    depths: [2, 8]
    talk: magpie
    offer: Pick one of a charm for your sword, a charm for your gun, or **70** points.
  traveller:
    kind: bargain
    retired: true
    name: A guest from next century
    depths: [5, 9]
    talk: traveller
    offer: A Laser gun (35 damage) for 30 health, or **80** points for directions.
  auditor:
    kind: bargain
    retired: true
    name: The Reaper's clerk
    depths: [7, 9]
    talk: auditor
    offer: An Energy gun (50 damage) or **330** points, either for 45 health. You may refuse.

dialogues:
  leech:
    title: Doctor Leech
    text:
      - A leech in a frock coat opens a very small black bag.
      - { who: Doctor Leech, text: "Most doctors charge you for this. I pay." }
    options:
      sip: { label: "A sip: −15 health, +110", say: '"Fruity," he says.', first: [{ hurt: 15 }, { score: 110 }] }
      pint:
        label: "A pint: −35 health, +240"
        say: He has to undo his waistcoat.
        first: [{ hurt: 35 }, { score: 240 }]
      go: { label: Keep your sleeve down, say: He puts away the little napkin. }
  gunsmith:
    title: The Highwayman
    text:
      - A masked ghost sits on half a horse.
      - { who: The Highwayman, text: "Stand and, oh, what's the use. Let me rob you properly, just once, and keep the gun." }
    options:
      robbed:
        label: "Be robbed: −15 health, a Gun"
        when: { lacks: gun }
        say: He knocks you down, takes a button, and weeps for joy.
        first: [{ hurt: 15 }, { give: gun }]
      sign: { label: "Ask for his autograph: +50", say: He signs a banknote. It is someone else's., first: { score: 50 } }
  tea-lady:
    title: The Tea Lady
    text:
      - An urn on wheels comes round the corner, with a pair of slippers pushing it.
      - { who: The Tea Lady, text: "Three hundred years, dear, and nobody has ever made *me* one." }
    options:
      take: { label: Take a flask of tea, say: '"No, well," she says, and pours.', first: { give: tea } }
      give:
        label: "Give her yours: +190"
        when: { has: tea }
        say: The slippers come off. She presses the whole tip jar on you.
        first: [{ remove: tea }, { score: 190 }]
  magpie:
    title: The Magpie
    text:
      - A magpie is moving to a smaller nest, and has laid everything out on a handkerchief.
      - { who: The Magpie, text: "One. I said *one*. I can count, you know. There's a rhyme." }
    options:
      stone: { label: "Whetstone: Stab critical +10%", when: { lacks: whetstone }, first: { give: whetstone } }
      shoe: { label: "Horseshoe: Shoot critical +10%", when: { lacks: horseshoe }, first: { give: horseshoe } }
      ring: { label: "A ruby ring: +70", say: The finger is thrown in free., first: { score: 70 } }
  traveller:
    title: A Guest from Next Century
    text:
      - A woman in silver pyjamas is holding a map upside down and a laser gun the right way up.
      - { who: The Guest, text: "Flat battery. It charges off people, if you want it. Is this Tuesday?" }
    options:
      charge:
        label: "Charge it: −30 health, Laser gun"
        when: { lacks: laser-gun }
        say: Your hair stands up and stays there.
        first: [{ hurt: 30 }, { give: laser-gun }]
      direct: { label: "Point her to Tuesday: +80", say: She tips you in coins with your face on., first: { score: 80 } }
  auditor:
    title: The Reaper's Clerk
    text:
      - A small skeleton in sleeve garters is behind with his figures.
      - { who: The Clerk, text: "We are a few years short this quarter. Only the ones at the end. You would hardly have used them." }
    options:
      gun:
        label: "Sign: −45 health, Energy gun"
        when: { lacks: energy-gun }
        say: '"It is the only thing that hurts the boss," he whispers. "Enjoy it."'
        first: [{ hurt: 45 }, { give: energy-gun }]
      cash: { label: "Sell: −45 health, +330", say: He blots you., first: [{ hurt: 45 }, { score: 330 }] }
      go: { label: Read the small print and leave, say: It goes on to the back of the desk. }
