"""Changing a board's keys as a person would: terrain in its rows, and the rest by hex number.

The keys are plain data as they were typed, and needn't be valid. What an edit doesn't bear on
stays as it is.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from printkit.documents.edit.data import woven
from printkit.documents.nodes import node_of
from printkit.documents.schema import Kind
from printkit.formats.board.keys import BOARD_KEYS, hex_kind
from printkit.formats.board.lines import read_lines
from printkit.formats.board.sign_rows import SignRows
from printkit.formats.plain import Plain
from printkit.formats.tiles.sides import TypedSides, sides_kind, strand_words
from printkit.model import limits
from printkit.model.boards import Numbering, straight_line
from printkit.model.hexes import DIRECTIONS, Hex, Tops, direction, opposite, shifted
from printkit.model.look_names import BLANK_LOOK
from printkit.model.names import fold
from printkit.model.problems import NOWHERE, Failure, Log

Side = tuple[Hex, int]
Step = frozenset[Hex]  # of a line: two hexes that touch


def listed(value: Any) -> list[Any]:
    """A lone entry stands for a list of one."""
    return value if isinstance(value, list) else [value] if value else []


def records(keys: Plain, key: str) -> list[Plain]:
    return [each for each in listed(keys.get(key)) if isinstance(each, dict)]


def read_or(kind: Kind, typed: Any, otherwise: Any = None) -> Any:
    try:
        return kind.read(node_of(typed, NOWHERE), Log()) if typed else otherwise
    except Failure:
        return otherwise


def numbering_of(keys: Plain, tops: Tops) -> Numbering:
    style, shift = (
        read_or(BOARD_KEYS[name].kind, keys.get(name), BOARD_KEYS[name].default)
        for name in ("numbering", "shifted")
    )
    return Numbering(style, tops, shift)


class TypedBoard:
    """It changes the keys that it is given. `finished` has them once all edits are made."""

    def __init__(self, keys: Plain, tops: Tops, has_rows: bool = False) -> None:
        """A board with neither rows nor a size lists every hex, unless it `has_rows` from now."""
        self._keys, self._order = keys, list(keys)
        self.numbering = numbering_of(keys, tops)
        self._a_hex = hex_kind(self.numbering)
        has_rows = has_rows or bool(keys.get("rows") or keys.get("size"))
        self._rows = SignRows(keys) if has_rows else None
        self._listed = list(listed(keys.get("hexes")))
        self._entries: defaultdict[Hex, list[Plain]] = defaultdict(list)
        self._emptied: set[int] = set()
        for entry in records(keys, "hexes"):
            if at := self.hex_of(entry.get("hex") or entry.get("at")):
                self._entries[at].append(entry)
        cells = self._rows.cells() if self._rows else ()
        self.hexes = {self.numbering.at(*cell) for cell in cells} if has_rows else {*self._entries}

    def hex_of(self, typed: Any) -> Hex | None:
        at: Hex | None = read_or(self._a_hex, typed)
        return at

    def number(self, at: Hex) -> str | list[int]:
        """A line that is clipped may end where no number reaches."""
        number = self.numbering.number(at)
        return number if self.numbering.find(number) == at else list(at)

    def finished(self) -> Plain:
        keys = self._keys
        if self._rows:
            self._rows.write()
        self._put("hexes", [each for each in self._listed if id(each) not in self._emptied])
        kept = [key for key in self._order if key in keys]
        return {key: keys[key] for key in woven(kept, (key for key in BOARD_KEYS if key in keys))}

    def _put(self, key: str, entries: list[Any]) -> None:
        if entries == listed(self._keys.get(key)):
            return
        if entries:
            self._keys[key] = entries
        else:
            del self._keys[key]

    # What is on a hex.

    def paint(self, hexes: Iterable[Hex], terrain: Any) -> None:
        """Whatever else is on those hexes stays."""
        for at in filter(self.hexes.__contains__, hexes):
            if self._rows:
                self.set_key(at, "terrain", None)
                self._rows.put(self.numbering.column_and_row(at), terrain)
            else:
                self.set_key(at, "terrain", None if terrain == self._usual_terrain else terrain)

    @property
    def _usual_terrain(self) -> Any:
        return self._keys.get("terrain") or BLANK_LOOK

    def set_key(self, at: Hex, key: str, value: Any) -> None:
        """Without a value, the key is taken out."""
        self._spell_out_sign(at)
        holders = [entry for entry in self._entries[at] if key in entry]
        if value:
            for entry in holders or [self._entry(at)]:
                entry[key] = value
            return
        for entry in holders:
            del entry[key]
            if self._rows and len(entry) == 1:
                self._entries[at] = [each for each in self._entries[at] if each is not entry]
                self._emptied.add(id(entry))

    def _value(self, at: Hex, key: str) -> Any:
        of_sign = self._rows.keys_at(self.numbering.column_and_row(at)) if self._rows else {}
        return next((each[key] for each in (*self._entries[at], of_sign) if each.get(key)), None)

    def _entry(self, at: Hex) -> Plain:
        if not self._entries[at]:
            self._entries[at].append({"hex": self.number(at)})
            self._listed += self._entries[at]
        return self._entries[at][0]

    def _spell_out_sign(self, at: Hex) -> None:
        """A sign may give more than a terrain. The hex gets those keys as its own, to change."""
        cell = self.numbering.column_and_row(at)
        if self._rows and len(keys := self._rows.keys_at(cell)) > 1:
            self._rows.put(cell, keys.pop("terrain"))
            for key, value in keys.items():
                self._entry(at)[key] = self._value(at, key) or value

    # Its shape.

    def add(self, hexes: Iterable[Hex], terrain: Any = None) -> None:
        """Those that no number reaches are left out."""
        before, least = set(self.hexes), 1 if self._rows else 0
        for at in hexes:
            cell = self.numbering.column_and_row(at)
            if at in self.hexes or min(cell) < least or max(cell) > limits.BOARD_SIDE:
                continue
            self.hexes.add(at)
            if self._rows:
                self._rows.put(cell, terrain or self._usual_terrain)
            else:
                self._entry(at)
                self.paint([at], terrain or self._usual_terrain)
        self._keep_lines(lambda name, step: True, before)

    def erase(self, hexes: Iterable[Hex]) -> None:
        """What stands on them goes too, and lines end beside them."""
        before, gone = set(self.hexes), self.hexes.intersection(hexes)
        self.hexes -= gone
        for at in gone:
            self._emptied.update(map(id, self._entries.pop(at, ())))
            if self._rows:
                self._rows.put(self.numbering.column_and_row(at), None)
        self._keep_lines(lambda name, step: gone.isdisjoint(step), before)
        for player in records(self._keys, "players"):
            if self.hex_of(player.get("base")) in gone:
                del player["base"]
        for key in ("forces", "laid"):
            lost = [e for e in records(self._keys, key) if self.hex_of(e.get("at")) in gone]
            self._put(key, [each for each in listed(self._keys.get(key)) if each not in lost])

    def resize(self, across: int, down: int) -> None:
        """Columns come and go on the right, and rows at the foot. Gaps stay."""
        cells = {at: self.numbering.column_and_row(at) for at in self.hexes}
        right, foot = (max(axis) for axis in zip((0, 0), *cells.values(), strict=True))
        wanted = ((c, r) for r in range(1, down + 1) for c in range(1, across + 1))
        self.add(self.numbering.at(c, r) for c, r in wanted if c > right or r > foot)
        self.erase(at for at, (c, r) in cells.items() if c > across or r > down)
        if self._rows:
            self._rows.resize(across, down)

    # Features.

    def draw_line(self, feature: str, path: Sequence[Hex]) -> None:
        """Only the steps that are on the board, and that no line of that feature has yet."""
        drawn = {
            frozenset(step)
            for entry in records(self._keys, "lines")
            for name, typed in entry.items()
            if fold(name) == feature
            for step in pairwise(self._path(typed, self.hexes))
        }
        runs = self._runs(path, lambda step: step <= self.hexes and step not in drawn)
        self._put("lines", [*listed(self._keys.get("lines")), *({feature: run} for run in runs)])

    def draw_sides(self, feature: str, sides: Iterable[Side]) -> None:
        """A side goes under one of its two hexes: the one that has an entry, if either has."""
        for side in sides:
            both = self._both_hexes(side)
            if both and not any(way in self._sides(at, feature).ways for at, way in both):
                at, way = max(both, key=lambda each: bool(self._value(each[0], feature)))
                given = self._sides(at, feature)
                self._set_sides(at, feature, replace(given, plain=given.plain | {way}).strands())

    def rub_out(self, feature: str, sides: Collection[Side]) -> None:
        """Takes the feature off those sides, whether a line or a hex's entry has it there."""
        steps = {frozenset([at, shifted(at, DIRECTIONS[way])]) for at, way in sides}
        self._keep_lines(lambda name, step: name != feature or step not in steps, self.hexes)
        for at, way in (each for side in sides for each in self._both_hexes(side)):
            if way in (given := self._sides(at, feature)).ways:
                self._set_sides(at, feature, [strand - {way} for strand in given.strands()])

    def _both_hexes(self, side: Side) -> list[Side]:
        at, way = side
        both = side, (shifted(at, DIRECTIONS[way]), opposite(way))
        return [each for each in both if each[0] in self.hexes]

    def _sides(self, at: Hex, feature: str) -> TypedSides:
        kind = sides_kind(self.numbering.tops)
        sides: TypedSides = read_or(kind, self._value(at, feature), TypedSides())
        return sides

    def _set_sides(self, at: Hex, feature: str, strands: Iterable[frozenset[int]]) -> None:
        self.set_key(at, feature, strand_words(list(filter(None, strands)), self.numbering.tops))

    def _path(self, typed: Any, among: Collection[Hex]) -> list[Hex]:
        """Every hex of a line, or none if it has a fault."""
        lines = read_lines(node_of({"line": typed}, NOWHERE), self.numbering, log := Log())
        ends = [at for line in lines for at, _ in line.through]
        legs = (straight_line(a, b, self.numbering.tops, among)[1:] for a, b in pairwise(ends))
        return [] if log.errors else ends[:1] + [at for leg in legs for at in leg]

    def _runs(self, path: Sequence[Hex], keeps: Callable[[Step], bool]) -> Iterator[list[Any]]:
        """Each unbroken part of the path, by the numbers of its ends and its bends."""
        for is_kept, group in groupby(pairwise(path), lambda step: keeps(frozenset(step))):
            if is_kept:
                steps = list(group)
                run = [steps[0][0], *(to for _, to in steps)]
                yield list(map(self.number, self._bends(run)))

    def _bends(self, run: list[Hex]) -> list[Hex]:
        bends, start = [run[0]], 0
        for end in range(2, len(run)):
            straight = straight_line(run[start], run[end], self.numbering.tops, self.hexes)
            if straight != run[start : end + 1]:
                start = end - 1
                bends.append(run[start])
        return [*bends, run[-1]]

    def _keep_lines(self, keeps: Callable[[str, Step], bool], before: Collection[Hex]) -> None:
        """Cuts the other steps out. `before` are the hexes that the lines were drawn among.

        Where a line could go either way it goes by which hexes there are, so one that would move
        is given a bend that holds it in place.
        """
        lines: list[Any] = []
        for entry in listed(self._keys.get("lines")):
            whole, parts = entry, []
            for name, typed in entry.items() if isinstance(entry, dict) else ():
                path = self._path(typed, before)
                kept = {s for s in map(frozenset, pairwise(path)) if keeps(fold(name), s)}
                if kept != set(map(frozenset, pairwise(self._path(typed, self.hexes)))):
                    whole = {key: each for key, each in whole.items() if key != name}
                    parts += [{name: run} for run in self._runs(path, kept.__contains__)]
            lines += [whole, *parts] if whole else parts
        self._put("lines", lines)


def sides_crossed(path: Sequence[Hex]) -> list[Side]:
    return [(at, direction(at, to)) for at, to in pairwise(path)]
