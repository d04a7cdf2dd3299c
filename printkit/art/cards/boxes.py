"""One box of a template, on one card."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from shapely import Polygon

from printkit.art.cards.assets import CardAssets
from printkit.art.cards.safe_zone import SafeZone, box_corners, ink_corners
from printkit.art.drawings.catalogue import DRAWINGS, drawing
from printkit.art.drawings.commission import Commission
from printkit.model.assets import Asset
from printkit.model.cards import SMALLEST_TYPE, Box, Card, Template, columns_in
from printkit.model.lengths import Pair
from printkit.model.names import fold, nearest, quoted, suggestion
from printkit.model.problems import BadValue, Log, Place
from printkit.scene.colours import INK, parse_colour
from printkit.scene.items import (
    Colour,
    Gradient,
    Group,
    Item,
    Matrix,
    Shape,
    apply,
    clipped,
    leaves,
    placement,
    put,
    reusable,
)
from printkit.scene.paths import Path, ellipse, line, polygon, rectangle
from printkit.scene.text import Passage
from printkit.scene.typefaces import report_unprintable

Rect = tuple[float, float, float, float]
_ALIGNMENTS = {
    "left": 0,
    "top": 0,
    "centre": 0.5,
    "center": 0.5,
    "middle": 0.5,
    "right": 1,
    "bottom": 1,
}
_LOOKS = 6  # a drawing varies with the card's name, in few enough ways to be stored once each


@dataclass(frozen=True)
class _Frame:
    """Where a box is on the deck's card, as it is and with the bleed that it gets."""

    rect: Rect
    bled: Rect


def varies(box: Box) -> bool:
    """Whether it may look different from one card to the next."""
    chosen = DRAWINGS.get(fold(box.content)) if box.kind == "drawing" else None
    return bool(box.columns or (chosen and chosen.varies))


