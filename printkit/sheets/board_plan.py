"""The sheet that shows how a board's parts go together, and says how to trim and glue them."""

from collections.abc import Iterator

from printkit.art.boards.sections import BoardDrawing
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK
from printkit.model.lengths import MM_PER, PT
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import Point, from_geometry, joined, line, rectangle
from printkit.scene.text import Passage, label
from printkit.sheets.board_parts import Division
from printkit.sheets.sheet import Area, Sheet

_HOW = (
    "On each part, cut off the dashes, and leave the other edges whole. Starting from A, glue each "
    "part over those before it, so that the halves of the targets meet and the hexes run on. "
    "Last, cut round the board."
)
_CELL = 50.0  # a part's longer side in the plan, where there is room
_BOARD, _EDGES = "#e2ded2", "#9a978f"


def plan_sheet(drawing: BoardDrawing, division: Division, area: Area) -> Sheet:
    left, top, right, bottom = drawing.outline.bounds
    width, height = right - left, bottom - top
    inches = f"{width / MM_PER['in']:.1f} × {height / MM_PER['in']:.1f} in"
    facts = f"{len(division.cells)} parts make a board of {width:.0f} × {height:.0f} mm ({inches})."
    area = area.inset(1)
    items: list[Item] = []
    y = area.y
    for words, largest, bold in (("Joining the board", 18, True), (f"{facts} {_HOW}", 10, False)):
        passage = Passage(words, typeface("sans"), bold)
        points = passage.fit(area.width, area.height / 5, largest, SMALLEST_TYPE) or SMALLEST_TYPE
        deep = passage.height(points, area.width)
        items += passage.set((area.x, y, area.width, deep), points, INK)
        y += deep + 3
    part = max(width / (len(division.across) - 1), height / (len(division.down) - 1))
    scale = min(_CELL / part, area.width / width, (area.bottom - y - 2) / height)
    if scale > 0:
        x = area.x + (area.width - width * scale) / 2
        diagram = _diagram(drawing, division, scale)
        items.append(put(diagram, x - left * scale, y + 2 - top * scale))
    return Sheet("Plan", (), (Group(tuple(items), solid=True),))


def _diagram(drawing: BoardDrawing, division: Division, scale: float) -> Iterator[Item]:
    """The board's shape, each part's letter, and dashes on the edges that are trimmed."""
    yield put([Shape(from_geometry((drawing.unframed or drawing).outline), _BOARD)], scale=scale)
    trims: list[tuple[Point, Point]] = []
    for cell, letter in division.letters.items():
        left, top, right, bottom = (side * scale for side in division.bounds(cell))
        yield Shape(rectangle(left, top, right - left, bottom - top), None, _EDGES, sharp=True)
        room = min((right - left) / len(letter), bottom - top)
        points = max(SMALLEST_TYPE, min(20, 0.6 * room / PT))
        yield from label(
            letter, typeface("sans"), points, INK, ((left + right) / 2, (top + bottom) / 2)
        )
        if division.trims_left(cell):
            trims.append(((left, top), (left, bottom)))
        if division.trims_top(cell):
            trims.append(((left, top), (right, top)))
    yield Shape(joined(line(*each) for each in trims), None, INK, 0.4, dash=(1.5, 1), sharp=True)
