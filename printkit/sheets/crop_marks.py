"""Marks at both ends of every straight cut through a block of cards."""

from collections.abc import Sequence

from printkit.model.colours import BLACK, WHITE
from printkit.scene.items import Group, Shape
from printkit.scene.paths import Path, joined, line
from printkit.sheets.sheet import Area

SHORTEST_MARK = 1.0
_LONGEST_MARK = 5.0
_MARK_GAP = 1.5  # a mark may cross wide bleed, but comes no nearer to a card than this
_CRAMPED_GAP = 0.2  # or than this, where there is no room for it beyond the bleed


def crop_marks(
    xs: Sequence[float], ys: Sequence[float], area: Area, bleed: float
) -> tuple[Group, Group]:
    """The marks for upright cuts at `xs` and level ones at `ys`, both in rising order.

    First come those with room, and then the short, bold ones that lie wholly in the bleed.
    """
    fine: list[Path] = []
    bold: list[Path] = []
    for cut, edge in ((ys[0], area.y), (ys[-1], area.y + area.height)):
        start, end, cramped = _span(cut, edge, bleed)
        (bold if cramped else fine).extend(line((x, start), (x, end)) for x in xs)
    for cut, edge in ((xs[0], area.x), (xs[-1], area.x + area.width)):
        start, end, cramped = _span(cut, edge, bleed)
        (bold if cramped else fine).extend(line((start, y), (end, y)) for y in ys)
    # Marks that cross the bleed need a white edge to show on dark colours.
    halo = 0.6 if bleed > _MARK_GAP else 0
    return _drawn(fine, 0.15, halo), _drawn(bold, 0.25, 1.0)


def _drawn(marks: Sequence[Path], width: float, halo: float) -> Group:
    strokes = [(WHITE, halo), (BLACK, width)] if halo else [(BLACK, width)]
    shapes = (Shape(joined(marks), stroke=ink, width=mm, sharp=True) for ink, mm in strokes)
    return Group(tuple(shapes) if marks else (), solid=True)


def _span(cut: float, edge: float, bleed: float) -> tuple[float, float, bool]:
    """Where marks start and end between the last cut and the edge, and whether they lack room."""
    room = abs(edge - cut)
    outwards = 1 if edge > cut else -1
    if room < bleed + SHORTEST_MARK - 1e-5:
        return cut + outwards * _CRAMPED_GAP, edge, True
    near = min(max(bleed, 0.5), _MARK_GAP)
    far = min(bleed + _LONGEST_MARK, room - 0.05)
    return cut + outwards * near, cut + outwards * far, False
