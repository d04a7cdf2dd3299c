"""Painting a picture file, cropped to its box or whole inside it, or a placeholder for one.

What reads pictures is imported late: the usual template has a box for one that many decks lack.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import shapely

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.painters import Painter
from printkit.art.cards.picture_framing import (
    Framing,
    framing,
    likely_bleed,
    misfit,
    run_on,
    widened,
)
from printkit.art.cards.safe_zone import box_corners
from printkit.formats.template.box_kinds.image import ImageContent
from printkit.model.assets import Asset
from printkit.model.cards import columns_in
from printkit.model.lengths import Pair, Rect
from printkit.model.print_services import is_common_shape, product_of_picture
from printkit.model.problems import Phrase, Problem, Words, answer
from printkit.scene.items import Item, clipped
from printkit.scene.paths import Point, rectangle

if TYPE_CHECKING:
    from printkit.art.pictures.loading import Picture

from printkit.formats.pictures.finding import written_path
from printkit.model.cards import SMALLEST_TYPE
from printkit.scene.items import Group, Shape, put
from printkit.scene.paths import ellipse, polygon
from printkit.scene.text import Passage, label

_SAME_SHAPE = 0.006
_SLIVER = 0.015  # a picture this near the card's shape fills it: cutting takes as much

_ICON_SIZE = 30.0  # in mm, about as large as an icon prints in a picture's place
_ICON_FILLS = 0.85  # of its room, since an icon's own margin is slight
_ICON_FILLS_ALL = 0.6  # of a box that a picture would cover, which may be the whole piece

_PAPER, _LINE, _WORDS = "#f4f5f7", "#9aa1ac", "#4d515a"
_MARK = "Picture missing"
_LINE_HEIGHT = 3.0
_SIGN_HEIGHTS = 3.0, 10.0  # the least and the most
_PADDING = 1.2


class ImagePainter(Painter[ImageContent]):
    def __init__(self) -> None:
        # Where each picture lies that must be seen whole. Any other is a background.
        self._whole: dict[Item, Rect] = {}

    def paint(self, content: ImageContent, context: BoxContext) -> list[Item]:
        name = context.card.fill_in(content.file).strip()
        if not name:
            return []
        if is_to_come(content.file, context):
            return [placeholder(name, content.radius * context.stretch.scale, context)]
        with context.log.carrying_on():
            asset = named_file(name, content.file, context)
            picture = context.assets.pictures.open(asset, context.owner, context.place)
            return _as_icon(asset, picture, content, context) or [
                self._placed(picture, content, context)
            ]
        return []

    def _placed(self, picture: Picture, content: ImageContent, context: BoxContext) -> Item:
        frame = _frame_for(picture, content, context)
        radius = content.radius * context.stretch.scale
        if trim := _service_trim(picture, content, frame, context):
            inside, box = replace(picture, shape=trim), frame.box
        else:
            inside, box = picture, _with_own_bleed(picture, content, frame, context)
        cropped = _is_cropped(inside, box, content, frame, context)
        if cropped:
            _note_cropping(inside, box, context)
        else:
            box = inside.whole_in(_clear_of_corners(inside, box, content, radius))
            frame = _framing(_overlap(box, context.rect), context)
        shown = _round_trim(picture.shape, trim, box) if trim else box
        is_background = cropped or frame.spans
        window, carry = (
            run_on(frame, shown, context.bleed) if is_background else (context.rect, None)
        )
        art = context.assets.pictures.covering(picture, shown, carry)
        if trim and not is_background:
            art = clipped([art], rectangle(*box))
        placed = clipped([art], rectangle(*window, radius))
        if not is_background:
            self._whole[placed] = frame.box
        return placed

    def must_show(self, content: ImageContent, items: Sequence[Item]) -> Iterable[Point]:
        boxes = (self._whole[item] for item in items if item in self._whole)
        return [corner for box in boxes for corner in box_corners(*box)]


def _as_icon(
    asset: Asset, picture: Picture, content: ImageContent, context: BoxContext
) -> list[Item]:
    """A black or white SVG in the box's colour, where it would be a black square or unseen."""
    colour = context.colour(content.colour)
    if not colour or not picture.svg or picture.svg.shapes is None:
        return []
    recolour = context.assets.icon(asset, _ICON_SIZE, context.owner, context.place).plain.recolour
    if not recolour:
        return []
    x, y, width, height = picture.whole_in(context.rect)
    fills = _ICON_FILLS_ALL if content.fit == "cover" else _ICON_FILLS
    icon = recolour(colour)
    return [put([icon], x + width / 2, y + height / 2, scale=max(width, height) * fills)]


