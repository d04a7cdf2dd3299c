"""The words of a setup or scenario sheet: its header, and lists that run on over further pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.art.annotations import token
from printkit.formats.map.share_codes import share_code
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, Colour
from printkit.model.frozen import frozen
from printkit.model.lengths import INCH
from printkit.model.names import counted
from printkit.rules.board import Board
from printkit.rules.checks import Report
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Item, Shape
from printkit.scene.paths import line
from printkit.scene.text import Passage
from printkit.sheets.sheet import Area

_COLUMN, _GUTTER = 62.0, 4.0
_POINTS, _GAP = 8.5, 1.5
_ABOVE_HEADING = 2.0
_SYMBOL = 4.2  # the room for a player's base before a heading
_MOST_UNDER_PICTURE = 0.4  # of the page's height
_TALLEST_ENTRY = 0.25


@frozen
class Section:
    heading: str
    lines: list[str]
    colour: Colour | None = None  # of the player whom it is about


@frozen
class _Entry:
    """A heading or a line, which is never parted between columns."""

    passage: Passage
    height: float
    section: Section
    is_heading: bool


def header(board: Board, report: Report, hex_size: float, area: Area) -> tuple[list[Item], Area]:
    """The map's name and its facts, and the room that is left under them."""
    facts = []
    # A board's frame and key take room too, and its own sheets tell its size.
    if not board.map.as_board:
        width, depth = (math.ceil(side) for side in board.table_size(hex_size))
        inches = f"{math.ceil(width / INCH)} × {math.ceil(depth / INCH)} in"
        facts.append(f"Table space: {width} × {depth} mm ({inches})")
    if board.map.players:
        facts.append(counted(len(board.map.players), "player"))
    if report.spread is not None:
        facts.append(f"scores differ by {report.spread:.0%}")
    face = typeface(board.game.style.font)
    items: list[Item] = []
    top = area.y + 1
    lines = [
        (Passage(board.map.name, face, True), 22),
        (Passage(" · ".join(facts), typeface("sans")), 11),
    ]
    if not board.map.as_board and (code := share_code(board.map)):
        lines.append((_unbroken(f"Share code: {code}", area.width), 9))
    for passage, largest in lines:
        points = passage.fit(area.width, 12, largest, SMALLEST_TYPE) or SMALLEST_TYPE
        height = passage.height(points, area.width)
        items += passage.set((area.x, top, area.width, height), points, INK, align=0)
        top += height + 2.5
    return items, Area(area.x, top + 1, area.width, max(area.bottom - top - 1, 5))


def _unbroken(text: str, width: float) -> Passage:
    """The share code as text. If it must wrap, spaces replace hyphens, which PDF readers drop."""
    passage = Passage(text, typeface("sans"))
    return (
        passage if passage.width(9) <= width else Passage(text.replace("-", " "), typeface("sans"))
    )


