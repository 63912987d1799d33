id: stinging-swamp
name: Stinging Swamp
picture: saurian-augur
story: Everything here bites, stings or itches.
hero: flint
cards:
  fire-ant: 2
  lizard-scout: 2
  sun-scorpion: 2
  dusk-scorpion: 1
  reef-naga: 2
  herb-brewer: 1
  crocodile: 2
  mud-pie: 1
  worker-ant: 2
  grumpy-boar: 2
  lake-serpent: 1
  stinging-nettle: 1
  toadstool: 1
  angry-bees: 1
