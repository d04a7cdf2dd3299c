kind: tiles
include: battlefield
rules:
  like: battlefield
  connects: [[walkable, walkable]]
tiles:
  - name: Cinder
    hexes:
      - {at: [0, 0], terrain: high, limit: 4, points: 1}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 2}
