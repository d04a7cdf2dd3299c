kind: cards
size: jumbo
template: aid.yaml
cards: [{text: A flyer may hop over one water hex.}]
