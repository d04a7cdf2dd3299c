kind: template
size: jumbo
boxes:
  - {drawing: diagram, style: flight, at: [5, 8], size: [78, 40]}
  - {text: $text, at: [5, 54], size: [78, 64], font_size: 14}
