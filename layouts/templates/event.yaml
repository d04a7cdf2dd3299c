# A science-fiction event. Columns: name, text, picture (a drawing's name), colour, kind, footer.
# A card with write_in has a smaller picture, and ruled lines under those words.
kind: template
format: 1
size: 56x87mm
optional: [write_in]
boxes:
  - {drawing: hull-plating}
  - {unless: write_in, drawing: $picture, at: [3, 13.5], size: [50, 34]}
  # The title and the panel cover all but a strip of this one.
  - {if: write_in, drawing: $picture, at: [3, 9], size: [50, 34]}
  - {shape: rectangle, at: [3, 13.5], size: [50, 34], stroke: "#8f9bb3", line: 0.35}
  - {shape: polygon, points: [[3, 6], [6, 3], [50, 3], [53, 6], [53, 13.5], [3, 13.5]],
     fill: ["#161c2e", "#0b0f1c"], stroke: "#8f9bb3", line: 0.35}
  - {shape: polygon, points: [[18, 2.6], [38, 2.6], [37, 3.9], [19, 3.9]], fill: $colour,
     stroke: $colour, line: 0.2}
  - {text: $name, at: [5, 4.6], size: [46, 8.4], font: sci-fi, bold: true, font_size: 12,
     colour: white, align: centre, valign: middle}

  - {unless: write_in, shape: polygon, fill: [white, "#dbe3ee"], stroke: "#8f9bb3", line: 0.35,
     points: [[3, 47.5], [53, 47.5], [53, 76.5], [50, 79.5], [6, 79.5], [3, 76.5]]}
  - {unless: write_in, shape: polygon, fill: $colour, stroke: "#0b0f1c", line: 0.25,
     points: [[11, 47.5], [13, 45.4], [43, 45.4], [45, 47.5], [43, 49.6], [13, 49.6]]}
  - {unless: write_in, text: $kind, at: [13, 45.6], size: [30, 3.8], font: sci-fi, bold: true,
     font_size: 6.5, colour: "#0b0f1c", align: centre, valign: middle}
  - {unless: write_in, text: $text, at: [5.5, 51.2], size: [45, 27], font_size: 9, valign: middle}

  # Bare paper, since a pen skips on toner and bleeds into ink.
  - {if: write_in, shape: polygon, fill: white, stroke: "#8f9bb3", line: 0.35,
     points: [[3, 28.5], [53, 28.5], [53, 76.5], [50, 79.5], [6, 79.5], [3, 76.5]]}
  - {if: write_in, shape: polygon, fill: $colour, stroke: "#0b0f1c", line: 0.25,
     points: [[11, 28.5], [13, 26.4], [43, 26.4], [45, 28.5], [43, 30.6], [13, 30.6]]}
  - {if: write_in, text: $kind, at: [13, 26.6], size: [30, 3.8], font: sci-fi, bold: true,
     font_size: 6.5, colour: "#0b0f1c", align: centre, valign: middle}
  - {if: write_in, text: $text, at: [5.5, 31.5], size: [45, 15.2], font_size: 9, valign: bottom}
  - {if: write_in, text: $write_in, at: [7.2, 47], size: [43.3, 3.2], font_size: 7, italic: true,
     colour: "#3d4760"}
  - &rule {if: write_in, shape: line, points: [[5.5, 55.6], [50.5, 55.6]], stroke: "#76829c", line: 0.2}
  - {<<: *rule, points: [[5.5, 61.1], [50.5, 61.1]]}
  - {<<: *rule, points: [[5.5, 66.6], [50.5, 66.6]]}
  - {<<: *rule, points: [[5.5, 72.1], [50.5, 72.1]]}
  - {<<: *rule, points: [[5.5, 77.6], [50.5, 77.6]]}

  - {text: $footer, at: [4, 80.4], size: [48, 3.6], font_size: 6.5, colour: "#c9d3e6",
     align: centre, valign: middle}
back:
  - {drawing: hull-plating}
  - {shape: ellipse, at: [9, 16], size: [38, 38], fill: "#0b0f1c", stroke: "#57d8f5", line: 0.5}
  - {drawing: rerouting, at: [10.5, 17.5], size: [35, 35], radius: 17.5}
  - {shape: polygon, points: [[7, 61], [10, 58], [46, 58], [49, 61], [49, 70], [46, 73], [10, 73], [7, 70]],
     fill: "#0b0f1c", stroke: "#8f9bb3", line: 0.35}
  - {text: $deck, at: [9.5, 59.5], size: [37, 12], font: sci-fi, bold: true, font_size: 12,
     colour: white, align: centre, valign: middle}
