id: old-forest
name: Old Forest
picture: ancient-wose
story: Thick bark, hot soup and all the time in the world.
hero: rowan
cards:
  mud-pie: 2
  piglet: 2
  brave-farmer: 2
  walking-oak: 1
  snow-stoat: 1
  grandfather-oak: 1
  grumpy-boar: 2
  honey-bear: 1
  elf-ranger: 1
  elf-archer: 2
  leaf-singer: 2
  wild-pony: 2
  honey-pot: 2
  grannys-soup: 1
  wild-berries: 1
