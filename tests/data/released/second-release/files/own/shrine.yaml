kind: template
size: 75x86.6mm
boxes:
  - {text: $tile $lord, at: [15, 35], size: [45, 14], font_size: 16, align: centre}
