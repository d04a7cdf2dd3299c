kind: map
name: Shared map
tileset: battlefield
tiles:
  - {name: Braken, at: [0, 0], turn: 0}
  - {name: Torus, at: [-1, 0], turn: 5}
  - {name: Halcyon, at: [-1, 2], turn: 4}
  - {name: Chau Sara, at: [2, -2], turn: 1}
water: [[0, 1]]
players:
  - {name: Żółć, base: [0, 0], anti_air: true}
  - {name: blue, base: [-1, 2]}
  - {name: "Late: no base"}
