"""What is wrong with the set on the page, each fault with the tile, hex and key that has it."""

from dataclasses import replace
from typing import Any, NamedTuple

from printkit.documents import limits
from printkit.documents.nodes import Node
from printkit.documents.schema import Key
from printkit.editor.problems import problem_json
from printkit.editor.project import Project
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.formats.plain import Plain
from printkit.formats.tiles.reading import read_tile_set
from printkit.model.hexes import touching_groups
from printkit.model.names import quoted
from printkit.model.problems import Log, Place, Problem
from printkit.model.tiles import Tile, TileSet
from printkit.rules.tile_set_checks import tile_set_problems


def set_so_far(project: Project, document: Node, log: Log) -> TileSet:
    """The set without its faulty values, which are logged. It fails only for want of a game."""
    if not isinstance(document.value, dict):
        raise Declined("This is not a tile set.")
    return read_tile_set(document, project.folder / "Untitled.yaml", project.access, log)


def has_a_shape(tile: Tile) -> bool:
    """Whether a tile that was read with faults can still be drawn."""
    places = tile.terrain
    is_joined = len(touching_groups(places)) == 1
    return is_joined and len(places) == len(tile.hexes) <= limits.TILE_HEXES


class _Spot(NamedTuple):
    tile: int | None = None  # among the set's own
    hex: int | None = None
    key: str | None = None


class _Spots:
    """The page's document has no lines, so each spot in it is given one, and found again by it."""

    def __init__(self, unsaved: Place) -> None:
        self._file = unsaved.file
        self._spots: list[_Spot] = []

    def lined(self, node: Node, spot: _Spot) -> Node:
        self._spots.append(spot)
        place = Place(self._file, len(self._spots))
        value: Any = node.value
        if isinstance(value, dict):
            value = {k: self.lined(v, spot._replace(key=spot.key or k)) for k, v in value.items()}
        elif isinstance(value, list):
            value = [self.lined(each, _entry(spot, n)) for n, each in enumerate(value)]
        return Node(value, place)

    def of(self, place: Place) -> _Spot | None:
        """None for a place in another file."""
        return self._spots[place.line - 1] if place.file == self._file and place.line else None


def _entry(spot: _Spot, number: int) -> _Spot:
    if spot == _Spot(key="tiles"):
        return _Spot(number)
    if spot.key == "hexes" and spot.tile is not None and spot.hex is None:
        return _Spot(spot.tile, number)
    return spot


def faults(project: Project, request: PageRequest) -> Plain:
    spots = _Spots(project.unsaved)
    sent = request.read(document=Key(DOCUMENT, "The set."))["document"]
    log = Log()
    with log.carrying_on():
        tile_set = set_so_far(project, spots.lined(sent, _Spot()), log)
        found = (spots.of(each.place) for each in log.problems if each.level == "error")
        faulty = {spot.tile for spot in found if spot}

        def is_sound(tile: Tile) -> bool:
            spot = spots.of(tile.place)
            return has_a_shape(tile) and not (spot and spot.tile in faulty)

        log.add(
            *tile_set_problems(replace(tile_set, tiles=tuple(filter(is_sound, tile_set.tiles))))
        )
    return {"faults": [_fault_json(project, each, spots.of(each.place)) for each in log.problems]}


def _fault_json(project: Project, problem: Problem, spot: _Spot | None) -> Plain:
    if spot is None:
        return problem_json(project, problem) | _Spot()._asdict()
    if problem.code == "duplicate-tile" and spot.tile is not None:
        spot = spot._replace(key="name")
    problem = replace(_for_the_page(problem, spot), place=project.unsaved)
    return problem_json(project, problem) | spot._asdict()


def _for_the_page(problem: Problem, spot: _Spot) -> Problem:
    """A file's remedies speak of lines, keys and commands, and the page has none of those."""
    code, key = problem.code, spot.key
    if code == "duplicate-tile" and "on line" in problem.message:
        return replace(problem, fault="Another tile has this name.", remedy="Rename one.")
    if code == "missing-key" and key == "name":
        return replace(problem, fault="This tile has no name.", remedy="Type one.")
    if code == "unknown-terrain" and key == "terrain":
        return replace(problem, remedy=f"Repaint the hex, or choose another {quoted('Game')}.")
    if code == "unknown-terrain" and key == "water":
        return replace(problem, remedy="Add it to the game, or leave this empty.")
    if code == "bad-shape" and spot.hex is not None and "apart" in problem.message:
        fault = f"Hex {spot.hex + 1} is not joined to the rest."
        return replace(problem, fault=fault, remedy="Fill the gap, or erase it.")
    return problem


ROUTES: Routes = {
    "POST /tile-faults": faults,
}
