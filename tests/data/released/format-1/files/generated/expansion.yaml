# Generated for 3 players from seed 'friday'.
kind: map
format: 1
tileset: battlefield
ordered: true
tiles:
  - {name: Chau Sara, at: [-2, 1], turn: 5}
  - {name: Avernus Station, at: [1, -1], turn: 0}
  - {name: Halcyon, at: [1, -2], turn: 1}
  - {name: Helios, at: [0, -2], turn: 2}
  - {name: Braken, at: [-1, -4], turn: 2}
  - {name: Dylar IV, at: [0, -4], turn: 0}
water: [[-1, -3], [1, -3]]
players:
  - {name: Blue, base: [-2, 1]}
  - {name: Red, base: [-1, -4]}
  - {name: Yellow, base: [1, -2]}
