kind: map
tileset: isles.yaml
tiles:
  - {name: Harbour, at: [0, 0]}
  - {name: Harbour, at: [3, 0], turn: 3}
  - {name: Hills, at: [0, 1]}
  - {name: Peak, at: [0, -1]}
water: [[2, -1]]
players:
  - {name: Human, base: [0, 0], anti_air: true}
  - {name: Orc, base: [3, 0]}
forces:
  - {player: Human, at: [1, 0], units: [ship, melee]}
  - {player: Orc, at: [2, 1], units: [worker], base: true}
