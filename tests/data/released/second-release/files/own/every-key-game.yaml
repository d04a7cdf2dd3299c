kind: game
name: Marches
terrains:
  meadow: {worth: 1}
  moor: {look: hills, colour: "#8a6fb0", called: the moor}
  ruins: {image: art/ruins.png}
  shrine: {template: shrine.yaml}
  water: {loose: true}
groups: {land: [meadow, moor, ruins, shrine]}
connects: [[meadow, meadow], [moor, meadow]]
properties:
  roll: {badge: token, highlight: [6], worth: {6: 5, 9: 4}, min: 2, max: 12, columns: [dice]}
  iron: {icon: ore, colour: grey, worth: 2, shown: given, title: Iron ore, landmark: crystals}
  tin: {counts_as: iron, worth: 1}
  holy: {type: flag, icon: star}
  lord: {type: text, badge: none}
sides:
  road: {must_match: true, connects: true}
  brook: {look: river, colour: teal}
  wall: {}
moves:
  march: {enter: land, steps: 3, costs: {moor: 2}, not_across: wall, halted_by: [enemy units, enemy base], who: an army}
  ride: {like: march, along: road, steps: 5}
  fly: {across: touch, stop: land, start: land, crossings: 1}
usual_move: march
checks:
  - {each: {terrain: shrine}, touches: {terrain: meadow}, message: A shrine needs a meadow}
  - {joined: {terrain: moor}, level: warning}
  - {bases_on: meadow}
units: [{name: Knight, moves: ride, tags: [armed], icon: sword}, Scout]
players: [{name: North, colour: blue, home: castle}, {name: South, colour: red, home: grove}]
player_flags: {walled: has walls}
style: {names: true, labels: false, font: sci-fi, name_size: 12, back: cloth}
