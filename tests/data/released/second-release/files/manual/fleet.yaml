kind: cards
name: Fleet
size: mini european
template: fleet-look.yaml
cards: ships.csv
markup: rich
columns: {name: Ship}
hide: Class
