# Generated for 6 players from seed 1.
kind: map
format: 1
tileset: battlefield
ordered: true
tiles:
  - {name: Dylar IV, at: [-5, 1], turn: 5}
  - {name: Abaddon, at: [-3, 0], turn: 4}
  - {name: Chau Sara, at: [-4, 2], turn: 0}
  - {name: Pridewater, at: [-1, 2], turn: 1}
  - {name: Vyctor V, at: [-1, 1], turn: 0}
  - {name: Bhekar Ro, at: [2, -1], turn: 1}
  - {name: Torus, at: [2, 1], turn: 1}
  - {name: Halcyon, at: [1, -1], turn: 3}
  - {name: Antiga Prime, at: [1, -2], turn: 3}
  - {name: Braken, at: [-1, -2], turn: 4}
  - {name: Helios, at: [4, -2], turn: 4}
  - {name: Tarsonis, at: [-4, -1], turn: 5}
water: [[-2, -2], [-2, -1], [-1, -1], [-2, 0], [0, -1], [-2, 1]]
players:
  - {name: Blue, base: [-5, 1]}
  - {name: Red, base: [5, -3]}
  - {name: Yellow, base: [-1, -2]}
  - {name: Purple, base: [-1, 2]}
  - {name: Green, base: [1, -1]}
  - {name: Orange, base: [1, 3]}
