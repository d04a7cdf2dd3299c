kind: cards
format: 1
name: potions
size: poker  # or bridge, tarot, mini american, 60x90mm, ...
template: potions-template.yaml
cards: potions.csv
markup: rich
# back: back.png
