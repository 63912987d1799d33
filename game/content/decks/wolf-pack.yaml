id: wolf-pack
name: Wolf Pack
picture: wolf
story: Small, quick and never alone.
hero: rowan
cards:
  cellar-rat: 2
  piglet: 2
  snow-stoat: 2
  worker-ant: 2
  red-bat: 2
  goblin-drummer: 1
  wild-pony: 2
  silver-wolf: 2
  wolf-rider: 2
  sand-wolf: 2
  hot-pepper: 2
  war-drum: 1
  treasure-map: 1
