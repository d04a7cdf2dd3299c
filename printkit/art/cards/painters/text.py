"""Painting a box of text, at the largest size that fits."""

from collections.abc import Iterable, Sequence

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.overflow import Overflow
from printkit.art.cards.painters import Painter
from printkit.art.cards.safe_zone import ink_corners
from printkit.art.numerals import underlines
from printkit.formats.template.box_kinds.text import TextContent
from printkit.model.cards import SMALLEST_TYPE, is_counter, smallest_type
from printkit.model.colours import INK
from printkit.model.direction import closed
from printkit.model.markup import Span, parse_markup, stripped
from printkit.model.names import quoted
from printkit.model.problems import Phrase
from printkit.scene.fonts.typefaces import report_unprintable
from printkit.scene.items import Item
from printkit.scene.letter_shapes import halo
from printkit.scene.paths import Point
from printkit.scene.text import Passage


class TextPainter(Painter[TextContent]):
    goes_by_columns = True

    def paint(self, content: TextContent, context: BoxContext) -> list[Item]:
        spans = spans_of(content.text, context, content.blank)
        if not spans:
            return []
        face = context.look_up(context.assets.fonts.face, content.font, content.font)
        passage = Passage(spans, face, content.bold, context.assets.icons, content.italic)
        report_on(passage, content.text, content.font, context)
        _, _, width, height = context.rect
        # Type is under the usual least size only on a counter, and only where its box says so.
        asked = min(SMALLEST_TYPE, content.min_size, content.font_size)
        least = max(asked, smallest_type(context.stretch.card_size))
        largest = max(least, content.font_size * context.stretch.scale)
        smallest = max(least, min(content.min_size, largest))
        points = passage.fit(width, height, largest, smallest)
        if points is None:
            raise _overflow(passage, content, smallest, context)
        colour = context.colour(content.colour) or INK
        items = passage.set(context.rect, points, colour, content.align, content.valign)
        if content.mark_6_and_9:
            items += underlines(items)
        if stroke := context.colour(content.stroke):
            return [halo(items, stroke, content.line * context.stretch.scale), *items]
        return items

    def must_show(self, content: TextContent, items: Sequence[Item]) -> Iterable[Point]:
        return ink_corners(items)


def spans_of(text: str, context: BoxContext, blank: str = "") -> list[Span]:
    """The box's text on this card, with its markup read."""
    parts = context.card.filled_parts(text)
    if blank:
        parts = _with_places_kept(parts, blank)
    parts[1::2] = map(closed, parts[1::2])  # a cell's direction marks end with the cell
    return stripped(parse_markup(*parts, basic=not context.assets.rich).spans)


def _with_places_kept(parts: list[str], blank: str) -> list[str]:
    """4-•-6 for a row of cells with a gap. Blanks at its end are dropped.

    `parts` are the text's own words and its cells, turn about.
    """
    filled = [n for n in range(1, len(parts), 2) if parts[n].strip()]
    if not filled:
        return parts if len(parts) == 1 else [""]
    row = (blank if n % 2 and n not in filled else parts[n] for n in range(1, filled[-1] + 1))
    return [parts[0], *row, parts[-1]]


def report_on(passage: Passage, text: str, font: str, context: BoxContext) -> None:
    """Logs the styles, icons and letters that the passage lacks. `text` is the template's."""
    for style in passage.styles:
        context.assets.fonts.note_if_lacking(font, style)
    for name in passage.unknown_icons:
        source = context.of_template if f"{{{name}}}" in text else context
        add = Phrase("add-icon", "Add its picture under icons:.")
        is_deck = context.piece == "card"
        context.assets.ask_about_icon(name, source.owner, source.place, (add,), may_print=is_deck)
    if passage.spellings:
        report_unprintable(passage.spellings, context.owner, context.place, context.log)


def _overflow(
    passage: Passage, content: TextContent, points: float, context: BoxContext
) -> Overflow:
    x, y, width, height = context.rect
    needed = passage.height(points, width)
    if word := passage.too_wide(points, width):
        why = f"{quoted(word)} is wider than its {width:.0f} mm box"
    else:
        why = f"it needs {needed:.1f} mm of height and has {height:.1f}"
    subject = context.box.subject
    what = f"its {subject}" if subject else f"the text {quoted(content.text)}"
    fault = f"{context.owner}: {what} doesn't fit even at {points:g} pt: {why}."
    remedy = f"Shorten it, or use a larger {context.piece} size or box."
    if is_counter(context.stretch.card_size) and context.piece == "card":
        remedy = "Shorten it, leave its column out, or use a larger size or box."

    def draw() -> list[Item]:
        colour = context.colour(content.colour) or INK
        room = x, y, width, max(height, needed)
        return passage.set(room, points, colour, content.align, content.valign)

    return Overflow(fault, remedy, context, draw)


PAINTER = TextPainter
