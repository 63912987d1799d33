# What the cards of no tribe do under the standard rules, by id.
apprentice:
  attack: 1
  life: 3
  abilities: [{when: arrives, confuse: true, target: strongest enemy}]
swift-falcon:
  attack: 3
  life: 1
  swift: true
  abilities: [{when: falls, draw: 1, target: own hero}]
brave-farmer:
  attack: 4
  life: 5
  taunt: true
herb-brewer:
  attack: 1
  life: 4
  abilities: [{when: turn ends, heal: 4, target: weakest friend}]
kind-healer:
  attack: 5
  life: 3
  abilities: [{when: arrives, heal: 7, target: own hero}]
dashing-fencer:
  rarity: rare
  attack: 2
  life: 2
  shield: true
old-wizard:
  rarity: rare
  attack: 5
  life: 7
  abilities: [{when: spell cast, sleep: true, target: strongest enemy}]
silver-mage:
  rarity: rare
  attack: 4
  life: 8
  abilities: [{when: arrives, damage: 1, target: enemies}]
sky-gryphon:
  attack: 8
  life: 6
yeti:
  rarity: rare
  attack: 4
  life: 9
  abilities: [{when: hurt, sleep: true, target: strongest enemy}]
white-knight:
  rarity: epic
  attack: 6
  life: 6
  taunt: true
  abilities: [{when: arrives, heal: 6, target: own hero}]
lightning:
  abilities: [{damage: 2, target: chosen}, {draw: 1, target: own hero}]
shrinking-potion:
  abilities: [{scale_attack: 50, target: chosen monster}, {draw: 1, target: own hero}]
tickle-feather:
  abilities: [{lower_attack: 3, target: chosen monster}]
snail-slime:
  abilities: [{lower_attack: 2, target: enemies}]
lion-heart:
  rarity: rare
  abilities: [{scale_attack: 200, target: chosen monster}, {heal: 1, target: chosen monster}]
whirlwind:
  rarity: rare
  abilities: [{confuse: true, target: enemies}, {damage: 2, target: enemies}]
treasure-map:
  abilities: [{draw: 2, target: own hero}]
crystal-ball:
  rarity: rare
  abilities: [{draw: 3, target: own hero}, {sleep: true, target: strongest enemy}]
mint-tea:
  abilities: [{heal: 5, target: chosen monster}, {cleanse: true, target: chosen monster}]
honey-pot:
  abilities: [{grow: 2, target: chosen monster}, {heal: 2, target: chosen monster}]
rainbow:
  rarity: epic
  abilities: [{shield: true, target: friends}, {heal: 6, target: own hero}]
unicorn-wish:
  rarity: epic
  abilities: [{grow: 2, target: friends}, {heal: 1, target: own hero}]
catapult:
  abilities: [{damage: 3, target: chosen monster}]
