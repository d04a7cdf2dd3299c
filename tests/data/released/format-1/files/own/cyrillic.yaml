kind: cards
size: 2.5x3.5in
cards: cyrillic.csv
separator: semicolon
encoding: windows-1251
