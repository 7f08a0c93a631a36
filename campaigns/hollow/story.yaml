dialogues:
  carried-off:
    title: "Hollow: Late for the Wedding"
    tableau:
      shows: A great ape makes off with a princess and her suitcase.
      mood: title
      cast:
        - hero
        - { icon: suitcase, colour: "#ef4444", size: 70 }
        - { doll: princess, colour: "#f9a8d4" }
        - { icon: gorilla, colour: "#9a6a48", size: 220 }
    text:
      - >-
        You are Hollow, the royal clock-mender, and you have been late for everything since your own birth.
        Today you are two hours late for breakfast with Princess Quilla when she goes past the window under
        the arm of a great ape.
      - { who: Montague the Ape, text: "The wedding is at SIX! I have planned EVERYTHING! Nobody follow this confetti!" }
      - { who: Princess Quilla, text: "Help, help. Oh, mind my suitcase." }
    options:
      go: { label: Follow the confetti }
  toucan:
    title: The Toucan
    tableau:
      shows: A toucan eyes a torn invitation.
      cast:
        - hero
        - { icon: envelope, colour: "#f3f4f6", size: 75, lift: 60 }
        - { icon: toucan, colour: "#f59e0b", inner: "#111827", size: 175 }
    text:
      - The confetti stops at a toll gate. You lay out your clues. Three are pieces of one invitation, and the fourth is a peashooter.
      - { who: The Toucan, text: "Tell me where the ape went and you go free. Otherwise you get the bill." }
    options:
      solve: { label: Read the clues, puzzle: invitation, next: toucan-paid }
      bill: { label: Ask for the bill, refuse: He turns sideways and waits. He has been doing this joke for eleven years. }
  toucan-paid:
    title: The Toucan
    tableau:
      shows: The toucan points its bill at a map.
      cast:
        - hero
        - { icon: treasure-map, colour: "#fde68a", inner: "#b45309", size: 105 }
        - { icon: toucan, colour: "#f59e0b", inner: "#111827", size: 175 }
    text:
      - { who: The Toucan, text: "The volcano, yes. She drew him a map. Very calm, for a kidnapping." }
      - Poor Quilla. She must be out of her mind with fear.
    options:
      go: { label: Hurry on }
  sloth:
    title: Gerald
    tableau:
      shows: A sloth has had a coffee.
      cast: [hero, { icon: coffee-cup, colour: "#f3f4f6", size: 70 }, { like: rival, size: 180 }]
    text:
      - The lift up Barrel Hill has one seat. A sloth in a sweatband has his eye on it.
      - { who: Gerald, text: "Race... you. I had... a coffee." }
      - Overhead, somebody starts delivering the lemonade by letting go of it.
    options:
      go: { label: Race the sloth }
  florist:
    title: The Florist
    tableau:
      shows: A huge plant naps beside her orchids.
      cast: [hero, { like: point, size: 70 }, boss]
    text:
      - The lift lets you out in a flower shop. The owner is eight feet tall and planted in it.
      - { who: A sign, text: "MADAME SNAPDRAGON IS HAVING HER NAP. DO NOT PICK THE ORCHIDS. THE LAST CUSTOMER IS NOW THE COMPOST." }
      - The only way on is through her back room, and she only opens it to shout at people.
    options:
      go: { label: Pick the orchids }
  florist-beaten:
    title: No Daisies
    tableau:
      shows: The florist, and one forbidden daisy.
      cast: [hero, { icon: daisy, colour: "#f3f4f6", inner: "#fbbf24", size: 110 }, { like: boss, size: 160 }]
    text:
      - { who: Madame Snapdragon, text: "Nine hundred bouquets, and not one daisy allowed. They make the groom sneeze." }
      - Daisies make you sneeze too. It is horrible to have something in common with that ape.
    options:
      go: { label: On to the volcano }
  penguin:
    title: Mrs Frobisher
    tableau:
      shows: A penguin guards a swan made of ice.
      cast: [hero, { icon: swan, colour: "#bae6fd", size: 110 }, { like: rival, size: 175 }]
    text:
      - At the edge of the lava stands a penguin, holding an ice sculpture of a swan.
      - { who: Mrs Frobisher, text: "The kitchen takes one delivery an hour, and it will be mine. This was an ostrich when I set out." }
    options:
      go: { label: Race the penguin }
  pantry:
    title: The Pantry
    tableau:
      shows: A bomb lies among the groceries.
      cast:
        - hero
        - { like: point, size: 80, lift: 70 }
        - { like: bomb, size: 100 }
        - { like: monster, size: 120 }
    text:
      - Mrs Frobisher arrives behind you and signs for one ice duckling.
      - >-
        Inside, the wedding recipe has exploded. The cooks here keep the bombs next to the Christmas
        puddings, and have never found a way to tell them apart.
    options:
      go: { label: Hunt for the scraps }
  oven-door:
    title: The Kitchen Door
    tableau:
      shows: A salamander guards the kitchen door.
      cast:
        - hero
        - { icon: salamander, colour: "#f59e0b", inner: "#fff0a0" }
        - { icon: wooden-door, colour: "#c98a45", size: 200 }
    text:
      - A salamander in a paper hat guards the kitchen.
      - { who: The Salamander, text: "Staff only. If you are staff, you will know what order the cake goes in." }
    options:
      solve: { label: Read the scraps, puzzle: recipe, next: oven-open }
      bluff: { label: Say you are the inspector, refuse: "\"We had one on Tuesday,\" she says. \"With gravy.\"" }
  oven-open:
    title: Staff
    tableau:
      shows: The salamander approves of the cake.
      cast:
        - hero
        - { icon: stairs-cake, colour: "#fbcfe8", size: 140 }
        - { icon: salamander, colour: "#f59e0b", inner: "#fff0a0" }
    text:
      - { who: The Salamander, text: "That's it. Pickle on top. The groom's favourite, apparently. Revolting." }
      - You had thought you were the only one.
    options:
      go: { label: Enter the kitchen }
  caterer:
    title: The Caterer
    tableau:
      shows: A dragon looms over a cooking pot.
      cast: [hero, { icon: cooking-pot, colour: "#cbd5e1", size: 100 }, boss]
    text:
      - A dragon is toasting four hundred crumpets by reading them the schedule.
      - { who: Chef Flambé, text: "THREE times I have cooked this wedding! Three times it has gone cold! And now YOU, in my kitchen, with a VEGETABLE!" }
    options:
      go: { label: Load a pea }
  caterer-beaten:
    title: Out of the Frying Pan
    tableau:
      shows: The dragon sends you flying.
      cast:
        - { like: hero, size: 130, lift: 100 }
        - { icon: cooking-pot, colour: "#cbd5e1", size: 110, lift: 30 }
        - boss
    text:
      - { who: Chef Flambé, text: "They have gone to the coast. It is ten past four. Take a crumpet. Not on the shirt!" }
      - He sits you in a saucepan, aims the volcano at the sea and turns it up to gas mark nine.
    options:
      go: { label: Hold on to the handle }
  shore:
    title: The Shore
    tableau:
      shows: A sea lion and a bottle wait on the beach.
      cast: [hero, { like: point, size: 70 }, { like: seaLion, size: 185 }]
    text:
      - >-
        You skip four times and stop on a beach. Quilla has thrown you two messages in bottles, but she writes
        long letters, and they have sunk.
      - { who: A sea lion, text: "Bride's side or groom's side? Neither? Then I shall have to sit on you." }
    options:
      go: { label: Dive for the bottles }
  ferry:
    title: The Harbour Master
    tableau:
      shows: A crab looks at your bottles.
      cast: [hero, { like: point, size: 70 }, { icon: crab, colour: "#ef4444" }]
    text:
      - { who: A crab in a cap, text: "Forty ships out in that fog, and I'm not allowed to say which has the wedding. I'm allowed to nod." }
      - He has no neck, but you appreciate the offer.
    options:
      solve: { label: Open the bottles, puzzle: bottles, next: ferry-found }
  ferry-found:
    title: The Harbour Master
    tableau:
      shows: A ship comes out of the fog.
      cast: [hero, { icon: crab, colour: "#ef4444" }, { icon: galleon, colour: "#f3f4f6", size: 200 }]
    text:
      - A ship hoots. The crab nods, and falls over. There is a line on the back of the second letter.
      - { who: Quilla's letter, text: "P.S. Am in terrible danger, etc. Wash behind your ears." }
    options:
      go: { label: Swim for it }
  vicar:
    title: The Vicar
    tableau:
      shows: A turtle limbers up for a race.
      cast: [hero, { icon: checkered-flag, colour: "#f3f4f6", size: 100 }, { like: rival, size: 175 }]
    text:
      - A turtle in a white collar is limbering up on the jetty. Once he is aboard, they pull up the ladder.
      - { who: The Vicar, text: "Hollow! In a *hurry*! I am a hundred and ninety, and I never thought I should see it." }
    options:
      go: { label: Race the Vicar }
  gangplank:
    title: Ten to Six
    tableau:
      shows: The great ape waits by the ship's bell.
      cast: [hero, { like: point, size: 85, lift: 90 }, boss]
    text:
      - The ship is hung with ribbons. On deck a great ape is folding a napkin into a smaller ape.
      - { who: Montague, text: "You will never get through THAT door, the one with the bow on it, by six! I have a nap booked. Ring the bell when you are ready." }
    options:
      go: { label: Storm the ship }
  chapel-door:
    title: One Minute to Six
    tableau:
      shows: A chapel, and a watch that is nearly at six.
      cast:
        - hero
        - { icon: pocket-watch, colour: "#fbbf24", inner: "#f3f4f6", size: 95, lift: 70 }
        - { icon: church, colour: "#f3f4f6", size: 220 }
    text:
      - Behind the door an organ is warming up.
      - "*Still after a secret, a par or the bonus level? They will keep until after the wedding.*"
    options:
      burst: { label: Stop the wedding!, next: wedding }
      back: { label: Not yet }
  wedding:
    title: The Wedding
    tableau:
      shows: The bride waits alone, and the ape holds out his card.
      mood: party
      backdrop: bunting
      props: []
      cast: [hero, { doll: princess, colour: "#fff7f0" }, boss]
    text:
      - "\"STOP THE WEDDING!\" you shout. Four hundred guests look at their watches and burst into applause."
      - Quilla stands at the altar. There is nobody beside her, only a chalk cross on the floor.
      - { who: Montague, text: "Marry her? Sir, I have a wife and three gibbons. I said I was *planning* the wedding. My card." }
      - "*MONTAGUE. WEDDING PLANNER. DIFFICULT GROOMS A SPECIALITY.*"
    options:
      who: { label: Then who is the groom?, next: groom }
  groom:
    title: The Groom
    tableau:
      shows: Two rings hang between you and the bride.
      mood: party
      backdrop: bunting
      props: []
      cast:
        - { doll: groom, colour: "#1e3a8a" }
        - { icon: linked-rings, colour: "#fbbf24", size: 95, lift: 90 }
        - { doll: princess, colour: "#fff7f0" }
    text:
      - { who: Princess Quilla, text: "You asked me two years ago, dear. You have missed it three times. But you ran all the way home once when I got stuck in a jumper, so I hired an ape." }
      - The daisies. The pickle. You look down. You are standing on the chalk cross, and the clock is striking six.
    options:
      yes: { label: I do, next: the-end }
      time: { label: Is there time to change?, refuse: "\"NO,\" say four hundred guests, a dragon and a shrub." }
  the-end:
    name: The Wedding
    title: The End
    ending: true
    tableau:
      shows: Bride and groom stand by the cake, among their guests.
      mood: party
      cast:
        - { icon: carnivorous-plant, colour: "#f0569a", inner: "#f3f4f6", size: 130 }
        - { doll: groom, colour: "#1e3a8a" }
        - { icon: stairs-cake, colour: "#fbcfe8", size: 110 }
        - { doll: princess, colour: "#fff7f0" }
        - { like: boss, size: 160 }
    text:
      - >-
        Madame Snapdragon catches the bouquet and eats it. Mrs Frobisher unveils a glass of water. Gerald, the
        best man, begins his speech, and is expected to finish in the spring.
      - >-
        Years later you are asked to mend the ship's clock. Somebody once held its big hand at one minute to
        six for half an hour, and left a very large thumbprint. You never mention it.
      - You live happily ever after, starting a little late.
  cake:
    title: The Cake
    tableau:
      shows: A monkey has a cherry left over from an enormous cake.
      cast:
        - hero
        - { icon: stairs-cake, colour: "#fbcfe8", size: 220 }
        - { like: point, size: 60, lift: 120 }
        - { icon: monkey, colour: "#c98a45", size: 110 }
    text:
      - { who: The monkey with the clipboard, text: "Hat, shoes, trousers, the lot! You found every secret! Could you do one more? We left the cherry on the cake, and the chef wants it *in* the cake." }
      - The cake is five storeys high. Something with a fin is circling in the custard.
    options:
      go: { label: Climb the cake }
puzzles:
  invitation:
    kind: answer
    name: The Torn Invitation
    text:
      - "The first piece: *Dinner will be cooked in a mountain...*"
      - "The second: *...that has a mouth but never eats...*"
      - "The third: *...and sleeps for years, then blows its top.*"
    question: Where has the ape gone?
    answers: [volcano, to the volcano, volcanoes]
    wrong: The toucan starts, slowly, to turn sideways.
    hints: [It smokes., Lava comes out of it.]
  recipe:
    kind: order
    name: The Recipe
    text:
      - Build the cake from the bottom up.
      - "The first scrap: *The jam goes straight on the sponge.*"
      - "The second: *The custard must never touch the jam, nor be on top.*"
      - "The third: *Nothing may sit on the pickle.*"
    buttons: [Jam, Pickle, Custard, Sponge]
    order: [Custard, Sponge, Jam, Pickle]
    wrong: The cake leans over, sighs and lies down.
    hints: ["If nothing sits on the pickle, it goes last.", Only the sponge can keep the custard from the jam.]
  bottles:
    kind: levers
    name: Two Bottles
    text:
      - "The first letter: *Light all four lamps on the harbour tower, and our ship will hoot.*"
      - "The second: *Each rope flips some lamps. One is also the crab's washing line. Leave that one alone.*"
    lamps: [Red, Gold, Blue, White]
    levers:
      Tarry rope: [Red, Gold]
      Wet rope: [Gold, Blue, White]
      Sock rope: [Red, White]
      Thin rope: [Gold]
    hints: [The washing line is the one with a sock on it., Only the wet rope reaches the blue lamp.]
