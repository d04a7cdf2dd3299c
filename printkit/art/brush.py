"""Strokes that all scenery shares. Things stand on the origin and are lit from the top left."""

from printkit.model.colours import Colour, at_lightness
from printkit.scene.items import Item, Shape
from printkit.scene.paths import Path, ellipse

SHADOW = "#141326"
WOOD = "#7a5535"
BONE = "#efe6cf"


def edge_of(colour: Colour) -> Colour:
    """The dark line that goes round a thing of this colour."""
    return at_lightness(colour, 0.27, 0.6)


def inked(path: Path, colour: Colour, width: float = 0.17) -> Shape:
    """The path filled with the colour, inside a dark edge."""
    return Shape(path, colour, edge_of(colour), width)


def inked_line(path: Path, colour: Colour, width: float) -> list[Item]:
    """The path as a line of the colour, with a dark edge on both sides."""
    return [
        Shape(path, stroke=edge_of(colour), width=width + 0.32),
        Shape(path, stroke=colour, width=width),
    ]


def shadow(radius: float, lean: float = 0.4) -> Shape:
    return Shape(ellipse(radius * lean, 0.15, radius, radius * 0.42), SHADOW, opacity=0.27)


def halo(x: float, y: float, radius: float, colour: Colour, squash: float = 1) -> list[Item]:
    """A soft glow, made of faint discs one inside another."""
    return [
        Shape(ellipse(x, y, radius * share, radius * share * squash), colour, opacity=0.1)
        for share in (1, 0.8, 0.62, 0.46)
    ]
