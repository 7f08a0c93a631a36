encounters:
  boot-scraper: { kind: riddle, puzzle: boot-scraper, depths: [2, 5], points: 30 }
  under-sphinx: { kind: riddle, puzzle: under-sphinx, depths: [2, 5], points: 50 }
  jammed-cuckoo: { kind: riddle, puzzle: jammed-cuckoo, depths: [2, 5], loot: { give: bullets, count: 1 } }
  three-hats: { kind: riddle, puzzle: three-hats, depths: [2, 5], points: 40 }
  steamed-window: { kind: riddle, puzzle: steamed-window, depths: [2, 5], points: 40 }
  mouse-customs: { kind: riddle, puzzle: mouse-customs, depths: [2, 5], loot: { give: bullets, count: 2 } }
  bath-duck: { kind: riddle, puzzle: bath-duck, depths: [2, 5], points: 50 }
  sampler: { kind: riddle, puzzle: sampler, depths: [2, 5], points: 30 }
  gargoyle-cold: { kind: riddle, puzzle: gargoyle-cold, depths: [2, 5], loot: { give: whetstone } }
  toy-sentry: { kind: riddle, puzzle: toy-sentry, depths: [2, 5], loot: { give: bullets, count: 2 } }
  twin-bookends: { kind: riddle, puzzle: twin-bookends, depths: [2, 5], points: 60 }
  ball-hound: { kind: riddle, puzzle: ball-hound, depths: [2, 5], loot: { give: chewed-ball } }
  lost-voice: { kind: riddle, puzzle: lost-voice, depths: [2, 5], points: 40 }
  butlers-gloves: { kind: riddle, puzzle: butlers-gloves, depths: [2, 5], loot: { give: tea-tray } }
  alphabet-broth: { kind: riddle, puzzle: alphabet-broth, depths: [2, 5], points: 50 }
  smiths-bellows: { kind: riddle, puzzle: smiths-bellows, depths: [2, 5], loot: { give: lucky-horseshoe } }
  lunching-sphinx: { kind: riddle, puzzle: lunching-sphinx, depths: [6, 9], points: 110 }
  drowned-diver: { kind: riddle, puzzle: drowned-diver, depths: [6, 9], loot: { give: bullets, count: 3 } }
  wall-prisoner: { kind: riddle, puzzle: wall-prisoner, depths: [6, 9], points: 80 }
  samovar: { kind: riddle, puzzle: samovar, depths: [6, 9], loot: { give: tea } }
  mushroom-choir: { kind: riddle, puzzle: mushroom-choir, depths: [6, 9], points: 90 }
  coal-imp: { kind: riddle, puzzle: coal-imp, depths: [6, 9], loot: { give: bullets, count: 2 } }
  toll-troll: { kind: riddle, puzzle: toll-troll, depths: [6, 9], points: 100 }
  examiner-skull: { kind: riddle, puzzle: examiner-skull, depths: [6, 9], points: 120 }
  bottled-storm: { kind: riddle, puzzle: bottled-storm, depths: [6, 9], loot: { give: bullets, count: 3 } }
  mole-surveyor: { kind: riddle, puzzle: mole-surveyor, depths: [6, 9], points: 70 }
  dry-fountain: { kind: riddle, puzzle: dry-fountain, depths: [6, 9], loot: { give: tea } }
  sleeping-giant: { kind: riddle, puzzle: sleeping-giant, depths: [6, 9], points: 90 }
  typewriter: { kind: riddle, puzzle: typewriter, depths: [6, 9], points: 80 }
  raven-understudy: { kind: riddle, puzzle: raven-understudy, depths: [6, 9], loot: { give: bullets, count: 2 } }
  iron-maiden-aunt: { kind: riddle, puzzle: iron-maiden-aunt, depths: [6, 9], points: 100 }
  ferry-newt: { kind: riddle, puzzle: ferry-newt, depths: [6, 9], points: 60 }

