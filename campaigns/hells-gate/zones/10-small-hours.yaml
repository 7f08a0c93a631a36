#  50
#  49
#  48
#  46 - 47      47 is secret
zones:
  small-hours:
    name: The Small Hours
    colour: "#c4c9d4"
    picture: { palette: ["#17181d", "#535866", "#c4c9d4"] }

rooms:
  back-stairs:
    number: 46
    name: The Back Stairs
    zone: small-hours
    at: [-3, 26]
    text: >-
      All colour has drained from the world, except the scarf. It climbs the stairs beside you, one red inch
      at a time, and slides behind a tapestry on the right. Mrs Marrable is resting on the landing with her
      needles. She thought she would just see how long it had got.
    first: { flag: landlady-upstairs }
    exits:
      forward: { to: empty-belfry, text: up into the wind }
      right: { to: winding-room, text: behind the tapestry, when: { flag: tapestry-lifted } }
      back: furnace-gate
    things:
      landlady: { label: Talk to Mrs Marrable, talk: landlady-stairs }
      tapestry:
        label: Lift tapestry
        text: It shows a harvest. Behind it is a tall, thin door, with the scarf going in underneath.
        first: { flag: tapestry-lifted }
        again: In the corner of the harvest, one small figure is waving to the man with the scythe.
    picture:
      shows: A red scarf climbs grey stairs, past an old lady knitting.
      backdrop: hall
      light: window
      lightAt: 275
      subject: { icon: stairs, at: [560, 345], size: 200 }
      props:
        - { icon: sheet-ghost, at: [575, 212], size: 88, look: ghost }
        - { icon: wool, at: [520, 250], size: 34, look: lit, colour: "#e0323c" }
      ribbon: "#e0323c"

  winding-room:
    number: 47
    name: The Winding Room
    zone: small-hours
    at: [-2, 26]
    text: >-
      The scarf ends here, at a wooden wheel. All night he has sat on this stool, unpicking it as fast as
      she knits and winding the wool into balls, to be left in her basket when she isn't looking. There is
      no bed. There is nothing else at all.
    exits:
      left: { to: back-stairs, text: the stairs }
    first: { flag: knows-why }
    things:
      diary:
        label: Read diary
        text: >-
          *I have fetched everyone there ever was, and one of them was glad to see me. I only want a minute
          to think how to tell her.* Every page after that says, *One more minute.*
      stool:
        label: Rest on the stool
        once: true
        text: >-
          It is the quietest seat in the world. Nothing can come for you here; this is where it sets out
          from.
        first: { heal: 80 }
    picture:
      shows: The red scarf ends at a wooden wheel.
      backdrop: timber
      light: shaft
      lightAt: 500
      subject: { icon: spinning-wheel, at: [500, 352], size: 215 }
      props:
        - { icon: wool, at: [630, 368], size: 52, look: lit, colour: "#e0323c" }
        - { icon: wool, at: [680, 378], size: 38, look: lit, colour: "#e0323c" }
      ribbon: "#e0323c"

  empty-belfry:
    number: 48
    name: The Empty Belfry
    zone: small-hours
    at: [-3, 27]
    text: >-
      A stump of rope swings from a beam. From here you can see the whole way you came, and the dent at the
      far end where the bell landed. He must have thrown it. The weathercock has come in off the roof, and
      sits hunched beside a door with no keyhole.
    first:
      - when: { flag: signed }
        say: >-
          Overhead, a dry voice reads your name out of the register. Some of your warmth gets up and goes to
          it.
      - { hurt: 20, when: { flag: signed } }
      - when: { noFlag: signed }
        say: Overhead, someone is leafing through the register, faster and faster. You are not in it.
    exits:
      forward: { to: last-gate, text: the door with no keyhole, puzzle: true-name }
      back: { to: back-stairs, text: the stairs }
    things:
      weathercock: { label: Talk to weathercock, puzzle: weathercock }
      beam:
        label: Read last note
        text:
          who: Tamsin, in chalk
          text: >-
            End of the chalk. Ordinary weapons go through him like gossip. If you've come all this way, you
            must be either very brave or badly briefed, and I can't wait to find out wh
    picture:
      shows: A weathercock sits hunched under a stump of rope.
      backdrop: loggia
      light: moon
      lightAt: 560
      subject: { icon: rooster, at: [560, 350], size: 185, flip: true }
      props:
        - { icon: knot, at: [470, 130], size: 50, hung: true }

  last-gate:
    number: 49
    name: The Top Step
    zone: small-hours
    at: [-3, 28]
    text: >-
      Death does not take, in his case. The robe has already gathered itself into a sitting position, and is
      picking at its scrap of scarf. He does not look up. In the room beyond, somebody is putting her tools
      away.
    exits:
      forward: { to: east-window, text: the last door }
      back: empty-belfry
    gate:
      number: 10
      name: The Morning Gate
      monster: reaper
      dialogue: reaper-standoff
      last: true
      victory:
        - >-
          "I only wanted a minute," says a voice from the floor. The last door falls flat, its hinges having
          been stolen some days ago.
        - Congratulations! You have saved the PRINCESS.
      reward: { score: 1000 }
    picture:
      shows: A robe sits hunched on the top step, beside a scythe.
      backdrop: rooftop
      light: moon
      lightAt: 240
      subject: { icon: ragged-robe, at: [245, 358], size: 150, flip: true }
      props:
        - { icon: cowled, at: [245, 250], size: 78 }
        - { icon: scythe, at: [110, 356], size: 190, tilt: -8 }
      fog: 0.8
      weather: snow

  east-window:
    number: 50
    name: The East Window
    zone: small-hours
    at: [-3, 29]
    ending: true
    exits:
      back: last-gate
    text:
      - Tamsin has one shoe, no eyebrows and a beautiful bell.
      - when: { has: teaspoon }
        text: >-
          "You *kept* it," she says. She ties the teaspoon inside for a clapper, and hands you the rope.
      - when: { lacks: teaspoon }
        text: '"No spoon? Never mind." She stamps her tiara into a clapper, and hands you the rope.'
      - >-
        You pull. Far below, a clock says *tock*. Then the sun comes up like something let off a lead, and
        every curtain in Bell's Gate flies open.
      - when: { flag: landlady-told }
        text: >-
          Mrs Marrable casts off and winds the scarf round the Coachman's neck. "You silly man. I'll ride up
          front, and you can come to me for your tea."
      - when: { noFlag: landlady-told }
        text: >-
          The Coachman takes off his hood and, at last, tells Mrs Marrable himself. "I know, dear," she
          says. "I was waiting till you were ready."
      - when: { flag: ball-given }
        text: The coach rolls out with a boy on the roof and a dog's head out of the window.
      - when: { noFlag: ball-given }
        text: The coach waits while a boy coaxes a dog aboard with a boot that is mostly hole.
      - when: { flag: porter-forgiven }
        text: The Porter hangs up his cap, and is asleep before the first bend.
      - when: { flag: porter-blamed }
        text: The Porter boards last, having brought the princess her coat.
      - when: { flag: signed }
        text: In the register, beside your name, he has written *Left on foot.*
      - { who: Tamsin, text: "Home, I think. But breakfast first. I hear it's nearly ready." }
      - Congratulations! You have saved the PRINCESS.
    picture:
      shows: The sun rises behind the princess and her bell.
      backdrop: loggia
      light: sun
      lightAt: 400
      subject: { icon: princess, at: [545, 372], size: 230 }
      props:
        - { icon: great-bell, at: [480, 150], size: 125, look: lit, colour: "#f0b030", hung: true, tilt: -14 }
        - { icon: dove, at: [650, 120], size: 44, look: ghost }
        - { icon: dove, at: [265, 170], size: 34, look: ghost }
      palette: ["#3a1c3c", "#d8643c", "#ffd878"]