def is_to_come(file: str, context: BoxContext) -> bool:
    """Whether the picture is missing, and the card is to print all the same."""
    cells = (context.card.cells.get(column, "").strip() for column in columns_in(file))
    return not context.card.missing_pictures.isdisjoint(cells)


def named_file(name: str, as_typed: str, context: BoxContext) -> Asset:
    """The file as an asset, relative to the table if a cell starts its path, else the template."""
    from_cell = context.box.columns and as_typed.startswith("$")
    return Asset(name, context.card.place if from_cell else context.box.place)


def _framing(box: Rect, context: BoxContext) -> Framing:
    x, y, width, height = context.rect
    card = context.stretch.card_size
    outline = context.outline or shapely.box(0, 0, *card)
    return framing(box, context.box.turn, (x + width / 2, y + height / 2), card, outline)


def _frame_for(picture: Picture, content: ImageContent, context: BoxContext) -> Framing:
    """The box's framing, or that of the cut's own bounds if the picture's shape is nearer.

    A hexagon is narrower than its card, and art that fills it may be made for either.
    """
    frame = _framing(context.rect, context)
    if context.cut is None or not frame.fills or frame.overhangs or context.box.turn % 90:
        return frame
    own = (context.assets.has_bleed or 0) if content.has_bleed is None else content.has_bleed
    snug = _framing(frame.cut_box, context)
    return min(frame, snug, key=lambda each: misfit(picture.shape, each.with_margin(own)))


def _overlap(one: Rect, other: Rect) -> Rect:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = (min(one[n] + one[n + 2], other[n] + other[n + 2]) for n in (0, 1))
    return left, top, max(0, right - left), max(0, bottom - top)


def _is_cropped(
    picture: Picture, box: Rect, content: ImageContent, frame: Framing, context: BoxContext
) -> bool:
    from printkit.art.pictures.loading import MUCH_CROPPED

    if content.fit == "contain":
        return frame.fills and picture.share_lost(box) < _SLIVER
    least = _SLIVER if frame.fills else _SAME_SHAPE
    most = least if context.assets.whole_pictures else MUCH_CROPPED
    return content.fit == "cover" or picture.share_lost(box) < most


def _clear_of_corners(picture: Picture, box: Rect, content: ImageContent, radius: float) -> Rect:
    """In a round box, the part in which a picture keeps its corners."""
    width, height = box[2:]
    if content.fit != "auto" or 2 * radius < min(width, height):
        return box
    share = max(picture.shape) / math.hypot(*picture.shape)
    return widened(box, (width * (share - 1) / 2, height * (share - 1) / 2) * 2)


def _service_trim(
    picture: Picture, content: ImageContent, frame: Framing, context: BoxContext
) -> Pair | None:
    """The pixels inside the cut, if a print service's size tells them and the user hasn't."""
    is_told = content.has_bleed is not None or context.assets.has_bleed is not None
    if is_told or picture.svg or frame.overhangs:
        return None
    if not frame.fills and (content.fit == "cover" or is_common_shape(picture.shape)):
        return None
    product = product_of_picture(picture.shape, frame.box[2:])
    if not product:
        return None
    short, long = (side * min(picture.shape) / product.image[0] for side in product.trim)
    return (short, long) if picture.shape[0] <= picture.shape[1] else (long, short)


def _round_trim(shape: Pair, trim: Pair, box: Rect) -> Rect:
    """Where a picture lies when the trim in its middle covers the box."""
    scale = max(box[2] / trim[0], box[3] / trim[1])
    return widened(box, ((shape[0] * scale - box[2]) / 2, (shape[1] * scale - box[3]) / 2) * 2)


def _with_own_bleed(
    picture: Picture, content: ImageContent, frame: Framing, context: BoxContext
) -> Rect:
    """The box that the picture is fitted to, which takes in any bleed that it brings."""
    if content.has_bleed is not None:
        # Art for a part of the card may have bleed all round, or only where it meets the cut.
        all_round = widened(frame.box, (content.has_bleed,) * 4)
        at_cut = frame.with_margin(content.has_bleed) if any(frame.reaches) else all_round
        return min(all_round, at_cut, key=lambda box: misfit(picture.shape, box))
    bled = frame.with_margin(context.assets.has_bleed or 0)
    if not frame.fills:
        return bled if misfit(picture.shape, bled) < _SAME_SHAPE else frame.box
    if frame.overhangs:
        return frame.box  # it hangs over the cut, and so makes room for the bleed itself
    if context.assets.has_bleed is None:
        _ask_about_bleed(picture, frame.box, context)
    elif misfit(picture.shape, frame.box) < _SAME_SHAPE / 2 < misfit(picture.shape, bled) / 3:
        fault = f"{context.owner}: its picture has the card's own shape, so it has no bleed."
        remedy = "If it does, ", Phrase("own-bleed", "give its box has_bleed"), "."
        _note("has-bleed", fault, remedy, context)
        return frame.box
    return bled


