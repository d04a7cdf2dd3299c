# yaml-language-server: $schema=.schemas/tiles.json
# The tiles of Millbrook, the example game in games/millbrook.yaml.
kind: tiles
format: 1
name: Millbrook
rules: millbrook-game.yaml
hex_size: 60mm
back: plain
tiles:
  - {name: Eastby, hexes: [{at: [0, 0], terrain: village, market: true, road: [se, w, nw]}]}
  - {name: Mill, hexes: [{at: [0, 0], terrain: village, river: [sw, ne], road: [e, w]}]}
  - {name: Northend, hexes: [{at: [0, 0], terrain: village, road: [sw]}]}
  - {name: Barley Piece, hexes: [{at: [0, 0], terrain: field, roll: 9, road: [e, se, w]}]}
  - {name: Flax Strip, hexes: [{at: [0, 0], terrain: field, roll: 5}]}
  - {name: Hop Garden, hexes: [{at: [0, 0], terrain: field, roll: 4, road: [e, w]}]}
  - {name: Long Acre, hexes: [{at: [0, 0], terrain: field, roll: 6}]}
  - {name: Ford, hexes: [{at: [0, 0], terrain: meadow, roll: 10, river: [sw, ne], road: [e, nw]}]}
  - {name: Sheepwalk, hexes: [{at: [0, 0], terrain: meadow, roll: 9, road: [e, sw]}]}
  - {name: Toll Gate, hexes: [{at: [0, 0], terrain: meadow, roll: 5, road: [e, se, w, ne]}]}
  - {name: Weir, hexes: [{at: [0, 0], terrain: meadow, roll: 3, river: [sw, nw]}]}
  - {name: Alder Carr, hexes: [{at: [0, 0], terrain: forest, roll: 11, river: [se, ne]}]}
  - {name: High Wood, hexes: [{at: [0, 0], terrain: forest, roll: 8}]}
  - {name: Old Oaks, hexes: [{at: [0, 0], terrain: forest, roll: 8}]}
  - {name: Spring, hexes: [{at: [0, 0], terrain: forest, roll: 4, river: [se]}]}
  - {name: Beacon, hexes: [{at: [0, 0], terrain: hills, roll: 11}]}
  - {name: Crow Hill, hexes: [{at: [0, 0], terrain: hills, roll: 10}]}
  - {name: Quarry, hexes: [{at: [0, 0], terrain: hills, roll: 6, road: [w]}]}
  - {name: Warren, hexes: [{at: [0, 0], terrain: hills, roll: 2}]}
