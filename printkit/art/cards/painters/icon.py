"""Painting an icon as large as fits its box, or a row of them as pips."""

from collections.abc import Iterable, Sequence

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.painters import Painter
from printkit.art.cards.painters.image import named_file
from printkit.art.cards.safe_zone import ink_corners
from printkit.art.icons import Icon
from printkit.formats.template.box_kinds.icon import IconContent, pip_count
from printkit.model.colours import alpha, opaque
from printkit.model.direction import is_right_to_left, share_across
from printkit.model.names import quoted
from printkit.model.problems import BadValue
from printkit.scene.items import Group, Item, faded, put
from printkit.scene.paths import Point

_GAP = 0.08  # between two pips, as a share of their size
_SMALLEST_PIP = 1.5  # in mm


class IconPainter(Painter[IconContent]):
    def paint(self, content: IconContent, context: BoxContext) -> list[Item]:
        # A cell may write it as text does, in braces.
        name = context.card.fill_in(content.name).strip("{} ")
        if not name:
            return []
        count = pip_count(context.card.fill_in(content.repeat)) if content.repeat else 1
        if not count:
            return []
        x, y, width, height = context.rect
        sizes = count + (count - 1) * _GAP  # the row's length, in pips
        size = min(height, width / sizes)
        if count > 1 and size < min(height, _SMALLEST_PIP):
            fault = f"{count} pips would be only {size:.1f} mm across, too small to count."
            raise BadValue(fault, "Widen their box, or print the number as text.")
        icon = _icon(name, content, context)
        share = share_across(content.align, is_right_to_left(context.card.name))
        first = x + (width - size * sizes) * share + size / 2
        return [
            put([icon], first + number * size * (1 + _GAP), y + height / 2, scale=size)
            for number in range(count)
        ]

    def must_show(self, content: IconContent, items: Sequence[Item]) -> Iterable[Point]:
        return ink_corners(items)


def _icon(name: str, content: IconContent, context: BoxContext) -> Group:
    """The icon in the box's colour, if the box has one and the icon can take it."""

    def find(name: str) -> Icon:
        asset = named_file(name, content.name, context)
        return context.assets.icon(asset, min(context.rect[2:]), context.owner, context.place)

    icon = context.look_up(find, name, content.name)
    colour = context.colour(content.colour)
    if colour and icon.tinted:
        return Group(tuple(faded([icon.tinted(opaque(colour))], alpha(colour))))
    if colour:
        fault = f"The icon {quoted(name)} is not one colour on a clear ground, so it isn't tinted."
        remedy = "Use a one-colour SVG, or a PNG with transparency, or take colour off this box."
        context.log.warn("not-tinted", fault, remedy, context.box.place)
    return icon.plain


PAINTER = IconPainter
