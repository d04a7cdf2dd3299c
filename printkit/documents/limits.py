"""How much input printkit takes. Each limit is far above real use, and the manual lists them."""

FILE_BYTES = 50_000_000
CELL_CHARACTERS = 20_000
YAML_DEPTH = 40
YAML_VALUES = 1_000_000
PIECES = 50_000
ROWS = 100_000
WORKBOOK_CELLS = 10_000_000
UNPACKED_BYTES = 200_000_000
IMAGE_PIXELS = 80_000_000
TILE_HEXES = 12
TILE_COORDINATE = 99
COORDINATE = 10**15
PIPS = 99
SVG_ELEMENTS = 200_000  # counting each as often as it is used
SVG_DEPTH = 100
