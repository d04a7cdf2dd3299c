"""Painting a stack: the parts that a card has values for, each with the room that it needs."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.overflow import Overflow
from printkit.art.cards.painters import Painter
from printkit.art.cards.painters.drawing import DrawingPainter
from printkit.art.cards.painters.image import ImagePainter, is_to_come
from printkit.art.cards.safe_zone import ink_corners
from printkit.art.cards.stack.blocks import (
    Accents,
    Block,
    BlockContext,
    Lettering,
    Squeeze,
    TextBlock,
)
from printkit.art.cards.stack.heights import LEAST_PICTURE, Shares, share, stacked
from printkit.art.cards.stack.stats import StatsBlock, shown_stats
from printkit.formats.template.box_kinds.drawing import DrawingContent
from printkit.formats.template.box_kinds.image import ImageContent
from printkit.formats.template.box_kinds.stack import Part, StackContent
from printkit.model.cards import SMALLEST_TYPE, columns_in
from printkit.model.colours import INK
from printkit.model.lengths import Rect
from printkit.model.names import fold
from printkit.model.problems import Failure
from printkit.scene.items import Group, Item, Text, apply
from printkit.scene.paths import Point

_LANDSCAPE = 1.5  # in a box this much wider than it is tall, pictures stand beside the rest
_SHARES_BESIDE = (0.44, 0.33, 0.22, 0.12)  # of its width, that they take there
_PICTURE_SHARE = 0.42  # of the box's height, for which text shrinks a little
_LEAST_DRAWING = 14.0
_DRAWING_SHARE = 0.85  # of the room that is left; the rest is air
_LARGEST_DRAWING = 0.68  # of the box's width
_DRAWING_OVER_TEXT = 0.42  # the same, where there is text for it not to outshine
_TERRAIN, _TERRAIN_RADIUS = "terrain", 1.2
_STEP = 2  # art's height goes by this many mm, so that few sizes of it are stored

_accents = lru_cache(maxsize=256)(Accents.of)

GUTTER = 2.5


class StackPainter(Painter[StackContent]):
    def __init__(self) -> None:
        self._lettering = Lettering()
        self._panels: dict[Hashable, Group] = {}
        self._grids: dict[Hashable, Any] = {}
        self._drawings = DrawingPainter()
        self._images = ImagePainter()

    def paint(self, content: StackContent, context: BoxContext) -> list[Item]:
        pictured = [part for part in content.parts if _filled(part.images, context)]
        pictured = pictured or [part for part in content.parts if _shows_terrain(part, context)]
        if not pictured:
            return self._without_picture(content, context)
        files = [file for part in pictured for file in _filled(part.images, context)]
        try:
            if _is_wide(context) and _has_body(content, context):
                return self._picture_beside(content, pictured[0], files, context)
            return self._picture_within(content, pictured[0], files, context)
        except Failure:
            # On a full card, a placeholder gives way to the text.
            if files and all(is_to_come(file, context) for file in files):
                return self._without_picture(content, context)
            raise

    def must_show(self, content: StackContent, items: Sequence[Item]) -> Iterable[Point]:
        for item in items:
            if isinstance(item, Text):
                yield from ink_corners([item])
            elif isinstance(item, Group):
                # Such as a stat's panel.
                inside = (each for each in item.items if isinstance(each, Group))
                texts = (text for each in inside for text in each.items if isinstance(text, Text))
                yield from (apply(item.matrix, corner) for corner in ink_corners(texts))

    def _without_picture(self, content: StackContent, context: BoxContext) -> list[Item]:
        x, _, width, height = context.rect
        fillers = (part for part in content.parts if fold(part.drawing) not in ("", _TERRAIN))
        part = next(fillers, None)
        if part and _is_wide(context) and (items := self._drawing_beside(content, part, context)):
            return items
        blocks = self._blocks(content, width, context)
        shares = share(blocks, height, 0, context.stretch.scale)
        if shares.spare < 0:
            raise _overflow(content, blocks, shares, context)
        has_text = any(block.part.texts and block.part.pin == "middle" for block in blocks)
        largest = width * (_DRAWING_OVER_TEXT if has_text else _LARGEST_DRAWING)
        room = min((shares.spare - 2 * shares.gap) * _DRAWING_SHARE, largest)
        room -= room % _STEP
        # A blank card stays blank, to be written on.
        is_blank = not blocks and not context.card.cells.get("name")
        if not part or is_blank or room < _LEAST_DRAWING * context.stretch.scale:
            return stacked(content, blocks, shares, context.rect)[0]
        shares = shares._replace(spare=shares.spare - shares.gap)
        items, top = stacked(content, blocks, shares, context.rect, part, room + shares.gap)
        top += shares.gap * (0.2 if blocks else 0.5)
        return self._drawing(content, part, (x, top, width, room), context) + items

    def _drawing_beside(self, content: StackContent, part: Part, context: BoxContext) -> list[Item]:
        """The drawing with the text beside it. Empty if there is no text, or it would shrink."""
        x, y, width, height = context.rect
        across = min(height, width * _SHARES_BESIDE[1])
        indent = across + GUTTER
        blocks = self._blocks(content, width - indent, context)
        shares = share(blocks, height, 0, context.stretch.scale)
        if shares.squeeze != Squeeze(1) or not _has_body(content, context):
            return []
        items, _ = stacked(content, blocks, shares, (x + indent, y, width, height))
        return self._drawing(content, part, (x, y, across, height), context) + items

    def _drawing(
        self, content: StackContent, part: Part, rect: Rect, context: BoxContext
    ) -> list[Item]:
        drawing = DrawingContent(part.drawing, part.colour or content.colour, part.style, "", 0)
        return self._drawings.paint(drawing, within(context, rect))

    def _picture_within(
        self, content: StackContent, part: Part, files: Sequence[str], context: BoxContext
    ) -> list[Item]:
        x, _, width, height = context.rect
        blocks = self._blocks(content, width, context)
        most = context.stretch.point((0, part.height))[1] if part.height else height
        wanted = min(most, height * _PICTURE_SHARE)
        shares = share(blocks, height, wanted, context.stretch.scale)
        if shares.spare < (least := min(wanted, LEAST_PICTURE)):
            raise _overflow(content, blocks, shares, context, (0, least))
        room = shares.spare // _STEP * _STEP or shares.spare
        if any(block.part.pin == "middle" for block in blocks):
            room = min(room, most)
        items, top = stacked(content, blocks, shares, context.rect, part, room)
        return self._pictures(part, files, (x, top, width, room), context) + items

    def _picture_beside(
        self, content: StackContent, part: Part, files: Sequence[str], context: BoxContext
    ) -> list[Item]:
        x, y, width, height = context.rect
        for taken in _SHARES_BESIDE:
            indent = width * taken + GUTTER
            blocks = self._blocks(content, width - indent, context)
            shares = share(blocks, height, 0, context.stretch.scale)
            if shares.spare >= 0:
                items, _ = stacked(content, blocks, shares, (x + indent, y, width, height))
                return self._pictures(part, files, (x, y, width * taken, height), context) + items
        raise _overflow(content, blocks, shares, context, (indent, 0))

    def _blocks(self, content: StackContent, width: float, context: BoxContext) -> list[Block]:
        accents = _accents(context.colour(content.colour) or INK)
        shared = BlockContext(context, width, accents, self._lettering, self._panels, self._grids)
        blocks: list[Block] = []
        for part in content.parts:
            if texts := _filled(part.texts, context):
                text = " · ".join(texts)
                follows_text = bool(blocks) and blocks[-1].part.pin == part.pin
                blocks.append(TextBlock(part, text, shared, follows_text))
            elif stats := shown_stats(part, shared):
                blocks.append(StatsBlock(part, stats, shared))
        return blocks

    def _pictures(
        self, part: Part, files: Sequence[str], rect: Rect, context: BoxContext
    ) -> list[Item]:
        if not files:
            terrain = DrawingContent(_TERRAIN, "", part.style, "", _TERRAIN_RADIUS)
            return self._drawings.paint(terrain, within(context, rect))
        return paint_pictures(files, within(context, rect), self._images)


def _shows_terrain(part: Part, context: BoxContext) -> bool:
    """A terrain is the card's picture, and no ornament for whatever room is left."""
    return fold(part.drawing) == _TERRAIN and bool(_filled([part.style], context))


