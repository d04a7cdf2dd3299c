kind: cards
size: bridge
cards: book.xlsx
sheet: Omens
back: magenta.png
