kind: template
format: 1
size: 80x120mm
safe_zone: 2mm
optional: [rare, notes]
fonts: {blocks: {regular: blocks-regular.ttf, bold: blocks-bold.ttf}}
icons: {gem: magenta.png}
outline: [[0, 0], [70, 0], [80, 10], [80, 120], [0, 120]]
folds: [[[0, 110], [80, 110]]]
boxes:
  - {shape: rectangle, fill: white}
  - {text: $name, at: [5, 4], size: [60, 8], font: sci-fi, bold: true, font_size: 16, colour: "#0000ff"}
  - {text: Left, at: [5, 13], size: [70, 14], font: fantasy}
  - {text: Mid, at: [5, 13], size: [70, 14], align: centre, valign: middle}
  - {text: Right, at: [5, 13], size: [70, 14], align: right, valign: bottom}
  - {text: "Costs $$$cost", if: cost, at: [5, 28], size: [30, 6]}
  - {text: Free, unless: cost, at: [5, 28], size: [30, 6]}
  - {text: Gift, if: rare, unless: cost, at: [40, 28], size: [15, 6]}
  - {shape: rectangle, unless: rare, at: [60, 28], size: [6, 6], fill: black}
  - {shape: rectangle, if: rare, at: [68, 28], size: [6, 6], fill: black}
  - {shape: rectangle, at: [5, 36], size: [14, 14], fill: [red, blue]}
  - {shape: rectangle, at: [23, 36], size: [14, 14], fill: $colour, radius: 6}
  - {shape: ellipse, at: [41, 36], size: [14, 14], fill: yellow, stroke: blue, line: 2}
  - {shape: polygon, points: [[60, 36], [74, 36], [60, 50]], fill: dark $colour}
  - {shape: line, points: [[5, 53], [75, 53]], stroke: red, line: 1.5}
  - {image: cyan.png, at: [5, 56], size: [14, 14]}
  - {image: $picture, at: [23, 56], size: [14, 14], fit: contain}
  - {icon: gem, at: [41, 56], size: [14, 14]}
  - {icon: $sign, at: [60, 56], size: [14, 14]}
  - {drawing: ship, style: $race, level: $level, colour: $colour, at: [5, 72], size: [30, 20]}
  - {text: Up, turn: 270, at: [60, 78], size: [16, 6], align: center}
  - {text: "Own **font**", font: blocks, at: [38, 74], size: [22, 6]}
  - {text: "${rules text}$notes", at: [5, 95], size: [70, 8], font_size: 20, min_size: 8}
  - {text: $deck, at: [5, 112], size: [70, 5]}
back:
  - {shape: rectangle, fill: navy}
  - {text: "Back of $name", at: [10, 50], size: [60, 10], colour: white}
