kind: tiles
format: 1
name: marsh
rules: marsh-game.yaml
tiles:
  - name: Tile 1
    hexes:
      - {at: [0, 0], terrain: swamp}
