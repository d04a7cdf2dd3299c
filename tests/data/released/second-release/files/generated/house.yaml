# Generated for 2 players from seed 1.
kind: map
format: 1
tileset: ../manual/house.yaml
ordered: true
tiles:
  - {name: Cinder, at: [-1, 1], turn: 5}
  - {name: Bhekar Ro, at: [0, 2], turn: 3}
  - {name: Helios, at: [1, 2], turn: 3}
  - {name: Pridewater, at: [1, -1], turn: 4}
water: [[2, 0]]
players:
  - {name: Blue, base: [1, -1]}
  - {name: Red, base: [0, 2]}
