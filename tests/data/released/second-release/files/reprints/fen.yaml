kind: tiles
rules: {terrains: [swamp, meadow], sides: [road]}
hex_size: 40
tiles:
  - {name: Bog, count: 2, hexes: [{at: [0, 0], terrain: swamp, road: [e, w]}]}
  - {name: Lea, hexes: [{at: [0, 0], terrain: meadow}]}
