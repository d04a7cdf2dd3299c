"""Painting a picture file, cropped to its box or whole inside it.

What reads pictures is imported late: the usual template has a box for one that many decks lack.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import shapely

from printkit.art.cards.finished_art import Framing, framing, likely_bleed, misfit, run_on, widened
from printkit.art.cards.painters import Painter
from printkit.art.cards.safe_zone import box_corners
from printkit.art.cards.slots import Rect, Slot
from printkit.files.box_kinds.image import ImageContent
from printkit.model.assets import Asset
from printkit.model.problems import Mention, Problem, Words
from printkit.scene.items import Item, clipped
from printkit.scene.paths import Point, rectangle

if TYPE_CHECKING:
    from printkit.art.pictures import Picture

_SAME_SHAPE = 0.006


class ImagePainter(Painter[ImageContent]):
    def __init__(self) -> None:
        # Where each picture lies that must be seen whole. Any other is a background.
        self._whole: dict[Item, Rect] = {}

    def paint(self, content: ImageContent, slot: Slot) -> list[Item]:
        name = slot.card.fill_in(content.file).strip()
        if not name:
            return []
        with slot.log.carrying_on():
            asset = named_file(name, content.file, slot)
            picture = slot.assets.pictures.open(asset, slot.owner, slot.place)
            return [self._placed(picture, content, slot)]
        return []

    def _placed(self, picture: Picture, content: ImageContent, slot: Slot) -> Item:
        frame = _frame_for(picture, content, slot)
        shown = _with_own_bleed(picture, content, frame, slot)
        if content.cropped:
            _note_cropping(picture, shown, slot)
        else:
            shown = picture.whole_in(shown)
            frame = _framing(_overlap(shown, slot.rect), slot)
        is_background = content.cropped or frame.spans
        window, carry = run_on(frame, shown, slot.bleed) if is_background else (slot.rect, None)
        art = slot.assets.pictures.covering(picture, shown, carry)
        placed = clipped([art], rectangle(*window, content.radius * slot.stretch.scale))
        if not is_background:
            self._whole[placed] = frame.box
        return placed

    def must_show(self, content: ImageContent, items: Sequence[Item]) -> Iterable[Point]:
        boxes = (self._whole[item] for item in items if item in self._whole)
        return [corner for box in boxes for corner in box_corners(*box)]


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
    own = slot.assets.has_bleed if content.has_bleed is None else content.has_bleed
    snug = _framing(frame.cut_box, slot)
    return min(frame, snug, key=lambda each: misfit(picture.shape, each.with_margin(own)))


def _overlap(one: Rect, other: Rect) -> Rect:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = (min(one[n] + one[n + 2], other[n] + other[n + 2]) for n in (0, 1))
    return left, top, max(0, right - left), max(0, bottom - top)


def _with_own_bleed(picture: Picture, content: ImageContent, frame: Framing, slot: Slot) -> Rect:
    """The box that the picture is fitted to, which takes in any bleed that it brings."""
    if content.has_bleed is not None:
        # Art for a part of the card may have bleed all round, or only where it meets the cut.
        all_round = widened(frame.box, (content.has_bleed,) * 4)
        at_cut = frame.with_margin(content.has_bleed) if any(frame.reaches) else all_round
        return min(all_round, at_cut, key=lambda box: misfit(picture.shape, box))
    bled = frame.with_margin(slot.assets.has_bleed)
    if not frame.fills:
        return bled if misfit(picture.shape, bled) < _SAME_SHAPE else frame.box
    if frame.overhangs:
        return frame.box  # it hangs over the cut, and so makes room for the bleed itself
    _note_doubtful_bleed(picture, frame.box, bled, slot)
    return bled


def _note_doubtful_bleed(picture: Picture, box: Rect, bled: Rect, slot: Slot) -> None:
    """Notes where a picture's shape is at odds with what the deck says of its bleed."""
    if slot.assets.has_bleed:
        if misfit(picture.shape, box) < _SAME_SHAPE / 2 < misfit(picture.shape, bled) / 3:
            fault = f"{slot.owner}: its picture seems to have no bleed, and so loses its edge."
            _note("has-bleed", fault, "If so, give its box has_bleed: 0.", slot)
    elif likely := likely_bleed(picture.shape, box[2:], in_pixels=not picture.artwork):
        fault = f"{slot.owner}: its picture seems to have bleed, which will print inside the cut."
        remedy = (
            "If so, use ",
            Mention("has_bleed", f"{likely:g}mm"),
            f", or give the deck or the picture's box has_bleed: {likely:g}mm.",
        )
        _note("has-bleed", fault, remedy, slot)


def _note_cropping(picture: Picture, box: Rect, slot: Slot) -> None:
    from printkit.art.pictures import MUCH_CROPPED

    if (lost := picture.share_lost(box)) > MUCH_CROPPED:
        fault = f"{slot.owner}: {lost:.0%} of its picture is cropped away to fill the box."
        _note("cropped", fault, "To show it whole, give the template's box fit: contain.", slot)


def _note(code: str, fault: str, remedy: Words, slot: Slot) -> None:
    slot.log.add(Problem(code, "note", fault, remedy, slot.place))


PAINTER = ImagePainter
