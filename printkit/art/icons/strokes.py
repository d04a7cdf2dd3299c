"""The colours and strokes that all icons share. Each is drawn in a box 10 across, on the origin."""

from collections.abc import Callable

from printkit.model.colours import INK, Colour
from printkit.scene.items import Item, Shape
from printkit.scene.paths import Path, trace

BLUE = "#1f74c9"
GREEN = "#2c8a35"
GOLD = "#f7c62f"
RED = "#cf3028"
STEEL = "#d5dae2"
WOOD = "#a5703c"

Drawer = Callable[[], list[Item]]


def inked(path: Path, fill: Colour) -> Shape:
    return Shape(path, fill, INK, 0.45)


def detail(data: str, colour: Colour = INK, width: float = 0.4) -> Shape:
    return Shape(trace(data), stroke=colour, width=width)


def rod(path: Path, colour: Colour, width: float) -> list[Item]:
    """A thick line of the colour, with ink all round it."""
    return [Shape(path, stroke=INK, width=width + 0.85), Shape(path, stroke=colour, width=width)]


def shaded(outline: str, fill: Colour, *patches: tuple[str, Colour]) -> list[Item]:
    """A shape with patches of light and shade, all inside its line of ink."""
    return [
        Shape(trace(outline), fill),
        *(Shape(trace(data), colour) for data, colour in patches),
        detail(outline, width=0.45),
    ]
