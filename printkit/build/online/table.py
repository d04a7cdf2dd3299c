"""Where each lot lies, and the table and the seats round them. Lengths are in mm."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import shapely

from printkit.build.online.groups import Lot, Standing
from printkit.build.online.objects import INCH, Assets, Keys, colour, model, thing, transform
from printkit.build.online.solids import block
from printkit.write.obj import Flat

FELT = "#27403a"
_GAP = 20.0
_BORDER = 130.0  # kept free, for each player's own things
_SMALLEST = (1100.0, 800.0)
_THICKNESS = 25.0
_HAND = (10, 6, 4)  # a hand zone's width, height and depth, in the game's units
# The game's name for a seat, its colour, how far left of its edge's middle it is as a share of the
# table's width, and that edge in degrees clockwise from the south.
_SEATS = (
    ("White", "#ffffff", -0.28, 0),
    ("Red", "#da1a18", 0.28, 0),
    ("Orange", "#f4641d", 0, 90),
    ("Yellow", "#e7e52c", -0.28, 180),
    ("Green", "#31b32b", 0.28, 180),
    ("Blue", "#1e87ff", 0, 270),
    ("Purple", "#a020f0", 0, 180),
    ("Pink", "#f570ce", 0, 0),
)


@dataclass(frozen=True)
class Table:
    """Its middle is at 0, 0."""

    objects: Sequence[Standing]
    snap_points: Sequence[Flat]
    used: Flat  # the width and depth that the objects take

    @property
    def size(self) -> Flat:
        width, depth = (side + 2 * _BORDER for side in self.used)
        return max(width, _SMALLEST[0]), max(depth, _SMALLEST[1])

    def furniture(self, assets: Assets) -> Iterator[Keys]:
        """The table is a model too, since the game's own come in a few fixed sizes."""
        width, depth = self.size
        top = shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)
        solid = block(top.buffer(-40).buffer(40, quad_segs=6), _THICKNESS)
        yield model("Table", solid, assets.white(), assets, FELT, board=True) | {
            "Transform": transform(height=-_THICKNESS / 2),
            "Locked": True,
            "Tooltip": False,
            "DragSelectable": False,
        }
        for name, tint, along, turn in _SEATS:
            across = turn % 180 == 0
            out = (depth if across else width) / 2 + _HAND[2] * INCH / 2
            x, y = -along * width, out
            cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
            at = x * cos - y * sin, x * sin + y * cos
            # Unlike a piece, a zone at the south edge has a rotY of 0.
            place = transform(at, _HAND[1] * INCH / 2, turn - 180)
            yield thing("HandTrigger", "") | {
                "Transform": place | dict(zip(("scaleX", "scaleY", "scaleZ"), _HAND, strict=True)),
                "ColorDiffuse": colour(tint) | {"a": 0},
                "Locked": True,
                "FogColor": name,
            }


def set_table(lots: Sequence[Lot]) -> Table:
    """The lots in centred rows from north to south, with any maps in rows of their own."""
    lots = sorted(lots, key=lambda lot: not lot.snap_points)
    boxes = [shapely.total_bounds([each.covers for each in lot.objects]).tolist() for lot in lots]
    sizes = [(right - left + _GAP, bottom - top + _GAP) for left, top, right, bottom in boxes]
    # A table that is wider than it is deep suits a screen.
    widest = max(math.sqrt(1.8 * sum(w * h for w, h in sizes)), 600, *(w for w, _ in sizes))
    rows: list[list[int]] = [[]]
    for n, (width, _) in enumerate(sizes):
        is_first_after_maps = n and lots[n - 1].snap_points and not lots[n].snap_points
        if is_first_after_maps or sum(sizes[each][0] for each in rows[-1]) + width > widest:
            rows.append([])
        rows[-1].append(n)
    widths = [sum(sizes[n][0] for n in row) for row in rows]
    depths = [max(sizes[n][1] for n in row) for row in rows]
    objects: list[Standing] = []
    snap_points: list[Flat] = []
    y = -sum(depths) / 2
    for row, width, depth in zip(rows, widths, depths, strict=True):
        x = -width / 2
        for n in row:
            left, top, right, bottom = boxes[n]
            east = x + sizes[n][0] / 2 - (left + right) / 2
            south = y + depth / 2 - (top + bottom) / 2
            for each in lots[n].objects:
                objects.append(replace(each, at=(each.at[0] + east, each.at[1] + south)))
            snap_points += [(at[0] + east, at[1] + south) for at in lots[n].snap_points]
            x += sizes[n][0]
        y += depth
    return Table(objects, snap_points, (max(widths), sum(depths)))
