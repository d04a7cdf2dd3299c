kind: template
like: frame.yaml
boxes:
  - {icon: $sign, colour: $tint, opacity: 0.12, at: [11.5, 29], size: [40, 40]}
  - at: [8, 22]
    size: [47, 54]
    colour: $tint
    stack:
      - {text: $text, font_size: 13}
      - {text: $flavour, italic: true, font_size: 9, rule: above, pin: bottom}
