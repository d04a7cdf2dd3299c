"""A map to a file of its own."""

from pathlib import Path

from printkit.build.saving import save
from printkit.files.paths import reference
from printkit.files.plain import plain_map
from printkit.files.reading import is_spreadsheet
from printkit.files.text_files import read_text
from printkit.files.tile_sets import built_in_name
from printkit.files.writing import new_yaml
from printkit.files.yaml_files import parse_yaml
from printkit.model.access import Access
from printkit.model.maps import Map
from printkit.model.names import fold, is_text
from printkit.model.problems import Failure, Log, Place, unusable
from printkit.model.tiles import TileSet


def check_target(path: Path, access: Access) -> None:
    """An earlier map may be replaced, but a slip of -o must not cost someone their tile set."""
    place = Place(str(path))
    if is_spreadsheet(path) or path.suffix.lower() in (".pdf", ".png", ".svg") or not path.name:
        raise unusable("bad-option", "A map is saved as YAML.", "End its name with .yaml.", place)
    if access.finds(path) and not _is_blank_or_map(path, access):
        fault = "This is already there, and is not a map."
        raise unusable("exists", fault, "Choose another name.", place)


def _is_blank_or_map(path: Path, access: Access) -> bool:
    """A file that can't be read through is not taken for a map, whatever a line of it says."""
    try:
        text = read_text(path, access)
        keys = parse_yaml(text, path, Log()).value if text.strip() else None
    except Failure:
        return False
    if not isinstance(keys, dict):
        return keys is None
    return "kind" in keys and fold(str(keys["kind"].value)) == "map"


def save_map(laid: Map, path: Path, heading: str, log: Log) -> None:
    tile_set = set_reference(laid.tile_set, path.parent)
    if not is_text(tile_set + path.stem):
        fault = "A name in the path of the map or of its set is not UTF-8, so a map can't hold it."
        raise unusable("bad-name", fault, "Rename that file or folder.", Place(str(path)))
    text = new_yaml(plain_map(laid, tile_set), heading)
    save(path.parent, [(path.name, text.encode())], log)


def set_reference(tile_set: TileSet, folder: Path) -> str:
    """What a map in that folder calls the set."""
    return built_in_name(tile_set) or reference(Path(tile_set.place.file or ""), folder)
