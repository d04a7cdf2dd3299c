# yaml-language-server: $schema=.schemas/map.json
# A legal map for four players.
kind: map
format: 1
name: Four corners
tileset: battlefield
ordered: true
tiles:
  - {name: Braken, at: [0, 0], turn: 0}
  - {name: Dylar IV, at: [-1, 1], turn: 1}
  - {name: Vyctor V, at: [-1, 0], turn: 5}
  - {name: Halcyon, at: [-2, 1], turn: 5}
  - {name: Tarsonis, at: [0, -2], turn: 0}
  - {name: Bhekar Ro, at: [-1, 3], turn: 5}
  - {name: Chau Sara, at: [-3, 3], turn: 4}
  - {name: Torus, at: [-2, -1], turn: 2}
water: [[1, -1], [-2, 3], [-3, 1], [-1, -2]]
players:
  - {name: Raynor, base: [1, -2]}
  - {name: Kerrigan, base: [-1, 3]}
  - {name: Tassadar, base: [-3, 3]}
  - {name: Mengsk, base: [-4, 0]}
