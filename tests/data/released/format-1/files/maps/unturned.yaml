kind: map
tileset: Battlefield
ordered: true
tiles:
  - {name: Torus, at: [0, 0]}
  - {name: Abaddon, at: [1, -1]}
