"""Painting a picture file, cropped to its box or whole inside it.

What reads pictures is imported late: the usual template has a box for one that many decks lack.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import shapely

from printkit.art.cards.finished_art import Framing, framing, likely_bleed, misfit, run_on, widened
from printkit.art.cards.painters import Painter
from printkit.art.cards.placeholder import placeholder
from printkit.art.cards.safe_zone import box_corners
from printkit.art.cards.slots import Rect, Slot
from printkit.formats.template.box_kinds.image import ImageContent
from printkit.model.assets import Asset
from printkit.model.cards import columns_in
from printkit.model.lengths import Pair
from printkit.model.print_services import is_common_shape, product_of_picture
from printkit.model.problems import Problem, Words, answer
from printkit.scene.items import Item, clipped
from printkit.scene.paths import Point, rectangle

if TYPE_CHECKING:
    from printkit.art.pictures.loading import Picture

_SAME_SHAPE = 0.006
_SLIVER = 0.015  # a picture this near the card's shape fills it: cutting takes as much


class ImagePainter(Painter[ImageContent]):
    def __init__(self) -> None:
        # Where each picture lies that must be seen whole. Any other is a background.
        self._whole: dict[Item, Rect] = {}

    def paint(self, content: ImageContent, slot: Slot) -> list[Item]:
        name = slot.card.fill_in(content.file).strip()
        if not name:
            return []
        if is_to_come(content.file, slot):
            return [placeholder(name, content.radius * slot.stretch.scale, slot)]
        with slot.log.carrying_on():
            asset = named_file(name, content.file, slot)
            picture = slot.assets.pictures.open(asset, slot.owner, slot.place)
            return [self._placed(picture, content, slot)]
        return []

    def _placed(self, picture: Picture, content: ImageContent, slot: Slot) -> Item:
        frame = _frame_for(picture, content, slot)
        radius = content.radius * slot.stretch.scale
        if trim := _service_trim(picture, content, frame, slot):
            inside, box = replace(picture, shape=trim), frame.box
        else:
            inside, box = picture, _with_own_bleed(picture, content, frame, slot)
        cropped = _is_cropped(inside, box, content, frame, slot)
        if cropped:
            _note_cropping(inside, box, slot)
        else:
            box = inside.whole_in(_clear_of_corners(inside, box, content, radius))
            frame = _framing(_overlap(box, slot.rect), slot)
        shown = _round_trim(picture.shape, trim, box) if trim else box
        is_background = cropped or frame.spans
        window, carry = run_on(frame, shown, slot.bleed) if is_background else (slot.rect, None)
        art = slot.assets.pictures.covering(picture, shown, carry)
        if trim and not is_background:
            art = clipped([art], rectangle(*box))
        placed = clipped([art], rectangle(*window, radius))
        if not is_background:
            self._whole[placed] = frame.box
        return placed

    def must_show(self, content: ImageContent, items: Sequence[Item]) -> Iterable[Point]:
        boxes = (self._whole[item] for item in items if item in self._whole)
        return [corner for box in boxes for corner in box_corners(*box)]


def is_to_come(file: str, slot: Slot) -> bool:
    """Whether the picture is missing, and the card is to print all the same."""
    cells = (slot.card.cells.get(column, "").strip() for column in columns_in(file))
    return not slot.card.missing_pictures.isdisjoint(cells)


def named_file(name: str, as_typed: str, slot: Slot) -> Asset:
    """A path is relative to the file in which it starts: the cards', or else the template."""
    from_cell = slot.box.columns and as_typed.startswith("$")
    return Asset(name, slot.card.place if from_cell else slot.box.place)


def _framing(box: Rect, slot: Slot) -> Framing:
    x, y, width, height = slot.rect
    card = slot.stretch.card_size
    outline = slot.outline or shapely.box(0, 0, *card)
    return framing(box, slot.box.turn, (x + width / 2, y + height / 2), card, outline)


