monsters:
  drain-toad:
    name: Drain Toad
    text: It has been the reason for the plumbing since before there was plumbing.
    trick: Its tongue gums up the move you have just made. Feed it one you can spare.
    health: 86
    damage: 9
    odds: &odds { miss: 5, blocked: 5 }
    acts:
      tongue:
        tell: Its eyes follow your hands. Its lips part, stickily.
        does: Thwap. Whatever you just used is under an inch of glue.
        power: 0.7
        sure: true
        fouls: { move: last, turns: 3 }
        follows: { swell: 1, flop: 2 }
      swell: { tell: Its throat blows up as tight as a drum., does: The belch knocks you flat., power: 1.4, weakTo: melee, follows: { flop: 1, tongue: 1 } }
      flop:
        tell: It has jumped, far above any boot. The shadow is the size of a billiard table.
        stops: boot
        does: The Toad lands. You are briefly a lily pad.
        power: 2.2
        sure: true
        heavy: true
        follows: { tongue: 2, swell: 1 }
    log:
      hit: The Toad slaps you with a foot like a wet umbrella.
      miss: The Toad is distracted by a passing bluebottle.
      blocked: You push back. Your arms go in up to the elbow.
    falls: The Toad goes down the drain backwards. All over the castle, baths begin to empty.
    picture:
      glow: "#90d860"
      figures: [{ icon: frog, size: 275, flip: true, inner: "#e0ff90" }]
      weather: bubbles

  lace-spider:
    name: Lace Spider
    text: She made every doily in the castle. Some of them have lumps in.
    trick: She ties up your best move, unless your sword cuts the thread.
    health: 90
    damage: 13
    odds: *odds
    acts:
      cast-on:
        tell: She casts a loop of thread at your best weapon.
        does: Knit one, purl one. It has a little cosy on it now.
        fouls: { move: best, turns: 2 }
        cancelledBy: melee
        follows: { dangle: 1, fangs: 1 }
      dangle: { tell: She swings out on a thread. Your sword would only tangle., stops: melee, weakTo: ranged, power: 1.2, follows: { fangs: 2, cast-on: 1 } }
      fangs:
        tell: She takes the pins out of her mouth. They are not pins.
        does: '"Just a little prick, dear." The room goes lacy at the edges.'
        power: 1.2
        poisons: 6
        stance: strike
        cancelledBy: cuff
        follows: { dangle: 2, cast-on: 1 }
    log:
      hit: [The Spider raps you with four needles at once., The Spider pulls a stitch tight. It was round your ear.]
      miss: The Spider drops a stitch, and has to go back for it.
      blocked: You hold up both hands, and she winds her wool on them.
    falls: The Spider casts off, folds her eight spectacles, and is drawn up into the dark.
    picture:
      glow: "#e8d8ff"
      figures: [{ icon: hanging-spider, at: [560, 345], size: 285 }]

  laundry-mummy:
    name: Laundry Mummy
    text: Nine hundred yards of hotel sheet, with hospital corners. Nobody knows who is in it.
    trick: It mends a little every turn, so small blows are wasted. Save up for a big one.
    health: 88
    damage: 11
    regrows: 5
    odds: *odds
    acts:
      wring: { tell: It twists a wet towel into a point., follows: { wind: 2, mangle: 1 } }
      wind:
        tell: It turns on the spot, taking up its slack.
        does: A loose end cracks across your ear.
        power: 0.4
        windsUp: true
        follows: { mangle: 2, wring: 1 }
      mangle:
        tell: It opens both arms. It means to fold you.
        does: You are folded in three and put on a shelf.
        power: 2.3
        sure: true
        heavy: true
        follows: { wind: 2, wring: 1 }
    log:
      hit: [The Mummy flicks the towel. Four thousand years of practice go into it., The Mummy starches you.]
      miss: The Mummy treads on its own hem.
      blocked: You take two corners, and for a moment you are both just folding a sheet.
    falls: The last yard comes away. In the middle is everybody's other sock.
    picture:
      glow: "#f0e0b0"
      figures:
        - { icon: ragged-robe, at: [560, 368], size: 215 }
        - { icon: mummy-head, at: [560, 215], size: 140, inner: "#fff0b0" }

  night-porter:
    name: Night Porter
    text: Beautiful manners, a widow's peak, and no reflection in his own shoes.
    trick: His bite heals him. Punch him in the teeth, and shoot him when he is a bat.
    health: 100
    damage: 14
    odds: *odds
    acts:
      nightcap:
        tell: He asks if he might take your scarf.
        does: He takes a small one, for himself.
        power: 1.3
        heals: 16
        stance: strike
        cancelledBy: cuff
        follows: { bat: 1, cape: 1 }
      bat: { tell: He goes up in a flitter of small black wings., stops: [touch, melee], weakTo: ranged, follows: { nightcap: 2, cape: 1 } }
      cape: { tell: He draws his cape across. Bullets would find nobody in it., stops: ranged, cancelledBy: melee, power: 1.3, follows: { nightcap: 2, bat: 1 } }
    log:
      hit: [The Porter gives you your early call., The Porter brushes down your coat with you in it. Hard.]
      miss: You had garlic on Tuesday. He reels.
      blocked: You drop some buttons, and he has to count them.
    falls: The Porter sees the time, and goes off duty in a small, tidy heap.
    picture:
      glow: "#ff5068"
      figures:
        - { icon: ragged-robe, at: [560, 368], size: 215 }
        - { icon: vampire-dracula, at: [560, 225], size: 155, inner: "#ffb0b8" }

  gargoyle:
    name: Gargoyle
    text: Six hundred years with a drainpipe in its mouth have left it with things to say.
    trick: When it sits still it is stone, and only a Kick chips it. In the air it is soft.
    health: 102
    damage: 11
    odds: *odds
    acts:
      perch: { tell: It sets hard and gargles., does: A winter's worth of gutter hits you in the chest., stops: [melee, ranged, cuff], weakTo: boot, follows: { flap: 2, drop: 1 } }
      flap:
        tell: It softens, and labours up towards the ceiling.
        does: It gets there. Grit patters down on your hat.
        power: 0
        windsUp: true
        open: true
        follows: drop
      drop:
        tell: It is right above you, too high for a boot, and it stops flapping.
        does: Half a ton of cathedral comes home.
        power: 2.6
        sure: true
        heavy: true
        stops: boot
        breaksAt: 24
        follows: perch
    log:
      hit: The Gargoyle butts you with a face made for it.
      miss: The Gargoyle spouts, and gets only a dead leaf.
      blocked: You put your thumb over the spout. Its ears run.
    falls: The Gargoyle pulls one last face. The wind changes.
    picture:
      glow: "#90b0d0"
      figures: [{ icon: gargoyle, size: 285, flip: true }]
      weather: rain

  pressure-cooker:
    name: Pressure Cooker
    text: Cook put the sprouts on in October, some years ago, and stepped out.
    trick: It gets hotter every turn. Kick it as it blows, and it takes the blast itself.
    health: 102
    damage: 8
    enrages: 2
    odds: *odds
    acts:
      rattle: { tell: It hops towards you with its lid chattering., follows: { steam: 1, blow: 2 } }
      steam: { tell: It is wrapped in steam. A sword arm would be poached., thorns: { damage: 10, against: melee }, follows: { blow: 2, rattle: 1 } }
      blow:
        tell: The whistle climbs out of hearing.
        does: Sprouts, at the speed of sound.
        power: 2.4
        sure: true
        heavy: true
        ifCancelled: backfire
        follows: { rattle: 1, steam: 1 }
      backfire: { tell: You have jammed its valve. It bulges., does: A rivet leaves. Then several., power: 0, recoil: 14, stance: fuse, follows: { steam: 1, rattle: 1 } }
    log:
      hit: [The Cooker spits a jet of boiling gravy., The Cooker clouts you with its handle.]
      miss: The Cooker boils over, and skids in it.
      blocked: You get hold of it by the one cool bit.
    falls: The lid goes through three ceilings. The sprouts could do with five more minutes.
    picture:
      glow: "#ff9050"
      figures: [{ icon: pressure-cooker, size: 255, inner: "#ffc070" }]
      weather: embers

  scarecrow:
    name: Scarecrow
    text: It ran out of crows long ago, and has been working its way up.
    trick: Its stare halves your strength, and bullets go straight through the straw.
    health: 82
    damage: 12
    odds: *odds
    acts:
      stare:
        tell: The turnip turns towards you. A Punch would turn it back.
        does: It looks at you. Your arms feel stuffed with straw.
        curses: 2
        cancelledBy: cuff
        stops: ranged
        follows: { flail: 1, spin: 1 }
      flail: { tell: It flaps both sleeves. The string at its waist is showing., stops: ranged, weakTo: melee, power: 1.2, follows: { stare: 1, spin: 1 } }
      spin:
        tell: It starts to whirl on its one wooden leg.
        does: The crossbar comes round four times. You are there for all of them.
        power: 2.2
        sure: true
        heavy: true
        stops: ranged
        follows: { stare: 2, flail: 1 }
    log:
      hit: [The Scarecrow slaps you with a glove full of thistles., A sleeve whips round. There is a mangel-wurzel in the cuff.]
      miss: The wind drops, and so does the Scarecrow's arm.
      blocked: You catch a sleeve. A mouse looks out and apologises.
    falls: The Scarecrow sags on its pole. A crow comes in, sits on its hat, and savours the moment.
    picture:
      glow: "#f0b040"
      figures: [{ icon: scarecrow, size: 295, inner: "#ffd870" }]

  grand-piano:
    name: Grand Piano
    text: Eighty-eight teeth and three little brass feet. It has been played by children.
    trick: Its heavy chords come in pairs, and the second is louder. Kick the first, and it starts again.
    health: 110
    damage: 11
    odds: *odds
    acts:
      scales: { tell: It runs up a scale with its lid raised like a wall., stops: ranged, windsUp: true, power: 0.7, follows: forte }
      forte:
        tell: It rears up on its back leg.
        does: A chord of C major lands on your foot.
        power: 1.6
        sure: true
        heavy: true
        ifCancelled: sulk
        follows: fortissimo
      fortissimo:
        tell: It backs off for the big finish. No boot will stop this one.
        does: The Piano plays all the notes.
        power: 3
        sure: true
        heavy: true
        stops: touch
        follows: { scales: 1, sulk: 1 }
      sulk: { tell: "It has lost its place, and snaps its lid at you.", power: 1.1, follows: { scales: 1, forte: 1 } }
    log:
      hit: [The Piano shuts its lid on your fingers., A wire lets go and whips you in F sharp.]
      miss: The Piano comes in a bar early.
      blocked: You get a foot on the soft pedal.
    falls: The legs go, one, two, three. It is the best chord it ever played.
    picture:
      glow: "#d0b0ff"
      figures: [{ icon: grand-piano, size: 275, inner: "#fff4e0" }]

  washer-up:
    name: Washer-Up
    text: An octopus in eight rubber gloves, who has just been brought one more saucepan.
    trick: It parries with whatever it is washing. Look for the one move that it has left a gap for.
    health: 98
    damage: 14
    odds: *odds
    acts:
      lids: { tell: Saucepan lids go up high and middle. Nothing guards the floor., stops: [melee, ranged, cuff], cancelledBy: boot, follows: [forks, plates, suds] }
      forks: { tell: It fences with six forks and stands on two. Its beak is bare., stops: [melee, boot], weakTo: cuff, cancelledBy: cuff, follows: [lids, plates, suds] }
      plates: { tell: It backs out of reach with a stack of plates., does: You get the whole dinner service. Then the gravy boat., stops: [touch, melee], power: 1.3, cancelledBy: ranged, follows: [lids, forks, suds] }
      suds: { tell: It hides in the foam. A long blade would find it., stops: [touch, ranged], weakTo: melee, power: 1.2, follows: [lids, forks, plates] }
    log:
      hit: [The Washer-Up scours you behind the ears., 'The Washer-Up washes, rinses and stacks you.']
      miss: A glove flies off, and slaps the wall by itself.
      blocked: You hand it a dirty cup. It cannot help itself.
    falls: The Washer-Up peels off its gloves, which takes a while, and leaves the rest to soak.
    picture:
      glow: "#60d8e8"
      figures: [{ icon: octopus, size: 285, inner: "#d0ffff" }]
      weather: bubbles
