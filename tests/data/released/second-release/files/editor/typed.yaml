kind: cards
format: 1
size: poker
template: auto
markup: rich
cards:
  - {name: "No", text: "*Gain* 1: #2", cost: "01", image: "", count: 2}
