import re
from itertools import combinations
from statistics import mean

import pytest
import shapely

from printkit.art import lattice
from printkit.model.hexes import shape_of
from printkit.sheets.nesting.all_sheets import nest
from support.reading import placing
from support.running import build, run, tile_set
from support.tiles import A4, random_tiles


@pytest.mark.parametrize(
    ("size", "most", "bleed"), [(20, 12, 0), (35, 5, 1.5), (50, 5, 3), (72, 4, 1.5)]
)
def test_every_tile_is_laid_once_within_the_margins_and_clear_of_the_rest(size, most, bleed):
    tiles = random_tiles(size, 20, size, most)
    sheets = nest("", tiles, size, A4.area, bleed)
    assert sorted(int(laid.piece.name) for sheet in sheets for laid in sheet.pieces) == list(
        range(20)
    )
    for sheet in sheets:
        inked = [lattice.grown(laid.outline, max(bleed, 0.35)) for laid in sheet.pieces]
        assert all(shapely.box(6.35, 6.35, 203.65, 283.65).covers(each) for each in inked)
        assert not any(a.intersects(b) for a, b in combinations(inked, 2))


@pytest.mark.parametrize("size", [25, 35])
@pytest.mark.parametrize("seed", range(3))
def test_forty_tiles_cover_63_percent_of_their_full_sheets(seed, size):
    *full, _ = nest("", random_tiles(seed, 40, size), size, A4.area, 1.5)
    shares = [sum(laid.outline.area for laid in sheet.pieces) / (197.3 * 284.3) for sheet in full]
    assert mean(shares) >= 0.63 and min(shares) >= 0.55


def test_small_tiles_of_many_shapes_share_one_sheet():
    tiles = random_tiles(0, 40, 12, most=7)
    assert len({shape_of(tile.hexes) for tile in tiles}) > 24
    assert len(nest("", tiles, 12, A4.area, 1.5)) == 1


def test_a_tile_is_never_mirrored():
    pistol = [(0, 0), (0, 1), (0, 2), (1, 0)]
    (pieces,) = build(tile_set({f"P{n}": pistol for n in range(6)}, hex_size=30)).pages()
    mirrored = [(r, q) for q, r in pistol]
    assert all(placing(p, pistol, 30) and not placing(p, mirrored, 30) for p in pieces)


def test_a_tile_too_large_is_named_with_the_largest_size_that_fits():
    wall = tile_set({"Wall": [(q, 0) for q in range(5)], "Pebble": [(0, 0), (1, 0)]})
    result = run("build", wall)
    assert result.status == 1 and "Wall is too large" in result.err and "Pebble" not in result.err
    largest = float(re.search(r"largest hex size that fits is ([\d.]+)", result.err)[1])
    assert run("build", wall, "--hex-size", largest).status == 0
    assert run("build", wall, "--hex-size", largest + 0.1).status == 1
