"""Text Mapper's files: a line for each hex, such as 0104 mountain "Old Mine", and for each road."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from printkit.documents.nodes import Node, node_of
from printkit.model.boards import Numbering
from printkit.model.look_names import LYING_LOOKS, SETTLEMENT_ICONS, hint_in, suggested_side_look
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Log, Place

# Its column, its row and perhaps its level, with full stops between them if they are long.
_POINT = r"(-?\d{2,9})\.(-?\d{2,9})(?:\.(\d{2,9}))?|(-?\d\d)(-?\d\d)(\d\d)?"
_HEX = re.compile(rf"(?P<point>{_POINT})(?P<rest>[ \t]+[^,;\t].*|)", re.ASCII)
_LINE = re.compile(rf"(?P<cells>(?:{_POINT})(?:-(?:{_POINT}))+)\s+(?P<rest>\S.*)", re.ASCII)
_STYLE = re.compile(
    r"\S+\s+(path|attributes|lib|xml)\s|(include|text|glow|label|url|option)\s|<.*>\s*$"
)
_UNDRAWN = re.compile(r"(other|license)\s")
_LABEL = re.compile(r'["“]([^"“”]*)["”]')
# The colours that its usual sets of symbols add to the web's.
_COLOURS = ("soil", "dust", "sand", "rock", "dry", "poisoned", "shadow")


def _statements(text: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return ((number, line) for number, line in lines if line and not line.startswith("#"))


def is_text_mapper(text: str) -> bool:
    """A list of cards may start with numbers too, but doesn't go on with terrains."""
    hexes, others, strangers = [], 0, 0
    for _, line in _statements(text[:100_000]):
        if found := _HEX.fullmatch(line):
            hexes.append(_words(found["rest"]))
        elif _LINE.fullmatch(line) or _STYLE.match(line) or _UNDRAWN.match(line):
            others += 1
        elif not hexes and not others:
            return False
        else:
            strangers += 1
    hints = [hint_in(words[0]) for words in hexes[:200] if words]
    familiar = sum(bool(hint.look or hint.colour) for hint in hints)
    return len(hexes) > strangers and (others > strangers or 2 * familiar > len(hexes[:200]))


def _words(rest: str) -> list[str]:
    """The words before any label or setting."""
    words = re.split(r'["“]|\S+=', rest)[0].split()
    return [fold(re.sub("[-_]", " ", word)) for word in words if not word.isdecimal()]


def _is_a_colour(word: str) -> bool:
    plain = re.sub("^(light|dark|pale) ", "", word)
    return plain in _COLOURS or all(
        hint_in(part).colour and not hint_in(part).look for part in plain.split()
    )


def board_keys(text: str, path: Path, log: Log) -> Node:
    """The same as the keys of a board's file."""
    drawing = _Drawing(log)
    with log.stage():
        for number, line in _statements(text):
            drawing.read(line, Place(str(path), number))
    place = Place(str(path), 1)
    if drawing.undrawn:
        what = (f"{kind} ({listing(names)})" for kind, names in drawing.undrawn.items())
        log.note("not-drawn", f"printkit doesn't draw this file's {listing(what)}.", place)
    rules = {
        "tops": "flat",
        "terrains": {name: {} for name in drawing.terrains},
        "properties": drawing.properties,
        "sides": drawing.features,
    }
    keys = {
        "kind": Node("board", place),
        "clip_lines": Node("true", place),
        "rules": node_of(rules, place),
        "hexes": Node(list(drawing.hexes.values()), place),
        "lines": Node(drawing.lines, place),
    }
    return Node(keys, place)


@dataclass
class _Drawing:
    """What the file has said so far, in the keys of a board and of its game."""

    log: Log
    hexes: dict[tuple[int, int], Node] = field(default_factory=dict)
    lines: list[Node] = field(default_factory=list)
    terrains: dict[str, None] = field(default_factory=dict)
    properties: dict[str, object] = field(default_factory=dict)
    features: dict[str, object] = field(default_factory=dict)
    undrawn: defaultdict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))

    def read(self, line: str, place: Place) -> None:
        if found := _HEX.fullmatch(line):
            if cells := self._cells(found["point"]):
                self._hex(cells[0], found["rest"], place)
        elif found := _LINE.fullmatch(line):
            if cells := self._cells(found["cells"]):
                self._line(cells, found["rest"], place)
        elif _UNDRAWN.match(line):
            self.undrawn["own shapes and text"][f"line {place.line}"] = None
        elif not _STYLE.match(line):
            fault = f"{quoted(line)} is neither a hex nor a line."
            remedy = (
                'Write one as 0104 mountain "Old Mine" or as 0102-0402 road, or start it with #.'
            )
            self.log.unusable("bad-value", fault, remedy, place)

    def _cells(self, text: str) -> list[tuple[int, int]]:
        """Their columns and rows, or none if they are on another level."""
        found = [
            [int(each or 0) for each in (point.groups()[:3] if point[1] else point.groups()[3:])]
            for point in re.finditer(rf"(?:{_POINT})(?:-|$)", text)
        ]
        if levels := [level for _, _, level in found if level]:
            self.undrawn["other levels"][f"{levels[0]:02}"] = None
            return []
        return [(column, row) for column, row, _ in found]

    def _hex(self, cell: tuple[int, int], rest: str, place: Place) -> None:
        if not all(0 <= each <= 99 for each in cell):
            fault = "Column {} and row {} is past the limit of a board's numbers.".format(*cell)
            self.log.unusable("over-limit", fault, "Number the hexes from 0000 to 9999.", place)
            return
        before = self.hexes.get(cell)
        keys = dict(before.value) if before and isinstance(before.value, dict) else {}
        words = _words(rest)
        named = [word for word in words if not _is_a_colour(word)] or words[:1]
        if named and "terrain" not in keys:
            keys["terrain"] = Node(named.pop(0), place)
            self.terrains[str(keys["terrain"].value)] = None
        for word in named:
            if icon := SETTLEMENT_ICONS.get(hint_in(word).look):
                self.properties[word] = {"type": "flag", "icon": icon}
                keys[word] = Node("true", place)
            else:
                self.undrawn["symbols"][word] = None
        if label := _LABEL.search(re.sub(r'\S+="[^"]*"', "", rest)):
            # What follows a bar is the page that the label links to.
            keys["label"] = Node(label[1].partition("|")[0], place)
        self.hexes[cell] = Node(keys | {"hex": Node("{:02}{:02}".format(*cell), place)}, place)

    def _line(self, cells: list[tuple[int, int]], rest: str, place: Place) -> None:
        if any(abs(each) > 200 for cell in cells for each in cell):
            fault = "This line goes far past the limit of a board's numbers."
            self.log.unusable("over-limit", fault, "End it just beyond the edge.", place)
            return
        name = next(iter(_words(rest)), "line")
        self.features[name] = {"look": "line"} if suggested_side_look(name) in LYING_LOOKS else {}
        if label := _LABEL.search(rest):
            self.undrawn["names of lines"][quoted(label[1])] = None
        through = [Numbering().at(*cell) for cell in cells]
        self.lines.append(node_of({name: through}, place))
