kind: map
tileset: ../manual/shire-tiles.yaml
tiles:
  - {name: Ford, at: [0, 0]}
  - {name: Field, at: [0, 1]}
  - {name: Forest 1, at: [1, -1]}
  - {name: Forest 2, at: [0, -1]}
players:
  - {name: Red, base: [0, 0]}
  - {name: Blue, base: [0, 1]}
