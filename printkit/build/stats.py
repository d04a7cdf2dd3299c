"""Counting what a deck, a tile set or a map holds, for the command and for the editor's charts."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from printkit.build.parts import Part
from printkit.build.plan.picking import Picker
from printkit.formats.sources import Content
from printkit.model.cards import Card, Deck, Role, is_counter
from printkit.model.frozen import frozen
from printkit.model.maps import Map
from printkit.model.markup import parse_markup, unstyled
from printkit.model.names import counted, fold
from printkit.model.numbers import number_in
from printkit.model.tile_copies import token_name
from printkit.model.tiles import Tile, TileSet, TokenSupply
from printkit.tables.cell_kinds import is_colour_code

_MOST_BARS = 16
_LARGEST = 10**15  # with more digits it is a code, and a float would round it
_UNIT = re.compile(r"^[$€£¥] ?|(?<=\d)( ?[%€]| ?\{\w+\}| [^\W\d]+)$")  # as in $5 and 3 gold
_BLANK = "(blank)"

Bars = tuple[tuple[str, int], ...]  # each bar's label and length
Cells = Iterable[tuple[str, int]]  # each cell of a column, with its number of copies


@frozen
class Tally:
    """How many copies have each value of a column, the commonest first."""

    heading: str
    counts: Bars


@frozen
class Spread:
    """A column of numbers. Every figure is weighted by copies."""

    heading: str
    counts: tuple[tuple[float, int], ...]  # in rising order
    others: Bars  # cells such as X, which count in no figure

    @property
    def copies(self) -> int:
        return sum(copies for _, copies in self.counts)

    @property
    def total(self) -> float:
        return math.fsum(number * copies for number, copies in self.counts)

    @property
    def median(self) -> float:
        ends = list(accumulate(copies for _, copies in self.counts))
        middle = (self.copies - 1) // 2, self.copies // 2
        pairs = list(zip(self.counts, ends, strict=True))
        return sum(next(number for (number, _), end in pairs if end > n) for n in middle) / 2

    @property
    def figures(self) -> dict[str, float]:
        figures = {
            "min": self.counts[0][0],
            "max": self.counts[-1][0],
            "mean": self.total / self.copies,
            "median": self.median,
            "total": self.total,
        }
        return {name: _tidy(number) for name, number in figures.items()}

    @property
    def summary(self) -> str:
        figures = {name: _written(round(number, 2)) for name, number in self.figures.items()}
        return "from {min} to {max}, mean {mean}, median {median}".format(**figures)

    @property
    def bars(self) -> Bars:
        """A bar for each number, with the gaps between whole ones, or else for each range."""
        counts = dict(self.counts)
        least, most = min(counts), max(counts)
        are_whole = all(number == int(number) for number in counts)
        if are_whole and most - least < _MOST_BARS:
            return tuple((str(n), counts.get(n, 0)) for n in range(int(least), int(most) + 1))
        if len(counts) <= _MOST_BARS:
            return tuple((_written(number), copies) for number, copies in self.counts)
        rough = (most - least) / (_MOST_BARS - 2)
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
        ranges: Counter[int] = Counter()
        for number, copies in self.counts:
            ranges[math.floor(round(number / step, 9))] += copies
        last = step - 1 if are_whole else step
        return tuple(
            (f"{_written(n * step)} to {_written(n * step + last)}", ranges[n])
            for n in range(min(ranges), max(ranges) + 1)
        )


@frozen
class Chart:
    title: str
    summary: str
    bars: Bars


@frozen
class Stats:
    name: str
    kind: str  # cards, tiles, map or board
    pieces: int  # with every copy
    tallies: tuple[Tally, ...]
    spreads: tuple[Spread, ...]
    icons: Bars = ()  # how often each is printed
    hexes: int = 0  # for all but a deck, these are what the tallies and spreads count
    are_counters: bool = False

    @property
    def summary(self) -> str:
        if self.kind == "cards":
            return counted(self.pieces, "counter" if self.are_counters else "card")
        hexes = counted(self.hexes, "hex", "hexes")
        return hexes if self.kind == "board" else f"{counted(self.pieces, 'tile')} of {hexes}"

    @property
    def charts(self) -> list[Chart]:
        """All of it as bars, which the terminal and the editor both show."""
        return [
            *(Chart(each.heading, "", _shortened(each.counts)) for each in self.tallies),
            *(Chart(s.heading, s.summary, s.bars + _shortened(s.others)) for s in self.spreads),
            *([Chart("Icons", "times printed", _shortened(self.icons))] if self.icons else []),
        ]

    def as_json(self) -> dict[str, Any]:
        numbers = {
            each.heading: {
                **each.figures,
                "counts": {_written(number): copies for number, copies in each.counts},
                "others": dict(each.others),
            }
            for each in self.spreads
        }
        return {
            "name": self.name,
            "kind": self.kind,
            "pieces": self.pieces,
            **({"hexes": self.hexes} if self.kind != "cards" else {}),
            "counts": {each.heading: dict(each.counts) for each in self.tallies},
            "numbers": numbers,
            "icons": dict(self.icons),
        }


def stats_of(part: Part) -> Stats | None:
    """None for a part that has no pieces to count, such as rules."""
    content, copies = _held_by(part), part.copies
    if isinstance(content, Deck):
        return deck_stats(content, part.title, copies)
    if isinstance(content, TileSet):
        tiles = [(tile, tile.count * copies) for tile in content.tiles]
        tokens = {
            f"{each.name} tokens": [(str(value), copies) for value in each.values]
            for each in content.tokens
        }
        return _tile_stats(part.title, "tiles", tiles, tokens)
    if isinstance(content, Map):
        tiles = [(each.tile, copies) for each in (*content.tiles, *content.water)]
        tokens = defaultdict(list)
        for token in content.tokens:
            tokens[f"{token.name} tokens"].append((str(token.value), copies))
        return _tile_stats(part.title, "board" if content.as_board else "map", tiles, tokens)
    return None


def _held_by(part: Part) -> Content:
    """Its source's content, less the cards or tiles that a project leaves out of this part."""
    content = part.source.content
    if not (part.own_only and isinstance(content, Deck | TileSet)):
        return content
    whole = replace(part, listed=None)  # a listed part would have its copies in it already
    picked = Picker([whole], part.own_only).narrowed(whole)
    if not isinstance(content, TileSet):
        return picked.content
    wants = picked.options.wants

    def tokens(supply: TokenSupply) -> TokenSupply:
        of = content.game.property_named[supply.name]
        return replace(supply, values=tuple(v for v in supply.values if wants(token_name(of, v))))

    tiles = tuple(tile for tile in content.tiles if wants(tile.name))
    left = tuple(each for each in map(tokens, content.tokens) if each.values)
    return replace(content, tiles=tiles, tokens=left)


