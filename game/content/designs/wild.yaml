# What the Wild cards do under the standard rules, by id.
piglet:
  tribe: wild
  attack: 3
  life: 2
  abilities: [{when: kin joins, raise_attack: 1, target: itself}]
worker-ant:
  tribe: wild
  attack: 3
  life: 1
  abilities: [{when: arrives, summon: 1, target: own hero}]
snow-stoat:
  tribe: wild
  attack: 2
  life: 3
  abilities: [{when: arrives to kin, grow: 2, target: itself}]
lizard-scout:
  tribe: wild
  attack: 1
  life: 2
  swift: true
  abilities: [{when: arrives to kin, raise_attack: 2, target: itself}]
wild-pony:
  tribe: wild
  attack: 4
  life: 5
  abilities: [{when: arrives to kin, draw: 1, target: own hero}]
elf-archer:
  tribe: wild
  attack: 2
  life: 2
  ranged: true
grumpy-boar:
  tribe: wild
  attack: 2
  life: 10
  abilities: [{when: hurt, raise_attack: 1, target: itself}]
silver-wolf:
  tribe: wild
  attack: 4
  life: 6
  abilities: [{when: arrives, raise_attack: 1, target: kin}]
leaf-singer:
  tribe: wild
  rarity: rare
  attack: 3
  life: 4
  abilities: [{when: kin joins, grow: 1, target: newcomer}]
wolf-rider:
  tribe: wild
  rarity: rare
  attack: 4
  life: 5
  swift: true
  abilities: [{when: falls, summon: 2, target: own hero}]
elf-ranger:
  tribe: wild
  rarity: rare
  attack: 5
  life: 3
  ranged: true
  abilities: [{when: arrives, damage: 2, target: weakest enemy}]
honey-bear:
  tribe: wild
  attack: 6
  life: 6
  abilities: [{when: arrives to kin, heal: 7, target: own hero}]
walking-oak:
  tribe: wild
  attack: 6
  life: 5
  taunt: true
  abilities: [{when: falls, summon: 1, target: own hero}]
grandfather-oak:
  tribe: wild
  rarity: epic
  attack: 6
  life: 7
  taunt: true
  abilities: [{when: arrives, heal: 1, target: friends}]
moss-druid:
  tribe: wild
  rarity: epic
  attack: 1
  life: 2
  abilities: [{when: turn ends, summon: 1, target: own hero}]
leaf-captain:
  tribe: wild
  rarity: rare
  attack: 2
  life: 3
  abilities: [{when: arrives, grow: 1, target: kin}]
ant-parade:
  tribe: wild
  abilities: [{summon: 4, target: own hero}, {draw: 1, target: own hero}]
call-of-the-wild:
  tribe: wild
  rarity: rare
  abilities: [{grow: 1, target: kin}, {draw: 1, target: own hero}]
wild-berries:
  tribe: wild
  abilities: [{grow: 1, target: chosen monster}, {heal: 2, target: own hero}]
angry-bees:
  tribe: wild
  abilities: [{damage: 2, target: chosen}, {summon: 1, target: own hero}]
picnic:
  tribe: wild
  abilities: [{summon: 3, target: own hero}, {heal: 4, target: own hero}]
war-drum:
  tribe: wild
  rarity: rare
  abilities: [{raise_attack: 2, target: friends}, {heal: 1, target: own hero}]
