"""What is done for every kind of box: placing it, turning it and keeping it from the edge."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from importlib import import_module

from shapely import Polygon

from printkit.art.cards import painters
from printkit.art.cards.assets import CardAssets
from printkit.art.cards.box_context import BoxContext, Stretch
from printkit.art.cards.overflow import Overflow
from printkit.art.cards.painters import Painter
from printkit.art.cards.safe_zone import SafeZone, box_corners
from printkit.model.cards import Box, Card, Template
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair, Rect
from printkit.model.problems import BadValue, Failure, Log, Problem, Tracker, untracked, unusable
from printkit.scene.items import Group, Item, Matrix, apply, faded, placement
from printkit.scene.paths import Point

_TOUCHING = 0.01  # a box within this many mm of the card's edge reaches it


@frozen
class _Placed:
    """Where a box is, which is the same on all of a deck's cards."""

    stretch: Stretch
    rect: Rect
    bled: Rect
    turn: Matrix
    near_edge: bool  # partly outside the safe zone, so that what is painted in it may be too


class BoxLog(Log):
    """The editor's log, which notes the box and the card being painted when each problem arose.

    With it, text that doesn't fit is drawn and marked, and not left out.
    """

    def __init__(self, tracker: Tracker = untracked) -> None:
        super().__init__(tracker)
        self.blamed: dict[Problem, list[tuple[Box, Card]]] = {}
        self._painting: tuple[Box, Card] | None = None

    def add(self, *problems: Problem) -> None:
        super().add(*problems)
        if self._painting:
            for problem in problems:
                self.blamed.setdefault(problem, []).append(self._painting)

    def later(self, check: Callable[[], None]) -> None:
        """What the check finds is blamed on the box that is being painted now."""
        painting = self._painting

        def blaming() -> None:
            with self.painting(*painting) if painting else nullcontext():
                check()

        super().later(blaming)

    @contextmanager
    def painting(self, box: Box, card: Card) -> Iterator[None]:
        self._painting = box, card
        try:
            yield
        except Failure as failure:
            self.add(*failure.problems)
            raise
        finally:
            self._painting = None


class TemplateBoxes:
    """A template's boxes, fitted to a deck's cards and ready to paint on any of them."""

    def __init__(
        self,
        template: Template,
        size: Pair,
        outline: Polygon,
        bleed: float,
        assets: CardAssets,
        log: Log,
        piece: str = "card",
        fitted: bool = False,
    ) -> None:
        """`piece` is what messages call the thing drawn.

        A `fitted` outline is one that printkit worked out. It may stop short of the card's edge,
        and a box that reaches it bleeds all the same.
        """
        self._piece = piece
        self._cut = outline if fitted else None
        self._bleed = bleed
        self._outline = outline
        self._edges = outline.bounds if fitted else (0, 0, *size)
        self._assets = assets
        self._log = log
        self._size = size
        scale = Stretch(template.size, size).scale
        self._zone = SafeZone(outline, template.safe_zone * min(scale, 1), log, piece)
        self._placed = {box: self._place(box, bleed) for box in template.boxes}
        self._painters = {box.kind: _new_painter(box.kind) for box in template.boxes}
        self._painted: dict[tuple[Box | str | None, ...], list[Item]] = {}

    def varies(self, box: Box) -> bool:
        """Whether the box may look different from one card to the next."""
        return bool(box.columns) or self._painters[box.kind].varies(box.content)

    def paint(self, box: Box, card: Card) -> list[Item]:
        """A box that many cards fill in alike, as with a cost or a colour, is painted once."""
        key = box, *map(card.cells.get, box.columns), *map(card.translations.get, box.columns)
        if key in self._painted:
            return list(self._painted[key])
        logged = self._log.entries
        with self.blaming(box, card):
            items = self._paint(box, card)
        # A box with a problem is painted for each card, so that each is named.
        if self._painters[box.kind].goes_by_columns and self._log.entries == logged:
            self._painted[key] = list(items)
        return items

    def blaming(self, box: Box, card: Card) -> AbstractContextManager[None]:
        """What is logged in the block is this box's fault, for a log that keeps track of that."""
        return self._log.painting(box, card) if isinstance(self._log, BoxLog) else nullcontext()

    def _paint(self, box: Box, card: Card) -> list[Item]:
        placed = self._placed[box]
        context = BoxContext(
            box,
            card,
            placed.rect,
            placed.bled,
            placed.stretch,
            self._assets,
            self._log,
            self._piece,
            self._cut,
            self._bleed,
            self._outline,
        )
        try:
            items = self._painters[box.kind].paint(box.content, context)
        except BadValue as error:
            fault = f"{context.owner}: {error.fault}"
            raise unusable("bad-value", fault, error.remedy, context.place) from None
        except Overflow as overflow:
            if not isinstance(self._log, BoxLog):
                raise
            self._log.add(*overflow.problems)
            return [replace(overflow.marked(), matrix=placed.turn)]
        if items and placed.near_edge:
            self._check_edge(context, items)
        items = faded(items, box.opacity)
        return [Group(tuple(items), placed.turn)] if box.turn else items

    def _place(self, box: Box, bleed: float) -> _Placed:
        stretch = Stretch(box.measured_on, self._size)
        rect = (*stretch.point(box.at), *stretch.point(box.size))
        turn = _about_centre(rect, box.turn)
        return _Placed(
            stretch=stretch,
            rect=rect,
            bled=_with_bleed(rect, box.turn, self._edges, bleed),
            turn=turn,
            near_edge=not self._zone.holds(_moved(box_corners(*rect), turn)),
        )

    def _check_edge(self, context: BoxContext, items: list[Item]) -> None:
        box = context.box
        corners = self._painters[box.kind].must_show(box.content, items)
        line = f" (template line {box.place.line})" if box.place.line else ""
        what = f"{box.subject}{line}" if box.subject else box.kind
        turned = _moved(corners, self._placed[box].turn)
        self._zone.check(turned, f"{context.owner}: its {what}", context.place)


def _new_painter(kind: str) -> Painter[object]:
    painter: Painter[object] = import_module(f"{painters.__name__}.{kind}").PAINTER()
    return painter


def _with_bleed(
    rect: Rect, turn: float, edges: tuple[float, float, float, float], bleed: float
) -> Rect:
    """The box, run on into the bleed on each side where it reaches the card's edge."""
    if turn % 180 != 0:
        return rect
    x, y, width, height = rect
    gaps = x - edges[0], y - edges[1], edges[2] - x - width, edges[3] - y - height
    left, top, right, bottom = (bleed if gap < _TOUCHING else 0 for gap in gaps)
    if turn % 360 == 180:
        # The box is turned after it is painted, which takes each side to the opposite edge.
        left, right = right, left
        top, bottom = bottom, top
    return x - left, y - top, width + left + right, height + top + bottom


def _about_centre(rect: Rect, degrees: float) -> Matrix:
    """The matrix that turns the box clockwise about its own centre."""
    left, top, width, height = rect
    x = left + width / 2
    y = top + height / 2
    shift = apply(placement(x, y, degrees), (-x, -y))
    return placement(*shift, degrees)


def _moved(points: Iterable[Point], matrix: Matrix) -> list[Point]:
    return [apply(matrix, point) for point in points]
