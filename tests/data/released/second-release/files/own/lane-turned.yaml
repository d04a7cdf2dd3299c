kind: map
tileset: ../manual/shire-tiles.yaml
tiles:
  - {name: Mill, at: [0, 0]}
  - {name: Ford, at: [1, 0], turn: 1}
  - {name: Keep, at: [2, 0]}
  - {name: Mine, at: [1, -1]}