puzzles:
  boot-scraper:
    kind: riddle
    name: The Boot Scraper
    text: The boot scraper has seen only the undersides of people, and has drawn its own conclusions.
    wrong: '"Wipe your feet and try again."'
    solved:
      say: '"Clean through," says the scraper, and lets you pass muddy.'

  under-sphinx:
    kind: riddle
    name: The Trainee Sphinx
    text: A sphinx the size of a loaf is minding the passage while her mother is at lunch. She has the question
      written on her paw.
    wrong: She checks her paw. "No. Do I eat you now?"
    solved:
      say: She checks the other paw. "That's it! Was I frightening?"

  jammed-cuckoo:
    kind: riddle
    name: The Retired Cuckoo
    text: The cuckoo has given up the hours and gone into questions. It has been trying to hatch a bullet since
      spring.
    wrong: The little door slams. It opens again, to see how you took it.
    solved:
      say: The cuckoo stands up off the bullet. "It was never going to sing."

  three-hats:
    kind: riddle
    name: The Hat Committee
    text: Three hats on a bench have voted, two to one, to ask you something.
    wrong: The hats confer. The bowler shakes its brim.
    solved:
      say: Carried unanimously. The hats throw themselves in the air.

  steamed-window:
    kind: riddle
    name: The Steamed Window
    text: Something outside breathes on the glass and writes in it, considerately, backwards.
    wrong: A sleeve you cannot see wipes your answer away.
    solved:
      say: It draws a smiling face, with rather too many eyes.

  mouse-customs:
    kind: riddle
    name: The Customs Mouse
    text: A mouse in a peaked cap lowers a pencil across the corridor. Behind him is a thimble of confiscated
      ammunition.
    wrong: He stamps your toe REFUSED.
    solved:
      say: He raises the pencil, and looks hard at the ceiling while you empty the thimble.

  bath-duck:
    kind: riddle
    name: The Admiral
    text: A rubber duck has commanded this bath for forty years. Nobody passes without the day's password, and
      he only gives clues.
    wrong: The Admiral turns slowly to face the taps.
    solved:
      say: He squeaks once. It is the highest honour in the service.

  sampler:
    kind: riddle
    name: The Unfinished Sampler
    text: A needle has stitched HOME SWEET HOME, a border of roses and a question. It hovers over the last line.
    wrong: The needle unpicks that, with small, hurt tugs.
    solved:
      say: The needle sews it in, adds a rose, and lies down at last.

  gargoyle-cold:
    kind: riddle
    name: The Blocked Gargoyle
    text: A gargoyle has come indoors with a cold. "Adswer be this," he says, "ad you cad have the stode I
      sharped by claws od."
    wrong: '"Doe," says the gargoyle.'
    solved:
      say: '"Correct!" It comes out so clearly that he bursts into tears, from the spout.'

  toy-sentry:
    kind: riddle
    name: The Tin Sentry
    text: A clockwork soldier marches up to your ankle with just enough spring left for one question.
    wrong: He shakes his head, a little slower than last time.
    solved:
      say: He salutes, presents his ammunition and runs down, perfectly happy.

  twin-bookends:
    kind: riddle
    name: The Bookends
    text: Two marble scholars have been kept apart by an encyclopaedia since they quarrelled over this. You are
      to settle it.
    wrong: '"Wrong," say both, and are annoyed to agree.'
    solved:
      say: '"Just as I said," say both.'

  ball-hound:
    kind: riddle
    name: The Topiary Hound
    text: A hedge clipped into a spaniel has one paw on a ball. The question is on its collar.
    wrong: It droops, and sheds a few leaves.
    solved:
      say: It wags until a sparrow falls out, and noses the ball to you.

  lost-voice:
    kind: riddle
    name: The Gramophone
    text: The horn swings round to follow you. Under the crackle, a lady who sang here long ago has one more
      request.
    wrong: '"Not quite, not quite, not quite," until you nudge the needle.'
    solved:
      say: A whole vanished audience gets to its feet.

  butlers-gloves:
    kind: riddle
    name: The Butler's Gloves
    text: Two white gloves, with no butler in them, bring you a question on a tray.
    wrong: One glove covers a cough that is not there.
    solved:
      say: The gloves applaud, which leaves you holding the tray.

  alphabet-broth:
    kind: riddle
    name: The Alphabet Soup
    text: The letters in the tureen jostle into lines. A bit of carrot is doing the question mark.
    wrong: The soup spells NO, and has plenty of letters left for more.
    solved:
      say: The soup spells BRAVO, and lets itself go cold.

  smiths-bellows:
    kind: riddle
    name: The Old Bellows
    text: The bellows have been holding this in since the smith left. One horseshoe still hangs on the nail.
    wrong: '"Pfff," say the bellows.'
    solved:
      say: They let out such a sigh that the horseshoe drops into your hand.

  lunching-sphinx:
    kind: riddle
    name: The Sphinx at Lunch
    text: A sphinx fills the passage, with a napkin round her neck. "Ask, answer, and so on," she says. "Forgive
      me if I chew."
    wrong: She looks at you, and then at the mustard.
    solved:
      say: '"Pity," she says, and moves her tail. "Did you meet my daughter? Was she frightening?"'

  drowned-diver:
    kind: riddle
    name: The Diving Suit
    text: A diving suit sits on the steps, full to the top. The goldfish who runs it swims up to the faceplate.
    wrong: The goldfish goes once round the helmet and gives you a fresh chance.
    solved:
      say: A great rubber fist unrolls. The goldfish has kept them perfectly dry.

  wall-prisoner:
    kind: riddle
    name: The Next Cell
    text: Someone is tapping on the pipe. It has taken him eleven years to send this, so do give it some thought.
    wrong: Two taps. They sound disappointed.
    solved:
      say: A flurry of taps, then a door opening. It seems he only stayed for the answer.

  samovar:
    kind: riddle
    name: The Dowager Urn
    text: A silver urn looks down her spout at you. She does not pour for people who have no conversation.
    wrong: '"How very modern," she says, and cools by a degree.'
    solved:
      say: '"One of the clever ones," she says, and fills a flask to the neck.'

  mushroom-choir:
    kind: riddle
    name: The Mushroom Choir
    text: Two hundred mushrooms take a breath and sing you a question, in four parts.
    wrong: They sing "No" for some time. The basses come in late.
    solved:
      say: They hold the last chord until the whole cellar glows.

  coal-imp:
    kind: riddle
    name: The Imp in the Scuttle
    text: An imp is about to put two bullets on the fire, to see what happens. He could be distracted.
    wrong: '"Cold," says the imp. It is the worst word he knows.'
    solved:
      say: '"Hot! Boiling!" He drops the bullets to clap.'

  toll-troll:
    kind: riddle
    name: The Troll Without a Bridge
    text: His bridge fell down, so he has chalked one on the floor. He is lying under it as best he can.
    wrong: '"No," says the troll. "And mind the edge."'
    solved:
      say: He pays you the toll. It has been so long that he forgets which way it goes.

  examiner-skull:
    kind: riddle
    name: The Examiner
    text: A skull in a mortarboard turns over an egg timer with no sand in it. "You may begin."
    wrong: '"See me afterwards. Everybody does."'
    solved:
      say: '"Full marks." It would frown if it could.'

  bottled-storm:
    kind: riddle
    name: The Ship in the Bottle
    text: A very small captain hails you through the neck. He will trade his cannonballs for one sensible word.
    wrong: A tiny shot crosses your bows.
    solved:
      say: He fires a salute of three, and you catch them. They are just your size.

  mole-surveyor:
    kind: riddle
    name: The Mole Surveyor
    text: A mole comes up through the flagstones with a clipboard. He is asking everyone on this level the same
      thing.
    wrong: He ticks the box marked Other.
    solved:
      say: '"First one today," he says, and sinks, writing.'

  dry-fountain:
    kind: riddle
    name: The Thirsty Cherub
    text: The fountain was plumbed into the kitchens by mistake. Its cherub has a thumb over the jug, and terms.
    wrong: The cherub blows a stone raspberry.
    solved:
      say: He lifts his thumb. It comes out hot, with milk.

  sleeping-giant:
    kind: riddle
    name: The Giant's Ear
    text: The far wall is an ear. Somewhere beyond it a giant mumbles the thing that has kept him awake since
      Tuesday.
    wrong: The giant turns over. Plaster falls on three floors.
    solved:
      say: '"Oh, of *course*," says the whole cellar, and begins to breathe slowly.'

  typewriter:
    kind: riddle
    name: The Night Typist
    text: A typewriter rattles out a question with nobody at the keys, and leaves you a space.
    wrong: It types a row of Xs over that.
    solved:
      say: "*Ding!* It types THE END, and looks ten years younger."

  raven-understudy:
    kind: riddle
    name: The Raven's Understudy
    text: The raven is off sick. A pigeon, rubbed with soot, does its best to loom over a nest of shiny things.
    wrong: '"Nevermind," says the pigeon. "No. Wait."'
    solved:
      say: '"Coo," says the pigeon, forgetting itself, and steps off the nest.'

  iron-maiden-aunt:
    kind: riddle
    name: The Iron Maiden Aunt
    text: She creaks open an inch. "How you have grown! Answer your auntie, or come here and have a hug."
    wrong: The spikes tut, one after another.
    solved:
      say: '"Always the bright one." She presses something into your hand and tells you not to spend it all at
        once.'

  ferry-newt:
    kind: riddle
    name: The Ferryman's Newt
    text: The ferryman has left a newt in charge. The river is four inches wide, but there is a procedure.
    wrong: The newt points to the regulations.
    solved:
      say: You are rowed across with great ceremony, one foot at a time.
