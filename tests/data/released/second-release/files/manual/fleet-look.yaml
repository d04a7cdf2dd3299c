kind: template
size: mini european
boxes:
  - {drawing: parchment}
  - {drawing: ship, level: 2, at: [0, 0], size: [44, 32]}
  - {shape: rectangle, at: [0, 32], size: [44, 9], fill: dark steelblue}
  - {text: $name, at: [4, 32], size: [36, 9], font: fantasy, bold: true, font_size: 14,
     colour: white, align: centre, valign: middle}
  - {text: $ability, at: [4, 44], size: [36, 13], font_size: 9, align: centre}
  - {text: $price, at: [4, 58], size: [17, 6], bold: true, font_size: 11}
  - {if: strength, text: "$strength {strength}", at: [23, 58], size: [17, 6], bold: true,
     font_size: 11, align: right}
