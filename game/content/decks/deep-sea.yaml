id: deep-sea
name: Deep Sea
picture: cuttlefish
story: Big things are waiting under the waves.
hero: marina
cards:
  lone-tentacle: 2
  cloud-glider: 2
  pearl-diver: 2
  reef-naga: 2
  sabre-naga: 2
  wave-singer: 2
  tide-captain: 2
  lake-serpent: 2
  ink-kraken: 2
  mint-tea: 1
  bubble-bath: 2
  honey-pot: 1
  big-wave: 2
# As quests that 0.1.0 published hold it.
former_cards:
  seahorse: 2
  snow-stoat: 2
  lone-tentacle: 2
  cloud-glider: 2
  ring-juggler: 1
  coral-guard: 1
  tide-captain: 2
  lake-serpent: 1
  ink-kraken: 1
  deep-gulper: 1
  yeti: 1
  pebble-troll: 2
  snowball: 2
  big-wave: 1
  bubble-bath: 2
