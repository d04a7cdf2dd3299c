"""Separate strands, stops and rivers along sides, measured on the printed page."""

import contourpy
import numpy as np
import pytest
import shapely

from support.own_tiles import UNMARKED, faces, own_set, towards

PLAIN = {"way": {"look": "plain track"}}
STOPS = {"city": {"badge": "stop"}, "town": {"badge": "stop", "colour": "#00ff00"}}


def printed(tiles, sides, size=50, **rules):
    rules = {"sides": sides, "style": UNMARKED | {"border": "single"}, **rules}
    return faces(own_set(tiles, rules, hex_size=size))


def patches(face, is_wanted, inset=1.5):
    """The separate areas of the tile whose colours are wanted, the largest first."""
    left, top, right, bottom = face.outline.bounds
    x, y = np.meshgrid(np.arange(left, right, 0.1), np.arange(top, bottom, 0.1))
    spots = x + 1j * y - face.middle
    wanted = is_wanted(face.colours(spots.ravel())).reshape(x.shape)
    wanted &= shapely.contains_xy(face.outline.buffer(-inset), x, y)
    tracer = contourpy.contour_generator(spots.real, spots.imag, wanted, fill_type="OuterOffset")
    shapes = zip(*tracer.filled(0.5, 2), strict=True)
    outlines = [shapely.Polygon(points[: starts[1]]) for points, starts in shapes]
    return sorted(outlines, key=lambda outline: -outline.area)


def is_black(colours):
    return colours.max(axis=1) < 70


def sides_joined(face):
    """For each unbroken stretch of black track, the sides that it reaches."""
    ends = {side: towards(side) * 22.5 for side in ("e", "se", "sw", "w", "nw", "ne")}
    reached = (
        " ".join(
            side for side, end in ends.items() if shapely.contains_xy(part, end.real, end.imag)
        )
        for part in patches(face, is_black)
    )
    return set(filter(None, reached))


def test_only_strands_that_share_a_side_are_joined():
    expected = {
        "e~w ne~sw": {"e", "w", "sw ne"},
        "e~w e~nw": {"e w nw"},
        "e~sw~nw": {"e sw nw"},
        "e~w se~nw ne~sw": {"e", "w", "se", "nw", "sw ne"},
        "e~sw~nw se~w": {"e nw", "sw", "se w"},
    }
    found = printed({name: {"way": name.split()} for name in expected}, PLAIN)
    assert {name: sides_joined(face) for name, face in found.items()} == expected


def test_curves_are_true_arcs_on_flat_tops():
    face = printed({"A": {"way": ["s~nw", "ne~se"]}}, PLAIN, tops="flat")["A"]
    gentle = -43.3 + 25j + 43.3 * np.exp(-1j * np.radians(np.arange(3, 58)))
    tight = 28.87 + 14.43 * np.exp(1j * np.radians(np.arange(128, 233)))
    assert is_black(face.colours(np.concatenate([gentle, tight]))).all()


@pytest.mark.parametrize("look", ["road", "river"])
def test_a_crossing_has_a_bridge_and_points_have_no_edge(look):
    tiles = {"Crossing": {"way": ["ne~sw", "e~w"]}, "Points": {"way": ["e~sw", "e~w"]}}
    found = printed(tiles, {"way": {"look": look}})
    half_width = {"road": 2.2, "river": 3.5}[look]
    parapets = found["Crossing"].colours([half_width * 1j, -half_width * 1j])
    assert np.ptp(parapets, axis=1).max() < 30 and parapets.min() > 150
    along_the_curve = 25 + 43.3j - 43.3j * np.exp(-1j * np.radians(np.arange(4, 56, 0.1)))
    assert found["Points"].greys(along_the_curve).min() > 100


def test_strands_are_unbroken_across_a_seam():
    hexes = [{"way": ["se~nw", "e~w"]}, {"at": [1, 0], "way": ["e", "w"]}]
    face = printed({"Pair": hexes}, PLAIN)["Pair"]
    assert is_black(face.colours(np.arange(-46, 46, 0.05) + 0j)).all()


def test_a_stop_is_on_the_first_strand_and_clear_of_the_others():
    tiles = {"Bypass": {"way": ["e~w", "se~nw", "ne~sw"], "town": 10}, "Alone": {"town": 20}}
    found = printed(tiles, PLAIN, properties=STOPS)
    bypass, alone = (
        patches(face, lambda colours: (colours == (0, 255, 0)).all(axis=1))[0].convex_hull.centroid
        for face in found.values()
    )
    assert abs(bypass.y) < 0.2 and abs(bypass.x) > 8
    assert is_black(found["Bypass"].colours(towards("ne") * np.arange(-22, 22, 0.1))).all()
    assert np.hypot(alone.x, alone.y) < 0.2
    assert (found["Bypass"].text, found["Alone"].text) == ("10", "20")


@pytest.mark.parametrize("size", [12, 50])
def test_two_stops_on_a_hex_both_show_whole(size):
    properties = STOPS | {"city": {"badge": "stop", "colour": "#00ff00"}}
    tiles = {"A": {"way": "se~nw", "city": 30, "town": 10}}
    face = printed(tiles, PLAIN, size, properties=properties)["A"]
    discs = patches(face, lambda colours: abs(colours - (0, 255, 0)).max(axis=1) < 90, inset=0.5)
    one, other = (disc.convex_hull for disc in discs[:2])
    assert not one.intersects(other)
    for disc in (one, other):
        assert disc.area > 0.85 * shapely.minimum_bounding_circle(disc).area
    assert "30" in face.text and "10" in face.text


def test_a_river_along_sides_rounds_corners_and_is_bridged():
    sides = {"river": {"along_sides": True}, "road": {}}
    three = [{"river": ["e", "se", "sw"], "road": ["e", "w"]}, {"at": [1, 0]}, {"at": [0, 1]}]
    face = printed({"A": three}, sides)["A"]
    first = -25 - 14.43j  # the middle of the first hex

    def is_water(spots):
        colours = face.colours(first + np.asarray(spots))
        return (colours[:, 2] - colours[:, 0] > 15).all()

    along = np.linspace(-14, 14, 100)
    assert is_water(towards("e") * (25 + 1j * along[abs(along) > 4]))
    assert is_water(towards("se") * (25 + 1j * along))
    assert is_water(towards("sw") * (23 + 1j * along * 0.9))
    assert face.is_ground(first + towards("se") * np.arange(8, 19)).all()
    parapets = face.colours([first + x + y for x in (23, 25, 27) for y in (2.2j, -2.2j)])
    assert np.ptp(parapets, axis=1).max() < 30 and parapets.min() > 150
