# Generated for 2 players from seed 1.
kind: map
format: 1
tileset: naval
tiles:
  - {name: Clear, at: [1, -3], turn: 0}
  - {name: Forest, at: [2, -3], turn: 0}
  - {name: Clear, at: [3, -3], turn: 0}
  - {name: Objective, at: [4, -3], turn: 0}
  - {name: Goldmine, at: [0, -2], turn: 0}
  - {name: Town, at: [1, -2], turn: 0}
  - {name: Mountain, at: [3, -2], turn: 0}
  - {name: Mountain, at: [4, -2], turn: 0}
  - {name: Goldmine, at: [-1, -1], turn: 0}
  - {name: Clear, at: [3, -1], turn: 0}
  - {name: Clear, at: [4, -1], turn: 0}
  - {name: Clear, at: [-2, 0], turn: 0}
  - {name: Mountain, at: [3, 0], turn: 0}
  - {name: Goldmine, at: [4, 0], turn: 0}
  - {name: Forest, at: [-2, 1], turn: 0}
  - {name: Forest, at: [1, 1], turn: 0}
  - {name: Town, at: [2, 1], turn: 0}
  - {name: Clear, at: [3, 1], turn: 0}
  - {name: Forest, at: [-2, 2], turn: 0}
  - {name: Objective, at: [-1, 2], turn: 0}
  - {name: Clear, at: [0, 2], turn: 0}
  - {name: Goldmine, at: [1, 2], turn: 0}
water:
  - [2, -2]
  - [0, -1]
  - [1, -1]
  - [2, -1]
  - [-1, 0]
  - [0, 0]
  - [1, 0]
  - [2, 0]
  - [-1, 1]
  - [0, 1]
players:
  - {name: Human, base: [1, -2]}
  - {name: Orc, base: [2, 1]}
