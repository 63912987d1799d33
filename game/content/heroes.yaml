# Decks name their hero by id. The first leads any deck that names none.
- id: rowan
  name: Rowan the Ranger
  picture: rowan
  story: Knows every ant in the wood by name.
  tribe: wild
  power:
    name: Whistle
    picture: whistle
    abilities: [{summon: 1}, {heal: 3, target: own hero}]
- id: ash
  name: Ash the Firestarter
  picture: ash
  story: Can light a campfire in the rain, and usually does.
  tribe: fire
  power:
    name: Ember
    picture: candle
    abilities: [{damage: 2, target: rival hero}]
- id: marina
  name: Marina of the Reef
  picture: marina
  story: Reads the news in bottles.
  tribe: sea
  power:
    name: Splash
    picture: droplets
    abilities: [{damage: 1, target: chosen monster}]
- id: flint
  name: Flint the Steady
  picture: flint
  story: Once waited for a mountain to move. It did.
  tribe: stone
  power:
    name: Toughen
    picture: helmet
    abilities: [{heal: 4, target: chosen monster}]
- id: vesper
  name: Vesper the Quiet
  picture: vesper
  story: Is standing behind you. No, the other side.
  tribe: night
  power:
    name: Sharpen
    picture: dagger
    abilities: [{raise_attack: 1, target: chosen monster}, {damage: 1, target: rival hero}]
