# yaml-language-server: $schema=.schemas/map.json
# A legal naval board for four players round one sea, with two ships afloat.
kind: map
format: 1
name: The inner sea
tileset: naval
tiles:
  - {name: Clear, at: [0, -3]}
  - {name: Clear, at: [1, -3]}
  - {name: Town, at: [2, -3]}
  - {name: Clear, at: [3, -3]}
  - {name: Objective, at: [3, -2]}
  - {name: Clear, at: [3, -1]}
  - {name: Objective, at: [3, 0]}
  - {name: Clear, at: [2, 1]}
  - {name: Town, at: [1, 2]}
  - {name: Clear, at: [0, 3]}
  - {name: Clear, at: [-1, 3]}
  - {name: Town, at: [-2, 3]}
  - {name: Clear, at: [-3, 3]}
  - {name: Objective, at: [-3, 2]}
  - {name: Clear, at: [-3, 1]}
  - {name: Objective, at: [-3, 0]}
  - {name: Clear, at: [-2, -1]}
  - {name: Town, at: [-1, -2]}
  - {name: Clear, at: [0, -4]}
  - {name: Forest, at: [1, -4]}
  - {name: Goldmine, at: [2, -4]}
  - {name: Forest, at: [3, -4]}
  - {name: Goldmine, at: [4, -4]}
  - {name: Mountain, at: [4, -3]}
  - {name: Clear, at: [4, -2]}
  - {name: Mountain, at: [4, -1]}
  - {name: Goldmine, at: [4, 0]}
  - {name: Forest, at: [3, 1]}
  - {name: Goldmine, at: [2, 2]}
  - {name: Forest, at: [1, 3]}
  - {name: Clear, at: [0, 4]}
  - {name: Forest, at: [-1, 4]}
  - {name: Goldmine, at: [-2, 4]}
  - {name: Forest, at: [-3, 4]}
  - {name: Goldmine, at: [-4, 4]}
  - {name: Mountain, at: [-4, 3]}
  - {name: Clear, at: [-4, 2]}
  - {name: Mountain, at: [-4, 1]}
  - {name: Goldmine, at: [-4, 0]}
  - {name: Forest, at: [-3, -1]}
  - {name: Goldmine, at: [-2, -2]}
  - {name: Forest, at: [-1, -3]}
water:
  - [0, 0]
  - [0, -1]
  - [1, -1]
  - [1, 0]
  - [0, 1]
  - [-1, 1]
  - [-1, 0]
  - [0, -2]
  - [1, -2]
  - [2, -2]
  - [2, -1]
  - [2, 0]
  - [1, 1]
  - [0, 2]
  - [-1, 2]
  - [-2, 2]
  - [-2, 1]
  - [-2, 0]
  - [-1, -1]
players:
  - {name: Human, base: [2, -3]}
  - {name: Orc, base: [1, 2]}
  - {name: Undead, base: [-2, 3]}
  - {name: Night Elf, base: [-1, -2]}
forces:
  - {player: Human, at: [2, -3], units: [melee, worker]}
  - {player: Human, at: [1, -2], units: [ship]}
  - {player: Orc, at: [1, 0], units: [ship, ranged, flying]}
