"""Decks of cards, and the templates that lay them out. Lengths are in mm, type sizes in pt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from printkit.model.names import fold
from printkit.model.problems import NOWHERE, Place

Pair = tuple[float, float]

SMALLEST_TYPE = 6.5
# $name or ${two words} stands for a column; $$ is a dollar sign.
COLUMN = re.compile(r"\$(?:(\$)|\{([^{}]+)\}|([^\W\d]\w*))")


def columns_in(text: str) -> list[str]:
    return [fold(found[2] or found[3]) for found in COLUMN.finditer(text) if not found[1]]


@dataclass(frozen=True)
class Card:
    cells: Mapping[str, str]
    count: int = 1
    place: Place = NOWHERE

    @property
    def name(self) -> str:
        return " ".join(self.cells["name"].split())

    def fill_in(self, text: str) -> str:
        """One pass only, so that a dollar sign in a cell stays a dollar sign."""
        return COLUMN.sub(lambda m: m[1] or self.cells.get(fold(m[2] or m[3]), ""), text)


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
        """Every column that can change how this box looks."""
        texts = (self.content, *self.fill, self.stroke, self.colour, self.style, self.level)
        named = [column for text in texts for column in columns_in(text)]
        return tuple(dict.fromkeys(filter(None, [*named, self.only_if, self.unless])))

    def shows_on(self, card: Card) -> bool:
        wanted = not self.only_if or card.cells.get(self.only_if)
        return bool(wanted) and not card.cells.get(self.unless)


@dataclass(frozen=True)
class Template:
    size: Pair
    boxes: tuple[Box, ...]
    outline: tuple[Pair, ...] = ()
    folds: tuple[tuple[Pair, Pair], ...] = ()
    place: Place = NOWHERE


@dataclass(frozen=True)
class Deck:
    name: str
    size: Pair
    template: Template
    cards: tuple[Card, ...]
    place: Place = NOWHERE
