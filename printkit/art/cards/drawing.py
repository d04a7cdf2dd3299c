"""Cards as pieces: a template's boxes, filled in from each card's cells."""

from collections.abc import Sequence
from itertools import groupby

import shapely
from shapely import Polygon, affinity

from printkit.art.cards.assets import CardAssets
from printkit.art.cards.boxes import TemplateBoxes
from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.cards import Box, Card, Deck, Template
from printkit.model.colours import INK, WHITE
from printkit.model.lengths import Pair
from printkit.model.problems import Log
from printkit.scene.items import Group, Item, Shape, put, reusable
from printkit.scene.paths import from_geometry, joined, line


def draw_cards(
    deck: Deck, cards: Sequence[Card], bleed: float, log: Log, backs: bool = False
) -> list[Piece]:
    """A piece for each card, however many copies it has."""
    outline = _cut_outline(deck, log)
    front = _Side(deck, deck.template, outline, bleed, log, _cut_and_fold_lines(deck, outline))
    flipped = affinity.scale(outline, -1, 1, origin=(deck.size[0] / 2, 0))
    reverses: dict[Template, _Side] = {}
    pieces = []
    for card in log.track(cards, "Laying out cards"):
        back = None
        if backs:
            template = card.back or deck.back
            if template not in reverses:
                reverses[template] = _Side(deck, template, flipped, bleed, log)
            # A back is turned over about the card's origin, and so lies to the left of it.
            back = put([reverses[template].shared(card)], -deck.size[0])
        pieces.append(Piece.drawn(card.name, outline, front.draw(card, card.count > 1), back))
    return pieces


class _Side:
    """One template, on the front or the back of a deck's cards."""

    def __init__(
        self,
        deck: Deck,
        template: Template,
        outline: Polygon,
        bleed: float,
        log: Log,
        lines: Sequence[Item] = (),
    ) -> None:
        assets = CardAssets(
            {**template.fonts, **deck.fonts},
            {**template.icons, **deck.icons},
            deck.access,
            log,
            rich=deck.markup == "rich",
            has_bleed=deck.has_bleed,
        )
        self._template = template
        self._lines = lines
        self._log = log
        self._boxes = TemplateBoxes(template, deck.size, outline, bleed, assets, log)
        self._window = from_geometry(grown(outline, bleed)) if deck.template.outline else None
        self._varying = {box for box in template.boxes if self._boxes.varies(box)}
        self._fixed: dict[tuple[Box, ...], Group] = {}
        self._shared: dict[tuple[str, ...], Group] = {}

    def draw(self, card: Card, repeated: bool) -> Group:
        """This side of the card. A run of boxes that is the same on all cards is stored once."""
        items: list[Item] = []
        shown = [box for box in self._template.boxes if box.shows_on(card)]
        for varying, run in groupby(shown, self._varying.__contains__):
            boxes = tuple(run)
            if varying:
                items += self._paint(boxes, card)
                continue
            if boxes not in self._fixed:
                self._fixed[boxes] = reusable(self._paint(boxes, card))
            items.append(self._fixed[boxes])
        return Group((*items, *self._lines), clip=self._window, reusable=repeated)

    def shared(self, card: Card) -> Group:
        """This side as one drawing for all cards that agree in its columns, as backs must be."""
        key = tuple(card.cells.get(column, "") for column in self._template.columns)
        if key not in self._shared:
            self._shared[key] = self.draw(card, repeated=True)
        return self._shared[key]

    def _paint(self, boxes: Sequence[Box], card: Card) -> list[Item]:
        """The boxes on this card. One that fails is logged and left out."""
        items: list[Item] = []
        for box in boxes:
            with self._log.carrying_on():
                items += self._boxes.paint(box, card)
        return items


def _stretched(points: Sequence[Pair], deck: Deck) -> list[Pair]:
    return [deck.template.stretched(point, deck.size) for point in points]


def _cut_outline(deck: Deck, log: Log) -> Polygon:
    """The cards' cut line. A faulty one is logged, and the whole card stands in for it."""
    card = shapely.box(0, 0, *deck.size)
    corners = _stretched(deck.template.outline, deck)
    if not corners:
        return card
    outline = Polygon(corners) if len(corners) > 2 else Polygon()
    if outline.is_valid and outline.area > 1 and card.buffer(1e-6).covers(outline):
        return outline
    fault = "The outline is not one simple shape on the card."
    remedy = "List at least three corners in order, all within the template's size."
    log.unusable("bad-outline", fault, remedy, deck.template.place)
    return card


def _cut_and_fold_lines(deck: Deck, outline: Polygon) -> list[Item]:
    """The template's folds and its own cut line, each on a white line so as to show on any art."""
    folds = joined(line(*_stretched(ends, deck)) for ends in deck.template.folds)
    cut = from_geometry(outline) if deck.template.outline else ()
    lines = (
        Shape(folds + cut, stroke=WHITE, width=0.6, sharp=True),
        Shape(folds, stroke=INK, width=0.25, dash=(1.5, 1), sharp=True),
        Shape(cut, stroke=INK, width=0.3, sharp=True),
    )
    return [Group(lines, solid=True)] if folds or cut else []
