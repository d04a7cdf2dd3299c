"""What a painter is given: where one box is on one card, and that card's cells."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from shapely import Polygon

from printkit.art.cards.assets import CardAssets
from printkit.model.cards import Box, Card, columns_in, stretched
from printkit.model.colours import Colour, parse_see_through_colour
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair, Rect
from printkit.model.names import quoted
from printkit.model.problems import BadValue, Log, Place, unusable

T = TypeVar("T")


@frozen
class Stretch:
    """How a template that was made for one card size is fitted to a deck's."""

    measured_on: Pair
    card_size: Pair

    def point(self, point: Pair) -> Pair:
        return stretched(point, self.measured_on, self.card_size)

    @cached_property
    def scale(self) -> float:
        """The factor for type, lines and radii, which can't stretch one way alone."""
        return min(self.point((1, 1)))


class BoxContext(NamedTuple):
    """One box on one card, with the assets and the log that painting it needs."""

    box: Box
    card: Card
    rect: Rect  # on the deck's card
    bled: Rect  # the same, run on into the bleed wherever it reaches the card's edge
    stretch: Stretch
    assets: CardAssets
    log: Log
    piece: str = "card"  # what messages call the thing that is drawn
    # A round, hexagonal or rounded cut, and the bleed round it.
    cut: Polygon | None = None
    bleed: float = 0
    outline: Polygon | None = None  # the cut line, of whatever shape

    @property
    def owner(self) -> str:
        """Whose fault a problem is: the card's if the box names a column, else the template's."""
        if self.box.columns:
            return f"{self.piece.capitalize()} {quoted(self.card.name)}"
        return self.box.called or f"This box, on every {self.piece}"

    @property
    def place(self) -> Place:
        """Where the owner of a problem is written."""
        return self.card.place if self.box.columns else self.box.place

    @property
    def of_template(self) -> "BoxContext":
        """The same context, for a problem that is the template's even if the box names a column."""
        return self._replace(box=replace(self.box, columns=()))

    def look_up(self, find: Callable[[str], T], name: str, written: str) -> T:
        """What a key names. Unless the key is `written` with a column, a slip is the template's."""
        try:
            return find(name)
        except BadValue as error:
            if columns_in(written):
                raise
            fault = f"{self.of_template.owner}: {error.fault}"
            raise unusable("bad-value", fault, error.remedy, self.box.place) from None

    def colour(self, text: str) -> Colour | None:
        """The colour on this card. A blank cell means none, with or without a tint before it."""
        if not text or not all(map(self.card.cells.get, columns_in(text))):
            return None
        return self.look_up(parse_see_through_colour, self.card.fill_in(text), text)
