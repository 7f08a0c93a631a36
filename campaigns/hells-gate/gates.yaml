# What is said at each gate before the battle. The gates themselves are in their zones.
dialogues:
  creeper-standoff:
    title: The Creeper
    timed: true
    text:
      - >-
        The gate swings open as you near it. Beyond stands a row of clipped hedges, and the boxiest one
        turns round. It has a square green face.
      - { who: Creeper, text: "Go home, friend. Nobody who passes me ever checks out." }
      - { who: You, text: "I'm no friend of yours. I have come for the princess." }
    options: &standoff
      charge: { label: Charge, next: charged }
      attack: { label: Attack, refuse: Not a valid option. Try again }

  zombie-standoff:
    title: The Zombie
    timed: true
    text:
      - >-
        The door opens at your approach. Behind it sways a guest in his funeral best, with claws like
        shoehorns and a sword through his middle.
      - who: Zombie
        text: "Intruders were warned. Still, I did order brains, and here they come on foot."
      - { who: You, text: "I'm not afraid of you, and I'm not leaving without her." }
    options: *standoff

  dog-zombie-standoff:
    title: The Dog Zombie
    timed: true
    text:
      - >-
        An Australian shepherd lies across the garden door, long dead, with one blue eye and one vacancy. It
        spits out a ball to make room for you.
      - who: Dog Zombie
        text: They said walkies in the morning. I sat. I stayed. My patience is *gone*, and now I bite.
      - { who: You, text: "Go on, then. I dare you to try." }
    options: *standoff

  mud-loc-standoff:
    title: The Mud-Loc
    timed: true
    text:
      - >-
        The grotto is pitch dark until you step inside. Then, one by one, the marsh lights wake to see the
        stranger, and the floor stands up with a fistful of itself.
      - { who: Mud-Loc, text: "Ooh, a clean one. I shall roll you flat and feed you to the dogs." }
      - { who: You, text: "Please do. Come over here and start." }
    options: *standoff

  goblin-standoff:
    title: The Goblin
    timed: true
    text:
      - >-
        A goblin climbs out of the last dry bathtub, shadow-boxing. He is so ugly that his reflection has
        moved to another puddle.
      - { who: Goblin, text: "My tub, my drain, my damp. Only goblins survive down here." }
      - { who: You, text: "Sounds lonely. How would you like a room-mate?" }
    options: *standoff

  fire-dog-zombie-standoff:
    title: The Fire Dog Zombie
    timed: true
    text:
      - >-
        What you took for a bonfire pricks up its ears. A dead Doberman walks out to the end of its chain,
        burning from nose to stump, and the chain melts.
      - { who: Fire Dog Zombie, text: "No ticket, and still breathing. You must be lost." }
      - { who: You, text: "I know just where I'm going, and nothing is going to stop me." }
    options: *standoff

  darkly-witch-standoff:
    title: The Darkly Witch
    timed: true
    text:
      - >-
        The hostess drifts down between you and the door, peeling off a glove. There is a spell ready on
        each finger.
      - who: Darkly Witch
        text: Going so soon? And *alive*? Darling, you are mad to expect it.
      - { who: You, text: "You've thrown one party for three centuries. Let's see who is madder." }
    options: *standoff

  abomination-standoff:
    title: The Abomination
    timed: true
    text:
      - >-
        The smell arrives first and takes up most of the room. After it comes an ogre the size of a hayrick,
        who has been eating the leftovers. All of them.
      - { who: Abomination, text: "Little crumb is out of his mind. This is little crumb's end." }
      - { who: You, text: "Right about the first. Wrong about the second." }
    options: *standoff

  mayhem-standoff:
    title: The Mayhem
    timed: true
    text:
      - >-
        It is raining fire. Drops hiss and skitter off your fire gear; without it you would be a short smell
        of toast. Ahead, the flames heap up, wave on wave, and grow shoulders.
      - { who: Mayhem, text: "SAY GOODBYE TO YOUR LIFE." }
      - { who: You, text: "I've only brought one goodbye, and I'm saying it to you." }
    options: *standoff

  reaper-standoff:
    title: The Reaper
    timed: true
    text:
      - >-
        He stands before the last door in a coachman's cape, a few inches of red scarf at his throat. The
        scythe has one nick in it, the width of a bell rope.
      - who: Reaper
        text: I cannot believe you got this far. There will be no morning. I will reap your heart first.
      - { who: You, text: "Good luck. It's been in my mouth since the front gate." }
    options: *standoff

  charged:
    timed: true
    text: What's your next move?
    options:
      charge: { label: Charge, refuse: Not a valid option. Try again }
      attack: { label: Attack }
