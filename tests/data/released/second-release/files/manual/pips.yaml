kind: template
icons: {mana: mana.svg}
boxes:
  - {icon: mana, repeat: $cost, colour: $colour, at: [5, 5], size: [53, 6], unless: cost = X}
  - {text: "X {mana}", colour: $colour, font_size: 16, at: [5, 5], size: [53, 6], if: cost = X}
  - {text: $name, bold: true, at: [5, 14], size: [53, 8]}
