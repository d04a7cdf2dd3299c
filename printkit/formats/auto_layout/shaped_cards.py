"""A round or hexagonal auto card: a ring of its colour, and a stack in the box that fits inside."""

from printkit.formats.auto_layout.body import body, stack
from printkit.formats.auto_layout.colouring import Colouring
from printkit.formats.auto_layout.faces import Face, centred, placed
from printkit.formats.auto_layout.measures import Measures
from printkit.formats.auto_layout.plan import Plan
from printkit.formats.auto_layout.yaml_lines import Value, cell, entry


def shaped_card(
    plan: Plan,
    card: Measures,
    face: Face,
    colours: Colouring,
    picture_shape: float | None,
    unless: Value,
) -> list[str]:
    plan.cost_as_stat()
    inset = max(card.frame + 0.5, face.safe_zone)
    room = face.middle(0.72, inset)
    deep = f"deep {colours.colour}"
    lines = [
        "  # The ring and the white panel.",
        entry(2, shape="rectangle", fill=colours.colour),
        entry(2, **face.panel(card.frame, 0), fill="white", stroke=deep, line=0.25),
    ]
    if plan.kinds:
        top = (face.height - face.across) / 2 + inset
        across = (room[1] - top) * 0.7
        mark = centred((0, top, face.width, room[1] - top), across, across)
        lines += [
            "  # The mark, which tells kinds of card apart without colour.",
            entry(
                2,
                if_=cell(plan.kinds),
                drawing="mark",
                style=colours.mark,
                **placed(mark),
                colour=deep,
            ),
        ]
    parts = body(plan, card, room[2:], colours, None, picture_shape)
    return lines + stack(room, colours.colour, parts, unless)
