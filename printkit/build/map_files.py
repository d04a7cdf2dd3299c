"""A map to a file of its own."""

import os
import re
from pathlib import Path

from printkit.build.saving import save
from printkit.files.paths import exists
from printkit.files.plain import plain_map
from printkit.files.reading import is_spreadsheet
from printkit.files.text_files import read_text
from printkit.files.tile_sets import built_in_name
from printkit.files.writing import new_yaml
from printkit.model.maps import Map
from printkit.model.problems import Log, Place
from printkit.model.tiles import TileSet


def check_target(path: Path, log: Log) -> None:
    """An earlier map may be replaced, but a slip of -o must not cost someone their tile set."""
    place = Place(str(path))
    if is_spreadsheet(path) or path.suffix.lower() in (".pdf", ".png", ".svg") or not path.name:
        log.unusable("bad-option", "A map is saved as YAML.", "End its name with .yaml.", place)
    elif exists(path):
        text = read_text(path, Log())
        if text is None or (
            text.strip() and not re.search(r"""kind["']?\s*:\s*["']?map\b""", text, re.I)
        ):
            log.unusable(
                "exists", "This is already there, and is not a map.", "Choose another name.", place
            )


def save_map(laid: Map, path: Path, heading: str, log: Log) -> bool:
    text = new_yaml(plain_map(laid, set_reference(laid.tile_set, path.parent)), heading)
    return save(path.parent, [(path.name, text.encode())], log)


def set_reference(tile_set: TileSet, folder: Path) -> str:
    """What a map in that folder calls the set."""
    return built_in_name(tile_set) or reference(Path(tile_set.place.file or ""), folder)


def reference(file: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return str(file)