def _ask_about_bleed(picture: Picture, box: Rect, context: BoxContext) -> None:
    """Asks once for the deck, where a picture has the shape of the card with a usual bleed."""
    likely = likely_bleed(picture.shape, box[2:], in_pixels=not picture.svg)
    if likely and context.log.first_time("has-bleed"):
        fault = (
            f"{context.owner}: its picture seems to have bleed, which would print inside the cut."
        )
        answers = (
            answer(f"cut {likely:g} mm off each side", "has_bleed", f"{likely:g}mm"),
            answer("the pictures end at the cut", "has_bleed", "0"),
        )
        context.log.ask("has-bleed", fault, answers, context.place)


def _note_cropping(picture: Picture, box: Rect, context: BoxContext) -> None:
    from printkit.art.pictures.loading import MUCH_CROPPED

    if (lost := picture.share_lost(box)) > MUCH_CROPPED:
        fault = f"{context.owner}: {lost:.0%} of its picture is cropped away to fill the box."
        fit = Phrase("show-whole", "give the template's box fit: contain")
        _note("cropped", fault, ("To show it whole, ", fit, "."), context)


def _note(code: str, fault: str, remedy: Words, context: BoxContext) -> None:
    context.log.add(Problem(code, "note", fault, remedy, context.place))


def placeholder(name: str, radius: float, context: BoxContext) -> Item:
    """For a missing picture: a dashed panel, with a sign and the file's name if they fit."""
    x, y, width, height = context.rect
    radius = max(radius, min(1.5, width / 4, height / 4))
    items: list[Item] = [
        Shape(rectangle(x, y, width, height, radius), _PAPER, _LINE, 0.25, dash=(1.2, 0.9))
    ]
    room = width - 2 * _PADDING - radius / 2, height - 2 * _PADDING - radius / 2
    lines = _placeholder_lines(written_path(name).name, room, context)
    words = len(lines) * _LINE_HEIGHT
    sign = min(_SIGN_HEIGHTS[1], room[0] * 0.5, (room[1] - words) * 0.7)
    sign = sign if sign >= _SIGN_HEIGHTS[0] else 0
    above = sign * 1.2
    top, middle = y + (height - above - words) / 2, x + width / 2
    if sign:
        items += _placeholder_sign((middle - sign * 0.65, top, sign * 1.3, sign))
    for number, line in enumerate(lines):
        items.append(put(line, middle, top + above + (number + 0.5) * _LINE_HEIGHT))
    return Group(tuple(items), ready_made=True)


def _placeholder_lines(
    file: str, room: tuple[float, float], context: BoxContext
) -> list[list[Item]]:
    face = context.assets.fonts.face("sans")

    def fits(text: str, bold: bool) -> bool:
        return Passage(text, face, bold).width(SMALLEST_TYPE) <= room[0]

    if not fits(_MARK, True):
        return []
    file = file if len(file) <= 60 else f"{file[:59]}…"
    while not fits(file, False):
        file = f"{file[:-2]}…"
    lines = [label(_MARK, face, SMALLEST_TYPE, _WORDS)]
    if file.strip():
        lines.append(label(file, face, SMALLEST_TYPE, _WORDS, bold=False))
    return lines[: max(0, int(room[1] // _LINE_HEIGHT))]


def _placeholder_sign(rect: Rect) -> list[Item]:
    """The usual sign for a picture: hills and a sun, in a frame."""
    x, y, width, height = rect
    hills = (0.1, 0.86), (0.36, 0.4), (0.54, 0.68), (0.67, 0.53), (0.9, 0.86)
    return [
        Shape(rectangle(*rect, height * 0.1), stroke=_LINE, width=max(0.25, height * 0.05)),
        Shape(polygon(*((x + a * width, y + b * height) for a, b in hills)), _LINE),
        Shape(ellipse(x + width * 0.72, y + height * 0.28, height * 0.1), _LINE),
    ]


PAINTER = ImagePainter
