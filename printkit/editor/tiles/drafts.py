"""The set on the page, read as far as it goes, and each fault with its tile, hex and key."""

from dataclasses import replace
from functools import partial

from printkit.documents.draft import placed, read_draft
from printkit.documents.nodes import Node
from printkit.documents.schema import Key
from printkit.editor.problems import problem_json
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.workspace import UNSAVED, Workspace
from printkit.formats.plain import Plain
from printkit.formats.tiles.reading import read_tile_set
from printkit.model import limits
from printkit.model.hexes import touching_groups
from printkit.model.names import quoted
from printkit.model.problems import Log, Phrase, Place, Problem, parts_of
from printkit.model.tiles import Tile, TileSet
from printkit.rules.tile_set_checks import tile_set_problems


def set_so_far(workspace: Workspace, document: Node, log: Log) -> TileSet:
    """The set without its faulty values, which are logged. It fails only for want of a game."""
    if not isinstance(document.value, dict):
        raise Declined("This is not a tile set.")
    return read_tile_set(document, workspace.folder / "Untitled.yaml", workspace.access, log)


def has_a_shape(tile: Tile) -> bool:
    """Whether a tile that was read with faults can still be drawn."""
    places = tile.terrain
    is_joined = len(touching_groups(places)) == 1
    return is_joined and len(places) == len(tile.hexes) <= limits.TILE_HEXES


def _tile_hex_and_key(place: Place) -> tuple[int | None, int | None, str | None]:
    """The indexes of the tile and of its hex, and the key, as far as the place has them."""
    match place.key_path:
        case ("tiles", int(tile), "hexes", int(hex_index), *rest):
            return tile, hex_index, str(rest[0]) if rest else None
        case ("tiles", int(tile), *rest):
            return tile, None, str(rest[0]) if rest else None
        case (str(key), *_):
            return None, None, key
    return None, None, None


def _token_of(place: Place) -> str | None:
    """The property of the set's tokens that the place is in, if any."""
    match place.key_path:
        case ("tokens", str(name), *_):
            return name
    return None


def faults(workspace: Workspace, request: PageRequest) -> Plain:
    sent = request.read(document=Key(DOCUMENT, "The set."))["document"]
    draft = read_draft(placed(sent, workspace.folder / UNSAVED), partial(set_so_far, workspace))
    problems = list(draft.problems)
    if tile_set := draft.content:
        faulty = {_tile_hex_and_key(each.place)[0] for each in problems if each.level == "error"}

        def is_sound(tile: Tile) -> bool:
            is_faulty = tile.place.is_in_draft and _tile_hex_and_key(tile.place)[0] in faulty
            return has_a_shape(tile) and not is_faulty

        sound = tuple(filter(is_sound, tile_set.tiles))
        problems += tile_set_problems(replace(tile_set, tiles=sound))
    return {"faults": [_fault_json(workspace, each) for each in dict.fromkeys(problems)]}


def _fault_json(workspace: Workspace, problem: Problem) -> Plain:
    tile, hex_index, key = _tile_hex_and_key(problem.place)
    if problem.code == "duplicate-tile" and tile is not None:
        key = "name"
    if problem.place.is_in_draft:
        problem = _for_the_page(problem, hex_index, key)
    where = {"tile": tile, "hex": hex_index, "key": key, "token": _token_of(problem.place)}
    return problem_json(workspace, problem) | where


def _for_the_page(problem: Problem, hex_index: int | None, key: str | None) -> Problem:
    """A file's remedies speak of lines, keys and commands, and the page has none of those."""
    code = problem.code
    if code == "missing-key" and key == "name":
        return replace(problem, fault="This tile has no name.", remedy="Type one.")
    if code == "unknown-terrain" and key == "terrain":
        return replace(problem, remedy=f"Repaint the hex, or choose another {quoted('Game')}.")
    if code == "unknown-tile" and key == "back":
        return replace(problem, remedy=f"Choose another {quoted('Back')}.")
    if code == "unknown-terrain" and key == "water":
        return replace(problem, remedy="Add it to the game, or leave this empty.")
    phrases = [part.key for part in parts_of(problem.remedy) if isinstance(part, Phrase)]
    if "join-hex" in phrases and hex_index is not None:
        fault = f"{problem.subject}: Hex {hex_index + 1} is not joined to the rest."
        return replace(problem, fault=fault)
    return problem


ROUTES: Routes = {
    "POST /tile-faults": faults,
}
