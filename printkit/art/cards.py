"""Cards as pieces: a template's boxes, filled in from each card's cells."""

from collections.abc import Sequence
from itertools import groupby

import shapely
from shapely import Polygon

from printkit.art.card_boxes import BoxPainter
from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.cards import Box, Card, Deck
from printkit.model.problems import Log
from printkit.scene.colours import INK, WHITE
from printkit.scene.items import Group, Item, Shape, reusable
from printkit.scene.paths import from_geometry, joined, line


def draw_cards(deck: Deck, cards: Sequence[Card], bleed: float, log: Log) -> list[Piece]:
    """A piece for each card, however many copies it has."""
    painter = _CardPainter(deck, bleed, log)
    return [painter.draw(card) for card in cards]


class _CardPainter:
    def __init__(self, deck: Deck, bleed: float, log: Log) -> None:
        self._boxes = BoxPainter(deck, bleed, log)
        self._outline = self._cut_outline(deck, log)
        shaped = bool(deck.template.outline)
        self._window = from_geometry(grown(self._outline, bleed)) if shaped else None
        self._lines = self._cut_and_fold_lines(deck)
        # Neighbouring boxes that no column changes are the same on every card, so are stored once.
        runs = groupby(deck.template.boxes, key=lambda box: not box.columns)
        self._runs = [(fixed, tuple(boxes)) for fixed, boxes in runs]
        self._fixed: dict[tuple[Box, ...], Group] = {}

    def draw(self, card: Card) -> Piece:
        items: list[Item] = []
        for fixed, boxes in self._runs:
            if not fixed:
                items += self._paint(boxes, card)
                continue
            if boxes not in self._fixed:
                self._fixed[boxes] = reusable(self._paint(boxes, card))
            items.append(self._fixed[boxes])
        drawing = Group((*items, *self._lines), clip=self._window, reusable=card.count > 1)
        return Piece(card.name, self._outline, lambda: drawing)

    def _paint(self, boxes: Sequence[Box], card: Card) -> list[Item]:
        return [
            item for box in boxes if box.shows_on(card) for item in self._boxes.paint(box, card)
        ]

    def _cut_outline(self, deck: Deck, log: Log) -> Polygon:
        card = shapely.box(0, 0, *deck.size)
        corners = [self._boxes.stretched(point) for point in deck.template.outline]
        if not corners:
            return card
        outline = Polygon(corners) if len(corners) > 2 else Polygon()
        if outline.is_valid and outline.area > 1 and card.buffer(1e-6).covers(outline):
            return outline
        remedy = "List at least three corners in order, all within the template's size."
        log.unusable(
            "bad-outline",
            "The outline is not one simple shape on the card.",
            remedy,
            deck.template.place,
        )
        return card

    def _cut_and_fold_lines(self, deck: Deck) -> list[Item]:
        """On a white line, so that they show on any art."""
        folds = joined(line(*map(self._boxes.stretched, ends)) for ends in deck.template.folds)
        cut = from_geometry(self._outline) if deck.template.outline else ()
        lines = (
            Shape(folds + cut, stroke=WHITE, width=0.6, sharp=True),
            Shape(folds, stroke=INK, width=0.25, dash=(1.5, 1), sharp=True),
            Shape(cut, stroke=INK, width=0.3, sharp=True),
        )
        return [Group(lines, solid=True)] if folds or cut else []
