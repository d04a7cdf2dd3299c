# yaml-language-server: $schema=.schemas/game.json
# The rules of the naval units for WarCraft: The Board Game (docs/rules.md).
kind: game
format: 1
name: naval
parts: naval  # riding a ship, its own checks and its generator
terrains:  # they are painted in this order, so a new order would change the art
  water: {look: water}
  clear: {look: clear}
  town: {look: town}
  forest: {look: forest}
  goldmine: {look: goldmine}
  objective: {look: objective}
  mountain: {look: mountain}
groups:
  open land: [clear, town, forest, goldmine, objective]
  land: [clear, town, forest, goldmine, objective, mountain]
joined_by: touch
properties:  # the rules make no use of these, but a set may print them
  limit: {icon: limit, title: Unit limit, shown: given, columns: [unit limit, units], min: 0, max: 99}
  minerals: {icon: minerals, landmark: crystals, columns: mineral, min: 0, max: 99}
  gas: {icon: gas, landmark: geyser, min: 0, max: 99}
  points: {icon: points, landmark: beacon, columns: [point, conquest points, vp], min: 0, max: 99}
  strategic: {type: flag, icon: strategic, landmark: dish}
moves:
  ship: {who: a ship, enter: water, steps: 2, halted_by: &hostile [enemy units, enemy outpost]}
  ground: {who: a ground unit, enter: open land, steps: 1, halted_by: *hostile, rides: true}
  worker: {like: ground, who: a worker, steps: 2, escorted: true}
  air: {who: a flyer, stop: land, steps: 2, halted_by: *hostile, rides: true}
usual_move: ground
players:  # the copies of a town are printed as their homes, in this order
  - {name: Human, colour: blue, home: castle}
  - {name: Orc, colour: red, home: stockade}
  - {name: Undead, colour: purple, home: crypt}
  - {name: Night Elf, colour: green, home: grove}
player_flags: {anti_air: anti-air module}  # accepted in a map, though no move heeds it
units:
  - {name: melee, moves: ground, icon: melee}
  - {name: ranged, moves: ground, icon: melee}
  - {name: flying, moves: air, icon: wing}
  - {name: worker, moves: worker}
  - {name: ship, moves: ship}
