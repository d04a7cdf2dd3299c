kind: tiles
format: 1
name: marsh
rules: marsh-game.yaml
tiles:
  - name: Fen
    hexes:
      - {at: [0, 0], terrain: swamp, peat: 2}
      - {at: [1, 0], terrain: forest}
  - name: Knoll
    hexes:
      - {at: [0, 0], terrain: hills, peat: 1}
