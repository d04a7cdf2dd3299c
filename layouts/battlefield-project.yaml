# All of the hex battlefield for StarCraft: The Board Game, in one PDF.
kind: project
format: 1
name: The hex battlefield
credit: "Eric Pietrocupo’s unofficial variant for StarCraft: The Board Game"
parts:
  - summaries/battlefield-rules.md
  - battlefield
  - event-cards
  - {file: reference-cards, only: battlefield}
