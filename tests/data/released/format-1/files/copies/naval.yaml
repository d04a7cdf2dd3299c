# yaml-language-server: $schema=.schemas/tiles.json
# Terrain and water for a sea board for WarCraft: The Board Game, enough for four players.
# To match the boxed board, measure one of its hexes across the flats and pass --hex-size.
kind: tiles
format: 1
name: Naval board
rules: naval
hex_size: 60mm
water: 22
tiles:
  - {name: Town, count: 4, hexes: [{at: [0, 0], terrain: town}]}
  - {name: Goldmine, count: 8, hexes: [{at: [0, 0], terrain: goldmine}]}
  - {name: Forest, count: 8, hexes: [{at: [0, 0], terrain: forest}]}
  - {name: Objective, count: 4, hexes: [{at: [0, 0], terrain: objective}]}
  - {name: Mountain, count: 6, hexes: [{at: [0, 0], terrain: mountain}]}
  - {name: Clear, count: 14, hexes: [{at: [0, 0], terrain: clear}]}
