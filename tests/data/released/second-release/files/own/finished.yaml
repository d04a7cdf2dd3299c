kind: cards
template: ../manual/whole-card.yaml
cards: finished.csv
back: whole.png
has_bleed: 3mm