def _frame_for(picture: Picture, content: ImageContent, slot: Slot) -> Framing:
    """A hexagon is narrower than its card, and art that fills it may be made for either."""
    frame = _framing(slot.rect, slot)
    if slot.cut is None or not frame.fills or frame.overhangs or slot.box.turn % 90:
        return frame
    own = (slot.assets.has_bleed or 0) if content.has_bleed is None else content.has_bleed
    snug = _framing(frame.cut_box, slot)
    return min(frame, snug, key=lambda each: misfit(picture.shape, each.with_margin(own)))


def _overlap(one: Rect, other: Rect) -> Rect:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = (min(one[n] + one[n + 2], other[n] + other[n + 2]) for n in (0, 1))
    return left, top, max(0, right - left), max(0, bottom - top)


def _is_cropped(
    picture: Picture, box: Rect, content: ImageContent, frame: Framing, slot: Slot
) -> bool:
    from printkit.art.pictures.loading import MUCH_CROPPED

    if content.fit == "contain":
        return frame.fills and picture.share_lost(box) < _SLIVER
    most = _SAME_SHAPE if slot.assets.whole_pictures else MUCH_CROPPED
    return content.fit == "cover" or picture.share_lost(box) < most


def _clear_of_corners(picture: Picture, box: Rect, content: ImageContent, radius: float) -> Rect:
    """In a round box, the part in which a picture keeps its corners."""
    width, height = box[2:]
    if content.fit != "auto" or 2 * radius < min(width, height):
        return box
    share = max(picture.shape) / math.hypot(*picture.shape)
    return widened(box, (width * (share - 1) / 2, height * (share - 1) / 2) * 2)


def _service_trim(
    picture: Picture, content: ImageContent, frame: Framing, slot: Slot
) -> Pair | None:
    """The pixels inside the cut, if a print service's size tells them and the user hasn't."""
    is_told = content.has_bleed is not None or slot.assets.has_bleed is not None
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


def _with_own_bleed(picture: Picture, content: ImageContent, frame: Framing, slot: Slot) -> Rect:
    """The box that the picture is fitted to, which takes in any bleed that it brings."""
    if content.has_bleed is not None:
        # Art for a part of the card may have bleed all round, or only where it meets the cut.
        all_round = widened(frame.box, (content.has_bleed,) * 4)
        at_cut = frame.with_margin(content.has_bleed) if any(frame.reaches) else all_round
        return min(all_round, at_cut, key=lambda box: misfit(picture.shape, box))
    bled = frame.with_margin(slot.assets.has_bleed or 0)
    if not frame.fills:
        return bled if misfit(picture.shape, bled) < _SAME_SHAPE else frame.box
    if frame.overhangs:
        return frame.box  # it hangs over the cut, and so makes room for the bleed itself
    if slot.assets.has_bleed is None:
        _ask_about_bleed(picture, frame.box, slot)
    elif misfit(picture.shape, frame.box) < _SAME_SHAPE / 2 < misfit(picture.shape, bled) / 3:
        fault = f"{slot.owner}: its picture has the card's own shape, so it has no bleed."
        _note("has-bleed", fault, "If it does, give its box has_bleed.", slot)
        return frame.box
    return bled


def _ask_about_bleed(picture: Picture, box: Rect, slot: Slot) -> None:
    """Asks once for the deck, where a picture has the shape of the card with a usual bleed."""
    likely = likely_bleed(picture.shape, box[2:], in_pixels=not picture.svg)
    if likely and slot.log.first_time("has-bleed"):
        fault = f"{slot.owner}: its picture seems to have bleed, which would print inside the cut."
        answers = (
            answer(f"cut {likely:g} mm off each side", "has_bleed", f"{likely:g}mm"),
            answer("the pictures end at the cut", "has_bleed", "0"),
        )
        slot.log.ask("has-bleed", fault, answers, slot.place)


def _note_cropping(picture: Picture, box: Rect, slot: Slot) -> None:
    from printkit.art.pictures.loading import MUCH_CROPPED

    if (lost := picture.share_lost(box)) > MUCH_CROPPED:
        fault = f"{slot.owner}: {lost:.0%} of its picture is cropped away to fill the box."
        _note("cropped", fault, "To show it whole, give the template's box fit: contain.", slot)


def _note(code: str, fault: str, remedy: Words, slot: Slot) -> None:
    slot.log.add(Problem(code, "note", fault, remedy, slot.place))


PAINTER = ImagePainter
