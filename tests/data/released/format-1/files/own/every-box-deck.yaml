kind: cards
format: 1
name: Sampler
size: 80x120mm
template: every-box.yaml
fonts: {fantasy: blocks-regular.ttf}
icons: {drop: cyan.png}
cards:
  - {name: Paid, cost: 3, colour: lime, picture: cyan.png, sign: gas, race: orc, level: 1,
     rules text: "Pay {drop} and {gem} to draw two more cards from the pile"}
  - {name: Zero, cost: 0, rare: yes, colour: lime, picture: cyan.png, sign: gold, race: orc, level: 3,
     rules text: Short, back: other-back.yaml}
  - {name: Plain, colour: red, picture: magenta.png, sign: minerals, race: undead, level: 1,
     rules text: Short, count: 2}
  - {name: Rare, rare: yes, colour: red, picture: magenta.png, sign: drop, race: human, level: 2,
     rules text: Short, back: magenta.png}
