# Generated for 2 players from seed 2.
kind: map
format: 1
tileset: ../copies/battlefield.yaml
ordered: true
tiles:
  - {name: Tarsonis, at: [2, -1], turn: 4}
  - {name: Braken, at: [-1, 0], turn: 5}
  - {name: Vyctor V, at: [2, 0], turn: 3}
  - {name: Chau Sara, at: [4, -2], turn: 3}
water: [[0, 0]]
players:
  - {name: Blue, base: [4, -2]}
  - {name: Red, base: [-1, 0]}
