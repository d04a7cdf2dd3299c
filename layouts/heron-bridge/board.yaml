kind: board
format: 1
name: Heron Bridge
hex_size: 22mm
rules:
  tops: flat
  terrains: [clear, fields, woods, hills, marsh, village, town, lake]
  groups: {land: [clear, fields, woods, hills, marsh, village, town]}
  properties:
    points: {icon: star}
  sides: [road, river]
  moves:
    march:
      who: a unit
      enter: land
      costs: {woods: 2, hills: 2, marsh: 3}
      by: {road: 1/2}
      tolls: {river: 2}
      halted_by: enemy units
legend: {".": clear, F: fields, W: woods, H: hills, ",": marsh, "~": lake}
rows: |
  W W W . . . . W W H H H H
  W W . . F . . . W . H H .
  . . . F F . . F . . . . .
  . . . . . . . F . . W . .
  . F . . H H . . . W W . .
  . . . W . H . . . . . . F
  H . . W W . . . . . . F F
  H H . . . . , , . . ~ ~ .
  H H H . . , , , , . ~ ~ .
hexes:
  - {hex: "0704", terrain: town, label: Heron Bridge, points: 3}
  - {hex: "0204", terrain: village, label: Ashby, points: 1}
  - {hex: "0907", terrain: village, label: Eel Mill, points: 2}
  - {hex: "1205", terrain: village, label: Eastwick, points: 2}
  # The river lies between hexes.
  - {hex: "0601", river: [ne, se]}
  - {hex: "0602", river: [ne, se]}
  - {hex: "0603", river: [ne, se]}
  - {hex: "0604", river: [ne]}
  - {hex: "0705", river: [n, ne]}
  - {hex: "0805", river: [n, ne, se]}
  - {hex: "0806", river: [ne, se]}
  - {hex: "0807", river: [ne, se]}
  - {hex: "0808", river: [ne, se]}
  - {hex: "0809", river: [ne, se]}
clip_lines: true
lines:
  - {road: ["0004", "0204", "0404", "0704", "0904", "1104", "1205", "1405"]}
  - {road: ["0204", "0307", "0508", "0707", "0907", "1205"]}
players:
  - {name: Red, base: "0204"}
  - {name: Blue, base: "1205"}
forces:
  - {player: Red, at: "0204", units: [Margrave, Guard]}
  - {player: Red, at: "0103", units: [1st Foot, 2nd Foot]}
  - {player: Red, at: "0105", units: [3rd Foot, Heavy Guns]}
  - {player: Red, at: "0303", units: [Hussars, Lancers]}
  - {player: Red, at: "0306", units: [Sappers, 4th Foot]}
  - {player: Blue, at: "0704", units: [Wardens, Field Guns]}
  - {player: Blue, at: "0907", units: [Millers]}
  - {player: Blue, at: "1002", units: [Hillmen, Rangers]}
  - {player: Blue, at: "1205", units: [Marshal, Dragoons]}
  - {player: Blue, at: "1304", units: [Eastwick Levy]}
