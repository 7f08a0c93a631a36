items:
  boxing-gloves:
    kind: weapon
    name: Boxing gloves
    text: From the hotel gymnasium. The last borrower is still in the left one, a bit.
  hobnails:
    kind: weapon
    name: Hobnailed boots
    text: Left outside a door to be cleaned, and they have had time to brood.
  pepperbox:
    kind: weapon
    name: Gun
    text: Two barrels. The second is for when the first was a misunderstanding.
    magazine: { size: 2, ammo: bullets }
  ray-gun:
    kind: weapon
    name: Laser gun
    text: The instructions will be printed in about two hundred years.
  lucky-horseshoe:
    kind: charm
    name: Horseshoe
    text: It did the horse no good, so the luck must all still be in it.
    attack: { critical: 10 }
    moves: pop

moves:
  cuff:
    name: Punch
    weapon: boxing-gloves
    damage: 8
    reach: touch
    primes: true
    odds: { critical: 5, miss: 5 }
    picture: punch
    log:
      hit:
        - You give the {foe} a short, civil left.
        - You knock on the {foe} twice, and do not wait to be asked in.
        - Your glove squeaks on the {foe}, and leaves a little chalk.
      critical: You start the punch in the next room. The {foe} finishes it in the one after!
      miss: You box the air beside the {foe}, and win on points.
  boot:
    name: Kick
    weapon: hobnails
    damage: 10
    reach: touch
    cancels: true
    odds: { critical: 5, miss: 20 }
    picture: kick
    log:
      hit:
        - You wipe your feet on the {foe}.
        - You deal with the {foe} as you would with a sticking door.
        - Forty hobnails call on the {foe} at once.
      critical: You drop-kick the {foe} between two chandeliers. Somewhere a crowd roars!
      miss: Your boot goes up past the {foe}, and you follow it some of the way.
  dig-in:
    name: Brace
    guards: 70
    braces: true
    picture: defend
    log:
      hit: [You plant your feet and think of something solid., You get your head down and your elbows up.]
  pop:
    name: Shoot
    weapon: pepperbox
    damage: 25
    reach: ranged
    odds: { critical: 5, miss: 10 }
    picture: shot
    log:
      hit:
        - The gun coughs, and the {foe} catches it.
        - One barrel speaks sharply to the {foe}.
      critical: The shot goes round the {foe} like a bee in a jar, and tries everything!
      miss: You miss the {foe}, and ring for room service three floors up.
  zap:
    name: Laser blast
    weapon: ray-gun
    damage: 35
    reach: ranged
    cools: 2
    odds: { critical: 5, miss: 10 }
    picture: beam
    log:
      hit: ["You underline the {foe} in red.", "A thin bright noise goes through the {foe}."]
      critical: For a moment you can see what the {foe} had for breakfast!
      miss: You toast a muffin on the far side of the {foe}.
