kind: tiles
rules: every-key-game.yaml
hex_size: 50mm
water: 1
back: art/ruins.png
tiles:
  - name: Heath
    count: 2
    hexes:
      - {at: [0, 0], terrain: meadow, roll: 6, road: [e], brook: [nw, sw]}
      - {at: [1, 0], terrain: moor, iron: 2, road: [w, e], label: Pit}
  - name: Abbey
    hexes:
      - {at: [0, 0], terrain: ruins, road: w, wall: [se], tin: 1}
      - {at: [0, 1], terrain: shrine, holy: true, lord: Varn}
  - {name: Lea, count: 2, hexes: [{at: [0, 0], terrain: meadow, roll: 9}]}
