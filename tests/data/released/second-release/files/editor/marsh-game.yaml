# yaml-language-server: $schema=.schemas/game.json
# A start for your game. printkit's manual, under Your own game, has all that it can say.
kind: game
format: 1
name: marsh

# Each gets the look that its name suggests. To choose: {look: desert, colour: pink}
terrains:
  swamp: {}  # 1 hex
  forest: {}  # 1 hex
  hills: {}  # 1 hex

# These print as badges. For a number in the middle: {badge: token}
properties:
  peat: {type: number}

# For rules, take the # from the start of these lines, and make them yours.
# moves:
#   walk: {steps: 3, costs: {hills: 2}}
# checks:
#   - {apart: {terrain: hills}}
#   - {bases_on: swamp}
