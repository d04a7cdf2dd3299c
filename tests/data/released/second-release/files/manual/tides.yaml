kind: cards
name: Tides
cards: tides.csv
markup: rich
template: $type.yaml
icons: {water: water.svg}
by:
  type:
    Creature: {tint: teal, sign: fish}
    Spell: {tint: "#5b4b9a", sign: bolt}
    Place: {tint: "#a8552b", sign: house}
