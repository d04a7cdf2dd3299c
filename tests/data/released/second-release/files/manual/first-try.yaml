kind: map
tileset: battlefield
tiles:
  - {name: Torus, at: [0, 0], turn: 0}
  - {name: Abaddon, at: [1, -1], turn: 0}
  - {name: Braken, at: [2, 1], turn: 2}
players:
  - {name: Raynor, base: [0, 0]}
  - {name: Kerrigan, base: [1, -1]}
