# yaml-language-server: $schema=.schemas/cards.json
kind: cards
format: 1
name: grove
size: poker  # or bridge, tarot, mini american, 60x90mm, ...
template: template.yaml
cards: ../manual/grove.csv
markup: rich
hide: Flavour
# back: back.png
