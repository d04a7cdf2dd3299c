"""How much input printkit takes. Each limit is far above real use, and the manual lists them."""

FILE_BYTES = 50_000_000
CELL_CHARACTERS = 20_000
YAML_DEPTH = 40
YAML_VALUES = 1_000_000
PIECES = 50_000
IMAGE_PIXELS = 80_000_000
TILE_HEXES = 12
COORDINATE = 10**15
