# yaml-language-server: $schema=.schemas/tiles.json
# A tile set: two planets and two water hexes.  Print it with: printkit build tiles.yaml
kind: tiles
format: 1
name: Frontier
rules: battlefield   # or naval
hex_size: 75mm       # across the flats
water: 2             # loose water hexes
tiles:
  # A hex is at [q, r]: q counts to the east, and r to the south-east.
  # Its terrain is low, high, cavern, island or swamp.
  - name: Outpost
    palette: badlands   # its colours and scenery; try jungle, glacier or volcanic
    hexes:
      - {at: [0, 0], terrain: high, limit: 4, points: 1}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 3, gas: 1}
  - name: Deepwell
    palette: lagoon
    hexes:
      - {at: [0, 0], terrain: low, limit: 4, minerals: 2}
      - {at: [1, 0], terrain: cavern, limit: 2, gas: 2}
      - {at: [0, 1], terrain: high, limit: 3, strategic: true}
