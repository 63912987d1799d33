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
