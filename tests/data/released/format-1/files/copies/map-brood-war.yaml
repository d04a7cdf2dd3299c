# yaml-language-server: $schema=.schemas/map.json
# A legal map for three players, with caverns, islands and swamps.
kind: map
format: 1
name: Outer stations
tileset: battlefield
ordered: true
tiles:
  - {name: Paladino Belt, at: [0, 0], turn: 0}
  - {name: Avernus Station, at: [-2, 2], turn: 4}
  - {name: Moria, at: [1, -1], turn: 4}
  - {name: Hydrax, at: [-1, 3], turn: 5}
  - {name: Bhekar Ro, at: [-2, 1], turn: 4}
  - {name: Gehenna Station, at: [-1, -2], turn: 0}
water: [[1, 1], [-1, -1]]
players:
  - {name: Raynor, base: [1, -1]}
  - {name: Kerrigan, base: [0, 2]}
  - {name: Tassadar, base: [-2, 1]}
