"""Nothing on a tile overlaps anything else."""

from itertools import combinations

import pytest
import shapely

from printkit.art.lattice import Grid, grown
from printkit.art.tiles.border import band_width, seams
from printkit.art.tiles.drawing import tile_marks
from printkit.art.tiles.style import TileStyle
from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from printkit.scene.items import Page, put
from printkit.write.pdf import pdf_bytes
from support.reading import Pdf, polygon
from support.running import build, run, tile_set, write

BATTLEFIELD = read_source("battlefield", ANYTHING, Log()).content
each_planet = pytest.mark.parametrize("tile", BATTLEFIELD.tiles, ids=lambda tile: tile.name)


def marks_of(tile, size=75):
    return tile_marks(tile, TileStyle(BATTLEFIELD.game, size), Log())


@each_planet
@pytest.mark.parametrize("size", [20, 35, 75, 120])
def test_marks_keep_apart_and_inside_the_border(tile, size):
    marks = marks_of(tile, size)
    inside = grown(Grid(size).outline(tile.terrain), 0.01 - band_width(size))
    assert all(inside.covers(mark.footprint) for mark in marks)
    assert not any(a.footprint.intersects(b.footprint) for a, b in combinations(marks, 2))


@each_planet
def test_each_marks_ink_stays_in_the_room_it_claimed(tile):
    marks = marks_of(tile)
    scene = put([item for mark in marks for item in mark.items], 150, 150)
    raster = Pdf(write("marks.pdf", pdf_bytes([Page((400, 400), (scene,), "")], "marks"))).raster()
    claimed = shapely.union_all([mark.footprint.buffer(0.5) for mark in marks])
    rest = Grid(75).outline(tile.terrain).difference(claimed)
    assert raster.within(shapely.transform(rest, lambda points: points + 150)).min() > 240


@each_planet
def test_one_order_hexagon_on_a_seam_a_ramp_on_each_slope_and_every_badge(tile):
    marks, terrain = marks_of(tile), tile.terrain
    sides = {
        shapely.LineString(Grid(75).side(a, way)): {terrain[a], terrain[b]}
        for a, way, b in seams(terrain)
    }
    (order,) = (mark.footprint for mark in marks if mark.name == "order hexagon")
    assert order.bounds[3] - order.bounds[1] == pytest.approx(28)
    assert min(side.distance(order.centroid) for side in sides) < 0.01
    for side, kinds in sides.items():
        ramps = [mark for mark in marks if mark.name == "ramp" and mark.footprint.intersects(side)]
        assert len(ramps) == (kinds == {"high", "low"})
    names = [mark.name for mark in marks]
    assert (names.count("arrowhead"), names.count("limit")) == (1, len(terrain))
    assert names.count("strategic") == sum(each.amount("strategic") for each in tile.hexes)


def test_the_order_hexagon_can_be_resized_or_left_out():
    def dark_area(order_size):
        result = build(tile_set({"Pair": [(0, 0), (1, 0)]}, terrain="high", order_size=order_size))
        middle = polygon(result.pages()[0][0]).centroid.buffer(12)
        return (Pdf("output/set.pdf").raster().within(middle) < 80).mean()

    assert dark_area(0) < 0.05 < dark_area("16mm") < 0.5 < dark_area("32mm")


def test_marks_with_no_room_are_refused():
    result = run("build", tile_set({"Pair": [(0, 0), (1, 0)]}, order_size=90))
    assert result.status == 1
    assert "Pair has no room for its order hexagon" in result.err


def test_a_long_name_moves_to_a_plate_and_prints_whole():
    name = "The Far Side of the Very Old and Dusty Moon"
    build(tile_set({name: [(0, 0), (1, 0)]}))
    assert name in Pdf("output/set.pdf").text()
