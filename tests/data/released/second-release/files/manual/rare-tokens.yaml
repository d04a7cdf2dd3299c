kind: cards
size: 25x25mm
template: rare-token.yaml
cards:
  - {name: Gold, value: 5, icon: coin, colour: goldenrod, rare: yes, count: 4}
  - {name: Poison, icon: skull, colour: green, count: 8}
