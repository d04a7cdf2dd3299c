"""Decks of cards, their columns, and the templates that lay them out.

Lengths are in mm, and type sizes in pt.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import ClassVar, Literal

from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.conditions import Condition
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.model.markup import unstyled
from printkit.model.names import column_name, fold, listing, quoted
from printkit.model.problems import NOWHERE, Place

# The marks that tell kinds of card apart without colour. The earlier, the easier to tell.
MARKS = (
    *("star", "diamond", "triangle", "moon", "square", "flower", "hexagon", "circle", "cross"),
    *("ring", "hourglass", "arrow", "sun", "shield", "bolt", "drop", "heart", "leaf", "crown"),
    *("flame", "gear", "tower", "eye", "waves", "peak", "spade", "club", "sword", "spiral"),
    *("flag", "skull", "person", "paw", "flask", "snowflake", "compass"),
)


Role = Literal[
    "name",  # the title; at most one column
    "type",  # a short word that sorts the cards into kinds; the first such column leads
    "cost",
    "text",  # sentences; there may be several such columns
    "flavour",
    "image",
    "colour",  # of the frame
    "stat",  # any other short value, printed with its heading
    "footer",  # small print, such as a number, a set or an artist
    # These three choose something, and are not printed.
    "count",
    "back",
    "template",
]
CHOOSING_ROLES: tuple[Role, ...] = ("count", "back", "template")

Cells = Mapping[str, str]
Outline = tuple[Pair, ...] | Literal["circle", "hexagon"]

SMALLEST_TYPE = 6.5
SMALLEST_COUNTER_TYPE = 4.5
COUNTERS_UNDER = 30.0
# The shapes that a deck may ask for, each with the outline that a template has for it.
SHAPES: dict[str, Outline] = {"round": "circle", "hexagon": "hexagon", "square": ()}
# $name or ${two words} stands for a column; $$ is a dollar sign.
COLUMN = re.compile(r"\$(?:(?P<dollar>\$)|\{(?P<braced>[^{}]+)\}|(?P<word>[^\W\d]\w*))")
DECK_COLUMN = "deck"  # every card has it: the name of its deck
VERSION_COLUMN = "version"  # the project's, which is blank for a deck that is built by itself


@frozen
class Column:
    """A column of a table of cards, with the part that it plays on a card."""

    key: str  # its name in a card's cells, and so after $ in a template
    heading: str  # as the user typed it
    role: Role
    values: tuple[str, ...]  # one for each card, blank ones too
    originals: tuple[str, ...] = ()  # the cells, if the values are translations of them
    use: str = ""  # what the user has said that it is, such as "side"

    @property
    def untranslated(self) -> tuple[str, ...]:
        """The cells that colours and icons go by, whichever language prints."""
        return self.originals or self.values


def copies_line(count_columns: Iterable[str]) -> list[str]:
    """A line that says which columns gave the copies, if any did."""
    names = list(dict.fromkeys(map(quoted, count_columns)))
    noun = "columns" if len(names) > 1 else "column"
    return [f"The number of copies comes from the {noun} {listing(names)}."] if names else []


@frozen
class Fillings:
    """What a template puts in a card's blank cells."""

    # For each column and each of its values, folded, the cells that follow from it.
    by: Mapping[str, Mapping[str, Cells]] = field(default_factory=dict)
    defaults: Cells = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)  # of each table

    @property
    def columns(self) -> tuple[str, ...]:
        """Those that get filled in."""
        rows = [self.defaults, *(row for table in self.by.values() for row in table.values())]
        return tuple(dict.fromkeys(column for row in rows for column in row))

    def filled(self, cells: Cells) -> Cells:
        """A card's own cell wins, then the first table that has one, and then the default."""
        if not self.by and not self.defaults:
            return cells
        filled = dict(cells)
        rows = (table.get(fold(filled.get(column, "")), {}) for column, table in self.by.items())
        for row in chain(rows, [self.defaults]):
            filled.update({column: text for column, text in row.items() if not filled.get(column)})
        return filled

    def over(self, base: "Fillings") -> "Fillings":
        """These, and those of `base` that they don't replace."""
        by = {column: {**table, **self.by.get(column, {})} for column, table in base.by.items()}
        return Fillings(
            {**self.by, **by}, {**base.defaults, **self.defaults}, {**base.places, **self.places}
        )


