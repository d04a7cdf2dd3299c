kind: cards
template: pips.yaml
cards:
  - {name: Spark, cost: 3, colour: crimson}
  - {name: Flood, cost: X, colour: navy}
