"""What lies beneath each part of a template, and what the ink saver has made of that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

SPECK = 0.02  # an area in mm² that is too small to matter


@dataclass(frozen=True)
class Layer:
    """One part of a template, as the ink saver leaves it."""

    area: BaseGeometry
    hides: bool  # nothing beneath it shows through
    changed: bool
    ink: Callable[[], BaseGeometry] | None = None  # where it has any. This can be slow to find
    picture: bool = False
    outline: bool = False  # it is the line round some letters


@dataclass(frozen=True)
class Ground:
    """What shows round a part."""

    changed: bool = False  # so the part's own colour may no longer stand out
    inked: bool = False  # so dark letters may not either
    picture: bool = False
    outline: bool = False


def ground_of(area: BaseGeometry, layers: Sequence[Layer], on_paper: bool) -> Ground:
    """The ground in that area. `layers` run from the bottom up."""
    showing = []
    for layer in reversed(layers):
        if not layer.area.intersects(area) or layer.area.intersection(area).area < SPECK:
            continue
        showing.append((layer, area))
        if layer.hides:
            area = area.difference(layer.area)
    is_bare = area.area >= SPECK
    return Ground(
        changed=any(layer.changed for layer, _ in showing) or (is_bare and not on_paper),
        inked=any(layer.ink and layer.ink().intersects(seen) for layer, seen in showing),
        picture=any(layer.picture for layer, _ in showing),
        outline=any(layer.outline for layer, _ in showing),
    )
