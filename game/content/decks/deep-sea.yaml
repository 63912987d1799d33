id: deep-sea
name: Deep Sea
picture: cuttlefish
story: Big things are waiting under the waves.
hero: marina
cards:
  seahorse: 2
  snow-stoat: 2
  lone-tentacle: 2
  cloud-glider: 2
  ring-juggler: 1
  coral-guard: 1
  tide-captain: 1
  lake-serpent: 1
  ink-kraken: 1
  deep-gulper: 1
  sabre-naga: 1
  pearl-diver: 2
  pebble-troll: 2
  snowball: 2
  big-wave: 1
  bubble-bath: 2
