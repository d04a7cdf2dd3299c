# yaml-language-server: $schema=.schemas/map.json
# A valley of the example game, Millbrook, with all of its tiles.
kind: map
format: 1
name: Millbrook valley
tileset: millbrook.yaml
tiles:
  - {name: Crow Hill, at: [0, -2]}
  - {name: Spring, at: [1, -2]}
  - {name: High Wood, at: [2, -2]}
  - {name: Long Acre, at: [-1, -1]}
  - {name: Northend, at: [0, -1]}
  - {name: Weir, at: [1, -1]}
  - {name: Beacon, at: [2, -1]}
  - {name: Sheepwalk, at: [-2, 0]}
  - {name: Toll Gate, at: [-1, 0]}
  - {name: Mill, at: [0, 0]}
  - {name: Barley Piece, at: [1, 0]}
  - {name: Quarry, at: [2, 0]}
  - {name: Old Oaks, at: [-2, 1]}
  - {name: Ford, at: [-1, 1]}
  - {name: Hop Garden, at: [0, 1]}
  - {name: Eastby, at: [1, 1]}
  - {name: Alder Carr, at: [-2, 2]}
  - {name: Flax Strip, at: [-1, 2]}
  - {name: Warren, at: [0, 2]}
players:
  - {name: Blue, base: [-1, 0]}
  - {name: Red, base: [1, 0]}
