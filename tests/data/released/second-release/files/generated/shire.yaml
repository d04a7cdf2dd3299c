# Generated for 2 players from seed 1.
kind: map
format: 1
tileset: ../manual/shire-tiles.yaml
ordered: true
tiles:
  - {name: Forest 1, at: [1, -2], turn: 0}
  - {name: Mine, at: [2, -2], turn: 0}
  - {name: Mill, at: [0, -1], turn: 1}
  - {name: Field, at: [1, -1], turn: 0}
  - {name: Field, at: [2, -1], turn: 0}
  - {name: Forest 1, at: [-1, 0], turn: 0}
  - {name: Keep, at: [0, 0], turn: 1}
  - {name: Forest 1, at: [1, 0], turn: 0}
  - {name: Forest 2, at: [2, 0], turn: 0}
  - {name: Ford, at: [-2, 1], turn: 1}
  - {name: Bend, at: [-1, 1], turn: 3}
  - {name: Bend, at: [0, 1], turn: 4}
  - {name: Field, at: [1, 1], turn: 0}
players:
  - {name: Blue, base: [1, 1]}
  - {name: Red, base: [-2, 1]}
