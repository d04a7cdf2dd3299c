"""A board's landscape, as PDFium renders it."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image

from printkit import load_map
from printkit.art.boards.ground import ground_sections
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.style import TileStyle
from printkit.model.games import Game, Terrain
from printkit.model.look_names import LOOK_NAMES
from printkit.model.problems import Log
from printkit.model.tiles import TileHex
from printkit.rules.board import Board
from printkit.scene.ink_saver import InkSaver
from printkit.scene.items import Page, put
from printkit.scene.paths import polar
from printkit.write.pdf import pdf_bytes
from support.reading import Pdf
from support.running import write

_PIXELS = 3  # to a mm
_MARGIN = 20
_PAGE = 260, 160


def _style(*terrains, tops="pointed"):
    game = Game("Test", tuple(map(Terrain, terrains)), frozenset(), ())
    return TileStyle(replace(game, tops=tops), 20)


def _hexes(terrain_at, columns=9, rows=7):
    spots = [(column - row // 2, row) for row in range(rows) for column in range(columns)]
    return [TileHex(at, terrain_at(*at)) for at in spots]


def _rendered(sections, save_ink=False):
    items = [each.art for each in sections]
    page = Page(_PAGE, (put(InkSaver()(items) if save_ink else items, _MARGIN, _MARGIN),), "")
    return Pdf(write("ground.pdf", pdf_bytes([page], ""))).raster(0, _PIXELS).rgb.astype(int)


def _pixel(picture, point):
    x, y = (int((each + _MARGIN) * _PIXELS) for each in point)
    return picture[y, x]


def _points(mask):
    """Where the mask's pixels are, in the board's mm."""
    down, across = (np.array(mask.nonzero()) + 0.5) / _PIXELS - _MARGIN
    return shapely.points(across, down)


def _mixed(q, r):
    return ("clear", "woods", "sea", "hills", "clear", "marsh", "sea")[(q * q + 3 * r + q * r) % 7]


def test_a_shore_keeps_near_the_sides_of_its_hexes():
    style = _style("clear", "sea")
    hexes = _hexes(lambda q, r: "sea" if _mixed(q, r) == "sea" else "clear")
    picture = _rendered(ground_sections(hexes, style, {}, "seed"))
    for each in hexes:
        for way in range(0, 360, 30):
            _, green, blue = _pixel(picture, polar(7, way, style.grid.centre(each.at)))
            assert (blue > green - 5) == (each.terrain == "sea"), (each.at, way)


def test_no_seam_or_shore_shows_in_one_terrain():
    style, hexes = _style("clear"), _hexes(lambda q, r: "clear")
    land = style.grid.outline(each.at for each in hexes).buffer(-0.6)
    picture = _rendered(ground_sections(hexes, style, {}, "seed"))
    usual = np.median(picture[100:300, 100:500], axis=(0, 1))
    assert not land.intersects(shapely.multipoints(_points((picture - usual).max(axis=2) > 22)))


def test_changing_a_hex_changes_the_art_only_near_it():
    style, hexes = _style("clear", "woods", "sea", "hills", "marsh"), _hexes(_mixed)
    changed = [replace(each, terrain="woods") if each.at == (3, 3) else each for each in hexes]
    before, after = (_rendered(ground_sections(h, style, {}, "seed")) for h in (hexes, changed))
    differing = _points(abs(before - after).max(axis=2) > 2)
    assert 10 < shapely.distance(differing, shapely.Point(style.grid.centre((3, 3)))).max() < 40


@pytest.mark.parametrize("tops", ["pointed", "flat"])
def test_scenery_keeps_off_what_is_taken_and_within_the_board(tops):
    style = _style("woods", "mountains", "town", tops=tops)
    hexes = _hexes(lambda q, r: ("woods", "mountains", "town")[r % 3], 5, 3)
    hexes = [replace(each, at=(each.at[0] + 1, each.at[1])) for each in hexes]
    taken = {each.at: shapely.Point(style.grid.centre(each.at)).buffer(3) for each in hexes}
    picture = _rendered(ground_sections(hexes, style, taken, "seed"))
    dark = shapely.multipoints(_points(picture.max(axis=2) < 85))
    assert len(dark.geoms) > 1000
    assert not shapely.union_all(list(taken.values())).buffer(-0.4).intersects(dark)
    assert style.grid.outline(each.at for each in hexes).buffer(0.4).contains(dark)


def test_every_look_shows_with_the_ink_saver_but_blank():
    names = [*LOOK_NAMES, "zork"]
    style = _style(*names)
    hexes = [TileHex((n % 10 - n // 20, n // 10), name) for n, name in enumerate(names)]
    sections = ground_sections(hexes, style, {}, "seed")
    picture = _rendered(sections, save_ink=True)
    inked = shapely.multipoints(_points(picture.min(axis=2) < 245))
    for each in hexes:
        middle = shapely.Point(style.grid.centre(each.at)).buffer(8)
        assert middle.intersects(inked) == (each.terrain != "blank"), each.terrain
    assert picture.mean() > 240


def test_own_pictures_show_on_a_terrain_and_on_one_hex(tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (300, 300), name).save(tmp_path / f"{name}.png")
    (tmp_path / "board.yaml").write_text(
        "kind: board\nsize: 3x1\nterrain: woods\n"
        "rules: {terrains: {woods: {}, base: {image: red.png}}}\n"
        "hexes: [{hex: '0201', terrain: base}, {hex: '0301', image: blue.png}]\n"
    )
    laid = load_map(tmp_path / "board.yaml")
    style, hexes = TileStyle.of(laid.tile_set), [cell.hex for cell in Board(laid).cells.values()]
    pictures = Pictures(laid.tile_set.access, Log())
    picture = _rendered(ground_sections(hexes, style, {}, "seed", pictures))
    shown = [_pixel(picture, style.grid.centre(each.at)) for each in hexes[1:]]
    assert np.allclose(shown, [(255, 0, 0), (0, 0, 255)], atol=8)
