kind: template
size: 40x40mm
outline: hexagon
optional: [rare]
defaults: {tint: teal}
boxes:
  - {shape: rectangle, fill: pale $tint}
  - {text: $name $number/$total, at: [8, 15], size: [24, 10], align: centre, stroke: white, unless: rare}