def _column_of(found: re.Match[str]) -> str:
    return column_name(found["braced"] or found["word"])


@lru_cache(maxsize=1024)
def columns_in(text: str) -> tuple[str, ...]:
    """The columns that a template's text names."""
    return tuple(_column_of(found) for found in COLUMN.finditer(text) if not found["dollar"])


@lru_cache(maxsize=1024)
def _divided(text: str) -> tuple[str, tuple[tuple[str | None, str], ...]]:
    """The words before the first column, and each column with the words after it. $$ is None."""
    start, *others = COLUMN.split(text)[:: COLUMN.groups + 1]
    columns = (None if found["dollar"] else _column_of(found) for found in COLUMN.finditer(text))
    return start, tuple(zip(columns, others, strict=True))


def bounds_of(size: Pair, shape: str) -> Pair:
    """The rectangle round a piece of that shape. A hexagon's size is across its flats."""
    across = min(size)
    if shape == "hexagon":
        points = round(across * 2 / 3**0.5 + 0.0005, 3)
        return (points, across) if size[0] > size[1] else (across, points)
    return (across, across) if shape == "round" else size


def is_counter(size: Pair) -> bool:
    """Whether a piece with these bounds is a counter. A hexagon goes by its flats."""
    is_hexagon = abs(max(size) - min(size) * 2 / 3**0.5) < 0.01
    return (min(size) if is_hexagon else max(size)) < COUNTERS_UNDER


def smallest_type(size: Pair) -> float:
    return SMALLEST_COUNTER_TYPE if is_counter(size) else SMALLEST_TYPE


def stretched(point: Pair, measured_on: Pair, card: Pair) -> Pair:
    """Where a point that was measured on one size of card falls on another."""
    return point[0] * card[0] / measured_on[0], point[1] * card[1] / measured_on[1]


@frozen
class Card:
    cells: Mapping[str, str]
    count: int = 1
    place: Place = NOWHERE
    back: "Template | None" = None
    template: "Template | None" = None  # its own, in place of the deck's
    section: str = ""  # the workbook's tab, where each has sheets of its own
    number: int = 0  # among the rows of its section whose count isn't 0, from 1
    # What it is known by where it has no title: "Row 3".
    unnamed: str = ""
    rich: bool = False  # whether its cells are in rich markup; its deck sees to this
    hidden: tuple[str, ...] = ()  # the cells of hidden columns, which may still name pictures
    missing_pictures: frozenset[str] = frozenset()  # the names of those that are yet to come
    # What prints in place of some cells. Colours, marks and conditions still go by the cells.
    translations: Cells = field(default_factory=dict)
    seed: str = ""  # what drawings vary by, where that is not its name

    @cached_property
    def name(self) -> str:
        """Its title on one line, without any rich markup."""
        title = self.printed("name")
        return " ".join((unstyled(title) if self.rich else title).split()) or self.unnamed

    def printed(self, column: str) -> str:
        """The cell in the language that is to print."""
        return self.translations.get(column) or self.cells.get(column, "")

    def fill_in(self, text: str) -> str:
        """The text with this card's cells for its columns. A dollar sign in a cell stays one."""
        return "".join(self._parts(text, self.cells)) if "$" in text else text

    def in_words(self, text: str) -> str:
        """The same for text that is printed, and so translated."""
        return "".join(self.filled_parts(text)) if "$" in text else text

    def filled_parts(self, text: str) -> list[str]:
        """The text's own words and what fills each of its columns, turn about."""
        cells = {**self.cells, **self.translations} if self.translations else self.cells
        return self._parts(text, cells)

    @staticmethod
    def _parts(text: str, cells: Cells) -> list[str]:
        start, stretches = _divided(text)
        parts = [start]
        for column, words in stretches:
            parts += "$" if column is None else cells.get(column, ""), words
        return parts


