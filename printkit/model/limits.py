"""How much printkit takes and makes. Each limit is above real use.

The manual lists those that a large game might meet. The longest page of a PDF is in lengths.py, and
the limits on one drop on the editor are in editor/static/files/dropped.js.
"""

from collections.abc import Iterable

from printkit.model.problems import BadValue, Failure, Place, unusable

FILE_BYTES = 50_000_000
CELL_CHARACTERS = 20_000
YAML_DEPTH = 40
YAML_VALUES = 1_000_000
PIECES = 50_000
PARTS = 200  # of a project
PART_COPIES = 999
ROWS = 100_000
WORKBOOK_CELLS = 10_000_000
UNPACKED_BYTES = 200_000_000
IMAGE_PIXELS = 80_000_000
TILE_HEXES = 12
BOARD_SIDE = 99  # columns, and rows
BOARD_LINE_STRETCH = 999  # hexes from one point of a line to the next, off the board too
TILE_COORDINATE = 99
COORDINATE = 10**15
PIPS = 99
SVG_ELEMENTS = 200_000  # counting each as often as it is used
SVG_DEPTH = 100
SVG_SECONDS = 20  # to draw one as pixels
# The search for a picture stops at these, so that a deck in a home folder costs little.
SEARCHED_FOLDERS = 2_000
SEARCHED_FILES = 50_000
BOOKLET_CHARACTERS = 500_000
BOOKLET_LINES = 10_000
BOOKLET_PAGES = 500  # of a bound PDF too
BOOKLET_DEPTH = 10  # of lists and quotes inside one another
BOOKLET_COLUMNS = 40  # of a table
GENERATED_TILES = 1000  # in one map
GENERATED_HEXES = 3000
ONLINE_PICTURE_SIDE = 4096  # pixels. Virtual tables refuse or shrink a larger picture.
BOARD_PNG_PIXELS = 150_000_000  # A0 fits at 300 dpi, and many programs open no more
MAP_PNG_SIDE = 9500  # pixels, in which the largest board's numbers can still be read
# The editor's lists stop at these, so that being started in a home folder costs little.
LISTED_DEPTH = 4
LISTED_FOLDERS = 200
LISTED_FILES = 300
LISTED_NOTES = 50  # .txt files, which are opened to see if they are boards
LISTED_PAGED = 100  # booklets and PDFs
LISTED_MEDIA = 2000  # pictures and fonts, which needn't be read to be listed
# A value over CELL_CHARACTERS is refused only if it gets used, since other programs' files hold
# whole pictures. One of this length is refused wherever it stands.
_HUGE_VALUE = 1_000_000
# The keys of the lists that hold pieces. The blank is for a file that is one list.
PIECE_LISTS = "", "cards", "tiles"


class _OverLimit(BadValue):
    """Too many entries, or too long a value."""


def parse_failure(error: BadValue, place: Place) -> Failure:
    """The failure for whatever stopped a YAML or JSON file from being parsed."""
    code = "over-limit" if isinstance(error, _OverLimit) else "syntax"
    return unusable(code, error.fault, error.remedy, place)


class SizeGuard:
    """Holds a YAML or JSON file to the limits while it is parsed. Each method raises BadValue."""

    def __init__(self) -> None:
        self.values = 0
        self._pieces = 0

    def add_value(self, depth: int, size: int = 1) -> None:
        """An alias has the size of all that it stands for."""
        if depth > YAML_DEPTH:
            fault = f"Lists are nested past the limit of {YAML_DEPTH} levels."
            raise BadValue(fault, "Remove the extra brackets or indents.")
        self.values += size
        if self.values > YAML_VALUES:
            fault = f"With any aliases written out, the file is over {YAML_VALUES:,} values."
            raise BadValue(fault, "That is the limit: split it into smaller files.")

    def check_entries(self, count: int) -> None:
        if count > ROWS:
            fault = f"The file is over the limit of {ROWS:,} rows."
            raise _OverLimit(fault, "Split it into smaller files.")

    def add_piece(self, values: Iterable[object]) -> None:
        """For a card or tile. One with a 0 may have no copies, so the build must count that."""
        self._pieces += "0" not in values
        if self._pieces > PIECES:
            fault = f"The file is over the limit of {PIECES:,} pieces."
            raise _OverLimit(fault, "Split it into smaller files.")

    def check_text(self, text: str) -> None:
        if len(text) > _HUGE_VALUE:
            fault = f"A value is over the limit of {CELL_CHARACTERS:,} characters."
            raise _OverLimit(fault, "Shorten it, or look for a quote that is never closed.")
