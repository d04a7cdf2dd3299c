"""Every drawing, by the name that templates use."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.art.drawings import events, frames, marks, rosette, seascape
from printkit.art.drawings.commission import Commission
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Item


@dataclass(frozen=True)
class Drawing:
    draw: Callable[[Commission], list[Item]]
    bleeds: bool = False  # a background, which runs past the card's edge where it reaches it
    varies: bool = False  # with the card's name


def _diagram(commission: Commission) -> list[Item]:
    """Diagrams show tiles, whose art is slow to load and of no use to any other card."""
    from printkit.art.drawings.diagrams import diagram

    return diagram(commission)


DRAWINGS = {
    "emblem": Drawing(frames.emblem, varies=True),
    "parchment": Drawing(frames.parchment, bleeds=True),
    "gilt-frame": Drawing(frames.gilt_frame),
    "rosette": Drawing(rosette.rosette),
    "damask": Drawing(frames.damask, bleeds=True),
    "mark": Drawing(marks.mark),
    "medallion": Drawing(marks.medallion),
    "trellis": Drawing(marks.trellis, bleeds=True),
    "hull-plating": Drawing(frames.hull_plating, bleeds=True),
    "ship": Drawing(seascape.ship_at_sea, bleeds=True),
    "rerouting": Drawing(events.rerouting, bleeds=True),
    "maelstrom": Drawing(events.maelstrom, bleeds=True),
    "invasion": Drawing(events.invasion, bleeds=True),
    "off-course": Drawing(events.off_course, bleeds=True),
    "diagram": Drawing(_diagram),
}


def drawing(name: str) -> Drawing:
    if fold(name) not in DRAWINGS:
        raise BadValue(f"There is no drawing {quoted(name)}.", suggestion(name, DRAWINGS))
    return DRAWINGS[fold(name)]
