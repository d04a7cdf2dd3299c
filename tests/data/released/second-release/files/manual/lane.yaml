kind: map
tileset: shire-tiles.yaml
tiles:
  - {name: Mill, at: [0, 0]}
  - {name: Ford, at: [1, 0]}
  - {name: Keep, at: [2, 0]}
  - {name: Mine, at: [1, -1]}
