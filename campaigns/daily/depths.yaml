depths:
  depth-1:
    rooms: &upper
      [silence, reception, long-landing, second-best-bedroom, unlet-room, five-fifty-nine, great-kitchen,
       breakfast-room, parlour, scullery, sundial-lawn, glasshouse, tended-grave, sunflower-walk, waiting-room,
       stables, coach-house, mask-room, ballroom, organ-loft, powder-room, left-luggage, umbrella-wood]
  depth-2:
    rooms: *upper
    ways: [fight, [find, gamble], [riddle, bargain, fight]]
  depth-3:
    rooms: *upper
    ways: [fight, [riddle, gamble], [find, bargain]]
  depth-4:
    rooms: *upper
    ways: [fight, fight, gamble]
    thirdWay: 35
  depth-5:
    rooms: &lower
      [deep-end, pump-room, staff-lockers, footbath, waiting-room, stables, smithy, coach-house, mask-room,
       ballroom, organ-loft, powder-room, left-luggage, umbrella-wood, false-bottom, slop-chute, boiler-room,
       stokers-snug, casting-pit, ash-porch, empty-belfry, scullery, great-kitchen, glasshouse, tended-grave]
    ways: [fight, [rest, find], [riddle, bargain]]
  depth-6:
    rooms: *lower
    ways: [fight, [riddle, bargain, gamble], [rest, find, gamble]]
  depth-7:
    rooms: *lower
    ways: [fight, fight, [gamble, bargain]]
    thirdWay: 35
  depth-8:
    rooms: *lower
    ways: [fight, [riddle, gamble], [bargain, find]]
  depth-9:
    rooms: *lower
    ways: [fight, rest, [bargain, gamble, riddle]]
  depth-10:
    rooms: [plughole-gate, kennel-gate, witch-gate, tradesmens-gate, furnace-gate, last-gate]
    ways: [[gate-goblin, gate-hound], [gate-witch, gate-ogre], [gate-fire, gate-reaper]]
    thirdWay: 100
