# A ship's upgrade card. Columns: name, race, colour, level, strength, speed, units, workers,
# build, and either upgrade or victory.
kind: template
format: 1
size: 63x88mm
optional: [upgrade, victory]
boxes:
  - {shape: rectangle, fill: $colour}
  - {drawing: ship, style: $race, level: $level, colour: $colour, at: [3.5, 13], size: [56, 39]}
  - {drawing: parchment, at: [3.5, 52], size: [56, 32.5]}
  - {shape: rectangle, at: [3.5, 3.5], size: [56, 9.5], fill: [deep $colour, dark $colour]}
  - {shape: line, points: [[3.5, 13], [59.5, 13]], stroke: "#d9b25a", line: 0.6}
  - {shape: line, points: [[3.5, 52], [59.5, 52]], stroke: "#d9b25a", line: 0.6}
  - {text: $name, at: [9, 4.6], size: [45, 7.8], font: fantasy, bold: true, font_size: 14,
     colour: "#fff6dc", align: centre, valign: middle}
  - {shape: polygon, points: [[20, 52], [22, 49.7], [41, 49.7], [43, 52], [41, 54.3], [22, 54.3]],
     fill: deep $colour, stroke: "#d9b25a", line: 0.4}
  - {text: Level $level of 3, at: [22, 50], size: [19, 4], bold: true, font_size: 8, colour: white,
     align: centre, valign: middle}

  - {shape: polygon, points: [[6, 55.6], [22, 55.6], [22, 67.5], [14, 72.2], [6, 67.5]],
     fill: [$colour, dark $colour], stroke: "#a8843a", line: 0.5}
  - {text: Strength, at: [6.5, 56.3], size: [15, 3.8], font: fantasy, bold: true, font_size: 9,
     colour: "#fff6dc", align: centre, valign: middle}
  - {text: $strength, at: [7, 60], size: [14, 9.6], bold: true, font_size: 28, colour: white,
     align: centre, valign: middle}
  - {icon: speed, at: [23.5, 56.5], size: [5, 5]}
  - {text: "**Speed $speed**, water only", at: [29.5, 56], size: [27.5, 6], font_size: 8.5,
     valign: middle}
  - {icon: capacity, at: [23.5, 63.6], size: [5, 5]}
  - {text: "**Capacity** $units melee or ranged units, $workers workers", at: [29.5, 62],
     size: [27.5, 8.4], font_size: 8, valign: middle}

  - {shape: line, points: [[7, 73.4], [56, 73.4]], stroke: "#a8843a", line: 0.2}
  - {shape: line, points: [[25.5, 74.6], [25.5, 82]], stroke: "#a8843a", line: 0.2}
  - {text: Build, at: [7, 74], size: [18, 3.6], font: fantasy, bold: true, font_size: 8.5,
     colour: dark $colour, align: centre, valign: middle}
  - {text: $build, at: [7.5, 77.6], size: [17, 4.6], bold: true, font_size: 8, align: centre,
     valign: middle}
  - {if: upgrade, text: Upgrade, at: [26, 74], size: [30, 3.6], font: fantasy, bold: true,
     font_size: 8.5, colour: dark $colour, align: centre, valign: middle}
  - {text: $upgrade, at: [26.5, 77.6], size: [28, 4.6], bold: true, font_size: 8, align: centre,
     valign: middle}
  - {if: victory, text: Top level, at: [26, 74], size: [30, 3.6], font: fantasy, bold: true,
     font_size: 8.5, colour: dark $colour, align: centre, valign: middle}
  - {text: $victory, at: [26, 77.6], size: [30, 4.6], bold: true, font_size: 8, align: centre,
     valign: middle}
  - {drawing: gilt-frame, at: [2.8, 2.8], size: [57.4, 82.4]}
back:
  - {drawing: damask, colour: deep $colour}
  - {drawing: ship, style: $race, level: 3, colour: $colour, at: [9, 19], size: [45, 36]}
  - {shape: rectangle, at: [9, 55], size: [45, 14], fill: dark $colour}
  - {shape: line, points: [[9, 55], [54, 55]], stroke: "#d9b25a", line: 0.6}
  - {drawing: gilt-frame, at: [8.3, 18.3], size: [46.4, 51.4]}
  - {text: $race fleet, at: [13, 57], size: [37, 9.5], font: fantasy, bold: true, font_size: 16,
     colour: "#fff6dc", align: centre, valign: middle}
