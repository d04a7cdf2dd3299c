kind: cards
template: dusk.yaml
cards: [{name: Nightfall}]
