# yaml-language-server: $schema=.schemas/game.json
# A start for your game. printkit's manual, under Your own game, has all that it can say.
kind: game
format: 1
name: hexes

# Each gets the look that its name suggests. To choose: {look: desert, colour: pink}
terrains:
  village: {}  # 2 hexes
  meadow: {}  # 2 hexes
  field: {}  # 1 hex
  forest: {}  # 2 hexes
  hills: {}  # 1 hex

# These print as badges. For a number in the middle: {badge: token}
properties:
  roll: {type: number, badge: token}
  ore: {type: number}

# With must_match: true, each must meet its like on the next hex.
sides:
  road: {must_match: false}
  wall: {must_match: false}

# For rules, take the # from the start of these lines, and make them yours.
# moves:
#   walk: {steps: 3, costs: {hills: 2}}
# checks:
#   - {apart: {terrain: hills}}
#   - {bases_on: village}
