kind: map
tileset: battlefield
tiles:
  - {name: Braken, at: [0, 0], turn: 0}
  - {name: Torus, at: [-1, 0], turn: 5}
  - {name: Halcyon, at: [-1, 2], turn: 4}
  - {name: Chau Sara, at: [2, -2], turn: 1}
water: [[0, 1]]
players:
  - {name: Red, base: [0, 0]}
  - {name: Green, base: [-1, 2], anti_air: true}
forces:
  - {player: Red, at: [0, 0], units: [Marine, Ghost, Goliath, Firebat]}
  - {player: Green, at: [1, 0], units: [Vulture, Siege Tank, Medic, Wraith]}
  - {player: Red, at: [1, 1], units: [Battlecruiser, Valkyrie, Science Vessel, Dragoon]}
  - {player: Green, at: [-1, 0], units: [Archon, Zealot, Reaver, High Templar]}
  - {player: Red, at: [0, -1], units: [Dark Templar, Dark Archon, Scout, Carrier]}
  - {player: Green, at: [-1, 2], units: [Corsair, Arbiter, Hydralisk, Zergling]}
  - {player: Red, at: [-2, 2], units: [Ultralisk, Defiler, Lurker, Infested Terran]}
  - {player: Green, at: [2, -2], units: [Mutalisk, Devourer, Scourge, Guardian], base: true}
  - {player: Red, at: [0, 1], units: [Queen, Transport]}
