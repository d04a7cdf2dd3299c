# The tiles and tokens of Saltmere, the example game in games/saltmere.yaml.
kind: tiles
format: 1
name: Saltmere
rules: saltmere
hex_size: 60mm
back: plain
tokens:
  roll: {values: [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12], terrain: fertile}
tiles:
  - {name: Pasture, count: 5, hexes: [{at: [0, 0], terrain: pasture}]}
  - {name: Field, count: 4, hexes: [{at: [0, 0], terrain: field}]}
  - {name: Forest, count: 4, hexes: [{at: [0, 0], terrain: forest}]}
  - {name: Clay Pit, count: 3, hexes: [{at: [0, 0], terrain: clay}]}
  - {name: Mountain, count: 2, hexes: [{at: [0, 0], terrain: mountain}]}
  - {name: The Mere, hexes: [{at: [0, 0], terrain: mere}]}
  - {name: Sea, count: 12, hexes: [{at: [0, 0], terrain: sea}]}
  - {name: Market Quay, count: 2, hexes: [{at: [0, 0], terrain: sea, pier: [se], trade: Any}]}
  - {name: Wool Quay, hexes: [{at: [0, 0], terrain: sea, pier: [se], trade: Wool}]}
  - {name: Corn Quay, hexes: [{at: [0, 0], terrain: sea, pier: [se], trade: Corn}]}
  - {name: Timber Quay, hexes: [{at: [0, 0], terrain: sea, pier: [se], trade: Logs}]}
  - {name: Salt Quay, hexes: [{at: [0, 0], terrain: sea, pier: [se], trade: Salt}]}
