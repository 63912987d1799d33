id: dragon-egg
title: The Stolen Dragon Egg
difficulty: hard
language: en
description: |
  It hatches tonight, a storm is coming, and the thief has very big feet. A walk of 1.5 km, with an ending that you
  choose. Play it in a large park, and take a grown-up.
picture: dragon
anywhere: true
check_in: [gps, hand]
reward_card: little-cinder
cards:
  - id: little-cinder
    name: Little Cinder
    picture: fire-sprite
    story: One day old, and has already set fire to three birthday cards.
    attack: 5
    life: 4
stations:
  - id: nest
    title: The empty nest
    type: info
    at: 0, 0
    radius: 30
    picture: dragon
    text: |
      "My egg! I waited a hundred years, it hatches *tonight*, and somebody has... a... a... TCHOO!"

      A small wet spark falls out of the dragon's nose. With this cold, Scorcha can't even fly.

      "I can't pay you, so here is the secret of all dragons. **A fire needs three things: fuel, heat and air.**
      Take one away, and it dies. Now run! The dwarf sees everyone who passes."
  - id: dwarf
    title: Breakfast is on fire
    type: quiz
    after: nest
    at: 190, 130
    radius: 30
    picture: dwarf-explorer
    text: '"Can''t talk!" yells the dwarf. Flames are leaping out of his frying pan, and his beard is next.'
    questions:
      - ask: What do you do?
        choices: [Fan it with his hat, Slide a lid on the pan, Add more sausages]
        answer: Slide a lid on the pan
        hint: One of these brings more air, and one brings more fuel. You want the other one.
        explain: Clang! The flames are gone.
      - ask: '"Magic!" No. You just took away the fire''s ___.'
        answer: [air, oxygen, the air]
        hint: Fuel, heat and... what can't get in under a lid?
    then: |
      "Something big and white ran by, towards the gryphon's rock. Take my bag of salt: **salt melts ice.**

      And watch that storm. Count the seconds from the flash to the bang: **thunder needs three seconds for each
      kilometre.** If you can hear it, **get inside a house, and never under a tree.**"
  - id: gryphon
    title: The nervous gryphon
    type: quiz
    after: dwarf
    at: 60, 330
    radius: 30
    picture: gryphon
    text: |
      The gryphon saw where the thief went, but he has his head under his wing and won't come out.

      FLASH! "Eek! Is it on top of us?" You count slowly. At **twelve**, the thunder rumbles.
    questions:
      - ask: How many kilometres away was the lightning?
        answer: ["4", four, 4 km, 4km, 4 kilometres]
        hint: Three seconds make one kilometre. How many threes are in twelve?
        explain: One eye peeps out. "That's still rather close."
      - ask: '"Where should I hide?"'
        choices: [Under the tallest tree, In the lake, In the dwarf's house, On top of the rock]
        answer: In the dwarf's house
        hint: The dwarf told you one place to go, and one never to go.
        explain: '"Ooh. I hear he has sausages."'
    then: |
      "The thief left tracks over there. Ask the wolf, but she only talks in winds, so remember: **a wind is named
      after where it comes from.** An east wind blows from the east, towards the west."
  - id: wolf
    title: The wolf's riddle
    type: find
    after: gryphon
    at: -170, 300
    radius: 30
    picture: wolf
    text: |
      The tracks end on bare rock. The wolf sniffs the air.

      *"The **north wind** blew, and the north wind bit,*\
      *and it snatched a thing that the thief had knit.*\
      *Go with that wind, let it push your back,*\
      *for a hundred and twenty steps of track."*
    target: -170, 215
    then: |
      It is a mitten, a very **small** one. Why would a thief with such huge feet knit that?

      A thread of wool leads away, to a wall of blue ice.
  - id: door
    title: The door of ice
    type: quiz
    after: wolf
    at: -330, 60
    radius: 30
    picture: icemonax
    text: The door is frozen shut. Behind it, something is going *tap, tap, tap* inside a shell.
    questions:
      - ask: You have no fire. What do you throw on the ice?
        answer: [salt, the salt, some salt, bag of salt, the bag of salt, the dwarf's salt]
        hint: The dwarf gave you a bag of it. It is good on chips.
        explain: The ice crackles, drips and lets go.
    then: |
      Inside sits a yeti. Her fire has gone out, and her cub is shivering in one mitten, curled round the warm egg.
      "I only borrowed it," she whispers. Then she grabs them both and bolts.

      **Now choose. You can do only one.**

      - **Take the egg back.** Scorcha will see her baby hatch, but the cub will be cold.
      - **Help the yeti first.** The cub will be warm, but you won't get the egg home in time.
  - id: bridge
    title: Take the egg back
    type: fight
    after: door
    at: -230, -160
    radius: 30
    picture: yeti
    text: |
      You cut her off at the bridge. "It isn't yours," you say, "and its mother is waiting."

      The yeti puts down the egg, very gently, and takes out a frosty pack of cards. "Then win it."
    enemy:
      name: Mother Yeti
      level: medium
      picture: yeti
      hero: vesper
      trick:
        name: Frosty Fingers
        ability: {when: spell cast, lower_attack: 1, target: strongest enemy}
      deck:
        yeti: 2
        hailback: 2
        snow-stoat: 2
        silver-wolf: 2
        blue-scarab: 2
        shy-ghost: 2
        sky-gryphon: 1
        snowball: 2
        mint-tea: 2
        grannys-soup: 2
        stone-skin: 1
    then: She hands it over without a word. You leave the mitten on the bridge, and run.
  - id: home
    title: Just in time
    type: quiz
    after: bridge
    at: 10, -40
    radius: 30
    picture: dragon
    text: The egg is cracking, and the nest is as cold as a stone. Scorcha has a heap of dry sticks and a good breeze.
    questions:
      - ask: '"Why won''t it burn? What is missing?"'
        choices: [Fuel, Air, Heat]
        answer: Heat
        hint: The sticks are the fuel, and the breeze is the air.
        explain: You tickle her nose with a gryphon feather. A... a... TCHOO! *Whoomph.*
    then: |
      Out tumbles Little Cinder, and the first thing he ever sees is his mother. She cries so hard that she steams.

      Later you tell her about the cub. She is quiet for a long time. Then she lights a lantern and gives it to you.
      "Leave it at their door. Don't say who sent it."

      In the morning the lantern is gone. In its place lies a knitted hat, with two holes for horns.
  - id: hearth
    title: Help the yeti first
    type: quiz
    after: door
    at: -100, 100
    radius: 30
    picture: yeti
    text: |
      You catch up and hold out the mitten. "Let's get him warm." The yeti stares. Nobody has ever run *towards*
      her before.

      "But my fires always die," she says. "I even pack them in snow, all over, to keep them cosy."
    questions:
      - ask: What does her fire need? Pick all of them.
        choices: [Dry wood, A blanket of snow, A hot spark, Salt, Fresh air]
        answer: [Dry wood, A hot spark, Fresh air]
        hint: It is the secret of all dragons, and there are three things.
        explain: A tiny flame! But a **west wind** is about to blow it out.
      - ask: She builds a wall to stop the west wind. On which side of the fire?
        choices: [North, East, South, West]
        answer: West
        hint: The wall goes on the side that the wind comes from.
        explain: The fire roars up. The cub stops shivering, and the egg goes *crack*.
  - id: hatching
    title: Two mothers
    type: info
    after: hearth
    at: 120, -60
    radius: 30
    picture: fire-sprite
    text: |
      You are too late. Little Cinder hatched in a yeti's lap, and he is quite sure that he is a yeti.

      Scorcha meets you on the path. "A hundred years," she says, "and I *missed* it." The yeti hangs her head. Then
      she winds her own scarf round the dragon's sore throat.

      Scorcha sniffs. "Well. I suppose he will need somebody to play with."

      They share one cave now. Cinder is the only dragon in the world who throws snowballs. They arrive as rain.
