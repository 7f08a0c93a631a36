items:
  # Fists
  brass-knocker:
    kind: relic
    name: Brass knocker
    text: It fits over four fingers, and people come to the door at once.
    rule: Punch stops a heavy blow as a Kick does.
    passives: { if: { move: cuff }, grants: cancels }
  oven-glove:
    kind: relic
    name: Oven glove
    text: It has been keeping the heat in since 1840.
    rule: Punch sets the foe burning for 9.
    triggers: { on: hit, if: { move: cuff }, burn: 9 }
  skipping-rope:
    kind: relic
    name: Skipping rope
    text: Salt, mustard, vinegar, pepper.
    rule: Each Punch adds 8 damage to all your later hits in that fight.
    triggers: { on: hit, if: { move: cuff }, might: 8 }
  knitting:
    kind: relic
    name: Unfinished knitting
    text: It grows whenever you move your hands or feet.
    rule: Each Punch or Kick that lands gives you a shield of 4.
    triggers: { on: hit, if: { move: touch }, shield: 4 }

  # Boots
  tap-shoes:
    kind: relic
    name: Tap shoes
    text: They were found still going.
    rule: Kick never misses, and sets up a critical during a wind-up as a Punch does.
    passives: { if: { move: boot }, grants: primes, miss: -20 }
  bootjack:
    kind: relic
    name: Bootjack
    text: A cast-iron beetle that loves to see someone trip.
    rule: The first act that you stop in a fight adds 18 damage to your next hit.
    triggers: { on: cancel, once: true, bonus: 18 }
  banana-skin:
    kind: relic
    name: Banana skin
    text: An antique. It has been in some very famous falls.
    rule: When you stop an act, the foe takes the blow itself.
    triggers: { on: cancel, damage: 100% }
  bedsocks:
    kind: relic
    name: Bedsocks
    text: Nothing warms the feet like being right.
    rule: Stopping an act heals you 3.
    triggers: { on: cancel, heal: 3 }

  # Swords
  letter-opener:
    kind: relic
    name: Letter opener
    text: It has never met anything marked PRIVATE that stayed so.
    rule: Stab goes through armour, cover and shields, and does 9 more damage.
    passives: { if: { move: melee }, grants: pierces, damage: 9 }
  fencing-medal:
    kind: relic
    name: Fencing medal
    text: Awarded by a club with strong views on firearms.
    rule: You give up your Gun. Stab does 16 more damage.
    passives: { if: { move: melee }, damage: 16 }
  toasting-fork:
    kind: relic
    name: Toasting fork
    text: It knows when a thing is done on one side.
    rule: Foes start the fight burning for 4. Stab does 5 more to a burning foe.
    triggers: { on: start, burn: 4 }
    passives: { if: { move: melee, state: foeBurning }, damage: 5 }
  metronome:
    kind: relic
    name: Metronome
    text: Again, it says. Again. Again.
    rule: Making the same move as last turn does 18 more damage.
    passives: { if: { state: sameMove }, damage: 18 }
  dance-card:
    kind: relic
    name: Dance card
    text: Never the same partner twice.
    rule: Making a different move from last turn does 6 more damage.
    passives: { if: { state: newMove }, damage: 6 }

  # Guns
  bent-penny:
    kind: relic
    name: Bent penny
    text: However you spend it, it turns up.
    rule: A miss loads a bullet, and so does the start of a fight.
    triggers: [{ on: miss, load: 1 }, { on: start, load: 1 }]
  full-stop:
    kind: relic
    name: Full stop
    text: A printer's one, in lead. It likes to have the last word.
    rule: The last bullet in your Gun does double damage. Each win loads a bullet.
    triggers: { on: victory, load: 1 }
    passives: { if: { move: pop, state: lastRound }, damagePercent: 100 }
  powder-puff:
    kind: relic
    name: Powder puff
    text: The wrong sort of powder, but it makes a lovely cloud.
    rule: Reloading gives you a shield of 20. Each win loads a bullet.
    triggers: [{ on: reload, shield: 20 }, { on: victory, load: 1 }]
  pepper-mill:
    kind: relic
    name: Pepper mill
    text: Say when. It will not listen.
    rule: A shot sets the foe burning for 6. Each win loads a bullet.
    triggers: [{ on: hit, if: { move: ranged }, burn: 6 }, { on: victory, load: 1 }]
  mousetrap-spring:
    kind: relic
    name: Mousetrap spring
    text: It cannot hear a snap without joining in.
    rule: Stopping an act loads a bullet, and adds 4 damage to your next hit.
    triggers: { on: cancel, load: 1, bonus: 4 }

  # Bracing
  stout-umbrella:
    kind: relic
    name: Stout umbrella
    text: Whatever falls on it goes down the neck of somebody else.
    rule: Brace stops the whole blow, and the foe takes a third of it instead.
    triggers: { on: brace, damage: 33% }
    passives: { guards: 30 }
  draught-excluder:
    kind: relic
    name: Draught excluder
    text: A knitted sausage dog. Nothing has ever got past him.
    rule: Brace stops the whole blow, and heals you 2.
    triggers: { on: brace, heal: 2 }
    passives: { guards: 30 }
  bedspring:
    kind: relic
    name: Bedspring
    text: The harder it is sat on, the more it has to say.
    rule: Brace stops 90% of a blow, and makes your next hit critical.
    triggers: { on: brace, prime: 1 }
    passives: { guards: 20 }

  # Shields
  tea-cosy:
    kind: relic
    name: Tea cosy
    text: It has a hole for each ear, if you are shaped like a teapot.
    rule: You start each fight with a shield of 6.
    triggers: { on: start, shield: 6 }
  dish-cover:
    kind: relic
    name: Silver dish cover
    text: Everyone is a little afraid of what might be under it.
    rule: You start each fight with a shield of 3. While shielded, you do 6 more damage.
    triggers: { on: start, shield: 3 }
    passives: { if: { state: shielded }, damage: 6 }
  fireguard:
    kind: relic
    name: Fireguard
    text: Brass mesh, with a scorch in the shape of a cat.
    rule: A burning foe hits half as hard. Kick sets it burning for 4.
    triggers: { on: hit, if: { move: boot }, burn: 4 }
    passives: { if: { state: foeBurning }, takenPercent: -50 }

  # Criticals
  monocle:
    kind: relic
    name: Monocle
    text: It finds fault with everything.
    rule: Your hits are critical 15% more often, and you miss 5% less.
    passives: { critical: 15, miss: -5 }
  dinner-gong:
    kind: relic
    name: Dinner gong
    text: Whatever anyone was doing, they stop.
    rule: A critical cancels the foe's next act. Criticals come 20% more often.
    triggers: { on: critical, daze: 1 }
    passives: { critical: 20 }
  leech-jar:
    kind: relic
    name: Jar of leeches
    text: They are on your side, for a percentage.
    rule: A critical heals you 4. Criticals come 5% more often.
    triggers: { on: critical, heal: 4 }
    passives: { critical: 5 }
  alarm-clock:
    kind: relic
    name: Alarm clock
    text: Nobody is at their best when it goes.
    rule: Your first move of a fight does 18 more damage.
    passives: { if: { state: firstTurn }, damage: 18 }
  cigar-cutter:
    kind: relic
    name: Cigar cutter
    text: A very small guillotine, with ambitions.
    rule: You do triple damage to a foe at half health or less.
    passives: { if: { foeBelow: 50 }, damagePercent: 200 }

  # Taking blows
  smelling-salts:
    kind: relic
    name: Smelling salts
    text: They have been known to work on portraits.
    rule: Once a fight, falling to 30% health heals you 15. So does a blow that would fell you.
    triggers: [{ on: low, once: true, heal: 15 }, { on: downed, once: true, heal: 15 }]
  red-flannel:
    kind: relic
    name: Red flannel
    text: Worn next to the temper.
    rule: At 60% health or less, you do 60% more damage.
    passives: { if: { healthBelow: 60 }, damagePercent: 60 }
  nettle-vest:
    kind: relic
    name: Nettle vest
    text: Wear it with the stings outward. That is the whole of the instructions.
    rule: A foe that hurts you takes 60% as much itself.
    triggers: { on: hurt, damage: 60% }
  complaints-book:
    kind: relic
    name: Complaints book
    text: You are writing all of this down.
    rule: Each blow that you take adds 6 damage to your next hit.
    triggers: { on: hurt, bonus: 6 }
  glass-slipper:
    kind: relic
    name: Glass slipper
    text: A wicked heel, and no protection at all.
    rule: You do 60% more damage, and take 25% more.
    passives: { damagePercent: 60, takenPercent: 25 }
  long-sermon:
    kind: relic
    name: Long sermon
    text: Nobody has been awake for the seventeenthly.
    rule: The foe's damage falls by 3 every second turn.
    triggers: { on: round, every: 2, weaken: 3 }

  # On the way down
  tea-strainer:
    kind: relic
    name: Tea strainer
    text: It is bad manners to hit someone who is pouring.
    rule: Drinking in a fight cancels the foe's act and makes your next hit critical. It comes with tea.
    triggers: { on: drink, prime: 1, daze: 1 }
  doggy-bag:
    kind: relic
    name: Doggy bag
    text: Best not to ask.
    rule: Each win heals you 5.
    triggers: { on: victory, heal: 5 }
  crossword:
    kind: relic
    name: Half-done crossword
    text: Filling in one more is as good as a nap.
    rule: Solving a riddle heals you 25 and loads a bullet.
    triggers: { on: riddle, heal: 25, load: 1 }
  rabbits-foot:
    kind: relic
    name: Rabbit's foot
    text: The rabbit is attached, and has a system.
    rule: Gambles pay 40% more, and heal you 5 whichever way they fall. Criticals come 5% more often.
    passives: { critical: 5 }
  wanted-poster:
    kind: relic
    name: Wanted poster
    text: The face changes to suit whoever is in front of you.
    rule: Fights and guardians pay 12% more, and every blow hurts you 2 more.
    passives: { taken: 2 }

perks:
  fencing-medal: { first: { remove: pepperbox } }
  tea-strainer: { first: { give: tea } }
  rabbits-foot: { adds: { gamble: 40 }, after: { gamble: { heal: 5 } } }
  wanted-poster: { adds: { fight: 12, guardian: 12 } }
