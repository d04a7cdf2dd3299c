"""Finding text that a later box hides."""

import io
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from printkit.art.cards.contrast import region_of, region_of_shape, spots_on
from printkit.formats.template.box_kinds.shape import ShapeContent
from printkit.model.cards import Box, Card
from printkit.model.colours import alpha
from printkit.model.names import quoted
from printkit.model.problems import Level, Problem
from printkit.scene.geometry import inverse
from printkit.scene.items import (
    IDENTITY,
    Gradient,
    Group,
    Image,
    Item,
    Matrix,
    Shape,
    Text,
    apply,
    chained,
)
from printkit.scene.paths import Point

Painted = tuple[Box, Sequence[Item]]

_WITH_TEXT = ("text", "stack")
_COVERS = {"shape": "shape", "image": "picture", "drawing": "drawing"}  # as messages call them


def hidden_texts(painted: Sequence[Painted], card: Card) -> Iterator[tuple[Box, Problem]]:
    """A problem for each box of text that is hidden, after the box that hides it.

    It is only a warning where that may be meant: on a condition, or to be rid of an inherited box.
    """
    for index, (box, items) in enumerate(painted):
        later = painted[index + 1 :] if items and box.kind in _WITH_TEXT else ()
        covers = [each for each in later if each[1] and _may_cover(each[0], box)]
        if not covers:
            continue
        hits = (
            (text, cover)
            for text, matrix in _lines(items, IDENTITY)
            for spot in sorted(spots_on(text, matrix))
            for cover, over in covers
            if _hides(over, spot)
        )
        text, cover = next(hits, (None, None))
        if text and cover and not _is_repeated(box, later):
            words = f"its {box.subject}" if box.kind == "text" and box.subject else ""
            owner = f"Card {quoted(card.name)}" if box.columns else "On every card"
            fault = (
                f"{owner}: {words or quoted(text.text.strip())} is hidden by a"
                f" {_COVERS[cover.kind]} that lies over it."
            )
            remedy = "Move one of them, or put the text on top."
            place = card.place if box.columns else box.place
            may_be_meant = cover.conditions or cover.place.file != box.place.file
            level: Level = "warning" if may_be_meant else "error"
            yield cover, Problem("hidden-text", level, fault, remedy, place)


@lru_cache(maxsize=1024)
def _may_cover(cover: Box, box: Box) -> bool:
    """Boxes that plainly lie apart needn't be tried on any card."""
    if cover.kind not in _COVERS:
        return False
    has_points = isinstance(cover.content, ShapeContent) and bool(cover.content.points)
    if has_points or cover.turn or box.turn or cover.measured_on != box.measured_on:
        return True
    spans = zip(cover.at, cover.size, box.at, box.size, strict=True)
    return all(a < b + b_size and b < a + a_size for a, a_size, b, b_size in spans)


def _is_repeated(box: Box, later: Sequence[Painted]) -> bool:
    """Whether its column is printed again further up, as when a template restyles another's."""
    return box.kind == "text" and any(
        items and other.kind in _WITH_TEXT and box.subject in other.columns
        for other, items in later
    )


def _lines(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Text, Matrix]]:
    for item in items:
        if isinstance(item, Text) and item.text.strip():
            yield item, matrix
        elif isinstance(item, Group) and not item.ready_made:
            yield from _lines(item.items, chained(item.matrix, matrix))


def _hides(items: Sequence[Item], spot: Point) -> bool:
    """Whether any of the items is opaque at the spot."""
    for item in items:
        if isinstance(item, Group):
            hides = (_shared_hides if item.reusable else _group_hides)(item, spot)
        elif isinstance(item, Shape):
            hides = _is_solid(item) and region_of_shape(item).holds(spot)
        elif isinstance(item, Image):
            is_within = 0 <= spot[0] - item.x <= item.width and 0 <= spot[1] - item.y <= item.height
            hides = is_within and _is_opaque(item.source)
        else:
            hides = False
        if hides:
            return True
    return False


def _group_hides(group: Group, spot: Point) -> bool:
    a, b, c, d, _, _ = group.matrix
    if group.opacity < 1 or a * d == b * c:
        return False
    spot = apply(inverse(group.matrix), spot)
    return (not group.clip or region_of(group.clip).holds(spot)) and _hides(group.items, spot)


_shared_hides = lru_cache(maxsize=4096)(_group_hides)


def _is_solid(shape: Shape) -> bool:
    if not shape.fill or shape.opacity < 1:
        return False
    colours = shape.fill.colours if isinstance(shape.fill, Gradient) else (shape.fill,)
    return all(alpha(each) == 1 for each in colours)


@lru_cache(maxsize=8)
def _is_opaque(source: bytes | Callable[[], bytes]) -> bool:
    """A picture with any clear part may be a frame, whose window the text shows through."""
    from PIL import Image as Pillow

    data = source if isinstance(source, bytes) else source()
    return not Pillow.open(io.BytesIO(data)).has_transparency_data
