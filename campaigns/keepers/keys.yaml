items:
  deed:
    name: Unsigned deed
    kind: key
    text: A hundred acres, and a blank the length of your name.
  lantern:
    name: Tin lantern
    kind: key
    text: Thick glass, stiff shutters and a maker's mark, X.
  survey:
    name: Morris's survey
    kind: key
    text: The road to the falls. The parts where people live are left blank.
  big-tree-account:
    name: Big Tree account
    kind: key
    text: What Morris's agents paid in private. Cornplanter has asked for it twice.
  whole-shade:
    name: Whole silhouette
    kind: key
    text: Your profile, and the eleven who hold it up.
  trimmed-shade:
    name: Trimmed silhouette
    kind: key
    text: A handsome head, resting on nothing.
  silver-pin:
    name: Silver pin
    kind: key
    text: For keeping a page shut. It is always slightly warm.
