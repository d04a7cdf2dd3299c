"""A board's `lines`: roads and their like, which run straight from each hex given to the next."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from printkit.documents.nodes import Node
from printkit.documents.schema import list_of, located, read_value
from printkit.formats.board.keys import hex_kind
from printkit.formats.game.names import known_name
from printkit.model import limits
from printkit.model.assets import Reference
from printkit.model.boards import Numbering, straight_line
from printkit.model.games import Feature, Game
from printkit.model.hexes import Hex, direction, distance
from printkit.model.look_names import LYING_LOOKS, suggested_side_look
from printkit.model.problems import Failure, Log, Phrase, Place, Words, parts_of, unusable

# For each hex, the sides on which each feature leaves it.
Ways = defaultdict[Hex, defaultdict[str, set[int]]]
_HOW_TO_CLIP = (
    "To let lines run off the board, ",
    Phrase("clip-lines", "give it clip_lines: true"),
    ".",
)


class Line(NamedTuple):
    feature: Reference
    through: tuple[tuple[Hex, Place], ...]


def read_lines(node: Node | None, numbering: Numbering, log: Log) -> Iterator[Line]:
    hexes = list_of(located(hex_kind(numbering)), "lines")
    for entry in node.as_list if node else ():
        if not isinstance(entry.value, dict):
            remedy = 'Write each as {road: ["0102", "0402"]}.'
            log.unusable("bad-value", "This line has no feature and hexes.", remedy, entry.place)
            continue
        for name, listed in entry.value.items():
            with log.carrying_on():
                through = read_value(hexes, _as_list(listed), log, name)
                _refuse_if_endless(name, through)
                yield Line(Reference(name, listed.key_place or listed.place), through)


def _refuse_if_endless(name: str, through: Iterable[tuple[Hex, Place]]) -> None:
    """A line that is clipped is followed hex by hex, however far off the board it goes."""
    most = limits.BOARD_LINE_STRETCH
    for (start, _), (end, place) in pairwise(through):
        if distance(start, end) > most:
            fault = f"This {name} runs straight for over the limit of {most} hexes."
            raise unusable("over-limit", fault, "End it on the board, or just beyond.", place)


def _as_list(node: Node) -> Node:
    """Text such as 0102-0402 0502 will do for a list."""
    if not isinstance(node.value, str):
        return node
    words = node.value.replace("-", " ").replace(",", " ").split()
    return Node([Node(word, node.place) for word in words], node.place)


def look_of(feature: Feature) -> str | None:
    return feature.look.name or suggested_side_look(feature.first_name)


def ways_of(
    lines: Iterable[Line],
    on_board: Collection[Hex],
    game: Game,
    numbering: Numbering,
    log: Log,
    is_clipped: bool = False,
    has_blank_cells: bool = False,
) -> Ways:
    """A line that leaves the board is an error, unless it `is_clipped` at the edge.

    `has_blank_cells` is as for `off_the_board`.
    """
    ways: Ways = defaultdict(lambda: defaultdict(set))
    features = {each.name: each for each in game.features}
    for line in lines:
        with log.carrying_on():
            if not (name := known_name("side feature", line.feature, features, log)):
                continue
            feature = features[name]
            if feature.along_sides or look_of(feature) in LYING_LOOKS:
                fault = f"A {name} lies along sides, and a line runs from hex to hex."
                remedy = f"Give it under hexes, as in {name}: [{game.side_names[0]}]."
                raise unusable("bad-value", fault, remedy, line.feature.place)
            if not is_clipped:
                _check_ends(line, on_board, numbering, has_blank_cells)
            for (start, _), (end, place) in pairwise(line.through):
                for at, to in pairwise(straight_line(start, end, game.tops, on_board)):
                    if to not in on_board and not is_clipped:
                        fault = f"From {numbering.number(start)} to {numbering.number(end)}, the"
                        fault += f" {name} would cross {numbering.number(to)}, which is no hex."
                        ways_out = "Add a hex to lead it round. ", *_HOW_TO_CLIP
                        raise unusable("off-board", fault, ways_out, place)
                    ways[at][name].add(direction(at, to))
                    ways[to][name].add(direction(to, at))
    return ways


def _check_ends(
    line: Line, on_board: Collection[Hex], numbering: Numbering, has_blank_cells: bool
) -> None:
    for at, place in line.through:
        if at not in on_board:
            raise off_the_board(at, on_board, numbering, place, has_blank_cells, _HOW_TO_CLIP)
    if len({at for at, _ in line.through}) == 1:
        fault = f"This {line.feature.name} goes nowhere."
        raise unusable("bad-value", fault, "Give it two hexes or more.", line.feature.place)


def off_the_board(
    at: Hex,
    on_board: Collection[Hex],
    numbering: Numbering,
    place: Place,
    has_blank_cells: bool,
    advice: Words = "",
) -> Failure:
    """A board that `has_blank_cells` is from a spreadsheet, and may be meant to reach further."""
    columns, rows = zip(*map(numbering.column_and_row, on_board or [(0, 0)]), strict=True)
    first, last = (numbering.number(numbering.at(end(columns), end(rows))) for end in (min, max))
    remedy = f"Its numbers run from {first} to {last}: the column, and then the row."
    column, row = numbering.column_and_row(at)
    if min(columns) <= column <= max(columns) and min(rows) <= row <= max(rows):
        remedy = "It is a gap in the board: name another hex, or give that one a terrain."
    elif has_blank_cells and min(column, row) >= 1 and max(column, row) <= limits.BOARD_SIDE:
        size = f"{max(column, *columns)}x{max(row, *rows)}"
        remedy += f" If the spreadsheet's blank cells reach further, give the board size: {size}."
    fault = f"The board has no hex {numbering.number(at)}."
    return unusable(
        "off-board", fault, (f"{remedy} ", *parts_of(advice)) if advice else remedy, place
    )
