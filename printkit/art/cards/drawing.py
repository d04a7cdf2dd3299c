"""Cards as pieces: a template's boxes, filled in from each card's cells."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from shapely import Polygon, affinity

from printkit.art.cards.assets import CardAssets
from printkit.art.cards.boxes import TemplateBoxes
from printkit.art.cards.contrast import check_contrast
from printkit.art.cards.cut_line import cut_outline
from printkit.art.cards.hidden_text import Painted, hidden_texts
from printkit.art.cards.plain_backs import plain_backs
from printkit.art.lattice import grown
from printkit.art.piece import Fold, Piece
from printkit.formats.template.reading import Backs
from printkit.model.cards import DECK_COLUMN, VERSION_COLUMN, Box, Card, Deck, Template, is_counter
from printkit.model.colours import INK, WHITE
from printkit.model.problems import Log
from printkit.scene.items import CardFace, Group, Item, Shape, leaves, put, reusable
from printkit.scene.paths import from_geometry, joined, line

_MISFITS = ("text-overflow", "off-card")


def draw_cards(
    deck: Deck, cards: Sequence[Card], bleed: float, log: Log, backs: bool = False
) -> list[Piece]:
    """A piece for each card, however many copies it has."""
    blanks = _columns_like_comparisons(deck)
    by_template: dict[Template, _TemplateCards] = {}
    pieces = []
    for card in log.track(cards, "Laying out cards"):
        template = card.template or deck.template
        if template not in by_template:
            by_template[template] = _TemplateCards(deck, template, bleed, log)
        filled = replace(card, cells={**blanks, **card.cells}) if blanks else card
        with log.about(card.name):
            pieces.append(by_template[template].piece(filled, backs))
    return pieces


def _columns_like_comparisons(deck: Deck) -> dict[str, str]:
    """A blank cell for each column such as "hp>5", so that no card takes it for a comparison."""
    columns = {column for card in deck.cards for column in card.cells}
    return {column: "" for column in columns if not set(column).isdisjoint("<=>≠≤≥")}


class _TemplateCards:
    """The cards of a deck that have one template, and so one outline."""

    def __init__(self, deck: Deck, template: Template, bleed: float, log: Log) -> None:
        self._deck = deck
        self._template = template
        self._bleed = bleed
        self._are_counters = is_counter(deck.size)
        self._log = log
        self._outline = cut_outline(template, deck.size, log)
        self._flipped = affinity.scale(self._outline, -1, 1, origin=(deck.size[0] / 2, 0))
        self._folds = tuple(
            (template.stretched(start, deck.size), template.stretched(end, deck.size))
            for start, end in template.folds
        )
        face = CardFace(
            self._outline,
            marks=_cut_and_fold_lines(template, self._folds, self._outline),
            fold_marks=_cut_and_fold_lines(template, self._folds, None),
        )
        self._front = _Side(deck, template, template, face, bleed, log)
        self._backs: dict[tuple[Template, str], _Side] = {}

    def piece(self, card: Card, with_back: bool) -> Piece:
        back = None
        if with_back:
            # A back is turned over about the card's origin, and so lies to the left of it.
            back = put([self._back(card).shared(card)], -self._deck.size[0])
        front = self._front.draw(card, card.count > 1)
        piece = Piece.drawn(card.name, self._outline, front, back)
        if self._are_counters:
            piece = replace(piece, ground=_ground(front))
        return replace(piece, folds=self._folds) if self._folds else piece

    def _back(self, card: Card) -> "_Side":
        named = card.back or self._deck.back
        # A plain back's layout depends on whether the name on it fits.
        key = named, card.cells.get(DECK_COLUMN, "")
        if key not in self._backs:
            template = self._default_back(card) if named.by_default else named
            self._backs[key] = self._reverse(template, self._log)
        return self._backs[key]

    def _default_back(self, card: Card) -> Template:
        usual = Backs(self._deck.access, self._log).default(self._template)
        if self._template.back:
            return usual
        *choices, last = plain_backs(usual, self._template, self._deck.size, self._flipped)
        for choice in choices:
            trial = Log()
            self._reverse(choice, trial).draw(card, repeated=False)
            if not any(each.code in _MISFITS for each in trial.problems):
                return choice
        return last

    def _reverse(self, template: Template, log: Log) -> "_Side":
        return _Side(
            self._deck, template, self._template, CardFace(self._flipped), self._bleed, log
        )


class _Side:
    """One template, on the front or the back of a deck's cards."""

    def __init__(
        self,
        deck: Deck,
        template: Template,
        front: Template,
        face: CardFace,
        bleed: float,
        log: Log,
    ) -> None:
        assets = CardAssets(
            {**template.fonts, **deck.fonts},
            {**template.icons, **deck.icons},
            deck.access,
            log,
            rich=deck.markup == "rich",
            prints_unknown_icons=deck.prints_unknown_icons,
            has_bleed=deck.has_bleed,
            whole_pictures=deck.whole_pictures,
            deck=deck.place,
            cards=deck.cards[0].place if deck.cards else None,
        )
        self._template = template
        self._lines = face.marks
        self._face = face
        outline = face.cut
        self._log = log
        fitted = front.shaped and not front.corners
        self._boxes = TemplateBoxes(template, deck.size, outline, bleed, assets, log, fitted=fitted)
        self._window = from_geometry(grown(outline, bleed)) if front.shaped else None
        self._varying = {box for box in template.boxes if self._boxes.varies(box)}
        self._fixed: dict[tuple[Box, ...], tuple[Group, list[Painted]]] = {}
        self._shared: dict[tuple[str, ...], Group] = {}

    def draw(self, card: Card, repeated: bool) -> Group:
        """This side of the card. A run of boxes that is the same on all cards is stored once."""
        if (cells := self._template.fillings.filled(card.cells)) is not card.cells:
            card = replace(card, cells=cells)
        items: list[Item] = []
        painted: list[Painted] = []
        shown = [box for box in self._template.boxes if box.shows_on(card)]
        for varying, run in groupby(shown, self._varying.__contains__):
            boxes = tuple(run)
            if varying:
                own = self._paint(boxes, card)
                items += _items_of(own)
            else:
                if boxes not in self._fixed:
                    own = self._paint(boxes, card)
                    self._fixed[boxes] = reusable(_items_of(own)), own
                group, own = self._fixed[boxes]
                items.append(group)
            painted += own
        check_contrast(items, card, self._log)
        for cover, problem in hidden_texts(painted, card):
            with self._boxes.blaming(cover, card):
                self._log.add(problem)
        return Group((*items, *self._lines), clip=self._window, reusable=repeated, face=self._face)

    def shared(self, card: Card) -> Group:
        """This side as one drawing for all cards that agree in its columns, as backs must be."""
        columns = self._template.columns
        key = (*(card.cells.get(column, "") for column in columns), *map(card.printed, columns))
        if key not in self._shared:
            self._shared[key] = self.draw(replace(card, seed=self._seed(card)), repeated=True)
        return self._shared[key]

    def _seed(self, card: Card) -> str:
        """What a shared drawing varies by: only what this side shows, and nothing of other cards.

        So a reprinted card can't be told by its back, however the deck has been sorted or edited.
        """
        columns = [each for each in self._template.columns if each != VERSION_COLUMN]
        return card.name if "name" in columns else repr([card.cells.get(c, "") for c in columns])

    def _paint(self, boxes: Sequence[Box], card: Card) -> list[Painted]:
        """The boxes on this card. One that fails is logged and left out."""
        return self._log.each(lambda box: (box, self._boxes.paint(box, card)), boxes)


def _ground(front: Group) -> str:
    """The colour of what is drawn first, if that is a plain shape."""
    first = next(iter(leaves(front.items)), None)
    return first.fill if isinstance(first, Shape) and isinstance(first.fill, str) else ""


def _items_of(painted: Sequence[Painted]) -> list[Item]:
    return [item for _, items in painted for item in items]


def _cut_and_fold_lines(
    template: Template, creases: Sequence[Fold], outline: Polygon | None
) -> tuple[Item, ...]:
    """The template's folds and its own cut line, each on a white line so as to show on any art."""
    folds = joined(line(*ends) for ends in creases)
    cut = from_geometry(outline) if outline and template.shaped else ()
    # Half of the line stays on the piece, so a token's is finer than a model's.
    halo, width = (0.6, 0.3) if template.corners or folds else (0.3, 0.14)
    lines = (
        Shape(folds + cut, stroke=WHITE, width=halo, sharp=True),
        Shape(folds, stroke=INK, width=0.25, dash=(1.5, 1), sharp=True),
        Shape(cut, stroke=INK, width=width, sharp=True),
    )
    return (Group(lines, reusable=True, solid=True, ready_made=True),) if folds or cut else ()
