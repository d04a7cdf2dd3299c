kind: tiles
hex_size: 4cm
order_size: 0
tiles:
  - name: Atoll
    hexes:
      - {at: [1, 0], terrain: low}
      - {at: [0, 1], terrain: low}
      - {at: [-1, 1], terrain: low}
      - {at: [-1, 0], terrain: low}
      - {at: [0, -1], terrain: low}
      - {at: [1, -1], terrain: low}
