# Players' collections name these cards by id, so an id is never changed or removed.
cards:
  # Woods and fields
  - id: piglet
    name: Piglet
    picture: piglet
    story: Fears nothing, except bath day.
    attack: 1
    life: 2
  - id: worker-ant
    name: Worker Ant
    picture: ant
    story: Can lift fifty times her weight, and will tell you so.
    attack: 2
    life: 2
  - id: mud-pie
    name: Mud Pie
    picture: mudcrawler
    story: Someone left it out in the rain, and it got ideas.
    attack: 1
    life: 3
    taunt: true
  - id: wild-pony
    name: Wild Pony
    picture: horse
    story: Runs faster than the wind, if the wind has no carrots.
    attack: 3
    life: 3
  - id: grumpy-boar
    name: Grumpy Boar
    picture: boar
    story: Got up on the wrong side of the forest.
    attack: 4
    life: 3
  - id: silver-wolf
    name: Silver Wolf
    picture: wolf
    story: Howls at the moon. The moon has never once howled back.
    attack: 4
    life: 4
  - id: honey-bear
    name: Honey Bear
    picture: bear
    story: Would like a word about your sandwich.
    attack: 5
    life: 6
  - id: walking-oak
    name: Walking Oak
    picture: wose
    story: Set off for a short stroll ninety years ago.
    attack: 2
    life: 6
    taunt: true
  - id: grandfather-oak
    name: Grandfather Oak
    picture: ancient-wose
    story: Remembers when the mountains were this small.
    attack: 4
    life: 8
    taunt: true
  - id: crocodile
    name: Crocodile
    picture: crocodile
    story: Says he is only smiling.
    attack: 6
    life: 4
  - id: mud-giant
    name: Mud Giant
    picture: mud-giant
    story: Gives wonderful hugs. Bring spare clothes.
    attack: 3
    life: 7
    weaken: 1
  - id: lizard-seer
    name: Lizard Seer
    picture: saurian-augur
    story: Knew that you were going to read this.
    attack: 2
    life: 4
    confuse: 1
  - id: lizard-scout
    name: Lizard Scout
    picture: saurian-scout
    story: Has lost eleven tails and not one race.
    attack: 3
    life: 1
  - id: leaf-singer
    name: Leaf Singer
    picture: elf-shaman
    story: Nobody has ever heard the end of her song.
    attack: 2
    life: 4
    sleep: 2
  - id: elf-ranger
    name: Elf Ranger
    picture: elf-ranger
    story: Has won hide-and-seek for two hundred years running.
    attack: 5
    life: 4
  - id: elf-archer
    name: Elf Archer
    picture: elf-archer
    story: Can hit an apple at a hundred paces. Prefers to eat it.
    attack: 4
    life: 2
  - id: brave-farmer
    name: Brave Farmer
    picture: farmer
    story: Dragon or no dragon, nobody walks on his turnips.
    attack: 2
    life: 4
    taunt: true
  - id: herb-brewer
    name: Herb Brewer
    picture: herbalist
    story: The green bottle cures hiccups. Or was it the other one?
    attack: 1
    life: 5
    poison: 2
  - id: dwarf-explorer
    name: Dwarf Explorer
    picture: dwarf-explorer
    story: Never lost. Just finding places nobody asked for.
    attack: 3
    life: 5

  # Mountains and fire
  - id: ember-dragon
    name: Ember Dragon
    picture: dragon
    story: Has never managed to blow out a birthday candle.
    attack: 9
    life: 9
  - id: fire-ant
    name: Fire Ant
    picture: fire-ant
    story: Brings her own barbecue to every picnic.
    attack: 2
    life: 2
    poison: 1
  - id: fire-sprite
    name: Fire Sprite
    picture: fire-sprite
    story: Only wants to shake hands.
    attack: 3
    life: 2
  - id: cinder-knight
    name: Cinder Knight
    picture: fire-knight
    story: His armour is always nice and warm.
    attack: 7
    life: 5
  - id: thunder-stallion
    name: Thunder Stallion
    picture: stallion
    story: You count the seconds between the hoof and the bang.
    attack: 5
    life: 5
  - id: red-bat
    name: Red Bat
    picture: red-bat
    story: Thinks that you are the one who is upside down.
    attack: 2
    life: 1
  - id: sand-wolf
    name: Sand Wolf
    picture: sand-wolf
    story: Buried a bone in the desert. Under some sand.
    attack: 4
    life: 5
  - id: sun-scorpion
    name: Sun Scorpion
    picture: scorpion
    story: Always gets to the point.
    attack: 3
    life: 3
    poison: 1
  - id: rock-scorpion
    name: Rock Scorpion
    picture: rock-scorpion
    story: Look twice before you sit on a stone.
    attack: 3
    life: 5
    taunt: true
  - id: drake-cook
    name: Drake Cook
    picture: drake-burner
    story: Knows one recipe, and it is toast.
    attack: 5
    life: 3
  - id: drake-lancer
    name: Drake Lancer
    picture: drake-clasher
    story: Too much armour to fly. Too proud to mention it.
    attack: 6
    life: 5
  - id: flameheart
    name: Flameheart
    picture: drake-flameheart
    story: One stern look, and swords go as soft as noodles.
    attack: 6
    life: 6
    weaken: 1
  - id: inferno-drake
    name: Inferno Drake
    picture: drake-inferno
    story: Is no longer allowed in the library.
    attack: 8
    life: 6
  - id: golden-warden
    name: Golden Warden
    picture: drake-warden
    story: Guards the gate. Nobody told him the castle moved.
    attack: 5
    life: 7
    taunt: true
  - id: blade-drake
    name: Blade Drake
    picture: drake-blademaster
    story: Six blades, and still cannot open a bag of crisps.
    attack: 7
    life: 6
  - id: lava-troll
    name: Lava Troll
    picture: troll-shaman
    story: That rumbling is either a volcano or lunchtime.
    attack: 4
    life: 6
    confuse: 1
  - id: rune-smith
    name: Rune Smith
    picture: dwarf-runemaster
    story: Writes his letters with a hammer. The postman hates it.
    attack: 3
    life: 4
    weaken: 2
  - id: shield-dwarf
    name: Shield Dwarf
    picture: dwarf-sentinel
    story: His shield used to be his front door.
    attack: 1
    life: 5
    taunt: true
  - id: goblin-drummer
    name: Goblin Drummer
    picture: goblin-drummer
    story: Plays three songs at once, all of them wrong.
    attack: 1
    life: 3
    confuse: 2

  # Lakes, sea and snow
  - id: seahorse
    name: Seahorse
    picture: seahorse
    story: Still looking for someone small enough to ride him.
    attack: 1
    life: 3
  - id: snow-stoat
    name: Snow Stoat
    picture: stoat
    story: Collects left mittens.
    attack: 2
    life: 3
  - id: yeti
    name: Yeti
    picture: yeti
    story: Does not believe in you, either.
    attack: 7
    life: 7
  - id: hailback
    name: Hailback
    picture: icemonax
    story: Carries last winter around, in case it is needed.
    attack: 2
    life: 8
    taunt: true
  - id: ink-kraken
    name: Ink Kraken
    picture: cuttlefish
    story: Ten arms, all that ink, and terrible handwriting.
    attack: 5
    life: 5
    confuse: 2
  - id: lone-tentacle
    name: Lone Tentacle
    picture: tentacle
    story: Nobody has dared to ask what is at the other end.
    attack: 2
    life: 2
    weaken: 1
  - id: deep-gulper
    name: Deep Gulper
    picture: sea-serpent
    story: Swallowed a lighthouse. It was a light snack.
    attack: 8
    life: 8
  - id: lake-serpent
    name: Lake Serpent
    picture: water-serpent
    story: Only comes up when your camera is off.
    attack: 4
    life: 6
    sleep: 1
  - id: blue-scarab
    name: Blue Scarab
    picture: scarab
    story: Polishes his shell until enemies stop to fix their hair.
    attack: 1
    life: 1
    taunt: true
  - id: swift-falcon
    name: Swift Falcon
    picture: falcon
    story: Arrives a little before she leaves.
    attack: 4
    life: 1
  - id: cloud-glider
    name: Cloud Glider
    picture: drake-glider
    story: Takes his shower inside the cloud.
    attack: 3
    life: 4
  - id: ring-juggler
    name: Ring Juggler
    picture: naga-juggler
    story: Keep your eye on the ring. No, the other ring.
    attack: 3
    life: 3
    confuse: 1
  - id: reef-naga
    name: Reef Naga
    picture: naga-guard
    story: Has saved a fortune on shoes.
    attack: 4
    life: 4
    poison: 1
  - id: coral-guard
    name: Coral Guard
    picture: merman-hoplite
    story: Stands firm, which is hard without legs.
    attack: 3
    life: 7
    taunt: true
  - id: tide-captain
    name: Tide Captain
    picture: merman-triton
    story: Owns the biggest fork in the sea.
    attack: 6
    life: 6
  - id: pebble-troll
    name: Pebble Troll
    picture: troll-whelp
    story: Wants to be a mountain when he grows up.
    attack: 2
    life: 5

  # Night and sky
  - id: sky-gryphon
    name: Sky Gryphon
    picture: gryphon
    story: Half eagle, half lion, and both halves are hungry.
    attack: 6
    life: 7
  - id: gryphon-rider
    name: Gryphon Rider
    picture: gryphon-rider
    story: The dwarf thinks that he is the one steering.
    attack: 7
    life: 8
  - id: blue-jinn
    name: Blue Jinn
    picture: jinn
    story: You wished for five more minutes in bed. Granted.
    attack: 4
    life: 4
    sleep: 3
  - id: night-mare
    name: Night Mare
    picture: night-mare
    story: Gallops through your dreams without wiping her hooves.
    attack: 5
    life: 4
    sleep: 1
  - id: belfry-bat
    name: Belfry Bat
    picture: bat
    story: Has slept under the big bell a little too long.
    attack: 1
    life: 2
    confuse: 1
  - id: cellar-rat
    name: Cellar Rat
    picture: rat
    story: Knows where the cheese is. Is not telling.
    attack: 1
    life: 1
  - id: shadow-wolf
    name: Shadow Wolf
    picture: dark-wolf
    story: If you have two shadows tonight, one of them is him.
    attack: 5
    life: 2
  - id: silk-spider
    name: Silk Spider
    picture: spider
    story: Knits scarves for her guests. Very tight ones.
    attack: 2
    life: 3
    weaken: 3
  - id: dusk-scorpion
    name: Dusk Scorpion
    picture: night-scorpion
    story: Stings first and says sorry never.
    attack: 2
    life: 4
    poison: 3
  - id: shy-ghost
    name: Shy Ghost
    picture: ghost
    story: Says "boo" very quietly, so as not to bother anyone.
    attack: 1
    life: 3
    sleep: 1
  - id: boulder-troll
    name: Boulder Troll
    picture: troll
    story: Only wants to play catch.
    attack: 6
    life: 8
  - id: wolf-rider
    name: Wolf Rider
    picture: goblin-rider
    story: Got on three days ago and does not know how to get off.
    attack: 5
    life: 3
  - id: storm-drake
    name: Storm Drake
    picture: drake-hurricane
    story: One flap, and everybody is wearing someone else's hat.
    attack: 5
    life: 6
    confuse: 3
  - id: old-wizard
    name: Old Wizard
    picture: wizard
    story: His strongest spell is a story about the old days.
    attack: 3
    life: 5
    sleep: 2
  - id: apprentice
    name: Apprentice
    picture: apprentice
    story: Has read the first half of every spell.
    attack: 2
    life: 2
    confuse: 1
  - id: silver-mage
    name: Silver Mage
    picture: silver-mage
    story: Can be anywhere in a blink, and is still always late.
    attack: 4
    life: 5
    weaken: 2
  - id: sock-thief
    name: Sock Thief
    picture: thief
    story: Now you know where they all went.
    attack: 3
    life: 2
    weaken: 1
  - id: white-knight
    name: White Knight
    picture: paladin
    story: Rescues cats from trees, and trees from cats.
    attack: 6
    life: 8
    taunt: true

  # Leaders, helpers and haunts
  - id: moss-druid
    name: Moss Druid
    picture: elf-druid
    story: Sat still for so long that the ants elected her queen.
    attack: 2
    life: 6
  - id: leaf-captain
    name: Leaf Captain
    picture: elf-captain
    story: "Gives every order twice: once for the trees."
    attack: 4
    life: 3
  - id: torch-goblin
    name: Torch Goblin
    picture: goblin-torch
    story: Was only asked to bring a little light.
    attack: 3
    life: 4
  - id: fire-mage
    name: Fire Mage
    picture: red-mage
    story: Has not needed a kettle in years.
    attack: 4
    life: 7
  - id: pearl-diver
    name: Pearl Diver
    picture: mermaid-initiate
    story: Holds her breath whenever she is on land.
    attack: 1
    life: 4
  - id: net-caster
    name: Net Caster
    picture: merman-netcaster
    story: Today he caught three boots and a knight.
    attack: 3
    life: 6
  - id: wave-singer
    name: Wave Singer
    picture: mermaid-enchantress
    story: The tide comes in to hear the second verse.
    attack: 2
    life: 7
  - id: sabre-naga
    name: Sabre Naga
    picture: naga-myrmidon
    story: Two swords, and no pockets to keep them in.
    attack: 5
    life: 4
  - id: thunder-dwarf
    name: Thunder Dwarf
    picture: dwarf-thunderer
    story: Pardon? You will have to speak up.
    attack: 5
    life: 3
  - id: young-ogre
    name: Young Ogre
    picture: young-ogre
    story: Has not yet learned which things break. All of them.
    attack: 5
    life: 7
  - id: mountain-king
    name: Mountain King
    picture: dwarf-lord
    story: Rules everything that is uphill from here.
    attack: 7
    life: 9
  - id: rattle-bones
    name: Rattle Bones
    picture: skeleton
    story: Has never once won at hide-and-seek.
    attack: 2
    life: 2
  - id: moon-witch
    name: Moon Witch
    picture: dark-adept
    story: Gets up at bedtime, and complains about the noise all day.
    attack: 3
    life: 6
  - id: bone-archer
    name: Bone Archer
    picture: bone-archer
    story: Now and then he fires a rib by mistake.
    attack: 4
    life: 3
  - id: lantern-shade
    name: Lantern Shade
    picture: shadow
    story: Is a little afraid of the dark.
    attack: 4
    life: 6
  - id: night-gaunt
    name: Night Gaunt
    picture: nightgaunt
    story: Lives under the bed, and wishes you would tidy up.
    attack: 6
    life: 7
  - id: sleepless-king
    name: Sleepless King
    picture: lich
    story: Has counted every sheep there ever was.
    attack: 8
    life: 9
  - id: kind-healer
    name: Kind Healer
    picture: white-mage
    story: Always has a plaster, and it is always the one with stars.
    attack: 2
    life: 6
  - id: dashing-fencer
    name: Dashing Fencer
    picture: fencer
    story: Bows before, after and during every fight.
    attack: 4
    life: 4
