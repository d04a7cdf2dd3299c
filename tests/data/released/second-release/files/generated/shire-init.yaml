# Generated from seed 1.
kind: map
format: 1
tileset: ../shire/tiles.yaml
ordered: true
tiles:
  - {name: Field, at: [0, -2], turn: 0}
  - {name: Forest 1, at: [1, -2], turn: 0}
  - {name: Mill, at: [-1, -1], turn: 0}
  - {name: Keep, at: [0, -1], turn: 0}
  - {name: Bend, at: [1, -1], turn: 0}
  - {name: Forest 2, at: [-1, 0], turn: 0}
  - {name: Forest 1, at: [0, 0], turn: 0}
  - {name: Forest 1, at: [1, 0], turn: 0}
  - {name: Bend, at: [-1, 1], turn: 0}
  - {name: Ford, at: [0, 1], turn: 0}
  - {name: Mine, at: [1, 1], turn: 0}
  - {name: Field, at: [-1, 2], turn: 0}
  - {name: Field, at: [0, 2], turn: 0}
