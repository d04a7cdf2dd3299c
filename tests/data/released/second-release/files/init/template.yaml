# yaml-language-server: $schema=.schemas/template.json
# The look of the cards in deck.yaml. Each box is drawn over those before it.
# `at` is a box's top left corner and `size` its width and height, in mm.
# $name stands for the column called name in cards.csv, and so on for any column that you add.
kind: template
format: 1
size: 63x88mm
defaults: {colour: slategrey}   # for a card whose colour is left blank
boxes:
  - {shape: rectangle, fill: $colour}   # with no `at` or `size`: the whole card
  - {drawing: parchment, at: [3.5, 3.5], size: [56, 81]}
  - {shape: rectangle, at: [3.5, 3.5], size: [56, 12], fill: dark $colour}
  - {drawing: gilt-frame, at: [2.8, 2.8], size: [57.4, 82.4]}
  - {text: $name, at: [8, 5], size: [47, 9.5], font: fantasy, bold: true, font_size: 15,
     colour: white, align: centre, valign: middle}
  # For a picture of your own, add an image column and put `image: $image` in place of the drawing.
  - {drawing: emblem, colour: $colour, at: [6, 20], size: [51, 22]}
  # Text shrinks to fit its box. If it still doesn't fit, printkit says so.
  - {text: $text, at: [8, 45], size: [47, 27], font_size: 11, align: centre, valign: middle}
  - {if: cost, text: "Cost: $cost {gold}", at: [8, 74], size: [47, 6], bold: true, font_size: 12,
     align: centre, valign: middle}
