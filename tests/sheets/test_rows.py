import random

import pytest
import shapely

from printkit.art.piece import Piece
from printkit.scene.items import Group
from printkit.sheets.card_layouts.rows import close_rows
from printkit.sheets.sheet import Area


@pytest.mark.parametrize("seed", range(40))
def test_staggered_rows_of_any_shape_keep_their_gap_and_stay_in_the_area(seed):
    luck = random.Random(seed)
    width, height = luck.uniform(15, 70), luck.uniform(15, 70)
    corners = [(luck.uniform(0, width), luck.uniform(0, height)) for _ in range(luck.randint(4, 9))]
    shape = shapely.MultiPoint(corners).convex_hull
    area = Area(6, 9, luck.uniform(90, 200), luck.uniform(90, 200))
    gap = luck.uniform(0.5, 6)
    rows = close_rows(shape, area, bleed=1.5, gap=gap, rim=1.5, staggered=True)
    piece = Piece.drawn("Token", shape, Group(()), None)
    outlines = [laid.outline for laid in rows.sheet([piece] * rows.capacity).pieces]
    assert len(outlines) == rows.capacity > 0
    room = shapely.box(area.x, area.y, area.x + area.width, area.y + area.height).buffer(-1.49)
    assert all(room.contains(each) for each in outlines)
    first, second = shapely.STRtree(outlines).query(outlines, "dwithin", gap - 1e-3)
    assert list(first) == list(second)
