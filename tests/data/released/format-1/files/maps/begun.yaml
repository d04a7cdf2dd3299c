kind: map
tileset: battlefield
tiles: [{name: Torus, at: [0, 0], turn: 2}]
players: [{name: Raynor, base: [0, 0]}]
