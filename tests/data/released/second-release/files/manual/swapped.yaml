kind: map
name: Duel
tileset: battlefield
tiles:
  - {name: Braken, at: [0, 0]}
  - {name: Torus, at: [-1, 0], turn: 5}
  - {name: Halcyon, at: [-1, 2], turn: 4}
  - {name: Antiga Prime, at: [2, -2], turn: 1}
water: [[0, 1]]
players:
  - {name: Raynor, base: [0, 0]}
  - {name: Kerrigan, base: [-1, 2]}
