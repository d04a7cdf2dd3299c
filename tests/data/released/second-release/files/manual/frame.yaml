kind: template
boxes:
  - {drawing: damask, colour: deep $tint}
  - {drawing: parchment, at: [4, 18], size: [55, 62], radius: 2}
  - {text: $name, at: [5, 4], size: [53, 7.5], font: fantasy, bold: true, font_size: 16,
     colour: white, valign: middle}
  - {icon: water, repeat: $cost, colour: pale $tint, at: [5, 12], size: [32, 4.4]}
  - {text: $type, at: [38, 12], size: [20, 4.4], italic: true, colour: pale $tint, align: right,
     valign: middle}
  - {text: $number/$total, at: [21.5, 81], size: [20, 3.5], font_size: 7, colour: white, align: centre}
back:
  - {drawing: damask, colour: deep $tint}
  - {drawing: rosette, style: round, colour: $tint, at: [9.5, 17], size: [44, 44]}
  - {text: $type, at: [8, 65], size: [47, 9], font: fantasy, bold: true, font_size: 18,
     colour: white, align: centre}
