# yaml-language-server: $schema=.schemas/tiles.json
kind: tiles
format: 1
name: hexes
rules: game.yaml
tiles: ../manual/hexes.csv
# hex_size: 60mm
# back: plain
