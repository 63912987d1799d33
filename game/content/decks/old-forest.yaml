id: old-forest
name: Old Forest
picture: ancient-wose
story: Thick bark, hot soup and all the time in the world.
hero: flint
cards:
  mud-pie: 2
  piglet: 1
  brave-farmer: 2
  walking-oak: 2
  grandfather-oak: 1
  grumpy-boar: 2
  honey-bear: 2
  elf-ranger: 2
  elf-archer: 2
  leaf-singer: 1
  wild-pony: 2
  honey-pot: 2
  grannys-soup: 1
  whirlwind: 1
