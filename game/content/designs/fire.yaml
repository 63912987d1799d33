# What the Fire cards do under the standard rules, by id.
red-bat:
  tribe: fire
  attack: 3
  life: 2
  abilities: [{when: falls, damage: 1, target: rival hero}]
fire-ant:
  tribe: fire
  attack: 2
  life: 4
  abilities: [{when: arrives, damage: 1, target: weakest enemy}]
fire-sprite:
  tribe: fire
  attack: 3
  life: 3
  abilities: [{when: arrives, damage: 1, target: rival hero}]
goblin-drummer:
  tribe: fire
  rarity: rare
  attack: 2
  life: 6
  abilities: [{when: kin joins, raise_attack: 2, target: newcomer}]
torch-goblin:
  tribe: fire
  rarity: rare
  attack: 4
  life: 3
  abilities: [{when: kin joins, damage: 1, target: rival hero}]
sun-scorpion:
  tribe: fire
  attack: 3
  life: 2
  abilities: [{when: attacks, damage: 1, target: rival hero}]
drake-cook:
  tribe: fire
  attack: 3
  life: 3
  abilities: [{when: arrives to kin, damage: 4, target: weakest enemy}]
sand-wolf:
  tribe: fire
  attack: 5
  life: 4
  swift: true
fire-mage:
  tribe: fire
  rarity: rare
  attack: 2
  life: 4
  abilities: [{when: spell cast, damage: 1, target: rival hero}]
thunder-stallion:
  tribe: fire
  rarity: rare
  attack: 4
  life: 6
  swift: true
  shield: true
cinder-knight:
  tribe: fire
  rarity: rare
  attack: 5
  life: 4
  abilities: [{when: falls, damage: 1, target: enemies}]
drake-lancer:
  tribe: fire
  attack: 6
  life: 5
  abilities: [{when: arrives to kin, damage: 3, target: rival hero}]
flameheart:
  tribe: fire
  rarity: rare
  attack: 2
  life: 7
  abilities: [{when: turn ends, damage: 1, target: enemies}]
blade-drake:
  tribe: fire
  rarity: rare
  attack: 5
  life: 2
  swift: true
  ranged: true
inferno-drake:
  tribe: fire
  rarity: epic
  attack: 7
  life: 3
  abilities: [{when: arrives, damage: 2, target: all monsters}]
ember-dragon:
  tribe: fire
  rarity: epic
  attack: 7
  life: 6
  abilities: [{when: arrives, damage: 1, target: enemies}]
spark:
  tribe: fire
  abilities: [{damage: 1, target: chosen}]
dragon-sneeze:
  tribe: fire
  abilities: [{damage: 4, target: chosen monster}, {damage: 1, target: rival hero}]
hot-pepper:
  tribe: fire
  abilities: [{raise_attack: 3, target: chosen monster}]
fireworks:
  tribe: fire
  rarity: rare
  abilities: [{damage: 1, target: enemies}, {damage: 4, target: rival hero}]
falling-star:
  tribe: fire
  rarity: rare
  abilities: [{damage: 6, target: chosen}]
volcano:
  tribe: fire
  rarity: epic
  abilities: [{damage: 2, target: all monsters}, {damage: 3, target: rival hero}]
