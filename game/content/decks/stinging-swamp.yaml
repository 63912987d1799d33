id: stinging-swamp
name: Stinging Swamp
picture: saurian-augur
story: Everything here bites, stings or itches.
hero: rowan
cards:
  fire-ant: 2
  blue-scarab: 2
  lone-tentacle: 2
  dusk-scorpion: 2
  rock-scorpion: 2
  lake-serpent: 2
  mud-giant: 2
  ink-kraken: 2
  silk-spider: 1
  bat-bite: 2
  toadstool: 1
  big-wave: 2