def _is_wide(context: BoxContext) -> bool:
    _, _, width, height = context.rect
    return width > height * _LANDSCAPE


def _has_body(content: StackContent, context: BoxContext) -> bool:
    """Whether the card has more to say than a line at its head or its foot."""
    return any(
        _filled(
            part.texts if part.pin == "middle" else [each.value for each in part.stats], context
        )
        for part in content.parts
    )


def _filled(texts: Sequence[str], context: BoxContext) -> list[str]:
    """The texts that have something to show on this card. Words round blank cells don't count."""
    cells = context.card.cells
    return [text for text in texts if text and _has_values(text, cells)]


def _has_values(text: str, cells: Mapping[str, str]) -> bool:
    columns = columns_in(text)
    return not columns or any(cells.get(column, "").strip() for column in columns)


def _overflow(
    content: StackContent,
    blocks: Sequence[Block],
    shares: Shares,
    context: BoxContext,
    picture: Point = (0, 0),
) -> Overflow:
    """`picture` is the least room that one takes, across or down."""
    x, y, width, height = context.rect
    spare = shares.spare - picture[1]
    why = f"it needs {height - spare:.1f} mm of height and has {height:.1f}"
    if math.isinf(spare):
        why = f"a word is wider than its {width:.0f} mm box"
    fault = f"{context.owner}: its text doesn't fit even at {SMALLEST_TYPE:g} pt: {why}."
    remedy = "Shorten it, leave a column out, or use a larger card size or box."

    def draw() -> list[Item]:
        narrow = [block for block in blocks if math.isfinite(block.height(shares.squeeze))]
        tight = shares._replace(heights=[each.height(shares.squeeze) for each in narrow], spare=0)
        return stacked(content, narrow, tight, (x + picture[0], y + picture[1], width, height))[0]

    return Overflow(fault, remedy, context, draw)


def paint_pictures(files: Sequence[str], context: BoxContext, painter: ImagePainter) -> list[Item]:
    x, y, width, height = context.rect
    gutter = min(GUTTER, width / len(files) / 4)
    each = (width + gutter) / len(files) - gutter
    items: list[Item] = []
    for index, file in enumerate(files):
        room = within(context, (x + index * (each + gutter), y, each, height))
        with context.log.carrying_on():
            items += painter.paint(ImageContent(file, "contain", 0, colour=INK), room)
    return items


def within(context: BoxContext, rect: Rect) -> BoxContext:
    """The context of one part of the box."""
    return context._replace(rect=rect, bled=rect)


PAINTER = StackPainter
