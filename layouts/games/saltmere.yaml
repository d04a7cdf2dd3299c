# Saltmere: an island with a coast, harbours and loose number tokens. It is an example to copy
# from (docs/own-game.md).
kind: game
format: 1
name: Saltmere
terrains:
  sea: {look: water}
  pasture: {look: pasture}
  field: {look: field}
  forest: {look: forest}
  clay: {look: clay}
  mountain: {look: mountain}
  mere: {look: lake}
groups:
  fertile: [pasture, field, forest, clay, mountain]
  land: [pasture, field, forest, clay, mountain, mere]
properties:
  # A hex yields when two dice show its token. Its worth is the number of ways to roll that.
  roll:
    badge: token
    highlight: [6, 8]
    worth: {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}
  trade: {type: text, badge: token}
sides: [pier]
moves:
  walk: {who: a walker, enter: land, steps: 3, costs: {forest: 1.5, mountain: 2}}
  sail: {who: a ship, enter: sea, steps: 4}
checks:
  - {outside: {terrain: sea}}
  - {inside: {terrain: land}}
  - {side: pier, faces: {terrain: land}, message: A pier must reach the shore}
  - {apart: {pier: some}, message: Harbours may not be neighbours}
  - {apart: {roll: [6, 8]}, message: The best numbers may not be neighbours}
  - {apart: {roll: some}, same: roll}
  - {corners: roll, most: 13}
  - {bases_on: fertile}
players: [Blue, Red, Yellow, Purple]
style: {names: false, labels: false, border: single}
