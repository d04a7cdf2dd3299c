kind: template
like: frame.yaml
boxes:
  - {drawing: ship, level: 1, at: [6, 20], size: [51, 36], radius: 1}
  - {at: [7, 58], size: [49, 20], stack: [{text: $text}, {text: $flavour, italic: true, font_size: 8.5}]}
