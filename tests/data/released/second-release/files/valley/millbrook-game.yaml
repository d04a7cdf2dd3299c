# yaml-language-server: $schema=.schemas/game.json
# Millbrook: a small valley of roads and a river. It is an example of a game that is all in one
# file, to copy from (docs/own-game.md).
kind: game
format: 1
name: Millbrook
terrains:
  meadow: {look: meadow}
  field: {look: field}
  forest: {look: forest}
  hills: {look: hills}
  village: {look: town}
groups:
  open: [meadow, field, village]
properties:
  # A hex yields when two dice show its number. Its worth is the number of ways to roll that.
  roll:
    badge: token
    highlight: [6, 8]
    worth: {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}
  market: {type: flag, icon: gold}
sides:
  river: {look: river, must_match: true}
  road: {look: road, must_match: true}
moves:
  walk: {who: a walker, steps: 3, costs: {forest: 2, hills: 2}, halted_by: enemy units}
  cart: {who: a cart, along: road, steps: 5, halted_by: enemy units}
  boat: {who: a boat, along: river}
checks:
  - {apart: {roll: [6, 8]}, message: The best numbers may not be neighbours}
  - {reachable: cart, among: village, message: Every village needs a road to the others}
  - {each: {terrain: village}, touches: {terrain: field}, level: warning}
  - {bases_on: open}
players: [Blue, Red, Yellow, Purple]
