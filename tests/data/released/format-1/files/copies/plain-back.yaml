# yaml-language-server: $schema=.schemas/template.json
# The back of any card that has none of its own. $deck is the deck's name.
# No line runs near the edge, where a printer's drift between the two sides would show.
kind: template
format: 1
size: 63x88mm
boxes:
  - {drawing: damask, colour: "#2c526d"}
  - {drawing: emblem, at: [7, 21], size: [49, 18]}
  - {shape: rectangle, at: [8, 43], size: [47, 21], fill: "#1c374c"}
  - {drawing: gilt-frame, at: [7.3, 42.3], size: [48.4, 22.4]}
  - {text: $deck, at: [12, 45.5], size: [39, 16], font: fantasy, bold: true, font_size: 16,
     colour: "#fff6dc", align: centre, valign: middle}
