kind: tiles
include: battlefield
tiles:
  - name: Abaddon
    palette: volcanic
    hexes:
      - {at: [0, 0], terrain: high, limit: 4, points: 1}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 2}
