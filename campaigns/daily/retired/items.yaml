# Never given. A run that holds this keeps it.
items:
  butter:
    kind: charm
    name: Buttered boots
    text: It is on everything, right to the edges.
    attack: { critical: 25 }
    guard: { critical: 20 }
