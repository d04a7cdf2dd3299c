kind: tiles
name: From a workbook
tiles: book.xlsx
sheet: Planets
