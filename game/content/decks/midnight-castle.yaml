id: midnight-castle
name: Midnight Castle
picture: jinn
story: Try to stay awake. Try to remember whose side you are on.
hero: vesper
cards:
  cellar-rat: 2
  belfry-bat: 2
  shy-ghost: 2
  apprentice: 1
  sock-thief: 2
  night-mare: 2
  old-wizard: 1
  blue-jinn: 1
  wolf-rider: 2
  sky-gryphon: 2
  boulder-troll: 1
  thunder-stallion: 2
  tickle-feather: 1
  treasure-map: 1
