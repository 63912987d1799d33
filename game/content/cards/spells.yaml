# Players' collections name these cards by id, so an id is never changed or removed.
cards:
  # Damage
  - id: spark
    name: Spark
    picture: spark
    story: Made by rubbing two cats together.
    damage: 1
  - id: dragon-sneeze
    name: Dragon Sneeze
    picture: flame
    story: Bless you. Now run.
    damage: 2
  - id: snowball
    name: Snowball
    picture: snowball
    story: It always finds the gap in your scarf.
    damage: 2
  - id: lightning
    name: Lightning
    picture: lightning
    story: Gives everyone the same haircut.
    damage: 3
  - id: big-wave
    name: Big Wave
    picture: wave
    story: The sea would like its beach back.
    damage: 4
  - id: falling-star
    name: Falling Star
    picture: comet
    story: Make a wish. Make it quickly.
    damage: 5
  - id: volcano
    name: Volcano
    picture: volcano
    story: The mountain has been holding that in for ages.
    damage: 6

  # Poison
  - id: angry-bees
    name: Angry Bees
    picture: bee
    story: They know who took the honey.
    poison: 6/2
  - id: stinging-nettle
    name: Stinging Nettle
    picture: nettle
    story: It waits all year for you to wear shorts.
    poison: 6/3
  - id: toadstool
    name: Toadstool
    picture: toadstool
    story: The spots are there to warn you.
    poison: 9/3

  # Attack
  - id: shrinking-potion
    name: Shrinking Potion
    picture: potion
    story: One sip, and that roar becomes a squeak.
    lower_attack: half
  - id: tickle-feather
    name: Tickle Feather
    picture: feather
    story: Nobody can fight and giggle at once.
    lower_attack: 2
  - id: snail-slime
    name: Snail Slime
    picture: snail
    story: Hard to hold a sword. Hard to hold anything.
    lower_attack: 4
  - id: war-drum
    name: War Drum
    picture: drum
    story: Boom, boom, and even your knees feel brave.
    raise_attack: x1.5
  - id: lion-heart
    name: Lion Heart
    picture: lion
    story: The lion would like it back by Tuesday.
    raise_attack: x2
  - id: hot-pepper
    name: Hot Pepper
    picture: pepper
    story: Anyone can breathe fire once.
    raise_attack: 2
  - id: whirlwind
    name: Whirlwind
    picture: tornado
    story: Hold on to your hat, and your monster.
    raise_attack: 4

  # Cards
  - id: treasure-map
    name: Treasure Map
    picture: map
    story: X marks the spot. The other spot is jam.
    draw: 2
  - id: crystal-ball
    name: Crystal Ball
    picture: crystal-ball
    story: It says that you are about to draw four cards.
    draw: 4

  # Cleansing
  - id: bubble-bath
    name: Bubble Bath
    picture: soap
    story: Washes off curses, even behind the ears.
    cleanse: true
  - id: summer-rain
    name: Summer Rain
    picture: rain
    story: Everything feels new afterwards, and a bit damp.
    cleanse: true

  # Healing
  - id: wild-berries
    name: Wild Berries
    picture: berries
    story: There were more when we started picking.
    heal: 1
  - id: crisp-apple
    name: Crisp Apple
    picture: apple
    story: Keeps the doctor away, if you aim well.
    heal: 2
  - id: mint-tea
    name: Mint Tea
    picture: tea
    story: Even trolls lift their little finger.
    heal: 3
  - id: honey-pot
    name: Honey Pot
    picture: honey
    story: Borrowed from a bear. Eat fast.
    heal: 4
  - id: grannys-soup
    name: Granny's Soup
    picture: soup
    story: You will have a second bowl. It was not a question.
    heal: 5
  - id: picnic
    name: Picnic
    picture: picnic
    story: The best part of any adventure.
    heal: 6
  - id: magic-fountain
    name: Magic Fountain
    picture: fountain
    story: Tastes of old coins and new wishes.
    heal: 7
  - id: rainbow
    name: Rainbow
    picture: rainbow
    story: Seven colours, and each one is good for you.
    heal: 8
  - id: unicorn-wish
    name: Unicorn Wish
    picture: unicorn
    story: Sparkles so much that the bruises give up.
    heal: 10

  # Of the tribes
  - id: ant-parade
    name: Ant Parade
    picture: footprints
    story: Left, left, left, right, right, right.
    raise_attack: 2
  - id: call-of-the-wild
    name: Call of the Wild
    picture: horn
    story: Everybody answers, even the ones who were not asked.
    raise_attack: x1.5
  - id: fireworks
    name: Fireworks
    picture: fireworks
    story: Ooh. Aah. Ouch.
    damage: 3
  - id: whirlpool
    name: Whirlpool
    picture: whirlpool
    story: Somebody pulled the plug out of the sea.
    damage: 6
  - id: stone-skin
    name: Stone Skin
    picture: bricks
    story: Very safe. Very hard to scratch when it itches.
    heal: 9
  - id: rockfall
    name: Rockfall
    picture: rock
    story: The sign did warn you.
    damage: 4
  - id: mountain-song
    name: Mountain Song
    picture: mountain
    story: It has one word, and the echo does the rest.
    heal: 4
  - id: bat-bite
    name: Bat Bite
    picture: fangs
    story: Just a nibble before bedtime.
    damage: 3
  - id: full-moon
    name: Full Moon
    picture: moon
    story: Nobody in the castle gets any sleep.
    raise_attack: 2
  - id: lullaby
    name: Lullaby
    picture: notes
    story: The last line has never been needed.
    lower_attack: 2
  - id: catapult
    name: Catapult
    picture: bullseye
    story: The quickest way to return a borrowed rock.
    damage: 5
