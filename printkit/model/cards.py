"""Decks of cards, and the templates that lay them out. Lengths are in mm, type sizes in pt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.lengths import Pair
from printkit.model.names import fold
from printkit.model.problems import NOWHERE, Place

SMALLEST_TYPE = 6.5
# $name or ${two words} stands for a column; $$ is a dollar sign.
COLUMN = re.compile(r"\$(?:(?P<dollar>\$)|\{(?P<braced>[^{}]+)\}|(?P<word>[^\W\d]\w*))")
DECK_COLUMN = "deck"  # every card has it: the name of its deck


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    """The column's name, which is the same for "Flavour Text:" and for $flavour_text."""
    return fold(re.sub("[_\ufeff\u200b]", " ", heading)).rstrip(":* ")


def _column_of(found: re.Match[str]) -> str:
    return column_name(found["braced"] or found["word"])


def columns_in(text: str) -> list[str]:
    """The columns that a template's text names."""
    return [_column_of(found) for found in COLUMN.finditer(text) if not found["dollar"]]


@dataclass(frozen=True)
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

    @cached_property
    def name(self) -> str:
        return " ".join(self.cells.get("name", "").split()) or self.unnamed

    def fill_in(self, text: str) -> str:
        """The text with this card's cells for its columns. A dollar sign in a cell stays one."""
        return COLUMN.sub(self._cell, text)

    def _cell(self, found: re.Match[str]) -> str:
        return found["dollar"] or self.cells.get(_column_of(found), "")


@dataclass(frozen=True, eq=False)
class Box:
    """One thing on a card, such as text or a picture."""

    kind: str
    content: object  # of the kind's own type, which only its reader and its painter know
    at: Pair
    size: Pair
    turn: float
    only_if: str
    unless: str
    columns: tuple[str, ...]  # those that it names, other than in `only_if` and `unless`
    place: Place

    def shows_on(self, card: Card) -> bool:
        if self.only_if and not card.cells.get(self.only_if):
            return False
        return not card.cells.get(self.unless)


@dataclass(frozen=True, eq=False)
class Template:
    size: Pair
    boxes: tuple[Box, ...]
    outline: tuple[Pair, ...] = ()
    folds: tuple[tuple[Pair, Pair], ...] = ()
    back: tuple[Box, ...] = ()
    optional: tuple[str, ...] = ()
    safe_zone: float = 3.0
    fonts: Mapping[str, FontFamily] = field(default_factory=dict)
    icons: Mapping[str, Asset] = field(default_factory=dict)
    place: Place = NOWHERE

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Every column that the boxes print or depend on."""
        named = (column for box in self.boxes for column in (*box.columns, box.only_if, box.unless))
        return tuple(dict.fromkeys(filter(None, named)))

    def stretched(self, point: Pair, card: Pair) -> Pair:
        """Where a point of the template falls on a card of that size."""
        return point[0] * card[0] / self.size[0], point[1] * card[1] / self.size[1]


@dataclass(frozen=True)
class Deck:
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
    has_bleed: float = 0  # what its pictures that fill a card bring of their own, on each side
