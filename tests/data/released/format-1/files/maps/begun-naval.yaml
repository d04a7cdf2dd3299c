kind: map
tileset: naval
tiles: [{name: Town, at: [0, 0]}]
water: [[1, 0]]
players: [{name: Orc, base: [0, 0]}]
