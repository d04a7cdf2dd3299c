# All of the naval units for WarCraft: The Board Game, in one PDF.
kind: project
format: 1
name: Naval units
credit: "Toco’s unofficial variant for WarCraft: The Board Game"
parts:
  - summaries/naval-rules.md
  - naval
  - naval-cards
  - ship-pawns
  - {file: reference-cards, only: naval}
