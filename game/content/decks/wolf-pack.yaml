id: wolf-pack
name: Wolf Pack
picture: wolf
story: Small, quick and never alone.
cards:
  snow-stoat: 2
  worker-ant: 2
  lizard-scout: 2
  red-bat: 2
  wild-pony: 2
  elf-archer: 2
  grumpy-boar: 2
  silver-wolf: 2
  wolf-rider: 2
  sand-wolf: 2
  hot-pepper: 1
  treasure-map: 1
