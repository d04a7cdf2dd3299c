kind: map
format: 1
name: tonight
tileset: painted.yaml
tiles:
  - {name: Fen, at: [0, 0], turn: 0}
  - {name: Knoll, at: [0, 1], turn: 0}
players:
  - {name: Red, base: [0, 0]}
