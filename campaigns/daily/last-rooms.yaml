rooms:
  revolving-door:
    number: 101
    name: The Revolving Door
    zone: front-of-house
    at: [20, 0]
    text: It goes round by itself, slowly, with a slice of morning in every fourth compartment.
    picture: { shows: A glass door turns under a brass lamp., backdrop: hall, light: lamps, subject: wooden-door }
  maze-end:
    number: 102
    name: The End of the Maze
    zone: night-garden
    at: [21, 0]
    text: The hedges stop, all at once, like people caught talking about you. Beyond the lawn is a gate.
    picture: { shows: A gate stands at the end of the hedges., backdrop: garden, light: moon, subject: gate }
  front-desk:
    number: 103
    name: The Other Front Desk
    zone: last-dance
    at: [22, 0]
    text: This is the one for departures. The bell has never been rung, and still has the price on.
    picture: { shows: A bell waits on an unused desk., backdrop: salon, light: chandelier, subject: ringing-bell }
  boardroom:
    number: 104
    name: The Boardroom
    zone: lost-property
    at: [23, 0]
    text: A long table, nine glasses of water, and one very wide chair. The fire exit is behind it.
    picture: { shows: One wide chair heads a long table., backdrop: timber, light: window, subject: armchair }
  landladys-parlour:
    number: 105
    name: The Private Parlour
    zone: boilers
    at: [24, 0]
    text: Every surface has a china dog on it, and every china dog is slightly melted.
    picture: { shows: A strongbox glows beside the hearth., backdrop: hoard, light: fire, subject: locked-chest }
  managers-office:
    number: 106
    name: The Manager's Office
    zone: small-hours
    at: [25, 0]
    text: The clock says ten to four, and is painted on. On the wall hang the keys of everyone who ever stayed.
    picture: { shows: Old keys hang in a cold office., backdrop: corridor, light: shaft, subject: keyring }
