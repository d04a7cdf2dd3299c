"""Roads, rivers, lines and walls, measured on the printed page."""

from itertools import combinations

import numpy as np
import pytest

from printkit.art.tiles.side_features.drawing import FEATURE_LOOKS
from printkit.model.look_names import SIDE_LOOK_NAMES
from support.own_tiles import SIDES, UNMARKED, faces, own_set, towards
from support.running import run, write

RUNNING = ["road", "trail", "rail", "river", "canal", "line"]
LYING = ["wall", "fence", "hedge", "cliff", "coast"]
OTHERS = ["door", "plain track", "pier"]
ACROSS = np.arange(-9, 9, 0.02)
# Every side gets an ending, each kind of curve, and a junction.
ROUTES = [(0,), (0, 1), (0, 2), (0, 3), (0, 1, 3), (0, 1, 2, 3, 4, 5)]


def printed(tiles, sides, *options, size=50, per_mm=10, **rules):
    path = own_set(tiles, {"sides": sides, "style": UNMARKED, **rules}, hex_size=size)
    return faces(path, *options, per_mm=per_mm)


def across(side, reach):
    """A row of spots along a side, so far from the hex's middle."""
    return towards(side) * (reach + 1j * ACROSS)


def span(face, bare, side, reach):
    """The middle and the width of what a hex has there, and a bare hex has not."""
    on_the_side = abs(ACROSS) < reach * 0.45
    spots = across(side, reach)[on_the_side]
    changed = ACROSS[on_the_side][abs(face.colours(spots) - bare.colours(spots)).max(axis=1) > 70]
    return (changed.max() + changed.min()) / 2, changed.max() - changed.min()


def test_every_look_that_a_file_may_name_is_drawn():
    assert set(SIDE_LOOK_NAMES) == set(FEATURE_LOOKS) == {*RUNNING, *LYING, *OTHERS}


@pytest.mark.parametrize(
    ("look", "size"), [*((look, 50) for look in RUNNING), ("road", 25), ("river", 100)]
)
def test_a_feature_leaves_each_side_at_its_middle_square_and_at_one_width(look, size):
    routes = {
        f"T{number} {turn}": [SIDES[(way + turn) % 6] for way in route]
        for number, route in enumerate(ROUTES)
        for turn in range(6 if len(route) < 6 else 1)
    }
    if size == 100:
        routes = dict(list(routes.items())[::5])
    # Half of the hexes have a token, which the feature goes round.
    tiles = {name: {"way": sides, "roll": n % 2} for n, (name, sides) in enumerate(routes.items())}
    properties = {"roll": {"badge": "token"}}
    sides = {"way": {"look": look}}
    found = printed(tiles | {"Bare": {}}, sides, size=size, per_mm=16, properties=properties)
    widths = []
    for name, route in routes.items():
        for side in route:
            # Just inside the cut line, just outside it, and at the far edge of the bleed.
            for reach in (-0.55, 0.55, 1.3):
                middle, width = span(found[name], found["Bare"], side, size / 2 + reach)
                assert abs(middle) < 0.1, (name, side, reach)
                widths.append(width)
    assert min(widths) > 1.5
    assert max(widths) - min(widths) < 0.2


@pytest.mark.parametrize("look", [*RUNNING, *LYING, "door", "black"])
def test_the_border_stays_double(look):
    face = printed({"A": {look: "all"}}, [look], per_mm=16)["A"]
    for side in SIDES:
        cut, inner = (face.greys(across(side, 25 - depth)) for depth in (0, 2.5))
        band = face.greys([across(side, 25 - depth) for depth in np.arange(0.5, 2.2, 0.1)])
        assert max(cut.max(), inner.max()) < 40
        # The band has a dark motif, and its ground shows round that.
        assert np.percentile(band, 75) > 90
    if look == "black":
        beside = [towards("e") * (25 - depth) for depth in (0.48, 2.1)]
        assert face.greys(beside).min() > 130


def test_a_feature_is_unbroken_across_a_seam():
    hexes = [{"red": ["w", "e"]}, {"at": [1, 0], "red": "e"}]
    face = printed({"Pair": hexes}, ["red"])["Pair"]
    middle_of_the_line = face.colours(np.arange(-46, 46, 0.05) + 0j)
    assert np.ptp(middle_of_the_line, axis=0).max() < 8
    assert middle_of_the_line[0, 0] > 180 > 80 > middle_of_the_line[0, 2]


@pytest.mark.parametrize("pair", [("river", "road"), ("red", "blue"), ("road", "rail")])
def test_two_features_on_one_side_both_show_and_are_centred(pair):
    lower, upper = pair
    tiles = {"Both": {lower: ["e", "sw"], upper: ["e", "nw"]}, "Lower": {lower: "e"}, "Bare": {}}
    found = printed(tiles, list(pair), per_mm=16)
    whole = span(found["Both"], found["Bare"], "e", 25.7)
    on_top = span(found["Both"], found["Lower"], "e", 25.7)
    assert whole == pytest.approx(span(found["Lower"], found["Bare"], "e", 25.7), abs=0.15)
    assert abs(on_top[0]) < 0.1
    assert 1.5 < on_top[1] < whole[1] - 1


def test_a_road_crosses_a_river_on_a_bridge():
    tiles = {"Ford": {"road": ["e", "w"], "river": ["ne", "sw"]}, "Dry": {"road": ["e", "w"]}}
    found = printed(tiles, ["river", "road"])
    along = np.arange(-20, 20, 0.1)
    assert abs(found["Ford"].colours(along + 0j) - found["Dry"].colours(along + 0j)).max() < 8
    parapets = found["Ford"].colours([2.2j, -2.2j])
    assert np.ptp(parapets, axis=1).max() < 30 and parapets.min() > 150


