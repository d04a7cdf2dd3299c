kind: cards
size: 40x40mm
cards:
  - {name: Hex, template: hexagon.yaml, count: 2}
  - {name: Tab, template: rounded.yaml}
