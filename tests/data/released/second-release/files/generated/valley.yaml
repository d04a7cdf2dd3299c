# Generated from seed 1.
kind: map
format: 1
tileset: millbrook
ordered: true
tiles:
  - {name: Barley Piece, at: [0, -1], turn: 2}
  - {name: Sheepwalk, at: [1, -1], turn: 4}
  - {name: Ford, at: [-1, 0], turn: 5}
  - {name: Flax Strip, at: [0, 0], turn: 0}
  - {name: Northend, at: [1, 0], turn: 4}
  - {name: Spring, at: [-1, 1], turn: 3}
  - {name: High Wood, at: [0, 1], turn: 0}
