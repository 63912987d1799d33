id: midnight-castle
name: Midnight Castle
picture: jinn
story: Try to stay awake. Try to remember whose side you are on.
hero: vesper
cards:
  shy-ghost: 2
  sock-thief: 2
  apprentice: 1
  belfry-bat: 2
  moon-witch: 1
  lantern-shade: 1
  dusk-scorpion: 2
  sky-gryphon: 2
  night-gaunt: 2
  wolf-rider: 2
  boulder-troll: 1
  sleepless-king: 2
  blue-jinn: 1
  thunder-stallion: 1
# As quests that 0.1.0 published hold it.
former_cards:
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
