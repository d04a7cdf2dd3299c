# yaml-language-server: $schema=.schemas/cards.json
# A ship in each race's colour, which folds into a tent and stands on a water hex.
kind: cards
format: 1
name: Ship pawns
size: 36x112mm
template: pawn.yaml
cards:
  - {name: Human ship, race: Human, colour: "#2763b8"}
  - {name: Orc ship, race: Orc, colour: "#b92f28"}
  - {name: Undead ship, race: Undead, colour: "#7440a5"}
  - {name: Night Elf ship, race: Night Elf, colour: "#2b8a4b"}
