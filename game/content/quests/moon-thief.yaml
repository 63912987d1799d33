id: moon-thief
title: Who Pinched the Moon?
difficulty: easy
language: en
description: The moon is missing, the bats keep bumping into things, and the only clue is a bite mark.
picture: castle
anywhere: true
check_in: [gps, hand]
reward_card: moon-muncher
cards:
  - id: moon-muncher
    name: Moon Muncher
    picture: troll-whelp
    story: Still thinks it might be cheese on the inside.
    attack: 3
    life: 4
    sleep: 1
stations:
  - id: bat
    title: A bat in your hair
    type: info
    at: 0, 0
    radius: 15
    picture: bat
    text: |
      *Bonk!* "Sorry! I'm Flitter. Somebody has pinched the **moon**, and I can't stop staring at the hole.

      I saw the thief! He had **three toes**, he smelled of **cheese**, and he hates **light**.

      Tell the old tree. And look up from this screen when you walk, or you'll go *bonk* too."
  - id: tree
    title: The sleepy tree
    type: quiz
    after: bat
    at: 35, 30
    radius: 15
    picture: ancient-wose
    text: The old tree opens one eye. "Hrrrm. Three went past me last night. Which one do you want?"
    questions:
      - ask: Who is the thief?
        choices: [A wolf with four toes, A troll with three toes, A ghost with no toes at all]
        answer: A troll with three toes
        hint: Flitter counted the toes. There were more than two and fewer than four.
        explain: '"Grumble the troll! I thought his tummy looked very round."'
      - ask: The thief smelled of ___.
        answer: [cheese, cheeses, stinky cheese, smelly cheese]
        hint: It is yellow, it has holes, and it goes on pizza.
        explain: '"Oh dear. He thinks that the moon is made of it."'
    then: |
      "Then here is a secret. The moon has no light of its own: it only mirrors the **sun**. So Grumble's cave is
      still dark, and you will need a lamp.

      Ask the ghost. Her lamp is in the place where the **sun rises**, which is always the **east**."
  - id: ghost
    title: The ghost's lamp
    type: find
    after: tree
    at: -10, 60
    radius: 15
    picture: ghost
    text: |
      "Boo. Oh, you want my lamp? I put it down somewhere and it went right through my hand.

      *Stand with me, then turn your eyes*\
      *to where the morning sun will rise.*\
      *Take seventy steps, or near enough,*\
      *and mind my lamp: it's fragile stuff.*"
    target: 40, 60
    then: |
      There it is, glowing green! Something is scratched into the handle:

      **Trolls cannot stay cross if you say PICKLES.**
  - id: troll
    title: Grumble's cave
    type: fight
    after: ghost
    at: 60, 5
    radius: 15
    picture: troll-whelp
    text: |
      You lift the lamp. A small troll is sitting on the moon, with a very large fork.

      "Ow, my eyes! Go away! It's MY cheese! I'll play you at cards for it, and I never, ever lose. Except
      sometimes."
    enemy:
      name: Grumble
      level: easy
      picture: troll-whelp
      hero: flint
      trick:
        name: Forks for Everyone
        ability: {when: friend joins, raise_attack: 1, target: newcomer}
      deck:
        moon-muncher: 2
        pebble-troll: 2
        mud-pie: 2
        cellar-rat: 1
        belfry-bat: 1
        young-ogre: 1
        lava-troll: 1
        boulder-troll: 2
        grannys-soup: 2
        crisp-apple: 2
        full-moon: 2
        rockfall: 2
    then: Grumble throws down his fork, hugs the moon and sulks so hard that his ears steam.
  - id: sulk
    title: The great sulk
    type: quiz
    after: troll
    at: 25, -30
    radius: 15
    picture: troll-whelp
    text: He has rolled the moon all the way over here, and he will not let go. Time to use what you know.
    questions:
      - ask: Which word stops a troll from being cross?
        choices: [Please, Pickles, Pyjamas, Porridge]
        answer: Pickles
        hint: It was on the ghost's lamp. They are green and sour, and live in a jar.
        explain: Grumble snorts. Then he giggles. Then he falls over.
      - ask: '"But I wanted it as a night light too, and it won''t shine in my cave! Why not?"'
        choices: [Its battery is flat, It only mirrors the sun, Somebody bit it]
        answer: It only mirrors the sun
        hint: The old tree told you that the moon has no light of its own.
        explain: '"So it only works up THERE? And it tastes of rock. You can have it."'
  - id: sky
    title: Up it goes
    type: info
    after: sulk
    at: -15, -10
    radius: 15
    picture: bat
    text: |
      One, two, three, **HEAVE!** Grumble throws the moon so high that it sticks.

      "There's a bite missing," says Flitter.

      "It'll grow back," says Grumble. And if you watch the sky for two weeks, you will see that he is right.

      He wants to come along on your next adventure. Bring sandwiches.
