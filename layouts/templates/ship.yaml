# A ship's upgrade card. Columns: name, race, colour, level, strength, speed, units, workers,
# build, and either upgrade or victory. A mark stands beside the strength, and a footnote at the foot.
kind: template
format: 1
size: 63x88mm
optional: [upgrade, victory, mark, footnote]
boxes:
  - {shape: rectangle, fill: $colour}
  - {drawing: ship, style: $race, level: $level, colour: $colour, at: [3.5, 13], size: [56, 35]}
  - {drawing: parchment, at: [3.5, 48], size: [56, 36.5]}
  - {shape: rectangle, at: [3.5, 3.5], size: [56, 9.5], fill: [deep $colour, dark $colour]}
  - {shape: line, points: [[3.5, 13], [59.5, 13]], stroke: "#d9b25a", line: 0.6}
  - {shape: line, points: [[3.5, 48], [59.5, 48]], stroke: "#d9b25a", line: 0.6}
  - {text: $name, at: [9, 4.6], size: [45, 7.8], font: fantasy, bold: true, font_size: 14,
     colour: "#fff6dc", align: centre, valign: middle}
  - {shape: polygon, points: [[20, 48], [22, 45.7], [41, 45.7], [43, 48], [41, 50.3], [22, 50.3]],
     fill: deep $colour, stroke: "#d9b25a", line: 0.4}
  - {text: Level $level of 3, at: [22, 46], size: [19, 4], bold: true, font_size: 8, colour: white,
     align: centre, valign: middle}

  - {shape: polygon, points: [[6, 51.6], [22, 51.6], [22, 63.5], [14, 68.2], [6, 63.5]],
     fill: [$colour, dark $colour], stroke: "#a8843a", line: 0.5}
  - {text: Strength, at: [6.5, 52.3], size: [15, 3.8], font: fantasy, bold: true, font_size: 9,
     colour: "#fff6dc", align: centre, valign: middle}
  - {text: $strength, at: [7, 56], size: [14, 9.6], bold: true, font_size: 28, colour: white,
     align: centre, valign: middle}
  - {text: $mark, at: [17, 56.4], size: [4, 5.4], bold: true, font_size: 12, colour: white}
  - {icon: speed, at: [23.5, 52.5], size: [5, 5]}
  - {text: "**Speed $speed**, water only", at: [29.5, 52], size: [27.5, 6], font_size: 8.5,
     valign: middle}
  - {icon: capacity, at: [23.5, 60.6], size: [5, 5]}
  - {text: "**Capacity** $units units, flyers\_included, and\_$workers\_workers",
     at: [29.5, 57.6], size: [27.5, 11], font_size: 8, valign: middle}

  - {shape: line, points: [[7, 69.4], [56, 69.4]], stroke: "#a8843a", line: 0.2}
  - {shape: line, points: [[25.5, 70.6], [25.5, 77.6]], stroke: "#a8843a", line: 0.2}
  - {text: Build, at: [7, 70], size: [18, 3.6], font: fantasy, bold: true, font_size: 8.5,
     colour: dark $colour, align: centre, valign: middle}
  - {text: $build, at: [7.5, 73.6], size: [17, 4.6], bold: true, font_size: 8, align: centre,
     valign: middle}
  - {if: upgrade, text: Upgrade, at: [26, 70], size: [30, 3.6], font: fantasy, bold: true,
     font_size: 8.5, colour: dark $colour, align: centre, valign: middle}
  - {text: $upgrade, at: [26.5, 73.6], size: [28, 4.6], bold: true, font_size: 8, align: centre,
     valign: middle}
  - {if: victory, text: Top level, at: [26, 70], size: [30, 3.6], font: fantasy, bold: true,
     font_size: 8.5, colour: dark $colour, align: centre, valign: middle}
  - {text: $victory, at: [26, 73.6], size: [30, 4.6], bold: true, font_size: 8, align: centre,
     valign: middle}
  - {text: $footnote, at: [10, 78.6], size: [43, 3.6], font_size: 7, italic: true, align: centre,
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
