roamers:
  potted-creeper:
    monster: creeper
    rooms: [ringers-hut, reception]
    text: The pot plant in the corner steps out of its pot.
  window-box-creeper:
    monster: creeper
    rooms: [long-landing, second-best-bedroom, five-fifty-nine]
    text: A window box has let itself in. It hisses, shedding earth on the carpet.
  sleepwalker:
    monster: zombie
    rooms: [second-best-bedroom, unlet-room, five-fifty-nine]
    text: A guest in curlers shuffles at you, arms out, wanting a word about the noise.
  waiter:
    monster: zombie
    rooms: [great-kitchen, breakfast-room, scullery]
    text: A dead waiter lifts the lid from an empty dish and measures it against your head.
  under-gardener:
    monster: zombie
    rooms: [sundial-lawn, glasshouse, sunflower-walk]
    text: The under-gardener comes up from under the garden.
  digger:
    monster: dog-zombie
    rooms: [sundial-lawn, glasshouse, sunflower-walk]
    text: A dead sheepdog stops burying its own leg and decides to bury yours.
  mud-bath:
    monster: mud-loc
    rooms: [deep-end, pump-room, staff-lockers]
    text: The mud bath has got tired of waiting for customers and come to find one.
  muck-heap:
    monster: mud-loc
    rooms: [stables, smithy, coach-house]
    text: You hope that what is rising from between the cobbles is only mud.
  ticket-tout:
    monster: goblin
    rooms: [waiting-room, stables, coach-house]
    text: A goblin offers you a forged ticket, takes your silence badly, and puts up his fists.
    loot: { give: bullets, count: 3 }
  gatecrasher:
    monster: goblin
    rooms: [mask-room, ballroom, organ-loft]
    text: You compliment a guest on his hideous mask. He is not wearing one.
  lapdog:
    monster: fire-dog-zombie
    rooms: [mask-room, organ-loft, powder-room]
    text: Burning pawprints cross the carpet, stop, and turn your way.
  bargain-hunter:
    monster: darkly-witch
    rooms: [umbrella-wood, slop-chute]
    text: A witch looks up from her rummaging. She has been after a skin in just your size.
    loot: { give: bullets, count: 4 }
  hearth-dog:
    monster: fire-dog-zombie
    rooms: [boiler-room, stokers-snug, casting-pit]
    text: A heap of embers yawns, stretches, and shows you all its teeth.
  night-stoker:
    monster: abomination
    rooms: [boiler-room, stokers-snug, casting-pit]
    text: An ogre with a shovel looks you up and down, working out how long you would burn.
  coachmans-shadow:
    monster: reaper
    rooms: [winding-room, empty-belfry]
    text: The Coachman has left his shadow on guard. It peels off the wall, and so does the scythe.

caches:
  chest:
    rooms: [waiting-room, stables, smithy, coach-house, mask-room, ballroom, organ-loft, powder-room]
    sight: A steel chest hums against the wall, leaking a thread of red light.
    label: Open chest
    once: true
    text: >-
      The luggage label reads ARRIVED EARLY, over a date that has not happened yet. Inside, wrapped in
      silver pyjamas, is something with a trigger.
    first: { give: laser-gun }
