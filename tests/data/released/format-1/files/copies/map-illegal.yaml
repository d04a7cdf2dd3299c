# yaml-language-server: $schema=.schemas/map.json
# A map with mistakes in it. docs/maps.md finds and mends them.
kind: map
format: 1
name: First try
tileset: battlefield
tiles:
  - {name: Torus, at: [0, 0], turn: 0}
  - {name: Abaddon, at: [1, -1], turn: 0}
  - {name: Braken, at: [2, 1], turn: 0}
water: [[-2, 2]]
players:
  - {name: Raynor, base: [0, 0]}
  - {name: Kerrigan, base: [-1, 1]}