def deck_stats(deck: Deck, name: str, copies: int = 1) -> Stats:
    cards = [(card, card.count * copies) for card in deck.cards if card.count]
    tallies, spreads = [], []
    if len({card.section for card, _ in cards}) > 1:
        tallies.append(Tally("Tab", _tally((card.section, n) for card, n in cards)))
    for key, (heading, role) in deck.columns.items():
        cells = [(_words(card, key), n) for card, n in cards]
        if role in ("cost", "stat", "type") and (spread := _spread(heading, cells)):
            spreads.append(spread)
        elif _sorts(role, [fold(cell) for cell, _ in cells if cell]):
            tallies.append(Tally(heading, _tally(cells)))
    icons = _tally((icon, n) for card, n in cards for icon in _icons(card, deck))
    pieces, small = sum(n for _, n in cards), is_counter(deck.size)
    return Stats(name, "cards", pieces, tuple(tallies), tuple(spreads), icons, are_counters=small)


def _words(card: Card, column: str) -> str:
    text = card.printed(column)
    return " ".join((unstyled(text) if card.rich else text).split())


def _sorts(role: Role, filled: Sequence[str]) -> bool:
    """Whether the column sorts the cards, as a type does, or a rarity that several share."""
    if role == "type":
        return bool(filled)
    is_worded = role == "stat" or (role == "colour" and not any(map(is_colour_code, filled)))
    return is_worded and len(set(filled)) < min(len(filled), _MOST_BARS)


def _icons(card: Card, deck: Deck) -> Iterator[str]:
    """Those between braces in its cells, and those that a cell names for a box."""
    for column in deck.columns:
        if "{" in (text := card.printed(column)):
            spans = parse_markup(text, basic=not card.rich).spans
            yield from (fold(span.text) for span in spans if span.icon)
    boxes = (card.template or deck.template).boxes
    named = {box.subject for box in boxes if box.kind == "icon" and box.shows_on(card)}
    cells = (card.cells.get(column, "") for column in sorted(named))
    yield from (fold(cell) for cell in cells if cell and "{" not in cell)


def _tile_stats(
    name: str,
    kind: str,
    tiles: Sequence[tuple[Tile, int]],
    tokens: Mapping[str, list[tuple[str, int]]],
) -> Stats:
    hexes = [(each, n) for tile, n in tiles if n for each in tile.hexes]
    columns: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for each, n in hexes:
        for key, value in each.values:
            if value is True:
                columns["Badges"].append((key, n))
            elif value is not False:
                columns[key].append((str(value), n))
        for feature in sorted(frozenset().union(*each.features)):
            columns["Hexes with"].append((feature, n))
    tallies, spreads = [Tally("Terrain", _tally((each.terrain, n) for each, n in hexes))], []
    for heading, cells in {**columns, **tokens}.items():
        if spread := _spread(heading, cells):
            spreads.append(spread)
        else:
            tallies.append(Tally(heading, _tally(cells)))
    pieces, total = sum(n for _, n in tiles), sum(n for _, n in hexes)
    return Stats(name, kind, pieces, tuple(tallies), tuple(spreads), hexes=total)


def _tally(cells: Cells) -> Bars:
    """Values that differ only in capitals are one, spelt as the first is."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for cell, copies in cells:
        counts[spellings.setdefault(fold(cell), cell)] += copies
    return tuple(counts.most_common())


def _spread(heading: str, cells: Cells) -> Spread | None:
    """None unless at least half of the filled cells are numbers."""
    filled = [(cell, _number(cell), copies) for cell, copies in cells if cell]
    others = [(cell, copies) for cell, number, copies in filled if number is None]
    if not filled or 2 * len(others) > len(filled):
        return None
    counts: Counter[float] = Counter()
    for _, number, copies in filled:
        if number is not None:
            counts[number] += copies
    return Spread(heading, tuple(sorted(counts.items())), _tally(others))


def _number(cell: str) -> float | None:
    number = number_in(_UNIT.sub("", cell))
    return float(number) if number is not None and abs(number) < _LARGEST else None


def _tidy(number: float) -> float:
    return int(number) if number == int(number) else float(f"{number:.12g}")


def _written(number: float) -> str:
    return str(_tidy(number))


def _shortened(counts: Bars) -> Bars:
    named = tuple((value or _BLANK, copies) for value, copies in counts)
    if len(named) <= 2 * _MOST_BARS:
        return named
    shown, rest = named[: 2 * _MOST_BARS - 1], named[2 * _MOST_BARS - 1 :]
    return *shown, (f"({len(rest)} others)", sum(copies for _, copies in rest))
