"""The pieces that `only` picks: by name, pattern, number, condition or game."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from printkit.build.options import Options
from printkit.formats.sources import Content
from printkit.model.cards import Card, Deck, column_name
from printkit.model.conditions import parse_condition
from printkit.model.maps import Map
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import BadValue, Log, Mention
from printkit.model.tile_copies import pieces_used
from printkit.model.tiles import WATER, Tile, TileHex

_RANGE = re.compile(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?")
_GAME = "game"  # the column whose values pick cards with no condition around them


@dataclass(frozen=True)
class _Candidate:
    """A tile or a card. A tile has a row of cells for each of its hexes."""

    name: str
    rows: Sequence[Mapping[str, str]]
    number: int | None = None
    other_names: tuple[str, ...] = ()


Test = Callable[[_Candidate], bool]


class Picker:
    """Reads the entries of `only` against all of a build's sources, and reports any in vain."""

    def __init__(self, contents: Sequence[Content], options: Options) -> None:
        self._options = options
        picked_from = contents if options.only else ()
        self._all = [each for content in picked_from for each in _candidates(content, options)]
        self._names = {fold(each.name) for each in self._all}
        self._games = _games(self._all)
        # Whole names are looked up rather than tested, since the editor may give thousands.
        self._named = self._names.intersection(map(fold, options.only))
        rules = (wanted for wanted in options.only if fold(wanted) not in self._named)
        self._tests = {wanted: self._test(wanted) for wanted in rules}

    def _test(self, wanted: str) -> Test:
        text = fold(wanted)
        if found := _RANGE.fullmatch(text):
            low, high = sorted([int(found[1]), int(found[2] or found[1])])
            return lambda each: each.number is not None and low <= each.number <= high
        if text in self._games:
            return lambda each: any(fold(row[_GAME]) == text for row in each.rows)
        if re.search("[=<>]", text):
            with suppress(BadValue):
                condition = parse_condition(wanted)
                # A source with no such column would otherwise meet "type != Spell" whole.
                return lambda each: any(
                    condition.column in row and condition.holds(row) for row in each.rows
                )
        pattern = text.replace("[", "[[]")
        return lambda each: any(
            fnmatchcase(fold(name), pattern) for name in (each.name, *each.other_names)
        )

    def report_unmatched(self, log: Log) -> None:
        for wanted, test in self._tests.items():
            if not any(map(test, self._all)):
                fault, remedy = self._why_none(wanted)
                log.unusable("unknown-piece", (Mention("only"), f": {fault}"), remedy)

    def _why_none(self, wanted: str) -> tuple[str, str]:
        numbers = [each.number for each in self._all if each.number is not None]
        if _RANGE.fullmatch(fold(wanted)) and numbers:
            remedy = f"They run from {min(numbers)} to {max(numbers)}."
            return f"no card being printed has the number {wanted}.", remedy
        if re.search("[=<>]", wanted):
            with suppress(BadValue):
                column = parse_condition(wanted).column
                rows = [row for each in self._all for row in each.rows]
                if values := [row[column] for row in rows if row.get(column)]:
                    value = re.split("[=<>]+", wanted, maxsplit=1)[1]
                    return f"nothing being printed has {quoted(wanted)}.", suggestion(value, values)
                columns = (name for row in rows for name in row)
                return f"there is no column {quoted(column)}.", suggestion(column, columns)
        return f"nothing being printed is named {quoted(wanted)}.", self._in_place_of(wanted)

    def _in_place_of(self, name: str) -> str:
        """The remedy for a name that no piece has: it may be a cell's value, or a game."""
        text = fold(name).strip("* ")
        cells = (cell for each in self._all for row in each.rows for cell in row.items())
        for column, value in cells:
            if text and column != "name" and fold(value) == text:
                return f"To pick by a column, write {quoted(f'{column} = {value}')}."
        remedy = suggestion(name, (each.name for each in self._all))
        if self._games:
            games = listing(map(quoted, self._games), "or")
            return f"{remedy} For one game's cards, write {games}."
        return remedy

    def narrowed(self, content: Content) -> tuple[Content, Options]:
        """The content and the options, such that `Options.wants` is true of just those picked."""
        if not self._options.only:
            return content, self._options
        if isinstance(content, Deck):
            # Two cards may share a name, and differ in their numbers or cells.
            pairs = zip(content.cards, _cards(content), strict=True)
            content = replace(
                content, cards=tuple(card for card, each in pairs if self._picks(each))
            )
            names = [card.name for card in content.cards]
        else:
            names = [each.name for each in _candidates(content, self._options) if self._picks(each)]
        # No piece has a blank name, and no names at all would stand for every piece.
        return content, replace(self._options, only=(*names, ""))

    def choices(self, content: Content) -> dict[str, bool]:
        """The name of each piece that could be picked, and whether one of that name is."""
        picked: dict[str, bool] = {}
        for each in _candidates(content, self._options):
            is_picked = not self._options.only or self._picks(each)
            picked[each.name] = picked.get(each.name) or is_picked
        return picked

    def _picks(self, candidate: _Candidate) -> bool:
        if fold(candidate.name) in self._named:
            return True
        return any(test(candidate) for test in self._tests.values())


def _games(candidates: Sequence[_Candidate]) -> list[str]:
    """The values of the game column, if every piece has one.

    Otherwise a game's name would seem to ask for its tiles too, and print just a few cards.
    """
    rows = [row for each in candidates for row in each.rows]
    if not all(_GAME in row for row in rows):
        return []
    return sorted({fold(row[_GAME]) for row in rows if row[_GAME]})


def _candidates(content: Content, options: Options) -> list[_Candidate]:
    if isinstance(content, Deck):
        pairs = zip(content.cards, _cards(content), strict=True)
        return [candidate for card, candidate in pairs if card.count]
    tile_set = pieces_used(content) if isinstance(content, Map) else content
    tiles = (*tile_set.tiles, replace(WATER, count=tile_set.water))
    properties = [each.name for each in tile_set.game.properties]
    return [
        _Candidate(
            tile.name,
            [_hex_cells(tile, each, properties) for each in tile.hexes],
            other_names=(tile.title, *tile.also_called),
        )
        for tile in tiles
        if tile.count and not (options.no_expansion and tile.expansion)
    ]


def _cards(deck: Deck) -> Iterator[_Candidate]:
    blanks = dict.fromkeys((column for card in deck.cards for column in card.cells), "")
    for card in deck.cards:
        yield _Candidate(
            card.name, [{"sheet": card.section, **blanks, **card.cells}], _number(card)
        )


def _number(card: Card) -> int | None:
    """What $number prints, which a column of that name may give."""
    given = card.cells.get("number", str(card.number))
    return int(given) if re.fullmatch("[0-9]{1,9}", given) else None


def _hex_cells(tile: Tile, each: TileHex, properties: Sequence[str]) -> dict[str, str]:
    cells = {column_name(name): str(each.value(name) or "") for name in properties}
    return cells | {"name": tile.title, "terrain": each.terrain, "expansion": tile.expansion}
