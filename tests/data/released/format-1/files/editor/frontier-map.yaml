kind: map
format: 1
name: Two ridges
tileset: ../own/frontier.yaml
ordered: true
tiles:
  - {name: Ridge, at: [0, 0], turn: 0}
  - {name: Hook, at: [2, 0], turn: 0}
  - {name: Ridge, at: [-1, 0], turn: 3}
water: [[2, -1]]
players:
  - {name: Ann, base: [0, 0], anti_air: true}
  - {name: Bo, base: [2, 0]}
forces:
  - {player: Ann, at: [0, 0], units: [Marine, Transport]}
  - {player: Bo, at: [-1, 0], units: [Hydralisk], base: true}
