kind: template
like: frame.yaml
boxes:
  - {shape: rectangle, fill: [light $tint, $tint], at: [6, 20], size: [51, 23], radius: 1}
  - {icon: $sign, at: [22, 22], size: [19, 19]}
  - at: [7, 45]
    size: [49, 33]
    colour: $tint
    stack:
      - {text: $text}
      - {text: $flavour, italic: true, font_size: 8.5}
      - {pin: bottom, stats: [{value: $attack, label: Attack}, {value: $health, label: Health}]}
