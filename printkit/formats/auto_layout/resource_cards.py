"""A resource card: its icon large in the middle, and small in two corners to show in a hand."""

from dataclasses import replace

from printkit.formats.auto_layout.body import body, stack
from printkit.formats.auto_layout.built_in_art import Art
from printkit.formats.auto_layout.colouring import Colouring
from printkit.formats.auto_layout.faces import Face, centred, placed
from printkit.formats.auto_layout.kind_styles import distinct
from printkit.formats.auto_layout.measures import Measures, lines_needed, text_width
from printkit.formats.auto_layout.plan import Plan, title_font
from printkit.formats.auto_layout.yaml_lines import blank, cell, entry, filled, named
from printkit.model.lengths import PT, Rect

_WIDE = 1.2  # a card that is so much wider than high has its icon beside its words
_LEAST_ICON = 0.22  # of the room's height, however much text there is


def resource_card(
    plan: Plan, art: Art, card: Measures, face: Face, colours: Colouring
) -> list[str]:
    plan.cost_as_stat()
    icon, colour = named(art.cell), colours.colour
    inset = max(card.frame + card.mm(1.2), face.safe_zone)
    x, y, width, height = face.middle(0.76, inset)
    corner = 0 if face.is_shaped else card.ornament(9)
    lines = [
        "  # The frame and the panel.",
        entry(2, shape="rectangle", fill=colour),
        entry(
            2,
            **face.panel(card.frame, card.mm(2.5)),
            fill=("white", f"pale {colour}"),
            stroke=f"deep {colour}",
            line=0.25,
        ),
    ]
    if corner:
        far = x + width - corner, y + height - corner
        lines += [
            "  # The icon in the corners.",
            entry(2, icon=icon, at=(x, y), size=(corner, corner)),
            entry(2, icon=icon, at=far, size=(corner, corner), turn=180),
        ]
    head = corner
    if plan.title:
        room = width - 2 * corner - 1
        points = card.type_size(10)
        count = max(lines_needed(each, points, room) for each in ["", *distinct(plan.title.values)])
        head = max(corner, card.type_size(17) * PT, min(count, 3) * 1.2 * points * PT)
        lines.append(
            entry(
                2,
                text=cell(plan.title),
                **placed(centred((x, y, width, head), room, head)),
                font=title_font(plan.title),
                bold=True,
                font_size=card.type_size(19),
                colour=f"dark {colour}",
                align="centre",
                valign="middle",
            )
        )
    y, height = y + head, height - head - corner
    rest = replace(plan, title=None, types=[each for each in plan.types if each is not art.column])
    needed = min(_height_of(rest, card, width), height * (1 - _LEAST_ICON))
    picture, words = (x, y, width, height - needed), (x, y + height - needed, width, needed)
    if needed and face.width > face.height * _WIDE:
        across = width * 0.4
        picture, words = (x, y, across, height), (x + across + 1, y, width - across - 1, height)
    lines += _large_icon(art, picture, colours)
    if needed:
        # With a title, the parts are set as on any card, and not as all that it says.
        parts = body(replace(rest, title=art.column), card, words[2:], colours, art.column, None)
        lines += stack(words, colour, parts)
    return lines


def _height_of(plan: Plan, card: Measures, width: float) -> float:
    """About how much room the fullest card's other columns take."""
    points = card.type_size(9)
    line = 1.25 * points * PT
    heights = [
        [(text_width(value, points) // width + 1.6) * line * bool(value) for value in each.values]
        for each in plan.words
    ]
    words = max(map(sum, zip(*heights, strict=True)), default=0)
    stats = -(-len(plan.stats) // 3) * max(9, card.mm(12))
    return words + stats + 1.6 * line * (bool(plan.types) + bool(plan.footers))


def _large_icon(art: Art, room: Rect, colours: Colouring) -> list[str]:
    across = min(room[2:]) * 0.92
    disc, colour = placed(centred(room, across, across)), colours.colour
    return [
        "  # The large icon on its disc, or a mark for a card that has none.",
        entry(
            2,
            if_=filled(art.cell),
            shape="ellipse",
            **disc,
            fill=("white", f"soft {colour}"),
            stroke=colour,
            line=max(0.2, across / 60),
        ),
        entry(2, icon=named(art.cell), **placed(centred(room, across * 0.7, across * 0.7))),
        entry(
            2, if_=blank(art.cell), drawing="medallion", style=colours.mark, **disc, colour=colour
        ),
    ]
