# The back of every tile in a set with `back: plain`. Nothing on it tells one tile from another.
kind: template
format: 1
size: 75x87mm
boxes:
  - {drawing: damask, colour: "#2c526d"}
