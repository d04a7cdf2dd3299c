kind: tiles
format: 1
name: Far frontier
rules: battlefield
hex_size: 2.4in
order_size: 22mm
water: 1
tiles:
  - name: Ridge
    count: 2
    palette: glacier
    hexes:
      - {at: [0, 0], terrain: high, limit: 5, minerals: 6, gas: 7, points: 8}
      - {at: [1, 0], terrain: low, limit: 0, strategic: true}
  - name: Hook
    hexes:
      - {at: [0, 0], terrain: LOW, limit: 4, gas: 9}
      - {at: [1, 0], terrain: cavern, minerals: 12}
      - {at: [2, 0], terrain: island, limit: 2, points: 3}
      - {at: [2, 1], terrain: swamp, limit: 1}
  - name: NO
    expansion: Outer Rim
    image: magenta.png
    hexes:
      - {at: [0, 0], terrain: high, limit: 3}
      - {at: [0, 1], terrain: low, limit: 2, image: cyan.png}
  - name: Spare
    count: 0
    hexes: [{at: [0, 0], terrain: low}, {at: [1, 0], terrain: low}]
