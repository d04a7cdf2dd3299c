# yaml-language-server: $schema=.schemas/map.json
# The duel map in mid-game, for asking "can these units get there?".
kind: map
format: 1
name: Mid-game
tileset: battlefield
tiles:
  - {name: Braken, at: [0, 0], turn: 0}
  - {name: Torus, at: [-1, 0], turn: 5}
  - {name: Halcyon, at: [-1, 2], turn: 4}
  - {name: Chau Sara, at: [2, -2], turn: 1}
water: [[0, 1]]
players:
  - {name: Raynor, base: [0, 0]}
  - {name: Kerrigan, base: [-1, 2], anti_air: true}
forces:
  - {player: Raynor, at: [1, 0], units: [Marine, Marine, Transport]}
  - {player: Raynor, at: [1, 1], units: [Siege Tank]}
  - {player: Raynor, at: [2, -2], units: [Vulture, Wraith], base: true}
  - {player: Kerrigan, at: [0, -1], units: [Hydralisk]}
  - {player: Kerrigan, at: [-1, 0], units: [Zergling, Zergling]}
  - {player: Kerrigan, at: [-2, 2], units: [Mutalisk]}
