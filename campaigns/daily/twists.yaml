# A server meets these in order, one a day, so neighbours should differ.
twists:
  glass:
    name: Bone China
    text: You start with the Laser gun, but your full health is 65.
    health: 65
    first: { give: ray-gun }
  bounty:
    name: Pest Control
    text: Fights on the way pay double. Riddles, finds, gambles and bargains pay half.
    pays: { fight: 200, riddle: 50, find: 50, gamble: 50, bargain: 50 }
  fog:
    name: Pea Soup
    text: Fog hides the prizes. Doors tell you only their kind, and how hard a fight would be.
    blind: true
  vampire:
    name: A Taste for It
    text: No tea to start with and nowhere to rest, but each fight you win heals 25.
    first: { remove: tea }
    without: rest
    afterFight: { heal: 25 }
  casino:
    name: Casino Night
    text: There is a gamble at nearly every turn, and gambles pay double.
    favours: gamble
    pays: { gamble: 200 }
  rations:
    name: Count Your Shots
    text: No sword. You start with spare bullets, and find one more at each door.
    first: [{ remove: sword }, { give: bullets, count: 4 }]
    each: { give: bullets }
  daring:
    name: Last Legs
    text: Any door you open at half health or less pays double, the guardian's too.
    daring: 100
  leak:
    name: The Long Stairs
    text: You start with 170 health, but each door costs 8 and there is nowhere to rest.
    health: 170
    each: { hurt: 8 }
    without: rest
  quiz:
    name: Quiz Night
    text: Riddles are everywhere and pay double, but there is nowhere to rest and nothing lying about.
    favours: riddle
    without: [rest, find]
    pays: { riddle: 200 }
  deep-end:
    name: In at the Bottom
    text: You start with the Laser gun, and the monsters have all moved up four floors.
    first: { give: ray-gun }
    deeper: 4
  quiet:
    name: Best Clothes
    text: Fights on the way pay half, but each point of health you leave with is worth 10.
    pays: { fight: 50 }
    healthWorth: 10
  pan:
    name: Kitchen Duty
    text: You carry a frying pan. When it lands, the foe loses its turn; it works every fourth turn.
    first: { give: frying-pan }
  streak:
    name: On a Roll
    text: Each fight won in a row adds half again to the next one's points. Any other door ends the roll.
    streak: 50
  invalid:
    name: On the Mend
    text: You start badly hurt, with no tea, and heal 15 at each door.
    first: [{ hurt: 65 }, { remove: tea }]
    each: { heal: 15 }
  gauntlet:
    name: Full House
    text: A monster behind every door. Each win heals 15 and drops 2 bullets.
    without: [riddle, rest, find, gamble, bargain]
    afterFight: [{ heal: 15 }, { give: bullets, count: 2 }]
  tour:
    name: The Grand Tour
    text: The first door of each kind pays triple. Spend each first where it counts.
    novelty: 200
  butter:
    name: Buttered Floors
    text: Nobody can stop. Your blows are critical 25% more often, and theirs land harder.
    first: { give: buttered-soles }
  picnic:
    name: The Hamper
    text: You start with four flasks of tea, but your full health is 80 and there is nowhere to rest.
    health: 80
    first: { give: tea, count: 3 }
    without: rest

items:
  buttered-soles:
    kind: relic
    name: Buttered boots
    text: It is on everything, right to the edges.
    rule: Your hits are critical 25% more often, and you take 40% more damage.
    passives: { critical: 25, takenPercent: 40 }
  frying-pan:
    kind: weapon
    name: Frying pan
    text: Cast iron, with the dent of a face in it.

moves:
  clang:
    name: Clang
    weapon: frying-pan
    damage: 15
    dazes: true
    odds: { miss: 10 }
    picture: punch
    log:
      hit:
        - The pan rings a clear B flat. The {foe} stands there, listening to it.
        - You serve the {foe} overarm. It forgets whose turn it is.
      miss: The pan whistles by, and takes you round with it.
  flee:
    name: Flee
    flees: 70
    picture: flee
    log:
      hit: You point behind the {foe}, gasp, and are under the furniture until it loses interest.
      miss: You run for it. The {foe} is standing on your coat.
