# The Stormford Crossings: an example of a board, to copy from (docs/boards.md).
kind: board
format: 1
name: The Stormford Crossings
hex_size: 19mm
rules:
  tops: flat
  terrains: [clear, fields, woods, hills, mountains, marsh, town, lake, sea]
  groups: {land: [clear, fields, woods, hills, mountains, marsh, town]}
  properties:
    points: {icon: star}
  sides: [road, trail, river]
  moves:
    march:
      who: an army
      enter: land
      steps: 4
      costs: {woods: 2, hills: 2, marsh: 3, mountains: 4}
      by: {road: 1/2, trail: 1}
      tolls: {river: 1}
      halted_by: enemy units
  checks:
    - {reachable: march, among: town}
legend: {".": clear, F: fields, W: woods, H: hills, M: mountains, ",": marsh, L: lake, "~": sea}
rows: |
  M M M H H W W W W . . H H M M M H W W . ~ ~
  M M H H W W W W . . . . H H M H H W . . ~ ~
  M H H . . W W . . . . . . H H H W W . ~ ~ ~
  H H . . . . . . F F . . . . H . W . . . ~ ~
  H . . F F . . . F . . . W W . . . . . . . ~
  . . . F . . W . . . . W W W W . . F F . ~ ~
  W . . . . W W . . . . . W W . . . F . ~ ~ ~
  W W . . . W . . H . . . . . . . . . . ~ ~ ~
  W W W . . . . H H . . . F F . . . , . . ~ ~
  W W . L L . . . H . . . F . . . , , , ~ ~ ~
  W . L L L . . . . . . . . . . , , , ~ ~ ~ ~
  . . . L . . F F . . W . . . . . , ~ ~ ~ . ~
  . H . . . . F . . W W W . . . . ~ ~ ~ . H ~
  H H H . . . . . W W W . . . ~ ~ ~ ~ ~ ~ ~ ~
hexes:
  - {hex: "0306", terrain: town, label: Aldwick, points: 1}
  - {hex: "1105", terrain: town, label: Stormford, points: 3}
  - {hex: "1905", terrain: town, label: Gullhaven, points: 2}
  - {hex: "0712", terrain: town, label: Merebridge, points: 1}
  - {hex: "1411", terrain: town, label: Saltby, points: 2}
  - {hex: "1503", label: Crow Pass}
  - {hex: "0909", label: The Tor}
  # The river Storm, which lies between hexes.
  - {hex: "1001", river: [n, ne, se]}
  - {hex: "1002", river: [ne, se]}
  - {hex: "1003", river: [ne, se]}
  - {hex: "1004", river: [ne, se]}
  - {hex: "1005", river: [ne]}
  - {hex: "1106", river: [n, ne]}
  - {hex: "1206", river: [n, ne, se]}
  - {hex: "1207", river: [ne]}
  - {hex: "1308", river: [n, ne]}
  - {hex: "1408", river: [n, ne]}
  - {hex: "1509", river: [n, ne, se]}
  - {hex: "1510", river: [ne]}
  - {hex: "1610", river: [n, ne]}
  - {hex: "1711", river: [n, ne, se]}
  - {hex: "1712", river: [ne]}
lines:
  - {road: ["0106", "0306", "0604", "0905", "1105", "1404", "1605", "1905"]}
  - {road: ["0306", "0609", "0712", "1011", "1411"]}
  - {road: ["1105", "1109", "1411"]}
  - {trail: ["1404", "1503", "1701"]}
  - {trail: ["1411", "1708", "1905"]}
players:
  - {name: Blue, base: "0306"}
  - {name: Red, base: "1905"}
forces:
  - {player: Blue, at: "0306", units: [infantry, infantry, guns]}
  - {player: Blue, at: "0712", units: [infantry, cavalry]}
  - {player: Red, at: "1905", units: [infantry, infantry, cavalry]}
  - {player: Red, at: "1411", units: [infantry, guns]}
