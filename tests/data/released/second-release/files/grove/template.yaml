# yaml-language-server: $schema=.schemas/template.json
# A layout made for this deck's columns. $name stands for the column called name.
# Lengths are in mm from the card's top left corner, and type sizes in points.
kind: template
format: 1
size: 63x88mm
safe_zone: 3

# A colour and a mark for each kind of card. Change them, or add a line.
by:
  type:
    Creature: {card colour: '#3a7d44', card mark: paw}
    Spell: {card colour: '#71479c', card mark: star}
    Location: {card colour: '#80563a', card mark: tower}
# For any other card.
defaults: {card colour: '#41607d', card mark: compass}

boxes:
  # The frame, the band across its top, and the white panel.
  - {shape: rectangle, fill: soft $card_colour}
  - {shape: rectangle, size: [63, 18.7], fill: $card_colour}
  - {shape: rectangle, at: [3, 14.7], size: [57, 70.3], radius: 2.5, fill: white,
     stroke: deep $card_colour, line: 0.25}
  # The title. "on" a colour is white or black, whichever reads better there.
  - {text: $name, at: [14.3, 3.4], size: [34.4, 9.5], font: fantasy, bold: true, font_size: 15,
     colour: on $card_colour, align: centre, valign: middle}
  # The badge in the corner.
  - {if: $attack, shape: rectangle, at: [3.4, 3.4], size: [9.5, 9.5], radius: 2.5, fill: white,
     stroke: deep $card_colour}
  - {text: $attack, at: [4.35, 4.35], size: [7.6, 5.32], bold: true, font_size: 15, align: centre,
     valign: middle}
  - {if: $attack, text: Attack, at: [3.4, 9.67], size: [9.5, 2.29], font_size: 6.5,
     colour: deep $card_colour, align: centre}
  # The mark, which tells kinds of card apart without colour.
  - {if: $type, drawing: mark, style: $card_mark, at: [52.6, 4.9], size: [6.5, 6.5],
     colour: on $card_colour}
  # These parts stand one below another, close up over blank cells, and shrink to fit.
  - at: [5.2, 16.9]
    size: [52.6, 65.9]
    colour: $card_colour
    stack:
      - {text: $type, pin: top, bold: true, font_size: 8.5, colour: deep $card_colour,
         align: centre, rule: beside}
      # This fills any room that is left on a card with no picture.
      - {drawing: medallion, style: $card_mark}
      - {text: $text, font_size: 12}
      - pin: bottom
        bold: true
        font_size: 13
        stats:
          - {value: $cost, label: Cost}
          - {value: $health, label: Health}
          - {value: $flying, label: Flying, flag: true}
      - {text: $number, pin: bottom, font_size: 6.5, colour: '#4d515a', align: centre}

# The same on every card, so that it gives nothing away. $deck is the deck's name.
back:
  - {drawing: trellis, colour: '#41607d'}
  - {shape: ellipse, at: [9.45, 17.75], size: [44.1, 44.1], fill: white, stroke: '#41607d',
     line: 0.6}
  - {drawing: medallion, at: [10.65, 18.95], size: [41.7, 41.7], colour: '#41607d'}
  - {shape: rectangle, at: [7.56, 58.25], size: [47.88, 12], radius: 3, fill: '#41607d',
     stroke: '#41607d'}
  - at: [8.76, 59.45]
    size: [45.48, 10.56]
    stack:
      - {text: $deck, bold: true, font_size: 15, colour: white, align: centre}