@frozen(eq=False)
class Box:
    """One thing on a card, such as text or a picture."""

    kind: str
    content: object  # of the kind's own type, which only its reader and its painter know
    at: Pair
    size: Pair
    measured_on: Pair  # the card size of the template in which it is written
    turn: float
    opacity: float
    only_if: tuple[Condition, ...]  # it shows only where all of these hold
    unless: tuple[Condition, ...]  # and is hidden where all of these do
    columns: tuple[str, ...]  # those that it names, other than in `only_if` and `unless`
    place: Place
    subject: str = ""  # the first column that it prints, rather than takes a colour or font from
    called: str = ""  # in messages, if the user wrote no box for it

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return *self.only_if, *self.unless

    def shows_on(self, card: Card) -> bool:
        if self.only_if and not all(each.holds(card.cells) for each in self.only_if):
            return False
        return not (self.unless and all(each.holds(card.cells) for each in self.unless))


@frozen(eq=False)
class Template:
    size: Pair
    boxes: tuple[Box, ...]
    outline: Outline = ()
    radius: float = 0  # of the cut's corners, on a card of any size
    folds: tuple[tuple[Pair, Pair], ...] = ()
    back: tuple[Box, ...] = ()
    optional: tuple[str, ...] = ()
    fillings: Fillings = field(default_factory=Fillings)
    safe_zone: float = 3.0
    fonts: Mapping[str, FontFamily] = field(default_factory=dict)
    icons: Mapping[str, Asset] = field(default_factory=dict)
    place: Place = NOWHERE
    by_default: bool = False  # a back that nobody chose, which gives way to a card's template's
    # What lays an auto template out again, for cards of another size.
    afresh: "Callable[[Pair], Template] | None" = field(default=None, repr=False)

    @property
    def corners(self) -> tuple[Pair, ...]:
        """Those of an outline that is given point by point."""
        return () if isinstance(self.outline, str) else self.outline

    @property
    def shaped(self) -> bool:
        """Whether the cut is anything but the card's rectangle."""
        return bool(self.outline or self.radius)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Every column that the boxes print or depend on."""
        named: list[str] = []
        for box in self.boxes:
            named += box.columns
            named += (column for each in box.conditions for column in each.columns)
        # A table that fills in none of these has no bearing on the boxes.
        for column, table in reversed(list(self.fillings.by.items())):
            if any(filled in named for row in table.values() for filled in row):
                named.append(column)
        return tuple(dict.fromkeys(named))

    def stretched(self, point: Pair, card: Pair) -> Pair:
        """Where a point of the template falls on a card of that size."""
        return stretched(point, self.size, card)


@frozen
class Deck:
    kind: ClassVar[Literal["cards"]] = "cards"

    name: str
    size: Pair
    template: Template
    back: Template
    cards: tuple[Card, ...]
    fonts: Mapping[str, FontFamily]
    icons: Mapping[str, Asset]
    place: Place = NOWHERE
    access: Access = field(default=BUILT_INS_ONLY, compare=False)  # where its art and fonts may be
    markup: Literal["basic", "rich"] = "basic"
    prints_unknown_icons: bool = False  # as typed, even those that seem misspelt
    # What its pictures that fill a card bring of their own, on each side. None if it doesn't say.
    has_bleed: float | None = None
    whole_pictures: bool = False  # whether boxes with `fit: auto` crop nothing at all
    credit: str = ""  # for the footer of its sheets
    count_columns: tuple[str, ...] = ()  # the headings of those that gave the copies, to be told
    # The heading and the role of each of the user's columns that is part of the cards, by its key.
    columns: Mapping[str, tuple[str, Role]] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        rich = self.markup == "rich"
        cards = (card if card.rich == rich else replace(card, rich=rich) for card in self.cards)
        object.__setattr__(self, "cards", tuple(cards))

    @property
    def templates(self) -> list[Template]:
        """Those of its fronts and backs, each once."""
        own = (side for card in self.cards for side in (card.template, card.back) if side)
        return list(dict.fromkeys((self.template, self.back, *own)))

    def laid_out_for(self, size: Pair) -> "Deck":
        """The deck at another size. Auto templates are made again, and others will stretch."""
        new = {each: each.afresh(size) if each.afresh else each for each in self.templates}
        cards = tuple(
            replace(
                card,
                template=card.template and new[card.template],
                back=card.back and new[card.back],
            )
            for card in self.cards
        )
        return replace(
            self, size=size, template=new[self.template], back=new[self.back], cards=cards
        )
