"""Saving ink on a template's drawing. Any part of it may carry meaning, so none is left out.

Parts are taken from the bottom up. One whose backdrop is as it was keeps its colour, as a white
title does on a picture. One whose backdrop has turned white is made to show on white.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.model.colours import WHITE, opaque
from printkit.model.frozen import frozen
from printkit.scene.geometry import (
    box_round,
    inside_of,
    lines_of,
    placed_leaves,
    scale_of,
    transformed,
)
from printkit.scene.ink_saver.colours import (
    edging,
    for_letters,
    for_signs,
    has_clear_parts,
    has_own_lines,
)
from printkit.scene.ink_saver.shapes import (
    FINE_LINE,
    SPECK,
    Backdrop,
    Layer,
    PlacedShape,
    Saved,
    backdrop_of,
    is_thin,
)
from printkit.scene.items import (
    IDENTITY,
    CardFace,
    Group,
    Image,
    Item,
    Matrix,
    Shape,
    Text,
    chained,
)
from printkit.scene.letter_shapes import halo

_SMALL = 80.0  # in mm²: a shape that shows no more than this keeps its colour
_SMALL_SHARE = 0.08  # of a piece, where that is less
_ALL_SMALL_SHARE = 0.2  # small shapes that cover more than this, as a chequerboard does, are large
_BAR = 4.1  # in mm: a bar no taller than this keeps its colour too
_HALO = 0.09  # in ems
_LEAST_HALO = 0.3
_REMEMBERED = 512  # enough for the parts that a deck's cards share


@frozen
class _Part:
    """A shape, some text, a picture, an icon or a drawing, and where it is on the piece."""

    item: Item
    matrix: Matrix
    window: BaseGeometry | None
    faded: bool


class TemplateSaver:
    """Redraws templates with less ink. `as_art` redraws the built-in and SVG art in them."""

    def __init__(self, as_art: Callable[[Group], Group]) -> None:
        self._as_art = as_art
        remember = lru_cache(_REMEMBERED)
        self._placed = remember(_placed)
        self._small_ones = remember(_small_ones)
        self._saved_shape = remember(PlacedShape.saved)
        self._box = remember(box_round)
        self._lines = remember(_lines_in)
        self._edging = remember(edging)
        self._has_clear_parts = remember(has_clear_parts)
        self._regrouped = remember(_regrouped)

    def __call__(self, group: Group, face: CardFace) -> Group:
        parts = [
            part for item in group.items for part in _parts(_Part(item, IDENTITY, None, False))
        ]
        shapes = {
            n: self._placed(_values(part.item), part.matrix, face.cut, part.faded)
            for n, part in enumerate(parts)
            if isinstance(part.item, Shape) and part.item.saving in ("panel", "outline")
        }
        small = self._small_ones(tuple(shapes.items()), face.cut)
        layers: list[Layer] = []
        saved = []
        for n, part in enumerate(parts):
            area = shapes[n].area if n in shapes else self._area(part)
            backdrop = backdrop_of(area, layers, face.on_paper)
            if n in shapes:
                items, added = self._saved_shape(shapes[n], n in small, backdrop)
            else:
                items, added = self._saved(part, area, backdrop)
            saved.append(items)
            layers += added
        return self._rebuilt(group, iter(saved))

    def _area(self, part: _Part) -> BaseGeometry:
        area = transformed(self._box(part.item), part.matrix)
        return area if part.window is None else area & part.window

    def _saved(self, part: _Part, area: BaseGeometry, backdrop: Backdrop) -> Saved:
        item = part.item
        fine = FINE_LINE / scale_of(part.matrix)
        if isinstance(item, Text):
            return _text(item, backdrop), ()
        if isinstance(item, Shape):
            return _lettering(item, backdrop, fine), (
                (Layer(area, False, True, outline=True),) if item.saving == "halo" else ()
            )
        if isinstance(item, Image):
            clear = self._has_clear_parts(item)
            edge = self._edging(item, fine) if clear and backdrop.changed else None
            layer = Layer(area, not clear and not part.faded, False, lambda: area, picture=True)
            return ((edge, item) if edge else (item,)), (layer,)
        if item.solid:
            # Words beside an icon may touch its box, and a halo on them would bite into it.
            middle = Layer(area, False, False, lambda: area.buffer(-0.15 * area.area**0.5))
            return self._icon(item, backdrop, fine), (middle,)
        if backdrop.picture and not backdrop.changed and not item.ink_saving:
            return (item,), ()
        art = self._as_art(item)
        return (art,), (Layer(area, False, True, lambda: self._lines(art, part.matrix)),)

    def _icon(self, icon: Group, backdrop: Backdrop, fine: float) -> tuple[Item, ...]:
        if not backdrop.changed or icon.ready_made:
            return (icon,)
        if icon.ink_saving and not backdrop.picture:
            return (icon.ink_saving(),)
        edge = None if has_own_lines(icon) else self._edging(icon, 1.5 * fine)
        return (edge, icon) if edge else (icon,)

    def _rebuilt(self, group: Group, saved: Iterator[tuple[Item, ...]]) -> Group:
        """The group with what became of each part in its place."""
        items: list[Item] = []
        run = 0  # where the latest run of text starts
        for item in group.items:
            if isinstance(item, Group) and not _is_one_part(item):
                items.append(self._rebuilt(item, saved))
            elif isinstance(item, Text):
                # Halos go behind the whole run, or one would bite into the word before it.
                *behind, letters = next(saved)
                items[run:run] = behind
                items.append(letters)
                continue
            else:
                items += next(saved)
            run = len(items)
        return self._regrouped(group, tuple(items))


def _values(shape: Shape) -> tuple[Any, ...]:
    """Equal for shapes that are alike, so that each card's own copy is worked out only once."""
    return tuple(getattr(shape, field.name) for field in fields(shape))


