kind: map
tileset: battlefield
tiles: [{name: Moria, at: [-1000000, 4096], turn: -1}]
