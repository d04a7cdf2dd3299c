kind: map
tileset: marches.yaml
ordered: true
tiles:
  - {name: Heath, at: [0, 0]}
  - {name: Abbey, at: [2, 0]}
  - {name: Heath, at: [0, -1], turn: 4}
water: [[0, 1]]
players:
  - {name: North, base: [0, 0], walled: true}
  - {name: South, base: [1, 1]}
forces:
  - {player: North, at: [0, 0], units: [Knight, Scout]}
  - {player: South, at: [2, 0], units: [Scout]}
