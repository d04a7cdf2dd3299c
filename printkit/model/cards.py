"""Decks of cards, and the templates that lay them out. Lengths are in mm, type sizes in pt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.lengths import Pair
from printkit.model.names import fold
from printkit.model.problems import NOWHERE, Place

SMALLEST_TYPE = 6.5
# $name or ${two words} stands for a column; $$ is a dollar sign.
COLUMN = re.compile(r"\$(?:(\$)|\{([^{}]+)\}|([^\W\d]\w*))")
DECK_COLUMN = "deck"  # every card has it: the name of its deck


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    """So that the heading "Flavour Text:" and a template's $flavour_text are one column."""
    return fold(re.sub("[_\ufeff\u200b]", " ", heading)).rstrip(":* ")


def columns_in(text: str) -> list[str]:
    return [column_name(found[2] or found[3]) for found in COLUMN.finditer(text) if not found[1]]


@dataclass(frozen=True)
class Card:
    cells: Mapping[str, str]
    count: int = 1
    place: Place = NOWHERE
    back: "Template | None" = None

    @cached_property
    def name(self) -> str:
        return " ".join(self.cells["name"].split())

    def fill_in(self, text: str) -> str:
        """One pass only, so that a dollar sign in a cell stays a dollar sign."""
        return COLUMN.sub(lambda m: m[1] or self.cells.get(column_name(m[2] or m[3]), ""), text)


@dataclass(frozen=True, eq=False)
class Box:
    """One thing on a card: its `kind` is text, icon, image, shape or drawing."""

    kind: str
    content: str
    at: Pair
    size: Pair
    turn: float
    only_if: str
    unless: str
    fill: tuple[str, ...]
    stroke: str
    line: float
    radius: float
    points: tuple[Pair, ...]
    colour: str
    font: str
    bold: bool
    font_size: float
    min_size: float
    align: str
    valign: str
    fit: str
    style: str
    level: str
    place: Place

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Every column that can change how this box looks, where it shows."""
        texts = (self.content, *self.fill, self.stroke, self.colour, self.style, self.level)
        return tuple(dict.fromkeys(column for text in texts for column in columns_in(text)))

    def shows_on(self, card: Card) -> bool:
        wanted = not self.only_if or card.cells.get(self.only_if)
        return bool(wanted) and not card.cells.get(self.unless)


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
        named = (column for box in self.boxes for column in (*box.columns, box.only_if, box.unless))
        return tuple(dict.fromkeys(filter(None, named)))

    def stretched(self, point: Pair, card: Pair) -> Pair:
        """A template made for one card size is stretched to fit another."""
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
