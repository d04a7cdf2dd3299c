# Generated for 2 players from seed 1.
kind: map
format: 1
tileset: battlefield
ordered: true
tiles:
  - {name: Helios, at: [1, 0], turn: 3}
  - {name: Pridewater, at: [0, -1], turn: 2}
  - {name: Torus, at: [1, -5], turn: 1}
  - {name: Tarsonis, at: [2, -3], turn: 4}
water: [[1, -3], [0, 0]]
players:
  - {name: Blue, base: [1, -1]}
  - {name: Red, base: [0, -3]}
setup: true
