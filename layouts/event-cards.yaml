# Replacements for the four events that speak of space routes. Each goes in the sleeve in front
# of its original. How many copies the boxed deck has is unknown: change `count` to match yours.
kind: cards
format: 1
name: Replacement events
credit: "Eric Pietrocupo’s unofficial variant for StarCraft: The Board Game"
size: 56x87mm
template: event
cards:
  - &event
    name: Emergency Rerouting
    count: 2
    picture: rerouting
    colour: "#57d8f5"
    kind: REPLACEMENT EVENT
    footer: Sleeve in front of the original card
    text: |
      **Choose one:**
      • Move two unloaded transports to other tiles, however far away.
      • Gain one free transport on a tile that holds your units.
  - <<: *event
    name: Stellar Maelstrom
    picture: maelstrom
    colour: "#e79bf5"
    text: |
      Choose a tile.
      **Destroy every transport** on it.
  - <<: *event
    name: Invasion Preparation
    picture: invasion
    colour: "#ffb45e"
    text: |
      **Choose one:**
      • Gain one free transport on each of two different tiles.
      • Use the original’s other option:
    write_in: Copy it here once, before sleeving.
  - <<: *event
    name: Navigation Error
    picture: off-course
    colour: "#6ee8c0"
    text: Gain **one free transport** on a tile that holds your units.
