"""The title of a tile set that gives itself no name."""

import re
from pathlib import Path

from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.names import fold

_GENERIC = re.compile(r"(hex(es)?|tiles?|map|sheet|book|data|untitled|game|rules)[\W\d_]*")


def usual_title(path: Path, game: str = "", folder: str = "") -> str:
    """The file's name or, if that says nothing, its game's or else its folder's.

    A built-in game's name is passed over, since the built-in tiles have that title.
    """
    names = path.stem, "" if fold(game) in BUILT_IN_GAMES else game, folder
    return next((name for name in names if name and not _GENERIC.fullmatch(fold(name))), path.stem)
