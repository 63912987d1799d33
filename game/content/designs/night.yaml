# What the Night cards do under the standard rules, by id.
cellar-rat:
  tribe: night
  attack: 3
  life: 1
  abilities: [{when: friend falls, grow: 1, target: itself}]
belfry-bat:
  tribe: night
  attack: 3
  life: 4
  drain: true
shy-ghost:
  tribe: night
  attack: 2
  life: 2
  abilities: [{when: falls, sleep: true, target: strongest enemy}]
rattle-bones:
  tribe: night
  attack: 2
  life: 1
  abilities: [{when: falls, raise_attack: 4, target: weakest friend}]
sock-thief:
  tribe: night
  attack: 3
  life: 2
  abilities: [{when: falls, draw: 1, target: own hero}]
moon-witch:
  tribe: night
  rarity: rare
  attack: 4
  life: 3
  abilities: [{when: sacrifice, grow: 1, target: itself}]
lizard-seer:
  tribe: night
  attack: 2
  life: 5
  abilities: [{when: sacrifice, heal: 1, target: own hero}]
bone-archer:
  tribe: night
  rarity: rare
  attack: 3
  life: 2
  ranged: true
  abilities: [{when: friend falls, damage: 1, target: rival hero}]
dusk-scorpion:
  tribe: night
  attack: 4
  life: 5
  abilities: [{when: arrives, poison: 1, target: strongest enemy}]
shadow-wolf:
  tribe: night
  attack: 6
  life: 3
  swift: true
  drain: true
silk-spider:
  tribe: night
  rarity: rare
  attack: 4
  life: 8
  abilities: [{when: kin joins, lower_attack: 1, target: strongest enemy}]
lantern-shade:
  tribe: night
  rarity: epic
  attack: 2
  life: 8
  abilities: [{when: sacrifice, damage: 1, target: weakest enemy}]
night-mare:
  tribe: night
  rarity: rare
  attack: 5
  life: 4
  abilities: [{when: falls, damage: 5, target: strongest enemy}]
night-gaunt:
  tribe: night
  attack: 5
  life: 5
  drain: true
  abilities: [{when: arrives to kin, damage: 3, target: weakest enemy}]
blue-jinn:
  tribe: night
  rarity: rare
  attack: 2
  life: 5
  abilities: [{when: arrives, sleep: true, target: enemies}]
sleepless-king:
  tribe: night
  rarity: epic
  attack: 4
  life: 9
  drain: true
  abilities: [{when: friend falls, summon: 1, target: own hero}]
stinging-nettle:
  tribe: night
  abilities: [{damage: 2, target: chosen monster}, {poison: 1, target: chosen monster}]
toadstool:
  tribe: night
  rarity: rare
  abilities: [{poison: 1, target: enemies}]
bat-bite:
  tribe: night
  abilities: [{damage: 3, target: weakest enemy}, {heal: 3, target: own hero}]
full-moon:
  tribe: night
  rarity: rare
  abilities: [{lower_attack: 1, target: enemies}, {heal: 4, target: own hero}]
lullaby:
  tribe: night
  rarity: rare
  abilities: [{sleep: true, target: enemies}, {draw: 2, target: own hero}]