class BoxPainter:
    def __init__(
        self,
        template: Template,
        size: Pair,
        outline: Polygon,
        bleed: float,
        assets: CardAssets,
        log: Log,
    ) -> None:
        self._size, self._bleed, self._assets, self._log = size, bleed, assets, log
        self._stretched = partial(template.stretched, card=size)
        self._scale = min(self._stretched((1, 1)))
        self._frames = {box: self._frame(box) for box in template.boxes}
        self._zone = SafeZone(outline, template.safe_zone * min(self._scale, 1), log)
        self._near_edge = {
            box
            for box, frame in self._frames.items()
            if not self._zone.holds(self._turned(box, box_corners(*frame.rect)))
        }
        self._drawings: dict[tuple[object, ...], Group] = {}
        self._painters: dict[str, Callable[[Box, Card], list[Item]]] = {
            "text": self._text,
            "icon": self._icon,
            "image": self._image,
            "shape": self._shape,
            "drawing": self._drawing,
        }

    def _frame(self, box: Box) -> _Frame:
        """A box that reaches the card's edge runs on into the bleed."""
        (x, y), (width, height) = self._stretched(box.at), self._stretched(box.size)
        card_width, card_height = self._size
        gaps = x, y, card_width - x - width, card_height - y - height
        left, top, right, bottom = (
            self._bleed * (gap < 0.01 and box.turn % 180 == 0) for gap in gaps
        )
        if box.turn % 360 == 180:
            left, top, right, bottom = right, bottom, left, top
        return _Frame(
            (x, y, width, height), (x - left, y - top, width + left + right, height + top + bottom)
        )

    def paint(self, box: Box, card: Card) -> list[Item]:
        try:
            items = self._painters[box.kind](box, card)
        except BadValue as error:
            owner, place = _owner(box, card)
            self._log.unusable("bad-value", f"{owner}: {error.fault}", error.remedy, place)
            return []
        if items and box in self._near_edge:
            self._check_edge(box, card, items)
        return [Group(tuple(items), self._turn(box))] if box.turn else items

    def _turn(self, box: Box) -> Matrix:
        x, y, width, height = self._frames[box].rect
        x, y = x + width / 2, y + height / 2
        return placement(*apply(placement(x, y, box.turn), (-x, -y)), box.turn)

    def _turned(self, box: Box, points: Iterable[Pair]) -> list[Pair]:
        return [apply(self._turn(box), point) for point in points]

    def _check_edge(self, box: Box, card: Card, items: list[Item]) -> None:
        """Shapes, drawings and cropped pictures are backgrounds, and may run off the card."""
        if box.kind in ("text", "icon"):
            corners = list(ink_corners(items))
        elif box.kind == "image" and box.fit == "contain":
            corners = list(ink_corners(leaves(items)))
        else:
            return
        owner, place = _owner(box, card)
        what = (
            f"its {box.columns[0]} (template line {box.place.line})"
            if box.columns
            else f"its {box.kind}"
        )
        self._zone.check(self._turned(box, corners), f"{owner}: {what}", place)

    def _text(self, box: Box, card: Card) -> list[Item]:
        text = card.fill_in(box.content).strip()
        if not text:
            return []
        passage = Passage(text, self._assets.face(box.font), box.bold, self._assets.icons)
        for name in passage.unknown_icons:
            self._doubt_icon(name, *_owner(box, card))
        report_unprintable(passage.spellings, *_owner(box, card), self._log)
        rect = self._frames[box].rect
        largest = max(SMALLEST_TYPE, box.font_size * self._scale)
        smallest = min(box.min_size, largest)
        points = passage.fit(*rect[2:], largest, smallest)
        if points is None:
            self._report_overflow(passage, smallest, box, card)
            return []
        colour = _colour(box.colour, card) or INK
        return passage.set(rect, points, colour, _ALIGNMENTS[box.align], _ALIGNMENTS[box.valign])

    def _doubt_icon(self, name: str, owner: str, place: Place) -> None:
        if meant := nearest(name, self._assets.icons, cutoff=0.7):
            fault = f"{owner}: there is no icon {quoted(name)}, so it prints as typed."
            self._log.warn("unknown-icon", fault, f"Did you mean {{{meant}}}?", place)

    def _report_overflow(self, passage: Passage, points: float, box: Box, card: Card) -> None:
        _, _, width, height = self._frames[box].rect
        if word := passage.too_wide(points, width):
            why = f"{quoted(word)} is wider than its {width:.0f} mm box"
        else:
            why = f"it needs {passage.height(points, width):.1f} mm of height and has {height:.1f}"
        owner, place = _owner(box, card)
        what = f"its {box.columns[0]}" if box.columns else "the text"
        fault = f"{owner}: {what} doesn't fit even at {points:g} pt: {why}."
        self._log.refuse(
            "text-overflow", fault, "Shorten it, or use a larger card size or box.", place
        )

    def _icon(self, box: Box, card: Card) -> list[Item]:
        name = card.fill_in(box.content).strip("{} ")
        if name and fold(name) not in self._assets.icons:
            raise BadValue(
                f"There is no icon {quoted(name)}.", suggestion(name, self._assets.icons)
            )
        x, y, width, height = self._frames[box].rect
        return (
            [
                put(
                    [self._assets.icons[fold(name)]],
                    x + width / 2,
                    y + height / 2,
                    0,
                    min(width, height),
                )
            ]
            if name
            else []
        )

    def _image(self, box: Box, card: Card) -> list[Item]:
        name = card.fill_in(box.content).strip()
        if not name:
            return []
        # A path is relative to the file that it is written in.
        origin = card.place if box.columns and box.content.startswith("$") else box.place
        rect = self._frames[box].bled if box.fit == "cover" else self._frames[box].rect
        image = self._assets.pictures.fitted(
            Asset(name, origin), rect, box.fit == "cover", *_owner(box, card)
        )
        return [clipped([image], rectangle(*rect, box.radius * self._scale))] if image else []

    def _shape(self, box: Box, card: Card) -> list[Item]:
        colours = tuple(filter(None, (_colour(each, card) for each in box.fill)))
        stroke = _colour(box.stroke, card) or (None if box.fill else INK)
        _, top, _, height = self._frames[box].rect
        ys = [self._stretched(point)[1] for point in box.points] or [top, top + height]
        fill: Colour | Gradient | None = colours[0] if colours else None
        if len(colours) == 2:
            fill = Gradient(colours, (0, min(ys)), (0, max(ys) + 0.001))
        return [Shape(self._path(box), fill, stroke, box.line * self._scale, saving="panel")]

    def _path(self, box: Box) -> Path:
        x, y, width, height = self._frames[box].rect
        if box.content == "rectangle":
            return rectangle(*self._frames[box].bled, box.radius * self._scale)
        if box.content == "ellipse":
            # A circle stays one on a stretched card.
            radii = (
                [min(width, height) / 2] if box.size[0] == box.size[1] else [width / 2, height / 2]
            )
            return ellipse(x + width / 2, y + height / 2, *radii)
        return (polygon if box.content == "polygon" else line)(*map(self._stretched, box.points))

    def _drawing(self, box: Box, card: Card) -> list[Item]:
        name = card.fill_in(box.content).strip()
        if not name:
            return []
        chosen = drawing(name)
        x, y, width, height = self._frames[box].bled if chosen.bleeds else self._frames[box].rect
        look = zlib.crc32(card.name.encode()) % _LOOKS if chosen.varies else 0
        style, level = (fold(card.fill_in(each)) for each in (box.style, box.level))
        commission = Commission(width, height, _colour(box.colour, card), style, level, look)
        if (key := (fold(name), commission, box.radius)) not in self._drawings:
            window = rectangle(0, 0, width, height, box.radius * self._scale)
            self._drawings[key] = reusable([clipped(chosen.draw(commission), window)])
        return [put([self._drawings[key]], x, y)]


def _owner(box: Box, card: Card) -> tuple[str, Place]:
    """Whose fault a problem is: the card's if any of its cells is involved, else the template's."""
    if box.columns:
        return f"Card {quoted(card.name)}", card.place
    return "This box, on every card", box.place


def _colour(text: str, card: Card) -> Colour | None:
    """A blank cell means no colour, with or without a tint before it."""
    blank = not text or not all(card.cells.get(column) for column in columns_in(text))
    return None if blank else parse_colour(card.fill_in(text))
