kind: cards
size: template
template: token
cards:
  - {name: Wound, icon: heart, colour: crimson, count: 8}
  - {value: 1, icon: coin, colour: goldenrod, count: 8}
  - {value: 5, icon: coin, colour: darkorange, count: 4}
