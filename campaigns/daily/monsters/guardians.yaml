monsters:
  doorman:
    name: Doorman
    text: A walrus in gold braid. He is the same shape as the door, and it is no accident.
    trick: His blubber blunts every hit, until he puffs himself up to speak.
    health: 84
    damage: 11
    armour: 4
    odds: &odds { miss: 5, blocked: 5 }
    acts:
      list: { tell: "He consults his list, and holds it up like a shield.", stops: ranged, follows: { ahem: 2, flop: 1 } }
      ahem: { tell: He fills his chest to say something about your shoes., does: '"Not," he says, "in *those*." It stings.', power: 0.5, windsUp: true, open: true, follows: { flop: 2, tusks: 1 } }
      tusks: { tell: The moustache lifts off two yards of ivory. His nose is wide open., power: 1.5, cancelledBy: cuff, follows: { list: 1, flop: 1 } }
      flop: { tell: He begins to lean. A boot would just sink in., stops: boot, does: The Doorman lies down for a moment. You are where he does it., power: 2.5, sure: true, heavy: true, follows: { list: 1, tusks: 1, ahem: 1 } }
    log:
      hit: [The Doorman shows you the door. Then he shows you it again., The Doorman hails a cab with your head in the way.]
      miss: The Doorman stops to touch his cap to somebody better.
      blocked: You slip a coin into the flipper. It closes by itself.
    falls: The Doorman slides gently down the steps. "Mind how you go," he says, from habit.
    picture:
      glow: "#f0d070"
      figures:
        - { icon: slime, at: [560, 366], size: 285 }
        - { icon: walrus-head, at: [560, 265], size: 185, colour: "#3a2c20", inner: "#fff0c0" }

  head-gardener:
    name: Head Gardener
    text: A minotaur in a sacking apron. He planted the maze himself, and has only just got out.
    trick: He grows hedges to hide behind. Your sword clears one at a stroke.
    health: 96
    damage: 13
    shield: 25
    shieldBrokenBy: melee
    odds: *odds
    acts:
      prune: { tell: "He opens the shears, and looks at what sticks out.", power: 1.2, follows: { paw: 2, plant: 1 } }
      plant: { tell: He bends to sow a hedge. The seat of his trousers is right there., does: "Privet shoots up, by way of your chin.", power: 0.7, shields: 25, cancelledBy: boot, follows: { paw: 1, prune: 1 } }
      paw: { tell: He has seen you on his grass. One hoof scrapes., does: Steam comes out of his nose ring., power: 0, windsUp: true, rages: 2, follows: gore }
      gore: { tell: The horns come level., does: "You are dug in, like compost.", power: 2.6, sure: true, heavy: true, follows: { plant: 2, prune: 1 } }
    log:
      hit: [The Gardener deadheads your hat and some of what is under it., The Gardener leaves a rake where you are about to be.]
      miss: The Gardener takes a wrong turning. It is an old trouble.
      blocked: You shout "Greenfly!" He has to look.
    falls: The Gardener sits down in his barrow. "Wanted rain anyway," he says, and snores.
    picture:
      glow: "#80e070"
      figures: [{ icon: minotaur, size: 295, inner: "#e8ffb0" }]

  concierge:
    name: Concierge
    text: A sphinx with crossed keys on her collar. She knows the way out, and a little place that does it cheaper.
    trick: She never falls for the same move twice running, and each of her questions has one answer.
    health: 112
    damage: 14
    adapts: true
    odds: *odds
    acts:
      fingers: { tell: '"What has four fingers and shuts a mouth?"', does: '"Too slow." The paw is like a falling sofa.', power: 1.4, cancelledBy: cuff, follows: [tongue, point, pounce] }
      tongue: { tell: '"What has a tongue and a sole, and argues from below?"', does: '"No." She bats you under the desk.', power: 1.4, cancelledBy: boot, follows: [fingers, point, pounce] }
      point: { tell: '"What always has a point, and never says a word?"', does: '"I did give you a clue." The claws come out.', power: 1.4, cancelledBy: melee, follows: [fingers, tongue, pounce] }
      pounce: { tell: No more questions. Her tail twitches., does: "She is, when all is said, a very large cat.", power: 2.2, sure: true, heavy: true, open: true, follows: [fingers, tongue, point] }
    log:
      hit: The Concierge rings the desk bell with you.
      miss: The Concierge is called to the telephone, which has not been invented.
      blocked: You answer with another question. She has to think.
    falls: '"Correct," says the Concierge bitterly, and pushes herself off the edge of the desk.'
    picture:
      glow: "#ffd890"
      figures: [{ icon: greek-sphinx, size: 295, flip: true }]

  committee:
    name: Committee
    text: One body, several heads, and no agreement since the vote on whether to have legs.
    trick: It grows back a little every turn. At half health, it is finally unanimous.
    health: 115
    damage: 13
    regrows: 2
    odds: *odds
    phases: [{ below: 50, act: carried, says: The heads look at one another. For the first time they all want the same thing. }]
    acts:
      motion: { tell: One head moves that you be bitten., power: 1.2, follows: { debate: 1, second: 2 } }
      second: { tell: A second head sticks its neck out to agree., does: Seconded. There are more teeth in favour now., rages: 3, cancelledBy: melee, follows: { debate: 1, carried: 2 } }
      debate: { tell: The heads knot themselves into an argument. A blade would stick., does: A point of order catches you on the ear., power: 0.6, stops: melee, windsUp: true, follows: { carried: 2, motion: 1 } }
      carried: { tell: All those in favour open wide., does: Carried. So are you., power: 2.5, sure: true, heavy: true, follows: { motion: 1, debate: 1, second: 1 } }
    log:
      hit: [The Treasurer takes a small percentage of your arm., The Secretary bites you and minutes it.]
      miss: The bite is referred to a subcommittee.
      blocked: You object. It is noted.
    falls: There being no other business, the Committee falls over.
    picture:
      glow: "#70e8b0"
      figures: [{ icon: hydra, size: 300, flip: true, inner: "#d0ffe0" }]

  landlady:
    name: Landlady
    text: Forty feet of dragon in a hairnet, lying on three centuries of deposits.
    trick: Her fire goes on burning, and only a hit of 20 or more makes her swallow it.
    health: 175
    damage: 18
    odds: *odds
    acts:
      rules: { tell: She folds her wings and recites the house rules. Shot bounces off., does: Rule nine is the tail., stops: ranged, follows: { inhale: 2, stamp: 1 } }
      inhale: { tell: "She has seen the state of your room, and breathes in.", does: The curtains lean towards her., power: 0, windsUp: true, follows: fire }
      fire: { tell: A pilot light shows at the back of her throat., does: Heating is included., power: 1.8, sure: true, poisons: 6, breaksAt: 20, stance: smash, follows: { rules: 1, stamp: 1, claw: 1 } }
      stamp: { tell: She raises one enormous slipper., does: She puts her foot down., power: 2.3, sure: true, heavy: true, follows: { inhale: 1, claw: 2 } }
      claw: { tell: She holds out a claw for the rent. Her snout is in reach., power: 1.3, steals: potion, cancelledBy: cuff, follows: { rules: 1, inhale: 1 } }
    log:
      hit: [The Landlady takes it out of your deposit., The Landlady runs a claw along you and inspects it for dust.]
      miss: The Landlady hears somebody running a second bath.
      blocked: You produce a receipt. She is shaken.
    falls: The Landlady subsides on to her hoard. "And no visitors," she murmurs, and goes out like a stove.
    picture:
      glow: "#ff8030"
      figures: [{ icon: wyvern, size: 305, inner: "#ffd060" }]
      flames: true
      weather: embers

  night-manager:
    name: Night Manager
    text: A tailcoat with a cold draught in it. Nobody has ever checked out on his shift.
    trick: He has three manners, each worse than the last, and no blow hurries him past one.
    health: 165
    damage: 17
    odds: *odds
    phases:
      - { below: 66, act: small-print, holds: true, says: '"I am sorry that you feel that way." The lamps turn blue.' }
      - { below: 33, act: last-call, holds: true, says: '"I *am* the manager." The tailcoat opens on a great deal of night.' }
    acts:
      smile: { tell: "He glides up, rubbing his gloves. There is a chin in there somewhere.", power: 1.2, cancelledBy: cuff, follows: { bow: 1, bill: 1 } }
      bow: { tell: He bows lower than a spine would allow., does: He comes up under your jaw., power: 0.6, windsUp: true, follows: { bill: 2, smile: 1 } }
      bill: { tell: He lifts your bill in both hands., does: It is itemised., power: 2.2, sure: true, heavy: true, follows: { smile: 1, bow: 1 } }
      small-print: { tell: He unrolls the terms and conditions. They would cut nicely., does: You find that you agreed to be weaker., curses: 2, cancelledBy: melee, stops: ranged, follows: { extras: 1, vanish: 1 } }
      vanish: { tell: He is in a meeting. Only a shot can reach him there., stops: [touch, melee], cancelledBy: ranged, follows: { extras: 2, small-print: 1 } }
      extras: { tell: He totals the extras., does: You are charged for the air., power: 2.2, sure: true, heavy: true, follows: { small-print: 1, vanish: 1 } }
      last-call: { tell: He reaches for the last light switch., does: Click., power: 0.6, windsUp: true, rages: 3, follows: closing }
      closing: { tell: The whole night comes down like a shutter., does: The hotel is now closed., stops: touch, power: 2.6, sure: true, heavy: true, follows: last-call }
    log:
      hit: [The Manager lays a glove on your shoulder. The shoulder goes out., The Manager moves you to a smaller room. It is inside your ribs.]
      miss: You ask for it in writing. He has to find a pen.
      blocked: You mention that you may be writing a review.
    falls: The tailcoat folds itself over a chair. On the seat is a card. *We hope you enjoyed your stay.*
    picture:
      glow: "#90a8ff"
      figures: [{ icon: spectre, size: 300, inner: "#d8e4ff" }]
      weather: snow
