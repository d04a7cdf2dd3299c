# yaml-language-server: $schema=.schemas/map.json
# A map of the tiles in tiles.yaml.  Check it with: printkit check map.yaml
kind: map
format: 1
name: First contact
tileset: tiles.yaml   # or battlefield, for the built-in planets
tiles:
  # `at` is where the tile's own [0, 0] goes; `turn` counts steps of 60° clockwise.
  - {name: Outpost, at: [0, 0], turn: 0}
  - {name: Deepwell, at: [2, 0], turn: 0}
water: [[1, 1]]
players:
  - {name: Blue, base: [0, 0]}
  - {name: Red, base: [2, 1]}