@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
def test_lines_of_one_grey_differ_by_pattern(options):
    names = ["one", "two", "three", "four", "five"]
    sides = {name: {"colour": "#2359b8"} for name in names}
    found = printed({name: {name: ["e", "w"]} for name in names}, sides, *options)
    spots = np.arange(-20, 20, 0.1) + 1j * np.arange(-1.5, 1.5, 0.1)[:, None]
    for one, other in combinations(found.values(), 2):
        assert (abs(one.greys(spots) - other.greys(spots)) > 100).mean() > 0.12


def test_a_name_suggests_a_look_or_a_colour():
    alike = {"high street": "road", "streams": "river", "railway line": "rail", "shore": "coast"}
    alike |= {"harbour": "pier", "canal dock": "canal"}
    for name, look in alike.items():
        named = printed({"A": {name: ["e", "sw"]}}, [name], per_mm=3)["A"]
        asked = printed({"A": {"x": ["e", "sw"]}}, {"x": {"look": look}}, per_mm=3)["A"]
        assert (named.raster.rgb == asked.raster.rgb).all()
    sides = {"green": {}, "ley": {}, "river": {"colour": "#ff8000"}}
    found = printed({name: {name: ["e", "w"]} for name in sides}, sides)
    green, ley, lava = (np.median(each.colours(ACROSS + 1.3j), axis=0) for each in found.values())
    assert green.argmax() == 1
    assert abs(ley - green).max() > 80
    assert lava[0] > 200 > 80 > lava[2]


@pytest.mark.parametrize("look", LYING)
def test_what_lies_along_sides_joins_at_the_corner_and_keeps_to_them(look):
    face = printed({"A": {look: ["e", "se"]}}, [look])["A"]
    depth = {"fence": 0.9, "hedge": 1.5}.get(look, 2)
    reach = 21.4 - depth
    along = 1j * np.linspace(-1, 1, 200) * reach / 3**0.5
    for side in ("e", "se"):
        assert not face.is_ground(towards(side) * (reach + along)).any()
    assert face.is_ground(towards("w") * (reach + along)).all()
    assert face.is_ground(face.spots(inset=10)).all()


def test_a_door_is_set_into_the_middle_of_its_wall():
    face = printed({"A": {"wall": "e", "door": "e"}}, ["wall", "door"])["A"]
    wood, stone = (face.colours([towards("e") * (19.6 + aside)])[0] for aside in (1.8j, 8.5j))
    assert int(wood[0]) - int(wood[2]) > 80 > abs(int(stone[0]) - int(stone[2]))


def test_a_wall_on_a_seam_opens_for_a_road():
    def pair(**more):
        return [{"wall": "e", **more}, {"at": [1, 0]}]

    found = printed({"Shut": pair(), "Gate": pair(road="e")}, ["wall", "road"])
    beside_the_seam = 0.8 + 1j * np.arange(-9.7, 9.7, 0.1)
    assert not found["Shut"].is_ground(beside_the_seam).any()
    assert found["Gate"].is_ground([-1 + 2.45j, -1 - 2.45j]).all()
    assert not found["Gate"].is_ground([-1 + 9j, -1 - 9j]).any()


@pytest.mark.parametrize("size", [40, 75])
def test_marks_and_scenery_keep_clear_of_features(size):
    routes = [["e", "w"], ["se", "nw"], ["se", "sw"], ["e", "sw", "nw"], ["ne"], SIDES]
    rules = {"sides": ["red"], "properties": {"roll": {"badge": "token"}, "wood": {}}}
    terrains = ["forest", "town", "mountain"]

    def hexes(**more):
        return {f"T{n}": {"red": route, "roll": 5, **more} for n, route in enumerate(routes)}

    bare = faces(own_set(hexes(), rules | {"style": UNMARKED}, hex_size=size))
    full = hexes(wood=2, label="Mill")
    for each, terrain in zip(full.values(), terrains * 2, strict=True):
        each["terrain"] = terrain
    found = faces(own_set(full, rules | {"terrains": terrains}, hex_size=size))
    for name, face in found.items():
        spots = face.spots(inset=3)
        is_line = abs(bare[name].colours(spots) - (0xD6, 0x38, 0x2E)).max(axis=1) < 3
        assert is_line.sum() > 200
        assert abs(face.colours(spots) - bare[name].colours(spots))[is_line].max() < 12
        assert "Mill" in face.text and name in face.text


@pytest.mark.parametrize("command", ["check", "build"])
def test_an_unknown_look_is_one_error_at_its_line(command):
    game = "kind: game\nterrains: [sand, ice]\nsides:\n  way: {look: rivver}\n"
    result = run(command, write("game.yaml", game), "--json")
    (problem,) = result.json["problems"]
    assert (result.status, problem["line"]) == (2, 4)
    assert 'Did you mean "river"?' in problem["message"]


def test_the_order_hexagon_leaves_a_seam_that_a_road_crosses():
    hexes = [{"terrain": "high", "road": ["e", "w"]}, {"at": [1, 0], "terrain": "high"}]
    rules = {"like": "battlefield", "terrains": ["high"], "sides": ["road"]}
    # It has its word only while it is large enough to hold a token.
    assert "ORDERS" in faces(own_set({"Pair": hexes}, rules, hex_size=75), per_mm=1)["Pair"].text
