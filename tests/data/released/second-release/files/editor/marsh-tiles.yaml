# yaml-language-server: $schema=.schemas/tiles.json
kind: tiles
format: 1
name: marsh
rules: marsh-game.yaml
tiles: marsh.csv
# hex_size: 60mm
# back: plain
