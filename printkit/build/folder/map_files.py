"""A map to a file of its own."""

import re
from pathlib import Path

from printkit.build.folder.replacing import another_place, save_sealed
from printkit.documents.edit.writing import new_yaml
from printkit.documents.paths import reference
from printkit.documents.text_files import read_text
from printkit.documents.yaml_files import parse_yaml
from printkit.formats.plain import plain_map
from printkit.formats.tiles.reading import built_in_name
from printkit.model.access import ANYTHING
from printkit.model.maps import Map, Player
from printkit.model.names import fold, is_text
from printkit.model.problems import Failure, Log, Place, answer, question, unusable
from printkit.model.tiles import TileSet
from printkit.tables.reading import is_spreadsheet

_ORIGIN = re.compile(r"# (Generated(?: for (\d{1,3}) players?)? from seed .+\.)\n")


def check_target(path: Path, force: bool, setting: str = "output") -> None:
    """Finds a slip before the search for a map begins. `setting` is what gave the path."""
    place = Place(str(path))
    if is_spreadsheet(path) or path.suffix.lower() in (".pdf", ".png", ".svg") or not path.name:
        raise unusable("bad-option", "A map is saved as YAML.", "End its name with .yaml.", place)
    if not force and ANYTHING.finds(path) and not _is_blank_or_map(path):
        answers = another_place(path, setting, path.suffix), answer("replace it", "force")
        raise question("exists", "This is already there, and is not a map.", answers, place)


def _is_blank_or_map(path: Path) -> bool:
    """A file that can't be read through is not taken for a map, whatever a line of it says."""
    try:
        text = read_text(path, ANYTHING)
        keys = parse_yaml(text, path, Log()).value if text.strip() else None
    except Failure:
        return False
    if not isinstance(keys, dict):
        return keys is None
    return "kind" in keys and fold(str(keys["kind"].value)) == "map"


def save_map(laid: Map, path: Path, log: Log, force: bool, setting: str = "output") -> None:
    tile_set = set_reference(laid.tile_set, path.parent)
    if not is_text(tile_set + path.stem):
        fault = "A name in the path of the map or of its set is not UTF-8, so a map can't hold it."
        raise unusable("bad-name", fault, "Rename that file or folder.", Place(str(path)))
    data = new_yaml(plain_map(laid, tile_set), laid.origin).encode()
    elsewhere = another_place(path, setting, path.suffix)
    replaced: set[str] = set()

    def is_unedited(old: bytes) -> bool:
        code = _code_if_as_generated(path, old)
        replaced.update([code] if code else [])
        return bool(code)

    save_sealed(path, data, "map", log, force, elsewhere, is_unedited=is_unedited)
    for code in replaced:
        fact = f"This replaced a map that an earlier printkit generated. Its share code is {code}."
        log.note("replaced-map", fact, Place(str(path)))


def _code_if_as_generated(path: Path, data: bytes) -> str | None:
    """The share code of a map that an earlier release generated, if it shows no sign of an edit.

    Such a map has no seal, so a slight edit may pass. The code then gives the map back.
    """
    from printkit.formats.map.share_codes import share_code
    from printkit.formats.sources import open_map
    from printkit.generate.maps import could_be_generated

    text = data.decode(errors="replace")
    found = _ORIGIN.match(text)
    if not found:
        return None
    try:
        old = open_map(str(path), ANYTHING, Log())
    except Failure:
        return None
    seats = zip(old.tile_set.game.seats[: int(found[2] or 0)], old.players, strict=False)
    players = tuple(Player(seat.name, player.base) for seat, player in seats)
    usual = Map("", old.tile_set, old.tiles, old.water, players, ordered=old.ordered)
    written = new_yaml(plain_map(usual, set_reference(old.tile_set, path.parent)), found[1])
    code = share_code(old)
    return code if code and text == written and could_be_generated(usual) else None


def set_reference(tile_set: TileSet, folder: Path) -> str:
    """What a map in that folder calls the set."""
    return built_in_name(tile_set) or reference(Path(tile_set.place.file or ""), folder)
