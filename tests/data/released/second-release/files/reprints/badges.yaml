kind: cards
size: template
template: ../own/hexagon.yaml
cards: [{name: Hex, count: 2}]
