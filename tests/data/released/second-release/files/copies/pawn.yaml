# yaml-language-server: $schema=.schemas/template.json
# A fold-up pawn: a foot, two sides that meet at the top, and a second foot.
# Columns: name, race, colour.
kind: template
format: 1
size: 36x112mm
outline: [[3, 0], [33, 0], [36, 16], [36, 42], [28, 56], [36, 70], [36, 96], [33, 112],
          [3, 112], [0, 96], [0, 70], [8, 56], [0, 42], [0, 16]]
folds: [[[0, 16], [36, 16]], [[8, 56], [28, 56]], [[0, 96], [36, 96]]]
boxes:
  - {shape: rectangle, fill: pale $colour}
  - {drawing: ship, style: $race, colour: $colour, at: [0, 23], size: [36, 33], turn: 180}
  - {drawing: ship, style: $race, colour: $colour, at: [0, 56], size: [36, 33]}
  - {shape: rectangle, at: [0, 16], size: [36, 7], fill: $colour}
  - {shape: rectangle, at: [0, 89], size: [36, 7], fill: $colour}
  - {shape: rectangle, at: [0, 22.7], size: [36, 0.6], fill: "#d9b25a"}
  - {shape: rectangle, at: [0, 88.7], size: [36, 0.6], fill: "#d9b25a"}
  - {text: $name, at: [3, 16.5], size: [30, 6], turn: 180, font: fantasy, bold: true,
     font_size: 11, colour: white, align: centre, valign: middle}
  - {text: $name, at: [3, 89.5], size: [30, 6], font: fantasy, bold: true, font_size: 11,
     colour: white, align: centre, valign: middle}
  - {text: "Put glue here.", at: [5, 3], size: [26, 11], font_size: 7.5, align: centre,
     valign: middle}
  - {text: "Fold back on the dashes. Lay this foot over the other.", at: [5, 98], size: [26, 11],
     font_size: 7.5, align: centre, valign: middle}
back:
  - {drawing: damask, colour: deep $colour}
  - {icon: ship, at: [11, 64], size: [14, 14]}
  - {text: $name, at: [4, 80], size: [28, 10], font: fantasy, bold: true, font_size: 11,
     colour: "#fff6dc", align: centre, valign: middle}
