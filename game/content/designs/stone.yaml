# What the Stone cards do under the standard rules, by id.
blue-scarab:
  tribe: stone
  attack: 1
  life: 3
  taunt: true
  shield: true
mud-pie:
  tribe: stone
  attack: 1
  life: 4
  taunt: true
  abilities: [{when: falls, heal: 2, target: weakest friend}]
pebble-troll:
  tribe: stone
  attack: 2
  life: 3
  abilities: [{when: hurt, raise_attack: 1, target: itself}]
shield-dwarf:
  tribe: stone
  attack: 2
  life: 5
  taunt: true
  abilities: [{when: arrives to kin, heal: 3, target: itself}]
dwarf-explorer:
  tribe: stone
  attack: 5
  life: 3
  abilities: [{when: arrives, heal: 2, target: weakest friend}]
rock-scorpion:
  tribe: stone
  attack: 4
  life: 4
  taunt: true
  thorns: true
thunder-dwarf:
  tribe: stone
  rarity: rare
  attack: 2
  life: 4
  abilities: [{when: arrives to kin, damage: 2, target: strongest enemy}]
rune-smith:
  tribe: stone
  rarity: rare
  attack: 1
  life: 3
  abilities: [{when: kin joins, shield: true, target: newcomer}]
young-ogre:
  tribe: stone
  attack: 4
  life: 4
  thorns: true
lava-troll:
  tribe: stone
  rarity: rare
  attack: 4
  life: 8
  abilities: [{when: hurt, damage: 1, target: enemies}]
mud-giant:
  tribe: stone
  attack: 4
  life: 6
  abilities: [{when: arrives, scale_attack: 50, target: strongest enemy}]
hailback:
  tribe: stone
  attack: 2
  life: 8
  taunt: true
  abilities: [{when: hurt, heal: 2, target: own hero}]
golden-warden:
  tribe: stone
  rarity: rare
  attack: 5
  life: 3
  taunt: true
  shield: true
boulder-troll:
  tribe: stone
  rarity: rare
  attack: 6
  life: 8
  abilities: [{when: attacks, damage: 1, target: weakest enemy}]
gryphon-rider:
  tribe: stone
  rarity: rare
  attack: 5
  life: 6
  abilities: [{when: arrives, shield: true, target: friends}]
mountain-king:
  tribe: stone
  rarity: epic
  attack: 2
  life: 8
  taunt: true
  abilities: [{when: arrives to kin, grow: 1, target: itself}]
stone-skin:
  tribe: stone
  abilities: [{heal: 2, target: chosen monster}, {shield: true, target: chosen monster}]
rockfall:
  tribe: stone
  rarity: rare
  abilities: [{damage: 3, target: chosen monster}, {lower_attack: 2, target: chosen monster}]
grannys-soup:
  tribe: stone
  abilities: [{grow: 2, target: chosen monster}, {heal: 5, target: own hero}]
crisp-apple:
  tribe: stone
  abilities: [{heal: 2, target: chosen monster}, {draw: 2, target: own hero}]
mountain-song:
  tribe: stone
  rarity: rare
  abilities: [{heal: 2, target: kin}, {raise_attack: 1, target: kin}]
