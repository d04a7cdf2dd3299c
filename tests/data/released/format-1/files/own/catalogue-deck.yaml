kind: cards
template: catalogue.yaml
cards: [{name: All}]
