items:
  # Weapons
  fists:
    kind: weapon
    name: Fists
    text: A matched pair, brought from Maryland. Chiefly used for signing things.
    wielded: true
  dagger:
    kind: weapon
    name: Dagger
    text: A sailor's knife with ideas above its station. It never needs loading, and it has a nose for a seam.
    price: 16
    wielded: true
  musket:
    kind: weapon
    name: Musket
    text: It served on both sides of the late war and hit neither. Tremendous, when it does.
    price: 40
    wielded: true
    magazine: { size: 1 }
  flintlock-rifle:
    kind: weapon
    name: Flintlock rifle
    text: Curly maple, as long as a rake. The ball goes where you were looking.
    price: 110
    wielded: true
    magazine: { size: 1 }

  # Spells
  kindle:
    kind: spell
    name: Kindle
    text: Breathe on the wick and point. The spark does the rest, and goes on doing it.
    price: 15
  mend:
    kind: spell
    name: Mend
    text: Hold the lantern to the hurt and think of a kitchen in winter.
    price: 24
  dazzle:
    kind: spell
    name: Dazzle
    text: Snap the shutter open. Whatever they were about to do, they forget it.
    price: 28
  ward:
    kind: spell
    name: Ward
    text: Swing the lantern in a ring, and the ring stays where you put it.
    price: 40
  frost:
    kind: spell
    name: Frost
    text: Turn the wick down past out. The flame goes blue and wants its warmth back.
    price: 70
  reveal:
    kind: spell
    name: Reveal
    text: Wipe the glass and look properly. Few things can stand it.
    price: 60
  daybreak:
    kind: spell
    name: Daybreak
    text: Take off the shutter altogether, and borrow a minute of tomorrow's morning.
    price: 120

  # Potions
  johnnycake:
    kind: potion
    name: Johnnycake
    text: Cornmeal, salt and water. It travels better than you do.
    price: 5
    heals: 20
    verb: Eat
  salve:
    kind: potion
    name: Salve
    text: Beeswax and balsam. It smells so bad that the bruise leaves.
    price: 18
    heals: 35
    verb: Apply
  cordial:
    kind: potion
    name: Cordial
    text: Last August, with the stones taken out and a cork put in.
    price: 45
    heals: 60
    verb: Sip
  spruce-beer:
    kind: potion
    name: Spruce beer
    text: Like drinking a fence. The lantern brightens at the smell.
    price: 8
    restores: 8
  ginseng-tonic:
    kind: potion
    name: Ginseng tonic
    text: The root was bound for Canton, and is bitter about it.
    price: 30
    restores: 18
    verb: Swallow

  # Charms
  hare-foot:
    kind: charm
    name: Hare's foot
    text: Carved from applewood. The hare kept the original, which is how you know it is lucky.
    price: 24
    attack: { critical: 6 }
  buff-coat:
    kind: charm
    name: Buff coat
    text: Somebody's great-grandfather's, in leather so thick that it stands up while you sleep.
    price: 60
    guard: { miss: 10 }
  spectacles:
    kind: charm
    name: Spectacles
    text: So that is what trees have on them.
    price: 50
    attack: { miss: -10 }

  # Goods
  tea-brick:
    kind: goods
    name: Tea brick
    text: A little salty. Nobody in Boston will say why.
    price: 16
  pewter-spoon:
    kind: goods
    name: Pewter spoon
    text: Three owners' initials, two of them scratched out.
    price: 10
  beaver-pelt:
    kind: goods
    name: Beaver pelt
    text: In London it would be a hat by Thursday.
    price: 30
  silver-buckle:
    kind: goods
    name: Silver buckle
    text: Somewhere a gentleman is walking very carefully.
    price: 40
  amber-lump:
    kind: goods
    name: Lump of amber
    text: Old sunlight, with a gnat in it who saw it new.
    price: 60
