id: dragon-peak
name: Dragon Peak
picture: dragon
story: Slow to wake up, and then very, very hot.
hero: ash
cards:
  red-bat: 2
  fire-sprite: 1
  fire-ant: 2
  dwarf-explorer: 2
  drake-cook: 2
  cinder-knight: 1
  sky-gryphon: 2
  drake-lancer: 2
  flameheart: 1
  ember-dragon: 1
  catapult: 1
  lightning: 1
  dragon-sneeze: 2
  fireworks: 1
  volcano: 1
# As quests that 0.1.0 published hold it.
former_cards:
  fire-sprite: 2
  fire-ant: 2
  red-bat: 2
  drake-cook: 2
  shield-dwarf: 1
  drake-lancer: 2
  cinder-knight: 1
  inferno-drake: 1
  flameheart: 1
  ember-dragon: 1
  dragon-sneeze: 2
  spark: 2
  lightning: 1
  volcano: 1
  hot-pepper: 1
