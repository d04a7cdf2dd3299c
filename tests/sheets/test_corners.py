"""Pieces on areas whose corners are taken, measured with shapely."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
import shapely

from printkit.art.lattice import Grid, grown
from printkit.art.piece import Piece
from printkit.scene.items import Group
from printkit.sheets.card_layouts.for_cutter import cutter_layout
from printkit.sheets.nesting.all_sheets import footprint, nest
from printkit.sheets.nesting.interlocking import interlock
from printkit.sheets.nesting.one_sheet import fitting_tilt
from printkit.sheets.sheet import Area, Laid, Sheet
from support.tiles import random_tiles

STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def cornered_area(luck):
    area = Area(8, 11, luck.uniform(150, 200), luck.uniform(180, 270))
    across, down = luck.uniform(5, 35), luck.uniform(5, 35)
    corners = [
        Area(x, y, across, down)
        for x in (area.x, area.right - across)
        for y in (area.y, area.bottom - down)
    ]
    return Area(area.x, area.y, area.width, area.height, tuple(luck.sample(corners, 3)))


def check(sheet, area, rim, gap):
    room = area.box - shapely.union_all([each.box for each in area.clear])
    outlines = [laid.outline for laid in sheet.pieces]
    assert all(room.covers(grown(each, rim - 1e-3)) for each in outlines)
    assert all(one.distance(other) > gap - 1e-3 for one, other in combinations(outlines, 2))


@pytest.mark.parametrize("seed", range(25))
def test_tiles_stay_out_of_the_corners_and_off_each_other(seed):
    luck = Random(seed)
    area, size = cornered_area(luck), luck.uniform(40, 75)
    tiles = []
    for number in range(6):
        hexes = {(0, 0)}
        for _ in range(luck.randrange(5)):
            (q, r), (dq, dr) = luck.choice(sorted(hexes)), luck.choice(STEPS)
            hexes.add((q + dq, r + dr))
        if fitting_tilt(footprint(sorted(hexes), size, 1.5), area) is not None:
            tiles.append(Piece(str(number), Grid(size).outline(hexes), Group, tuple(sorted(hexes))))
    sheets = nest("", tiles, size, area, 1.5)
    assert sorted(piece.name for each in sheets for piece in each.fronts) == [t.name for t in tiles]
    for sheet in sheets:
        check(sheet, area, 1.5, 3)


@pytest.mark.parametrize("tilt", [0.0, 30.0])
@pytest.mark.parametrize("seed", range(8))
def test_interlocked_tiles_stay_out_of_the_corners_and_off_each_other(seed, tilt):
    luck = Random(seed)
    area, size, bleed = cornered_area(luck), luck.uniform(22, 40), luck.uniform(0.5, 4)
    waiting = Counter(footprint(tile.hexes, size, bleed) for tile in random_tiles(seed, 30, size))
    laid = [
        Laid(
            Piece("", Grid(size).outline(shape.hexes), Group), area.x + at.x, area.y + at.y, at.turn
        )
        for shape, at in interlock(waiting, area, tilt)
    ]
    assert len(laid) >= 4
    check(Sheet("", tuple(laid)), area, bleed, 2 * bleed)


@pytest.mark.parametrize("seed", range(40))
def test_cards_and_tokens_stay_out_of_the_corners_and_off_each_other(seed):
    luck = Random(seed)
    area, width, height = cornered_area(luck), luck.uniform(25, 90), luck.uniform(25, 90)
    spots = [(luck.uniform(0, width), luck.uniform(0, height)) for _ in range(9)]
    shapes = [
        shapely.box(0, 0, width, height),
        shapely.Point(0, 0).buffer(width / 2),
        shapely.MultiPoint(spots).convex_hull,
    ]
    shape, gap, rim = shapes[seed % 3], luck.uniform(0, 8), luck.uniform(0.5, 3)
    layout = cutter_layout(shape, area, rim, gap, rim, 999)
    assert layout.capacity
    check(layout.sheet([Piece("", shape, Group)] * layout.capacity), area, rim, gap)
