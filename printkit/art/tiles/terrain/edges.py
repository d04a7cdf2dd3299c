"""Where two terrains of a split hex meet: in a shore, a low bank, or a haze."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import SHADOW
from printkit.art.tiles.looks import Look
from printkit.art.tiles.parts import Part
from printkit.art.tiles.terrain.waters import SAND
from printkit.model.colours import INK, WHITE, at_lightness, lightness, mix, shade, tone
from printkit.model.frozen import frozen
from printkit.scene.items import Group, Item, Shape, clipped, only_to_save_ink
from printkit.scene.paths import Path, from_geometry

_HAIR = 0.06  # more than the gap between two parts
_SHALLOWS = tone(0.9, 0.075, 195)


@frozen
class Edge:
    """The lines along which two terrains meet, with the area of each."""

    lines: BaseGeometry
    areas: Mapping[str, BaseGeometry]


def edges_of(parts: Sequence[Part]) -> list[Edge]:
    """The edges within split hexes, and along their seams with the tile's other hexes."""
    split = [part for part in parts if part.hex.split]
    if not split:
        return []
    terrains = dict.fromkeys(part.terrain for part in parts)
    areas = {name: united([p.bled for p in parts if p.terrain == name]) for name in terrains}
    within = united([part.bled for part in split]).buffer(_HAIR)
    near = {name: area.buffer(_HAIR, quad_segs=1) & within for name, area in areas.items()}
    edges = []
    for one, other in combinations(areas, 2):
        pieces = shapely.get_parts(shapely.line_merge(areas[one].boundary & near[other]))
        # Two terrains that meet only at a corner have no edge.
        lines = shapely.MultiLineString([each for each in pieces if each.length > 1])
        if lines:
            edges.append(Edge(lines, {one: areas[one], other: areas[other]}))
    return edges


def united(areas: Sequence[BaseGeometry]) -> BaseGeometry:
    """The areas as one, without the cracks that rounding leaves between them."""
    return shapely.union_all(shapely.buffer(areas, _HAIR / 2, join_style="mitre"))


def painted_edges(edges: Sequence[Edge], looks: Mapping[str, Look]) -> list[Item]:
    """Shores come last, since they run on past the places where two lands meet."""
    banks: list[Item] = []
    shores: list[Item] = []
    for edge in edges:
        surfaces = {looks[name].surface: name for name in edge.areas}
        path = from_geometry(edge.lines)
        window = from_geometry(shapely.union_all(list(edge.areas.values())))
        dark, light = sorted(edge.areas, key=lambda name: lightness(looks[name].colour))
        if surfaces.keys() == {"land", "water"}:
            land, water = surfaces["land"], surfaces["water"]
            shallows = _shallows(edge.lines, looks[water])
            shores.append(clipped(shallows, from_geometry(edge.areas[water])))
            shores.append(clipped(_beach(path, looks[land]), window))
        elif any(looks[name].shadow for name in edge.areas):
            continue  # High ground ends in its own cliffs.
        elif "land" in surfaces:
            below = from_geometry(edge.areas[dark])
            banks.append(clipped(_bank(path, below, looks[dark], looks[light]), window))
        else:
            banks.append(clipped(_haze(path, looks[dark], looks[light]), window))
    return banks + shores


def _shallows(lines: BaseGeometry, water: Look) -> list[Item]:
    path, pale = from_geometry(lines), mix(_SHALLOWS, at_lightness(water.colour, 0.9), 0.4)
    surf = from_geometry(lines.buffer(3.3).buffer(2).buffer(-2).simplify(0.03))
    return [
        *(Shape(path, stroke=pale, width=w, opacity=0.3, saving="drop") for w in (12, 8.4, 5.4)),
        Shape(surf, stroke=WHITE, width=0.25, dash=(5, 2, 1.5, 2, 8, 3), saving="drop"),
        Shape(path, stroke=WHITE, width=3.6, saving="drop"),
    ]


def _beach(path: Path, land: Look) -> list[Item]:
    sand = mix(SAND, at_lightness(land.colour, max(0.86, lightness(land.colour))), 0.3)
    in_colour = [
        Shape(path, stroke=shade(sand, -0.24), width=2.6),
        Shape(path, stroke=sand, width=2.25),
    ]
    lines = [Shape(path, stroke=INK, width=2), Shape(path, stroke=WHITE, width=1.6)]
    return [Group(tuple(in_colour), ink_saving=lambda: Group(tuple(lines)))]


def _bank(path: Path, below: Path, dark: Look, light: Look) -> list[Item]:
    """The lighter ground lies a little above the darker, so that even two greens stand apart."""
    shadows = (Shape(path, stroke=SHADOW, width=w, opacity=0.07, saving="drop") for w in (5, 2.8))
    return [
        clipped(shadows, below),
        Shape(path, stroke=shade(light.colour, 0.06), width=1.1, saving="drop"),
        clipped([Shape(path, stroke=shade(dark.colour, -0.14), width=1.4, saving="drop")], below),
        _line_to_save_ink(path),
    ]


def _haze(path: Path, dark: Look, light: Look) -> list[Item]:
    between = mix(dark.colour, light.colour)
    veils = (Shape(path, stroke=between, width=w, opacity=0.35, saving="drop") for w in (6, 4, 2))
    return [*veils, _line_to_save_ink(path)]


def _line_to_save_ink(path: Path) -> Item:
    """With no colours to tell them apart, two terrains need a line. No cut line is dotted."""
    clear = Shape(path, stroke=WHITE, width=2.4)
    dots = Shape(path, stroke=INK, width=0.85, dash=(0.01, 1.5))
    return only_to_save_ink(clear, dots)
