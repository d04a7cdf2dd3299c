# yaml-language-server: $schema=.schemas/map.json
# A legal map for six players, with every base planet.
kind: map
format: 1
name: Twelve worlds
tileset: battlefield
ordered: true
tiles:
  - {name: Abaddon, at: [0, 0], turn: 0}
  - {name: Pridewater, at: [1, 1], turn: 3}
  - {name: Braken, at: [-1, 1], turn: 4}
  - {name: Tarsonis, at: [-2, 0], turn: 5}
  - {name: Dylar IV, at: [1, -1], turn: 5}
  - {name: Antiga Prime, at: [-1, -2], turn: 2}
  - {name: Helios, at: [-2, 2], turn: 5}
  - {name: Vyctor V, at: [1, 2], turn: 5}
  - {name: Halcyon, at: [3, -1], turn: 5}
  - {name: Chau Sara, at: [2, -4], turn: 2}
  - {name: Bhekar Ro, at: [3, 0], turn: 5}
  - {name: Torus, at: [-3, 0], turn: 1}
water: [[3, -3], [-3, 2], [4, -2]]
players:
  - {name: Raynor, base: [0, 0]}
  - {name: Kerrigan, base: [-1, 1]}
  - {name: Tassadar, base: [2, 1]}
  - {name: Mengsk, base: [3, -1]}
  - {name: Aldaris, base: [2, -4]}
  - {name: Overmind, base: [-4, 2]}
