about:
  id: keepers
  order: 2
  title: Keepers of the Western Door
  subtitle: A Tale of Light and Shadow
  blurb: It is 1800. You are going west to buy a waterfall. Your shadow means to get there first.
  help:
    - >-
      **Travel.** Walk with the direction buttons, or go to a known place in one click. The road between
      areas runs one way, so look about before you leave.
    - >-
      **Talk.** People remember what you say. The journal names your next goal, and tells history from
      invention.
    - >-
      **Battle.** Each foe shows what it will do next. Defend against heavy blows, strike when it is
      open, and find the spell it hates.
    - >-
      **The clock** runs in battles, and restarts with each valid choice. Run out of time or health and
      you wake at the last safe place.
    - "**Trade.** Shops buy what you find. A bed restores health and magic."
    - >-
      **Score** comes from the story, discoveries and your first victory over each kind of foe. A defeat
      costs 100.
  start: great-cabin
  hero:
    name: Carroll
    health: 40
    bagSlots: 10
    gold: 20
    items: { fists: 1 }
    levels:
      - { xp: 0, health: 40, magic: 8, attack: 0, defence: 0 }
      - { xp: 14, health: 46, magic: 10, attack: 1, defence: 0 }
      - { xp: 40, health: 52, magic: 12, attack: 2, defence: 1 }
      - { xp: 85, health: 58, magic: 14, attack: 3, defence: 1 }
      - { xp: 150, health: 64, magic: 16, attack: 4, defence: 2 }
      - { xp: 250, health: 72, magic: 18, attack: 5, defence: 2 }
      - { xp: 390, health: 80, magic: 20, attack: 6, defence: 3 }
      - { xp: 560, health: 88, magic: 22, attack: 7, defence: 3 }
      - { xp: 780, health: 96, magic: 24, attack: 8, defence: 4 }
      - { xp: 1050, health: 104, magic: 26, attack: 9, defence: 4 }
      - { xp: 1400, health: 112, magic: 28, attack: 10, defence: 5 }
  criticalFactor: 2
  defeat:
    - You lost the battle
    - >-
      You wake at the last safe place, with your boots off. Somebody has carried you here. As usual, you
      did not see who.
  points: { room: 10, defeat: 100, firstVictory: 25 }
  picture:
    hero: tricorn-traveller
    defeat: { shows: "You lie on the road, and your shadow walks on.", backdrop: trail, light: moon, lightAt: 640, subject: { icon: tricorn-traveller, at: [640, 335], size: 170, colour: "#000000" }, props: [{ icon: lantern-flame, at: [440, 372], size: 46, tilt: 70, inner: "#ffc46b" }], palette: ["#1c1430", "#64548c", "#d0c0e8"] }
  goals:
    - text: Hear Rochester's errand.
      at: great-cabin
      until: { flag: errand }
    - text: Go ashore at Boston.
      at: gangway
      until: { seen: long-wharf }
    - text: Satisfy the Constable.
      at: long-wharf
      until: { flag: cleared }
    - text: Find Rochester at the Counting House.
      at: counting-house
      until: { flag: briefed }
    - text: Go up into town.
      at: state-street
      until: { seen: quincy-market }
    - text: Get the survey from Morris at the Green Dragon.
      at: green-dragon
      until: { flag: met-morris }
    - text: Leave Boston by the Town Gate.
      at: town-gate
      until: { seen: milestone }
    - text: Have Cecil take your shadow's measure.
      at: cecil-wagon
      until: { flag: met-cecil }
    - text: Get across the toll bridge.
      at: toll-bridge
      until: { seen: trail-foot }
    - text: Ask the way at the old orchard.
      at: lydia-camp
      until: { flag: met-lydia }
    - text: Meet the dawn on the summit.
      at: summit
      until: { flag: shadow-loose }
    - text: Follow your shadow to Bath.
      at: summit
      until: { seen: bath-square }
    - text: Ask after your shadow at the Land Office.
      at: land-office
      until: { flag: met-williamson }
    - text: Burst the Bubble, and ride on.
      at: racecourse
      until: { seen: valley-post }
    - text: Answer Fitzhugh about the bond.
      at: fitzhugh-tent
      until: { flag: met-fitzhugh }
    - text: Meet Cornplanter at Big Tree.
      at: big-tree
      until: { flag: met-cornplanter }
    - text: Cross the surveyors' line.
      at: survey-line
      until: { seen: guest-house }
    - text: Call on the Universal Friend.
      at: friends-house
      until: { flag: met-friend }
    - text: Hear the lamp-maker.
      at: lamp-shop
      until: { flag: met-xentha }
    - text: Go down to the river.
      at: north-stile
      until: { seen: landing }
    - text: Find the window in the mist.
      at: window
      until: { flag: met-foxes }
    - text: See who is waiting on the sandbar.
      at: sandbar
      until: { flag: met-splitfoot }
    - text: Run the rapids, and reach the falls.
      at: rapids
      until: { seen: allan-mill }
    - text: Ask Ebenezer Allan the way to the brink.
      at: allan-mill
      until: { flag: met-allan }
    - text: Speak to the figure in the spray.
      at: spray-ledge
      until: { flag: met-genushio }
    - text: Face your shadow before it signs.
      at: high-falls
      until: { flag: whole }
    - text: Take up the pen, and choose.
      at: high-falls
