id: honey-robbery
title: The Great Honey Robbery
difficulty: medium
language: en
description: The Queen's honey is gone, and fifty thousand bees blame the bear. He says that for once it wasn't him.
picture: bear
anywhere: true
check_in: [gps, hand]
reward_card: madame-tiptoe
cards:
  - id: madame-tiptoe
    name: Madame Tiptoe
    picture: spider
    story: Has given up crime. Knits a lovely scarf, with eight sleeves.
    attack: 4
    life: 4
stations:
  - id: bear
    title: A bear in big trouble
    type: info
    at: 0, 0
    radius: 20
    picture: bear
    text: |
      "It wasn't me! All right, last time it was me. And the time before. But if you don't find the real thief by
      sunset, the bees will sting me on the **nose**.

      Look at these sticky footprints. The thief has **eight legs**! Now, **insects have six legs. Spiders and
      scorpions have eight.** And I have four. I counted twice."
  - id: line-up
    title: The usual suspects
    type: quiz
    after: bear
    at: 70, 45
    radius: 20
    picture: ant
    text: |
      Sergeant Ant has caught four shady characters. They are all sitting on their feet, so that you can't count
      them.
    questions:
      - ask: Who could have left those footprints? Pick all of them.
        choices: [Boris the beetle, Madame Tiptoe the spider, Flick the flea, Pinch the scorpion]
        answer: [Madame Tiptoe the spider, Pinch the scorpion]
        hint: Beetles and fleas are insects. The bear named two animals that have eight legs.
        explain: The beetle and the flea go home. Flick takes the sergeant's dog with him.
    then: |
      "Two left! Go and see the beekeeper, and the scout who followed the thief.

      The scout can't talk, she can only dance. **The longer a bee waggles, the farther away the place is.**"
  - id: keeper
    title: The beekeeper
    type: info
    after: line-up
    at: 130, -25
    radius: 20
    picture: herbalist
    text: |
      "It was pitch dark, so the thief must have had a lantern. Yet the guards saw no light at all! Odd. Mind you,
      **bees see blue and green very well, but they can't see red.**

      Two suspects, you say? Well, **spiders spin silk, and scorpions can't.**

      And take this old puffer. You may need it, because **smoke calms angry bees.**"
  - id: scout
    title: The dancing scout
    type: find
    after: line-up
    at: 20, 110
    radius: 20
    picture: bee
    text: |
      The scout knows where the thief hid. There are only two hollow logs round here:

      - one is **near**, thirty steps to the east
      - one is **far**, a hundred steps to the west

      She starts to waggle. And waggles. And waggles. You eat a sandwich. She is *still* waggling.
    target: -50, 110
    then: |
      The honey has been moved, but the thief left something in the log: a long, thin **rope of silk**, with a
      loop just right for a jar.
  - id: trial
    title: Name the thief
    type: quiz
    after: {all: [keeper, scout]}
    at: -85, 30
    radius: 20
    picture: bee
    text: The Queen taps her tiny hammer. The sun is low. The bear is holding his nose. "Well, detective?"
    questions:
      - ask: Who stole the honey?
        choices: [Pinch the scorpion, The bear after all, Madame Tiptoe the spider]
        answer: Madame Tiptoe the spider
        hint: You found a rope in the log. The beekeeper told you who can spin one.
        explain: Everyone gasps. The spider looks at the ceiling and whistles.
      - ask: '"But my guards saw no lantern!" That is because its light was ___.'
        answer: [red, dark red, a red light]
        hint: Bees can't see the colour of strawberries.
        explain: A little red lantern drops out of the spider's handbag. She runs!
  - id: chase
    title: After her!
    type: fight
    after: trial
    at: -45, -65
    radius: 20
    picture: spider
    text: |
      Madame Tiptoe is dangling over the jar, and shuffling cards with four of her hands.

      "Beat me, darling, and you may have it. But I warn you: I have a card up every sleeve."
    enemy:
      name: Madame Tiptoe
      level: medium
      picture: spider
      hero: vesper
      trick:
        name: A Card Up Every Sleeve
        ability: {when: spell cast, draw: 1, target: own hero}
      deck:
        madame-tiptoe: 2
        sock-thief: 2
        shy-ghost: 2
        fire-ant: 2
        lone-tentacle: 2
        belfry-bat: 2
        night-gaunt: 1
        honey-pot: 2
        mint-tea: 2
        bat-bite: 2
        wild-berries: 1
    then: |
      She bursts into tears, out of all eight eyes. "It was for my children. They have sore throats. All two
      hundred of them."
  - id: swarm
    title: The swarm
    type: quiz
    after: chase
    at: 40, -50
    radius: 20
    picture: honey
    text: The sky goes dark, and it *buzzes*. The whole hive is coming for the spider, far too cross to listen.
    questions:
      - ask: Quick! What calms angry bees?
        answer: [smoke, the smoke, some smoke, puffer, the puffer, a puff of smoke]
        hint: It comes out of the beekeeper's puffer, and out of chimneys.
        explain: Puff, puff. The buzz sinks to a hum.
    then: |
      The Queen hears the whole story. "Two hundred sore throats? You could have *asked*."

      Every little spider gets one drop. Their mother has to knit fifty thousand tiny scarves. And the bear gets
      an apology, and is asked to guard the jar.

      That turns out to be a mistake.
