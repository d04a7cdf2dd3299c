kind: tiles
rules: {terrains: [lava, ice, forest]}
hex_size: 50mm
tiles:
  - name: Caldera
    hexes:
      - {at: [0, 0], terrain: lava}
      - {at: [1, 0], terrain: ice}
      - {at: [0, 1], terrain: forest}
