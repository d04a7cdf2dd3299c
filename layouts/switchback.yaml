# The tiles of Switchback, the example game in games/switchback.yaml. Its hexes have flat tops, so
# their sides are n, ne, se, s, sw and nw.
kind: tiles
format: 1
name: Switchback
rules: switchback
hex_size: 50mm
back: plain
tiles:
  - name: Westgate
    hexes: [{at: [0, 0], terrain: field ne se s / meadow, rail: [ne, se], station: 30, label: Westgate}]
  - name: Highpass
    hexes: [{at: [0, 0], terrain: meadow s sw / mountain, rail: [sw, s], station: 20, label: Highpass}]
  - name: Eastwood
    hexes: [{at: [0, 0], terrain: meadow nw sw s / forest, rail: [nw, sw], station: 40, label: Eastwood}]
  - name: Lakeside
    hexes: [{at: [0, 0], terrain: meadow n ne se s / water, rail: [n, ne], station: 30, label: Lakeside}]
  - name: Mine Head
    hexes: [{at: [0, 0], terrain: forest s sw / mountain, rail: [s], station: 10, label: Mine Head}]
  - {name: Crossing, hexes: [{at: [0, 0], terrain: meadow, rail: [n~s, nw~se]}]}
  - {name: Points, hexes: [{at: [0, 0], terrain: meadow nw sw s / forest, rail: [nw~se, nw~ne]}]}
  - {name: Long Straight, hexes: [{at: [0, 0], terrain: field nw n sw / meadow, rail: [nw, se]}]}
  - {name: Cutting, hexes: [{at: [0, 0], terrain: meadow n nw sw s / forest, rail: [n, s]}]}
  - {name: Shore Line, hexes: [{at: [0, 0], terrain: meadow n ne se s / water, rail: [n, s]}]}
  - {name: Farm Bank, hexes: [{at: [0, 0], terrain: field s sw / meadow, rail: [sw, ne]}]}
  - {name: Level Mile, hexes: [{at: [0, 0], terrain: meadow, rail: [sw, ne]}]}
  - {name: Forest Bend, hexes: [{at: [0, 0], terrain: forest, rail: [sw, n]}]}
  - {name: Treeline, hexes: [{at: [0, 0], terrain: mountain n nw ne / forest}]}
  - {name: Greenwood, hexes: [{at: [0, 0], terrain: forest n ne se s / meadow}]}
  - {name: Home Farm, hexes: [{at: [0, 0], terrain: field n nw ne / water s / meadow}]}
  - {name: Bay, hexes: [{at: [0, 0], terrain: water s sw se / meadow}]}
  - {name: Open Water, count: 2, hexes: [{at: [0, 0], terrain: water}]}
