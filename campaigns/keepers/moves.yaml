moves:
  punch:
    name: Attack
    weapon: fists
    damage: 6
    element: blunt
    odds: { critical: 5, miss: 5 }
    log:
      hit:
        - You put up your fists like the man in the engraving. It works.
        - You rap on the {foe} as on a late tenant's door.
        - You beg the pardon of the {foe}, and lead with your left.
      critical: Your whole Maryland upbringing arrives behind one knuckle!
      miss: You strike a fine attitude, and nothing else.
    picture: punch

  stab:
    name: Attack
    weapon: dagger
    damage: 9
    element: blade
    odds: { critical: 20, miss: 5 }
    log:
      hit:
        - You step in, nick the {foe} and step out again.
        - The dagger flickers like a minnow.
        - You feint with your hat and follow with the point.
      critical:
        - The dagger finds the one stitch that holds the {foe} together!
        - Lantern high, blade low. The {foe} watches the wrong hand!
      miss: You cut a neat slice of air.
    picture: slash

  fire-musket:
    name: Attack
    weapon: musket
    damage: 24
    element: shot
    reach: ranged
    odds: { critical: 5, miss: 20 }
    log:
      hit:
        - Click, fizz, BOOM. The {foe} is somewhere behind the smoke, and sorry.
        - The musket kicks you and the {foe} about equally.
        - You shut your eyes and fire. It seems to help.
      critical: For once in its life the musket shoots straight!
      miss:
        - A flash in the pan. You and the {foe} both look at it.
        - The ball sets off for Connecticut.
    picture: musket

  fire-rifle:
    name: Attack
    weapon: flintlock-rifle
    damage: 35
    element: shot
    reach: ranged
    odds: { critical: 10, miss: 5 }
    log:
      hit:
        - The rifle cracks like pond ice, and the {foe} spins half round.
        - You let out half a breath and squeeze.
        - The {foe} staggers. The echo comes back to see.
      critical: You could have covered the spot with a shilling, and you hit the shilling!
      miss: A twig gives its life for the {foe}.
    picture: musket

  defend:
    name: Defend
    guards: 75
    restores: 2
    log:
      hit:
        - You set your feet and cup the flame.
        - You get behind your own elbow and trim the wick.
        - You give ground by inches, and the lantern steadies.
    picture: defend

  flee:
    name: Flee
    flees: 75
    log:
      hit:
        - You remember an appointment, and keep it at a run.
        - You retire in good order, holding your hat on.
      miss: You turn to go. The {foe} is there too.
    picture: flee

  kindle:
    name: Kindle
    spell: kindle
    cost: 3
    damage: 7
    element: fire
    reach: ranged
    burns: { damage: 3, turns: 3 }
    log:
      hit:
        - A spark hops from the wick and makes itself at home on the {foe}.
        - You blow across the lantern. The {foe} begins to smoke.
    picture: fire

  mend:
    name: Mend
    spell: mend
    cost: 4
    heals: 36
    log:
      hit:
        - Warmth runs up your arm and goes round shutting doors.
        - The light darns you like a stocking.
    picture: heal

  dazzle:
    name: Dazzle
    spell: dazzle
    cost: 4
    damage: 3
    element: light
    reach: ranged
    dazes: true
    log:
      hit:
        - You snap the shutter. The {foe} quite loses the thread.
        - One white flash, and the {foe} forgets what came next.
    picture: flash

  ward:
    name: Ward
    spell: ward
    cost: 2
    wards: 4
    log:
      hit:
        - You swing the lantern round, and a hoop of gold hangs in the air.
        - You draw a bright line about your boots, and mean it.
    picture: ward

  frost:
    name: Frost
    spell: frost
    cost: 5
    damage: 15
    element: frost
    reach: ranged
    log:
      hit:
        - The flame turns blue. Ferns of ice race over the {foe}.
        - The lantern breathes in, and it is January where the {foe} stands.
    picture: frost

  reveal:
    name: Reveal
    spell: reveal
    cost: 3
    damage: 5
    element: light
    reach: ranged
    exposes: 3
    log:
      hit:
        - You hold the lantern close. Every seam in the {foe} shows.
        - The light goes round behind the {foe} and finds the props.
    picture: light

  daybreak:
    name: Daybreak
    spell: daybreak
    cost: 10
    damage: 36
    element: light
    reach: ranged
    log:
      hit:
        - Morning breaks over the {foe}, all of it at once.
        - The shutter comes off. A mile away, a rooster apologizes for being late.
    picture: dawn