puzzles:
  weathercock:
    kind: riddle
    name: The Weathercock
    text:
      who: Weathercock
      text: >-
        I've had one crow stuck in my throat since the bell went. Answer me this and I'll let out a bit of
        it. It does wonders for the wounded.
    wrong: It swings round and points away from you.
    solved:
      - say: '"Doodle," it whispers. Even that much goes through you like a good night''s sleep.'
      - heal: 100
  true-name:
    kind: answer
    name: The Name of the House
    text: >-
      Words are cut above the door, older than anything else in the castle: I OPEN TO THOSE WHO KNOW WHERE
      THEY ARE. You think of the sign over the front arch, and that one wooden letter.
    question: What is this place really called?
    answers: [Bell's Gate, Bells Gate, Bell’s Gate, Bellsgate, Bell Gate, Bell's Gate Inn, Bell]
    wrong: The door has been called that before, and did not care for it.
    hints:
      - The H of HELL'S GATE is a fake, and the sheets are marked B.G.
      - Change the first letter, and name the house after the thing that used to hang in this room.
    solved:
      say: >-
        The whole castle lets out its breath. Far behind you, two planks and a bit of broom fall off a wall.

dialogues:
  landlady-stairs:
    title: Mrs Marrable
    text:
      - who: Mrs Marrable
        when: { noFlag: [landlady-told, landlady-spared] }
        text: >-
          All those stairs, and I'm not a bit out of breath. Come to think of it, I'm not *in* it either.
          You've an honest face, dear. Is there something I ought to know?
      - who: Mrs Marrable
        when: { flag: landlady-told }
        text: Up you go. He won't listen to me until somebody's knocked the nonsense out of him.
      - who: Mrs Marrable
        when: { flag: landlady-spared }
        text: I'll just finish this row. Tell him there's no hurry.
    options:
      tell:
        label: Tell her the truth
        when: { flag: knows-why, noFlag: [landlady-told, landlady-spared] }
        say:
          - >-
            You tell her that she died in her chair, and that he stopped the morning sooner than drive her
            away.
          - who: Mrs Marrable
            text: >-
              And kept all these people waiting? Oh, the great *noodle*. Take these; he doesn't deserve
              them.
        first:
          - flag: landlady-told
          - give: mittens
      spare:
        label: Leave it to him
        when: { noFlag: [landlady-told, landlady-spared] }
        say:
          - >-
            You say that the Coachman has something to tell her. She looks at you for a good while over her
            needles.
          - who: Mrs Marrable
            text: "Then I'll wait. Have this, dear. I made it for him, and it's going cold."
        first:
          - flag: landlady-spared
          - give: cocoa
      go: { label: Say you'll be back }
