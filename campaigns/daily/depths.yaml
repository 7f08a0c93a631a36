depths:
  depth-1:
    rooms: &upper
      [silence, reception, long-landing, second-best-bedroom, five-fifty-nine, great-kitchen,
       breakfast-room, parlour, scullery, sundial-lawn, glasshouse, tended-grave, sunflower-walk, waiting-room,
       stables, coach-house, mask-room, organ-loft, powder-room, left-luggage, umbrella-wood]
    offersRelics: true
  depth-2:
    rooms: *upper
    ways: [fight, fight]
  depth-3:
    rooms: *upper
    ways: [fight, [riddle, gamble], [find, bargain]]
  depth-4:
    rooms: *upper
    ways: [fight, fight]
    offersRelics: true
  depth-5:
    rooms: &lower
      [deep-end, pump-room, staff-lockers, footbath, waiting-room, stables, smithy, coach-house, mask-room,
       organ-loft, powder-room, left-luggage, umbrella-wood, false-bottom, slop-chute, boiler-room,
       ash-porch, scullery, great-kitchen, glasshouse, tended-grave]
    ways: [fight, rest, [riddle, bargain, find]]
  depth-6:
    rooms: *lower
    ways: [fight, [riddle, bargain], [find, gamble]]
  depth-7:
    rooms: *lower
    ways: [fight, fight]
    offersRelics: true
  depth-8:
    rooms: *lower
    ways: [fight, [riddle, gamble], [bargain, find]]
  depth-9:
    rooms: *lower
    ways: [fight, rest, [bargain, gamble, riddle]]
  depth-10:
    rooms: [revolving-door, maze-end, front-desk, boardroom, landladys-parlour, managers-office]
    ways:
      - [doorman-1, doorman-2, head-gardener-1, head-gardener-2]
      - [concierge-1, concierge-2, committee-1, committee-2]
      - [landlady-1, landlady-2, night-manager-1, night-manager-2]
    thirdWay: 100
