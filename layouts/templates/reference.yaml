# A player aid. Columns: name, topic, colour, diagram, text; naval for the fantasy look.
kind: template
format: 1
size: 88x126mm
boxes:
  - {unless: naval, drawing: hull-plating, colour: $colour}
  - {unless: naval, shape: polygon, fill: [white, "#e8edf4"], stroke: "#8f9bb3", line: 0.35,
     points: [[3, 19], [6, 16], [82, 16], [85, 19], [85, 120], [82, 123], [6, 123], [3, 120]]}
  - {unless: naval, text: $name, at: [6, 4], size: [54, 10], font: sci-fi, bold: true,
     font_size: 17, colour: white, valign: middle}
  - {if: naval, shape: rectangle, fill: $colour}
  - {if: naval, drawing: parchment, at: [3, 16], size: [82, 107], colour: "#f8f1de"}
  - {if: naval, drawing: gilt-frame, at: [2.4, 15.4], size: [83.2, 108.2]}
  - {if: naval, text: $name, at: [6, 4], size: [54, 10], font: fantasy, bold: true,
     font_size: 19, colour: "#fff6dc", valign: middle}
  - {text: $topic, at: [60, 4], size: [22, 10], bold: true, font_size: 8, colour: "#f2d48a",
     align: right, valign: middle}
  - {if: diagram, drawing: diagram, style: $diagram, at: [5, 19.5], size: [78, 40]}
  - {text: $text, at: [7, 62.5], size: [74, 56], font_size: 10.5, min_size: 8}
