kind: template
boxes:
  - at: [5, 5]
    size: [53, 78]
    colour: seagreen
    stack:
      - {text: $name, pin: top, bold: true, font_size: 14}
      - {text: $power, label: Power}
      - pin: bottom
        stats: [{value: $attack, label: Attack}, {value: $flies, label: Flies, flag: true}]
