kind: game
name: Shire
terrains: [village, meadow, field, forest, hills]
groups: {open: [village, meadow, field]}
properties:
  roll: {badge: token, highlight: [6, 8]}
  ore: {worth: 2}
sides:
  road: {must_match: true}
  wall: {}
moves:
  walk: {steps: 3, costs: {forest: 2, hills: 2}, halted_by: enemy units}
  cart: {along: road}
checks:
  - {apart: {roll: [6, 8]}, message: The best numbers may not touch}
  - {reachable: cart, among: village}
  - {bases_on: open}
