# yaml-language-server: $schema=.schemas/game.json
# The rules of the hex battlefield for StarCraft: The Board Game (docs/rules.md).
kind: game
format: 1
name: battlefield
parts: battlefield  # its own checks, its measure of fairness and its generator
terrains:  # they are painted in this order, so a new order would change the art
  low: {look: low, called: low ground}
  high: {look: high, called: high ground}
  cavern: {look: cavern}
  island: {look: island}
  swamp: {look: swamp}
  water: {look: water, loose: true}
groups:
  levels: [low, high]
  walkable: [low, high, cavern]
  landing: [low, high, island, swamp]
connects: [[low, low], [high, high], [cavern, walkable]]
properties:
  limit: {icon: limit, title: Unit limit, shown: always, columns: [unit limit, units], min: 0, max: 99}
  minerals: {icon: minerals, worth: 1, landmark: crystals, columns: mineral, min: 0, max: 99}
  gas: {icon: gas, worth: 1, landmark: geyser, min: 0, max: 99}
  points: {icon: points, worth: 2, landmark: beacon, columns: [point, conquest points, vp], min: 0, max: 99}
  strategic: {type: flag, icon: strategic, worth: 2, counts_as: points, landmark: dish}
moves:
  ground:
    who: ground units
    enter: walkable
    crossings: 1
    halted_by: [enemy units, enemy base]
  air:
    who: flyers
    stop: landing
    across: touch
    crossings: 1
    hops: water
    halted_by: enemy units
    only_tagged: attacks air
    except_on: cavern
    barred_by: anti_air
  empty-transport:
    like: air
    who: a transport
    lost_to: attacks air
    loss: The transport is destroyed there, after it sets its cargo down.
  transport: {like: empty-transport, who: a loaded transport, start: landing, stop: levels}
  mixed: {like: ground, who: ground units with flyers, stop: levels, barred_by: anti_air}
players: [Blue, Red, Yellow, Purple, Green, Orange]
player_flags: {anti_air: anti-air module}
style:
  font: sci-fi
  name_size: 11.5
  large_names: true
  palette: any
  back: night
  order_hexagon: true
  ramps: [high, low]
units:
  # Terran
  - {name: Marine, moves: ground, tags: attacks air}
  - {name: Ghost, moves: ground, tags: attacks air}
  - {name: Goliath, moves: ground, tags: attacks air}
  - {name: Firebat, moves: ground}
  - {name: Vulture, moves: ground}
  - {name: Siege Tank, moves: ground}
  - {name: Medic, moves: ground}
  - {name: Wraith, moves: air, tags: attacks air}
  - {name: Battlecruiser, moves: air, tags: attacks air}
  - {name: Valkyrie, moves: air, tags: attacks air}
  - {name: Science Vessel, moves: air}
  # Protoss
  - {name: Dragoon, moves: ground, tags: attacks air}
  - {name: Archon, moves: ground, tags: attacks air}
  - {name: Zealot, moves: ground}
  - {name: Reaver, moves: ground}
  - {name: High Templar, moves: ground}
  - {name: Dark Templar, moves: ground}
  - {name: Dark Archon, moves: ground}
  - {name: Scout, moves: air, tags: attacks air}
  - {name: Carrier, moves: air, tags: attacks air}
  - {name: Corsair, moves: air, tags: attacks air}
  - {name: Arbiter, moves: air}
  # Zerg
  - {name: Hydralisk, moves: ground, tags: attacks air}
  - {name: Zergling, moves: ground}
  - {name: Ultralisk, moves: ground}
  - {name: Defiler, moves: ground}
  - {name: Lurker, moves: ground}
  - {name: Infested Terran, moves: ground}
  - {name: Mutalisk, moves: air, tags: attacks air}
  - {name: Devourer, moves: air, tags: attacks air}
  - {name: Scourge, moves: air, tags: attacks air}
  - {name: Guardian, moves: air}
  - {name: Queen, moves: air}
  # Any race
  - {name: Transport, moves: air, icon: transport}
