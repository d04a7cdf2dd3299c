kind: template
boxes:
  - {shape: rectangle, fill: [midnightblue, orange]}
  - {icon: moon, at: [19, 14], size: [25, 25]}
  - {shape: rectangle, fill: [transparent, black], at: [0, 50], size: [63, 38]}
  - {text: $name, at: [5, 73], size: [53, 10], font_size: 20, colour: white, align: centre}