class Legend:
    """Lists in columns. They may start at the foot of the picture's page."""

    def __init__(self, sections: Sequence[Section], area: Area) -> None:
        self._area = area
        self._count = max(1, int(area.width // _COLUMN))
        self._step = area.width / self._count
        self._width = self._step - _GUTTER
        self._entries: list[_Entry] = []
        for section in sections:
            self._entries.append(self._entry(section.heading, section, True))
            for text in section.lines:
                self._entries += self._parts(text, section)
        # The least, in steps of 2 mm, at which all of it fits at the foot.
        most, indexes = _MOST_UNDER_PICTURE * area.height, range(len(self._entries))
        least = max(_needed(self._entries, n) for n in indexes)
        tried = range(math.ceil(least), math.ceil(most), 2)
        fitting = [h for h in tried if len(self._spots(self._entries, h)) == len(self._entries)]
        self._foot = next(filter(self._keeps_players_whole, fitting), min(fitting, default=most))

    def _keeps_players_whole(self, height: float) -> bool:
        """Whether each player's lines are in one column. In the next they might be anyone's."""
        spots = zip(self._entries, self._spots(self._entries, height), strict=True)
        return all(down or each.is_heading or not each.section.colour for each, (_, down) in spots)

    def above(self, room: Area) -> Area:
        """What is left of the room if the lists start at its foot."""
        return replace(room, height=max(room.height - self._foot - 6, 5))

    def pages(self, at_foot: bool = True) -> list[list[Item]]:
        """What goes on the picture's page, and then on each further one."""
        area, entries = self._area, self._entries
        pages: list[list[Item]] = [[]]
        if at_foot:
            top = area.bottom - self._foot
            rule = Shape(line((area.x, top - 3), (area.right, top - 3)), stroke=INK, width=0.2)
            items, entries = self._fill(entries, top, self._foot)
            pages = [[rule, *items]]
        while entries:
            if not entries[0].is_heading:
                section = entries[0].section
                entries = [self._entry(f"{section.heading}, continued", section, True), *entries]
            items, entries = self._fill(entries, area.y + 1, area.height - 1)
            pages.append(items)
        return pages

    def _entry(self, text: str, section: Section, is_heading: bool) -> _Entry:
        width = self._width - self._indent(section, is_heading)
        words = (part for word in text.split(" ") for part in _broken(word, width, is_heading))
        passage = Passage(" ".join(words), typeface("sans"), is_heading)
        return _Entry(passage, passage.height(_POINTS, width) + _GAP, section, is_heading)

    def _indent(self, section: Section, is_heading: bool) -> float:
        return _SYMBOL if is_heading and section.colour else 0

    def _parts(self, text: str, section: Section) -> list[_Entry]:
        """The line as one entry or, if it is very long, as several."""
        entry = self._entry(text, section, False)
        if entry.height <= _TALLEST_ENTRY * self._area.height or len(text) < 2:
            return [entry]
        half = len(text) // 2
        cut = text.rfind(", ", 0, half) + 1 or text.rfind(" ", 0, half) + 1 or half
        return [*self._parts(text[:cut], section), *self._parts(text[cut:].lstrip(), section)]

    def _spots(self, entries: Sequence[_Entry], height: float) -> list[tuple[int, float]]:
        """Each entry's column and how far down it starts, for as many as fit."""
        spots = []
        column, used = 0, 0.0
        headings = sum(each.is_heading for each in entries)
        # Each heading starts a column, if there is one for it and one for each later heading.
        for n, entry in enumerate(entries):
            has_own = False
            if entry.is_heading:
                used += _ABOVE_HEADING if used else 0
                has_own = column + headings < self._count
                headings -= 1
            follows_heading = n > 0 and entries[n - 1].is_heading and not entry.is_heading
            if used and not follows_heading and (has_own or used + _needed(entries, n) > height):
                column, used = column + 1, 0
            if column == self._count:
                break
            spots.append((column, used))
            used += entry.height
        return spots

    def _fill(
        self, entries: Sequence[_Entry], top: float, height: float
    ) -> tuple[list[Item], list[_Entry]]:
        """What fits, and the entries left over."""
        spots = self._spots(entries, height)
        items: list[Item] = []
        for entry, (column, down) in zip(entries, spots, strict=False):
            x, y = self._area.x + column * self._step, top + down
            indent = self._indent(entry.section, entry.is_heading)
            if indent and entry.section.colour:
                items.append(token("base", entry.section.colour, (x + 1.7, y + 0.9), 3.3))
            box = x + indent, y, self._width - indent, entry.height
            items += entry.passage.set(box, _POINTS, INK, align=0)  # beside its token
        return items, list(entries[len(spots) :])


def _needed(entries: Sequence[_Entry], n: int) -> float:
    """The room that an entry needs. A heading stays with its first line."""
    return sum(each.height for each in entries[n : n + (2 if entries[n].is_heading else 1)])


def _broken(word: str, width: float, bold: bool) -> Iterator[str]:
    """The word, in pieces if it is wider than its column."""
    if len(word) < 2 or not Passage(word, typeface("sans"), bold).too_wide(_POINTS, width):
        yield word
    else:
        yield from _broken(word[: len(word) // 2], width, bold)
        yield from _broken(word[len(word) // 2 :], width, bold)
