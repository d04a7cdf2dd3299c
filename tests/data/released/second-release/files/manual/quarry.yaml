kind: tiles
name: Quarry
hex_size: 50mm
back: plain
rules:
  terrains: [meadow, hills]
  sides: [road, river]
  properties:
    roll: {badge: token, highlight: [6, 8]}
    stone: {}
    heat: {icon: flame, colour: orange}
    morale: {}
    haunted: {type: flag}
    owner: {type: text}
tiles:
  - {name: Crossroads, hexes: [{at: [0, 0], terrain: meadow, roll: 6, road: [e, sw, nw]}]}
  - {name: Bend, hexes: [{at: [0, 0], terrain: meadow, roll: 9, river: [e, w], haunted: true}]}
  - {name: Pit, hexes: [{at: [0, 0], terrain: hills, stone: 2, heat: 1, label: Old Kiln}]}
  - {name: Manor, hexes: [{at: [0, 0], terrain: meadow, morale: -2, owner: Varn, road: sw}]}
