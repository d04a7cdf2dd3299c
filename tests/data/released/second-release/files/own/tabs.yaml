kind: cards
template: auto
cards: tabs.xlsx
sheet: [Events, Items]
columns: {count: Qty}
by: {sheet: {Events: {colour: navy}}}
