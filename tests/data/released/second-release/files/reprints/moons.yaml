kind: tiles
name: Moons
hex_size: 60mm
tiles:
  - name: Cinder
    palette: volcanic
    hexes:
      - {at: [0, 0], terrain: high, limit: 4, points: 1}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 2}
      - {at: [0, 1], terrain: cavern, limit: 2, gas: 1}
