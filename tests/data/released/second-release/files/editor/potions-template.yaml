# The template for any deck that names none. Columns: name, text, strength, cost, image.
kind: template
format: 1
size: 63x88mm
optional: [text, image, cost, strength]
boxes:
  - {shape: rectangle, fill: "#2c526d"}
  - {drawing: parchment, at: [3.5, 3.5], size: [56, 81], colour: "#f8f1de"}
  - {shape: rectangle, at: [3.5, 3.5], size: [56, 12], fill: "#23445c"}
  - {shape: line, points: [[3.5, 15.5], [59.5, 15.5]], stroke: "#d9b25a", line: 0.6}
  - {drawing: gilt-frame, at: [2.8, 2.8], size: [57.4, 82.4]}
  - {text: $name, at: [8, 5], size: [47, 9.5], font: fantasy, bold: true, font_size: 15,
     colour: white, align: centre, valign: middle}

  - {image: $image, at: [6, 18], size: [51, 30], radius: 1}
  - {if: image, shape: rectangle, at: [6, 18], size: [51, 30], radius: 1, stroke: "#4a3413"}
  - {if: image, text: $text, at: [7, 50.5], size: [49, 23.5], font_size: 9.5}
  - {unless: image, drawing: emblem, at: [8, 18], size: [47, 16]}
  - {unless: image, text: $text, at: [7, 37], size: [49, 37], font_size: 10}

  - {if: cost, shape: rectangle, at: [8, 75], size: [28, 7], radius: 3.5,
     fill: white, stroke: "#a8843a"}
  - {if: cost, text: "Cost **$cost**", at: [9.5, 75.4], size: [25, 6.2], font_size: 10,
     align: centre, valign: middle}
  - {if: strength, shape: rectangle, at: [38, 75], size: [17, 7], radius: 3.5,
     fill: white, stroke: "#a8843a"}
  - {if: strength, text: "{strength} $strength", at: [39, 75.4], size: [15, 6.2], bold: true,
     font_size: 12, align: centre, valign: middle}
