# A player aid. Columns: name, topic, colour, diagram, text, footnote, credit;
# naval for the fantasy look.
kind: template
format: 1
size: 88x126mm
optional: [naval, diagram, footnote, credit]
boxes:
  - {unless: naval, drawing: hull-plating, colour: $colour}
  - {unless: naval, shape: polygon, fill: [white, "#e8edf4"], stroke: "#8f9bb3", line: 0.35,
     points: [[3, 19], [6, 16], [82, 16], [85, 19], [85, 120], [82, 123], [6, 123], [3, 120]]}
  - {unless: naval, text: $name, at: [6, 3], size: [54, 9], font: sci-fi, bold: true,
     font_size: 17, colour: white, valign: middle}
  - {if: naval, shape: rectangle, fill: $colour}
  - {if: naval, drawing: parchment, at: [3, 16], size: [82, 107], colour: "#f8f1de"}
  - {if: naval, drawing: gilt-frame, at: [2.4, 15.4], size: [83.2, 108.2]}
  - {if: naval, text: $name, at: [6, 3], size: [54, 9], font: fantasy, bold: true,
     font_size: 19, colour: "#fff6dc", valign: middle}
  - {text: $topic, at: [60, 3], size: [22, 9], bold: true, font_size: 8, colour: "#f2d48a",
     align: right, valign: middle}
  - {text: $credit, at: [6, 12.2], size: [76, 2.7], font_size: 6.5, colour: "#dfe5ee"}
  - {if: diagram, drawing: diagram, style: $diagram, at: [5, 19.5], size: [78, 40]}
  - {unless: footnote, text: $text, at: [7, 61.5], size: [74, 57.5], font_size: 10.5, min_size: 8}
  - {if: footnote, text: $text, at: [7, 61.5], size: [74, 54.8], font_size: 10.5, min_size: 8}
  - {text: $footnote, at: [12, 117.6], size: [64, 3.8], font_size: 7.5, italic: true,
     align: centre, valign: middle}
back:
  - {unless: naval, drawing: hull-plating, colour: $colour}
  - {unless: naval, drawing: invasion, at: [12, 26], size: [64, 44]}
  - {unless: naval, shape: rectangle, at: [12, 70], size: [64, 28], fill: "#0b0f1c"}
  - {unless: naval, shape: rectangle, at: [12, 26], size: [64, 72], stroke: "#8f9bb3", line: 0.5}
  - {unless: naval, text: $name, at: [15, 73], size: [58, 14], font: sci-fi, bold: true,
     font_size: 19, colour: white, align: centre, valign: middle}
  - {if: naval, drawing: damask, colour: $colour}
  - {if: naval, drawing: ship, level: 2, at: [12, 26], size: [64, 44]}
  - {if: naval, shape: rectangle, at: [12, 70], size: [64, 28], fill: dark $colour}
  - {if: naval, drawing: gilt-frame, at: [11.3, 25.3], size: [65.4, 73.4]}
  - {if: naval, text: $name, at: [15, 73], size: [58, 14], font: fantasy, bold: true,
     font_size: 21, colour: "#fff6dc", align: centre, valign: middle}
  - {text: $topic, at: [18, 87], size: [52, 7], bold: true, font_size: 10, colour: "#f2d48a",
     align: centre, valign: middle}
