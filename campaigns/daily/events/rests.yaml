encounters:
  window-seat:
    kind: rest
    name: A window seat
    depths: [2, 5]
    text: >-
      Rain on the glass, a deep cushion, and a book with a ghost already reading it. She waits for you at
      the bottom of each page.
    loot: { heal: 25 }
  somebodys-gran:
    kind: rest
    name: Somebody's grandmother
    depths: [2, 5]
    text: She does not know whose you are, but you are too thin. There is no way past the dumplings.
    loot: { heal: 30 }
  bearskin-hug:
    kind: rest
    name: A bearskin rug
    depths: [2, 5]
    text: It has been lying with its arms out for sixty years, and you are the first to understand why.
    loot: { heal: 28 }
  long-sermon:
    kind: rest
    name: The bishop's memoirs
    depths: [2, 5]
    text: He offers to read you chapter one. You wake much refreshed, and he has been born.
    loot: { heal: 30 }
  poltergeist-rub:
    kind: rest
    name: A reformed poltergeist
    depths: [2, 5]
    text: It is trying to put its gifts to good use. It throws your shoulder back in.
    loot: { heal: 25 }
  barber-chair:
    kind: rest
    name: The hotel barber
    depths: [2, 5]
    text: Hot towels, lavender water and a long talk about the weather of 1790. Behind your ear he finds a bullet.
    loot: [{ heal: 18 }, { give: bullets, count: 1 }]
  hammock-web:
    kind: rest
    name: A hammock
    depths: [2, 5]
    text: It is silky, and just your size, and you leave before wondering who made it.
    loot: { heal: 24 }
  sheep-count:
    kind: rest
    name: Some off-duty sheep
    depths: [2, 5]
    text: >-
      Nobody here sleeps, so they have not been counted in ages. They queue up at a footstool, and tip you
      afterwards.
    points: 30
    loot: { heal: 20 }
  stuck-lift:
    kind: rest
    name: The lift
    depths: [2, 5]
    text: It sticks between floors. For ten whole minutes nothing can be expected of you.
    loot: { heal: 22 }

  dragon-sauna:
    kind: rest
    name: The steam room
    depths: [6, 9]
    text: It is one elderly dragon and a bucket. He asks if you could stand a little more, and has another mint.
    loot: { heal: 38 }
  spare-coffin:
    kind: rest
    name: The Count's spare coffin
    depths: [6, 9]
    text: Quilted silk, a reading lamp and a little shelf for biscuits. You begin to see why he is so hard to get up.
    loot: { heal: 40 }
  banshee-lullaby:
    kind: rest
    name: A banshee with a cold
    depths: [6, 9]
    text: She cannot manage more than a hum. It turns out that there was a lovely tune in there all along.
    loot: { heal: 34 }
  gentle-rack:
    kind: rest
    name: The rack, lowest setting
    depths: [6, 9]
    text: Something in your back that has been wrong since you were nine goes *tock*.
    loot: { heal: 35 }
  proving-dough:
    kind: rest
    name: Tomorrow's bread
    depths: [6, 9]
    text: You sit on what you take for a bolster. It rises round you, warm as a cow, and sets you on your feet.
    loot: { heal: 32 }
  cellar-bernard:
    kind: rest
    name: A rescue dog
    depths: [6, 9]
    text: No avalanche has ever reached the cellars, but he has kept in training. You lie still and let him have this.
    loot: { heal: 36 }
  witch-soup:
    kind: rest
    name: A bubbling cauldron
    depths: [6, 9]
    text: Eye of newt was off, and so was toe of frog. It is leek and potato.
    points: 30
    loot: { heal: 28 }
  yeti-coat:
    kind: rest
    name: The cloakroom
    depths: [6, 9]
    text: You doze off against the biggest fur coat. When you wake, it whispers that it did not like to move.
    loot: { heal: 37 }
  skeleton-lecture:
    kind: rest
    name: The anatomy lecture
    depths: [6, 9]
    text: >-
      The students are all skeletons, and have never seen one with the wrapping on. They patch you up, and
      have a piece left over.
    loot: [{ heal: 27 }, { give: bullets, count: 1 }]
  lap-ghost:
    kind: rest
    name: A ghost cat
    depths: [2, 5]
    text: It settles on your lap, and a little way into it. You could not possibly get up now.
    loot: { heal: 25 }
  upturned-nails:
    kind: rest
    name: A bed of nails, inverted
    depths: [6, 9]
    text: Its owner has it the other way up on his day off. It is really very good for the back.
    loot: { heal: 35 }
