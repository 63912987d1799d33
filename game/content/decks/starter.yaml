id: starter
name: First Steps
picture: bear
story: A little of everything, for the first trail.
cards:
  piglet: 1
  snow-stoat: 2
  worker-ant: 1
  wild-pony: 2
  grumpy-boar: 1
  silver-wolf: 2
  honey-bear: 1
  brave-farmer: 1
  shy-ghost: 1
  fire-ant: 1
  apprentice: 1
  sock-thief: 1
  sky-gryphon: 1
  yeti: 1
  dwarf-explorer: 1
  dragon-sneeze: 2
  spark: 1
  hot-pepper: 1
  mint-tea: 1
  treasure-map: 1
