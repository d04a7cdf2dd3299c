"""Where the layouts and fonts that ship with printkit are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

LAYOUTS = _ROOT / "layouts"
FONTS = _ROOT / "fonts"

BUILT_INS = ("battlefield", "event-cards", "naval-cards", "reference-cards", "naval", "ship-pawns")
# Sets that go by name like those, but are not part of a bare build.
EXAMPLE_SETS = ("millbrook",)
# The game of a tile set that names none, and the set of a generated map that names none.
DEFAULT_GAME = "battlefield"
