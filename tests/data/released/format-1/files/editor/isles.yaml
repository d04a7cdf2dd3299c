kind: tiles
format: 1
name: Isles
rules: naval
hex_size: 60mm
water: 2
tiles:
  - name: Harbour
    count: 2
    hexes:
      - {at: [0, 0], terrain: town}
      - {at: [1, 0], terrain: water}
  - name: Hills
    hexes:
      - {at: [0, 0], terrain: goldmine, gas: 3}
      - {at: [1, 0], terrain: forest, limit: 4, minerals: 5}
      - {at: [2, 0], terrain: objective, points: 6, strategic: true}
  - name: Peak
    hexes:
      - {at: [0, 0], terrain: mountain}
  - name: Field
    hexes:
      - {at: [0, 0], terrain: clear}
