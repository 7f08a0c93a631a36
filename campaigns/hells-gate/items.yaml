items:
  # Weapons
  knuckle-wraps:
    kind: weapon
    name: Knuckle wraps
    text: Two yards of linen, wound on by your mother, who had opinions about this trip.
  iron-shod-boots:
    kind: weapon
    name: Iron-shod boots
    text: They have walked all the way from Sennet and would like to take it out on someone.
  sword:
    kind: weapon
    name: Sword
    text: One previous owner, who wore it through the middle.
  gun:
    kind: weapon
    name: Gun
    text: Made to keep highwaymen off a coach. Lately used to crack walnuts.
    magazine: { size: 10, ammo: bullets }
  laser-gun:
    kind: weapon
    name: Laser gun
    text: Left by a guest who died some time next century.
  energy-gun:
    kind: weapon
    name: Energy gun
    text: It fires nothing. It breathes in.
  bullets:
    kind: ammo
    name: Bullets
    text: Lead, luckily. Any other metal and the princess would have had them.

  # Keys
  fire-gear:
    kind: key
    name: Fire gear
    text: A stoker's hood, coat and gauntlets. The smell of ogre should burn off.
  staff-key:
    kind: key
    name: Staff key
    text: Iron, and slightly digested. The tag says BATHS, STAFF ONLY.
  door-handle:
    kind: key
    name: Door handle
    text: Your first casting. It looks like a parsnip, but it should turn a latch.

  # Potions
  tea:
    kind: potion
    name: Flask of tea
    text: Stewed until it can stand up, and so can you.
    heals: 40
  cocoa:
    kind: potion
    name: Flask of cocoa
    text: The skin on top would turn an arrow.
    heals: 70
  marmalade:
    kind: potion
    name: Jar of marmalade
    text: Thick-cut. The only sunshine left in the building.
    heals: 120
    verb: Eat

  # Charms
  teaspoon:
    kind: charm
    name: Royal teaspoon
    text: Tamsin taps every new bell with it. Held in the fist, it finds the weak spot in other things too.
    attack: { critical: 5 }
    moves: [punch, kick]
  tea-tray:
    kind: charm
    name: Tea tray
    text: Painted with kittens. They have seen some things.
    guard: { blocked: 5 }
  do-not-disturb:
    kind: charm
    name: Do Not Disturb sign
    text: Hang it round your neck and nobody does anything sudden. That includes you.
    attack: { critical: -10 }
    guard: { critical: -5 }
  whetstone:
    kind: charm
    name: Butler's whetstone
    text: It once got a ham so thin that the guests read the news through it.
    attack: { critical: 10 }
    moves: stab
  chewed-ball:
    kind: charm
    name: Chewed ball
    text: Red, damp, and oddly hard for a monster to take its eyes off.
    guard: { miss: 5 }
  doormat:
    kind: charm
    name: Doormat
    text: Worn as a breastplate, it stops a great deal. It also itches, and says WELCOME.
    attack: { miss: 5 }
    guard: { blocked: 10 }
  horseshoe:
    kind: charm
    name: Pale horseshoe
    text: Lucky for whoever holds it, and sharply the opposite for whoever is in front.
    attack: { critical: 10 }
    moves: shoot
  opera-glasses:
    kind: charm
    name: Opera glasses
    text: They bring the horror much closer, which does help with aiming.
    attack: { miss: -5 }
    moves: [shoot, laser-blast]
  spare-eye:
    kind: charm
    name: Witch's spare eye
    text: It sees exactly where to strike, when it isn't wandering.
    attack: { critical: 5, miss: 5 }
  mittens:
    kind: charm
    name: Red mittens
    text: Knitted for someone with very long, cold fingers. Your hands stop shaking.
    attack: { miss: -5 }
    moves: energy-pull
