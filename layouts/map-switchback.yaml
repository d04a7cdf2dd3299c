# A finished game of Switchback, with every tile laid.
kind: map
format: 1
name: Switchback valley
tileset: switchback
tiles:
  - {name: Westgate, at: [-2, 0]}
  - {name: Highpass, at: [0, -2]}
  - {name: Eastwood, at: [2, 0]}
  - {name: Lakeside, at: [0, 2]}
  - {name: Mine Head, at: [2, -2]}
  - {name: Crossing, at: [0, 0]}
  - {name: Points, at: [1, 0]}
  - {name: Long Straight, at: [-1, 0]}
  - {name: Cutting, at: [0, -1]}
  - {name: Shore Line, at: [0, 1]}
  - {name: Farm Bank, at: [-1, -1]}
  - {name: Level Mile, at: [1, 1]}
  - {name: Forest Bend, at: [2, -1]}
  - {name: Treeline, at: [1, -2]}
  - {name: Greenwood, at: [1, -1]}
  - {name: Home Farm, at: [-2, 1]}
  - {name: Bay, at: [-1, 1]}
  - {name: Open Water, at: [-2, 2]}
  - {name: Open Water, at: [-1, 2]}
players:
  - {name: Red, base: [-2, 0]}
  - {name: Blue, base: [2, 0]}
