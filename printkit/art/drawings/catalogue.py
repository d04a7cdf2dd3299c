"""Every drawing, by the name that templates use."""

from collections.abc import Callable

from printkit.art.drawings import marks, ornaments, ships, space, units
from printkit.art.drawings.request import DrawingRequest
from printkit.model.frozen import frozen
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Item


@frozen
class Drawing:
    draw: Callable[[DrawingRequest], list[Item]]
    bleeds: bool = False  # a background, which runs past the card's edge where it reaches it
    varies: bool = False  # with the card's name
    variants: int = 6  # few enough, as a rule, to be stored once each


def _diagram(request: DrawingRequest) -> list[Item]:
    """Draws a diagram. The import is late because tile art is slow to load."""
    from printkit.art.drawings.diagrams import diagram

    return diagram(request)


def _terrain(request: DrawingRequest) -> list[Item]:
    """Draws a terrain's look. The import is late for the same reason."""
    from printkit.art.drawings.terrain import terrain

    return terrain(request)


DRAWINGS = {
    "emblem": Drawing(ornaments.emblem, varies=True),
    "parchment": Drawing(ornaments.parchment, bleeds=True),
    "gilt-frame": Drawing(ornaments.gilt_frame),
    "rosette": Drawing(ornaments.rosette),
    "damask": Drawing(ornaments.damask, bleeds=True),
    "mark": Drawing(marks.mark),
    "medallion": Drawing(marks.medallion),
    "trellis": Drawing(marks.trellis, bleeds=True),
    "hull-plating": Drawing(ornaments.hull_plating, bleeds=True),
    "ship": Drawing(ships.ship_at_sea, bleeds=True),
    "rerouting": Drawing(space.rerouting, bleeds=True),
    "maelstrom": Drawing(space.maelstrom, bleeds=True),
    "invasion": Drawing(space.invasion, bleeds=True),
    "off-course": Drawing(space.off_course, bleeds=True),
    "diagram": Drawing(_diagram),
    "terrain": Drawing(_terrain, bleeds=True, varies=True, variants=2**32),
    "unit": Drawing(units.unit),
}


def drawing(name: str) -> Drawing:
    if fold(name) not in DRAWINGS:
        raise BadValue(f"There is no drawing {quoted(name)}.", suggestion(name, DRAWINGS))
    return DRAWINGS[fold(name)]
