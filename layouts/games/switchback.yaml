# Switchback: a tile-laying game with flat tops, hexes of several terrains, and track that crosses
# and branches. It is an example to copy from (docs/own-game.md).
kind: game
format: 1
name: Switchback
tops: flat
terrains:
  meadow: {look: meadow}
  field: {look: field}
  forest: {look: forest}
  mountain: {look: mountain}
  water: {look: water, must_match: true}
groups:
  land: [meadow, field, forest, mountain]
properties:
  # A station's number is what a train earns by calling there.
  station: {badge: stop, worth: 1}
sides:
  rail: {look: rail, must_match: true}
moves:
  train: {who: a train, along: rail}
  walk: {who: a walker, enter: land, steps: 3, costs: {forest: 2, mountain: 3}, by: {rail: 1/2}}
checks:
  - {network: rail, message: All track must be one railway}
  - {apart: {station: some}, message: Stations may not be neighbours}
  - {bases_on: land}
players: [Red, Blue, Yellow, Green]
style: {names: false, labels: false, border: single}
