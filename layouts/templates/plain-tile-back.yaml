# The back of every tile in a set with `back: plain`. Nothing on it tells one tile from another,
# or which way up a tile is.
kind: template
format: 1
size: 75x86.6mm
boxes:
  - {shape: rectangle, fill: "#23485f"}
  - {drawing: rosette, style: fitted, colour: "#23485f"}
