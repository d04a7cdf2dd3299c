# yaml-language-server: $schema=.schemas/cards.json
# A deck of cards.  Print it with: printkit build deck.yaml
kind: cards
format: 1
name: Omens
size: poker               # or bridge, tarot, mini american, 60x90mm, ...
template: template.yaml   # where each column goes on a card; or basic, the built-in one
cards: cards.csv          # open it in any spreadsheet program: one card a row