def _placed(values: tuple[Any, ...], matrix: Matrix, cut: BaseGeometry, faded: bool) -> PlacedShape:
    return PlacedShape(Shape(*values), matrix, cut, faded)


def _regrouped(group: Group, items: tuple[Item, ...]) -> Group:
    return replace(group, items=items)


def _is_one_part(group: Group) -> bool:
    return group.solid or group.ready_made or group.ink_saving is not None


def _parts(whole: _Part) -> Iterator[_Part]:
    group = whole.item
    if not isinstance(group, Group) or _is_one_part(group):
        yield whole
        return
    matrix = chained(group.matrix, whole.matrix)
    window = whole.window
    if group.clip is not None:
        own = transformed(inside_of(group.clip), matrix)
        window = own if window is None else own & window
    for item in group.items:
        yield from _parts(_Part(item, matrix, window, whole.faded or group.opacity < 1))


def _small_ones(shapes: tuple[tuple[int, PlacedShape], ...], cut: BaseGeometry) -> set[int]:
    """The shapes of which so little shows that they can keep their colour."""
    showing = {}
    uncovered = cut
    for n, shape in reversed(shapes):
        showing[n] = shape.area & uncovered
        if shape.hides:
            uncovered = uncovered - shape.inside
    most = min(_SMALL, _SMALL_SHARE * cut.area)
    small = {n for n, area in showing.items() if SPECK < area.area <= most}
    # A bar that was hollow beside its filled track would read the wrong way round.
    bars = (n for n, shape in shapes if _is_bar(shape.inside, cut))
    small |= {n for n in bars if showing[n].area > SPECK}
    if sum(showing[n].area for n in small) > _ALL_SMALL_SHARE * cut.area:
        small = set()
    return small | {n for n, area in showing.items() if n not in small and is_thin(area)}


def _is_bar(area: BaseGeometry, cut: BaseGeometry) -> bool:
    is_short = 0 < area.area < _SMALL_SHARE * cut.area and cut.contains_properly(area)
    return is_short and is_thin(area, _BAR)


def _text(text: Text, backdrop: Backdrop) -> tuple[Item, ...]:
    if not backdrop.changed:
        return (text,)
    # Clear letters show by their outline alone, and that turns white.
    dark = replace(
        text, colour=for_letters(opaque(text.colour) if backdrop.outline else text.colour)
    )
    if not backdrop.inked:
        return (dark,)
    return halo([text], WHITE, max(_LEAST_HALO, _HALO * text.size)), dark


def _lettering(shape: Shape, backdrop: Backdrop, fine: float) -> tuple[Item, ...]:
    """A sign, a tick or the outline of letters. A shape that is only bleed is left out."""
    if shape.saving == "drop":
        return ()
    if shape.saving == "halo":
        return (replace(shape, stroke=WHITE),)
    if not backdrop.changed:
        return (shape,)
    fill = for_signs(shape.fill) if isinstance(shape.fill, str) else shape.fill
    dark = replace(shape, fill=fill, stroke=shape.stroke and for_letters(shape.stroke))
    return (Shape(shape.path, stroke=WHITE, width=3 * fine), dark) if backdrop.inked else (dark,)


def _lines_in(art: Group, matrix: Matrix) -> BaseGeometry:
    """The lines of a drawing that has been turned."""
    lines = shapely.MultiLineString(
        [
            line
            for leaf, placing in placed_leaves(art, matrix)
            if isinstance(leaf, Shape) and leaf.stroke
            for line in shapely.get_parts(transformed(lines_of(leaf.path), placing))
        ]
    )
    shapely.prepare(lines)
    return lines
