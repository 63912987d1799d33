# What the Sea cards do under the standard rules, by id.
seahorse:
  tribe: sea
  attack: 1
  life: 3
  abilities: [{when: spell cast, raise_attack: 1, target: itself}]
pearl-diver:
  tribe: sea
  attack: 1
  life: 3
  abilities: [{when: falls, damage: 2, target: weakest enemy}]
lone-tentacle:
  tribe: sea
  attack: 3
  life: 1
  abilities: [{when: arrives, lower_attack: 1, target: strongest enemy}]
cloud-glider:
  tribe: sea
  attack: 2
  life: 3
  abilities: [{when: falls, draw: 1, target: own hero}]
ring-juggler:
  tribe: sea
  rarity: rare
  attack: 5
  life: 3
  abilities: [{when: spell cast, damage: 2, target: weakest enemy}]
net-caster:
  tribe: sea
  attack: 2
  life: 5
  abilities: [{when: arrives, sleep: true, target: strongest enemy}]
reef-naga:
  tribe: sea
  attack: 4
  life: 2
  abilities: [{when: kin joins, grow: 1, target: itself}]
wave-singer:
  tribe: sea
  rarity: epic
  attack: 5
  life: 6
  abilities: [{when: arrives to kin, draw: 1, target: own hero}]
sabre-naga:
  tribe: sea
  attack: 4
  life: 2
  abilities: [{when: arrives to kin, shield: true, target: itself}]
coral-guard:
  tribe: sea
  attack: 2
  life: 7
  taunt: true
  abilities: [{when: spell cast, heal: 3, target: own hero}]
crocodile:
  tribe: sea
  attack: 6
  life: 6
  abilities: [{when: arrives to kin, sleep: true, target: strongest enemy}]
tide-captain:
  tribe: sea
  rarity: rare
  attack: 6
  life: 4
  abilities: [{when: arrives, draw: 1, target: own hero}]
lake-serpent:
  tribe: sea
  rarity: rare
  attack: 4
  life: 6
  abilities: [{when: attacks, draw: 1, target: own hero}]
ink-kraken:
  tribe: sea
  rarity: rare
  attack: 6
  life: 9
  abilities: [{when: arrives, lower_attack: 1, target: enemies}]
storm-drake:
  tribe: sea
  rarity: epic
  attack: 3
  life: 4
  abilities: [{when: arrives, confuse: true, target: enemies}]
deep-gulper:
  tribe: sea
  rarity: epic
  attack: 3
  life: 7
  abilities: [{when: arrives, banish: true, target: weakest enemy}]
snowball:
  tribe: sea
  abilities: [{damage: 1, target: chosen monster}, {sleep: true, target: chosen monster}]
big-wave:
  tribe: sea
  rarity: rare
  abilities: [{damage: 2, target: enemies}, {draw: 1, target: own hero}]
bubble-bath:
  tribe: sea
  abilities: [{shield: true, target: chosen monster}, {draw: 1, target: own hero}]
summer-rain:
  tribe: sea
  abilities: [{heal: 2, target: friends}, {draw: 2, target: own hero}]
whirlpool:
  tribe: sea
  rarity: epic
  abilities: [{banish: true, target: chosen monster}, {draw: 3, target: own hero}]
magic-fountain:
  tribe: sea
  rarity: rare
  abilities: [{heal: 10, target: own hero}, {draw: 3, target: own hero}]
