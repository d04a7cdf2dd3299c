"""Telling a game's terrains, properties and side features from the cells of its hexes."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Kind
from printkit.formats.tiles.sides import sides_kind, terrain_parts
from printkit.model.hexes import Tops
from printkit.model.look_names import STOP_NAMES, suggested_side_look
from printkit.model.names import fold
from printkit.model.problems import BadValue, Log, Place

_NUMBER = values.number(-9999, 9999)
_TOKEN_NAMES = ("roll", "number", "token", "dice", "die", "chit", "number token")
_LONGEST_BADGE = 16  # characters; longer text is a note to oneself
Cells = dict[str, Node]


class TerrainPart(NamedTuple):
    """One of a hex's terrains."""

    name: str
    sides: Node | None  # as they are typed, unless it has the whole hex or the rest of it
    place: Place


def terrains_typed(hexes: Sequence[Cells]) -> list[TerrainPart]:
    """Each terrain of each hex. With no game to say, "far north" or "sand/gravel" is one name."""
    cells = [each["terrain"] for each in hexes if "terrain" in each and not each["terrain"].blank]

    def split(cell: Node, known: Collection[str]) -> list[TerrainPart]:
        with suppress(BadValue):
            parts = terrain_parts(cell, known)
            if isinstance(cell.value, dict) or (len(parts) > 1 and any(s for _, s in parts)):
                return [TerrainPart(fold(name), sides, cell.place) for name, sides in parts]
        return []

    texts = (cell for cell in cells if isinstance(cell.value, str) and not split(cell, ()))
    whole = {fold(str(cell.value)) for cell in texts}
    found: list[TerrainPart] = []
    for cell in cells:
        if parts := split(cell, whole):
            found += parts
        elif isinstance(cell.value, str):
            found.append(TerrainPart(fold(cell.value), None, cell.place))
    return found


def faults_as(kind: Kind, cells: Iterable[Node]) -> list[tuple[Node, BadValue]]:
    """The cells that can't be read as that kind of value, each with the reason."""
    found = []
    for cell in cells:
        try:
            kind.read(cell, Log())
        except BadValue as fault:
            found.append((cell, fault))
    return found


def type_of(name: str, cells: Sequence[Node], tops: Tops, log: Log) -> str:
    """What most of a column's cells are. One slip must not turn walls or numbers into text."""
    kinds = {"sides": sides_kind(tops), "number": _NUMBER, "flag": values.FLAG}
    faults = {word: faults_as(kind, cells) for word, kind in kinds.items()}
    # A harbour is as often a hex's property, such as 3:1, as it is a side's.
    has_a_sides_name = suggested_side_look(name) not in (None, "pier")
    faulty = {id(cell) for cell, _ in faults["sides"]}
    sound = (cell for cell in cells if id(cell) not in faulty)
    # With flat tops n is a side, but in a column of yes and no it is a no.
    is_yes_or_no = not faults["flag"] and bool(faulty or not has_a_sides_name)
    names_a_side = not is_yes_or_no and any(kinds["sides"].read(cell, Log()) for cell in sound)
    sounds_like_sides = has_a_sides_name and all(faults.values())
    if not names_a_side and not sounds_like_sides:
        del faults["sides"]
    best = "sides" if sounds_like_sides else min(faults, key=lambda word: len(faults[word]))
    if len(faults[best]) * 3 > len(cells) and not sounds_like_sides:
        return "text"
    for cell, error in faults[best]:
        log.warn("bad-value", f"{name}: {error.fault}", error.remedy, cell.place)
    return best


def is_too_long(kind: str, cells: Sequence[Node]) -> bool:
    return kind == "text" and any(len(str(cell.value)) > _LONGEST_BADGE for cell in cells)


def property_keys(
    name: str,
    kind: str,
    cells: Sequence[Node],
    has_strands: bool = False,
    is_by_piers: bool = False,
) -> dict[str, str]:
    """The keys of a property whose cells are of that kind, with the badge that suits it."""
    if has_strands and name in STOP_NAMES and kind != "text":
        return {"type": kind, "badge": "stop"}
    if kind == "number" and name in _TOKEN_NAMES:
        return {"type": kind, "badge": "token"}
    if kind == "text" and is_by_piers and not is_too_long(kind, cells):
        return {"type": kind, "badge": "token"}  # a harbour's rate, such as 3:1
    return {"type": kind, "badge": "none"} if is_too_long(kind, cells) else {"type": kind}
