"""The badges, tokens, names and labels of a game of one's own."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.own_tiles import UNMARKED, faces, own_set
from support.reading import Pdf
from support.running import build, run, write


def printed(tiles, properties, *options, **keys):
    return faces(own_set(tiles, {"properties": properties, "style": UNMARKED}, **keys), *options)


def is_bare(face):
    return face.is_ground(face.spots(inset=4)).all()


@pytest.mark.parametrize("size", [25, 100])
def test_a_badge_prints_its_value_and_says_which_property_it_is(size):
    properties = {
        "morale": {},
        "wood": {},
        "gas": {},
        "owner": {"type": "text"},
        "sacred": {"type": "flag"},
        "secret": {"badge": "none"},
    }
    values = {"morale": -9999, "wood": 12, "gas": 1234, "owner": "R&D", "sacred": True, "secret": 3}
    tiles = {name: {name: value} for name, value in values.items()} | {"none": {"morale": 0}}
    found = printed(tiles, properties, hex_size=size)
    assert {name: face.text for name, face in found.items()} == {
        "morale": "Morale\N{MINUS SIGN}9999",
        "wood": "12",
        "gas": "1234",
        "owner": "OwnerR&D",
        "sacred": "Sacred",
        "secret": "",
        "none": "",
    }
    assert is_bare(found["secret"]) and is_bare(found["none"])
    assert min(letter.points for letter in found["morale"].pdf.letters(0)) > 6.49


def test_two_properties_never_get_the_same_icon_by_suggestion():
    found = printed({"A": {"wood": 1}, "B": {"lumber": 1}}, {"wood": {}, "lumber": {}})
    assert [face.text for face in found.values()] == ["Wood1", "Lumber1"]


def test_a_badge_that_is_always_shown_tells_none_from_some():
    properties = {"wood": {"shown": "always"}, "haunted": {"type": "flag", "shown": "always"}}
    found = printed({"No": {}, "Yes": {"haunted": True}}, properties)
    assert found["No"].text == "0"
    spots = found["No"].spots(inset=3)
    assert (abs(found["No"].greys(spots) - found["Yes"].greys(spots)) > 80).sum() > 20


@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
def test_a_picture_is_an_icon(options):
    Image.new("RGB", (200, 200), "#00ff00").save("ember.png")
    face = printed({"A": {"ember": 2}}, {"ember": {"icon": "ember.png"}}, *options)["A"]
    green = (face.colours(face.spots(inset=3)) == (0, 255, 0)).all(axis=1)
    assert 10 < green.sum() * 0.2**2 < 40


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(
    ("icon", "remedy"),
    [("skul", 'Did you mean "skull"?'), ("embr.png", 'Did you mean "ember.png"?'), ("zzz", "wool")],
)
def test_a_bad_icon_is_one_error_at_its_line(command, icon, remedy):
    Image.new("RGB", (200, 200)).save("ember.png")
    game = f"kind: game\nterrains: [sand, ice]\nproperties:\n  ember: {{icon: {icon}}}\n"
    result = run(command, write("game.yaml", game), "--json")
    (problem,) = result.json["problems"]
    assert result.status and problem["line"] == 4
    assert remedy in problem["message"]


@pytest.mark.parametrize("key", ["owner", "label"])
def test_letters_that_no_font_has_are_reported(key):
    path = own_set({"A": {key: "x\U0010fffd"}}, {"properties": {"owner": {"type": "text"}}})
    assert run("build", path, "--json").codes == {"no-glyph"}


@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
@pytest.mark.parametrize("colour", [{}, {"colour": "yellow"}, {"colour": "navy"}])
def test_a_highlighted_token_stands_out_in_greyscale(colour, options):
    roll = {"badge": "token", "highlight": [8], **colour}
    found = printed({"5": {"roll": 5}, "8": {"roll": 8}}, {"roll": roll}, *options)
    usual, special = (np.median(face.greys(face.spots(inset=20))) for face in found.values())
    assert usual - special > 100


def test_a_token_is_in_the_middle_even_where_roads_run():
    routes = {"None": [], "Straight": ["e", "w"], "Bend": ["e", "sw"], "End": "e", "Hub": "all"}
    tiles = {name: {"roll": 10, "road": route} for name, route in routes.items()}
    rules = {"properties": {"roll": {"badge": "token"}}, "sides": ["road"], "style": UNMARKED}
    found = faces(own_set(tiles, rules))
    for face in found.values():
        one, nought = (letter.box for letter in face.pdf.letters(face.page))
        middle = complex(*one.union(nought).envelope.centroid.coords[0])
        assert abs(middle - face.middle) < 0.5


def test_six_and_nine_differ_whichever_way_up_they_are():
    found = printed({str(n): {"roll": n} for n in (6, 9, 8)}, {"roll": {"badge": "token"}})
    under = np.arange(-1, 1, 0.1) + 1j * np.arange(2.9, 4.2, 0.05)[:, None]
    barred = {name: (face.greys(under).max(axis=1) < 80).any() for name, face in found.items()}
    assert barred == {"6": True, "9": True, "8": False}


def test_two_kinds_of_token_say_which_they_are():
    properties = {"roll": {"badge": "token"}, "toll": {"badge": "token"}}
    assert printed({"A": {"roll": 4, "toll": 2}}, properties)["A"].text == "Roll4Toll2"


def test_names_and_labels_can_be_turned_off_apart():
    def text(**style):
        hexes = [{"label": "Old Mill"}, {"at": [1, 0]}]
        return faces(own_set({"Pair": hexes}, {"style": style}))["Pair"].text

    assert text() == "PairOldMill1FLAT2FLAT"
    assert text(names=False) == "OldMill1FLAT2FLAT"
    assert text(labels=False) == "PairOldMill"


def test_a_single_hex_shows_which_way_is_up_only_if_that_matters():
    def has_arrow(face):
        return (face.colours(face.spots(inset=3)[:700]).min(axis=1) > 245).any()

    tiles = {"Plain": {}, "Road": {"road": "e"}}
    found = faces(own_set(tiles, {"sides": ["road"]}))
    assert (has_arrow(found["Plain"]), has_arrow(found["Road"])) == (False, True)
    assert not has_arrow(faces(own_set(tiles, {"sides": ["road"], "style": UNMARKED}))["Road"])


def test_a_hex_named_after_its_terrain_says_so_once():
    write("game.yaml", "kind: game\nterrains: [sand, ice]")
    found = faces(write("hexes.csv", "terrain,rules\nsand,game.yaml\nsand,\nice,"), per_mm=1)
    assert [face.text for face in found.values()] == ["Sand", "Ice"]


CROWDED = {
    "sides": ["road"],
    "properties": {"roll": {"badge": "token"}, "wood": {}, "morale": {}, "owner": {"type": "text"}},
}


@pytest.mark.parametrize("size", [25, 30])
def test_a_crowded_hex_still_prints_all_that_it_has(size):
    tile = {"road": "all", "roll": 11, "wood": 2, "morale": 3}
    path = own_set({"Toll Gate": tile}, CROWDED, hex_size=size)
    face = faces(path)["Toll Gate"]
    assert face.text == "11TollGate2Morale3FLAT"
    letters = [letter.box.buffer(-0.1) for letter in face.pdf.letters(0)]
    assert not any(a.intersects(b) for a, b in combinations(letters, 2))
    assert build(path).codes == {"crowded"}


def test_what_cannot_be_printed_is_refused_in_the_games_own_words():
    path = own_set({"A": {"owner": "Antidisestablishmentarianism"}}, CROWDED, hex_size=25)
    result = run("build", path)
    assert result.status == 1
    assert "A has no room for its owner badge" in result.err
    assert "larger hex size" in result.err and "order" not in result.err


@pytest.mark.parametrize("size", [25, 32, 38])
def test_a_small_hex_has_its_terrains_name(size):
    terrains = ["swamp", "mountains", "enchanted forest"]
    tiles = {f"A{n}": {"terrain": each} for n, each in enumerate(terrains)}
    tiles["B"] = {"terrain": "mountains", "roll": 8}
    path = own_set(tiles, {**CROWDED, "terrains": terrains}, hex_size=size)
    for name, face in faces(path).items():
        assert tiles[name]["terrain"].replace(" ", "") in face.text.lower()


def test_a_note_says_when_a_terrains_name_has_no_room():
    terrain = "antidisestablishmentarianism"
    path = own_set({"A": {"terrain": terrain}}, {"terrains": [terrain]}, hex_size=25)
    assert build(path).codes == {"crowded"}


ICONS = {
    "style": {"names": False, "labels": False},
    "properties": {"pay": {"type": "text"}, "prize": {"type": "text", "badge": "token"}},
}


@pytest.mark.parametrize("key", ["label", "pay", "prize"])
def test_an_icons_name_in_braces_prints_as_the_icon(key):
    tiles = {"Icon": {key: "2 {coin}"}, "Bare": {key: "2"}, "Word": {key: "{z}"}}
    printed = faces(own_set(tiles, ICONS))
    assert printed["Icon"].text == printed["Bare"].text and "{z}" in printed["Word"].text

    def gold(face):
        red, green, blue = face.colours(face.spots(4)).T
        return ((red > 200) & (green > 150) & (blue < 80)).sum()

    assert gold(printed["Icon"]) > gold(printed["Bare"]) + 20


def test_a_word_that_is_no_icon_prints_as_typed_with_a_warning_if_it_seems_one():
    words = ["{coim}", "{wheat}", "{lumber}", "{T}"]
    tiles = {f"Tile {n}": {"label": word} for n, word in enumerate(words)}
    result = run("build", own_set(tiles, ICONS))
    assert result.status == 0 and result.err.count("warning") == 3
    assert all(f"Did you mean {{{icon}}}?" in result.err for icon in ("coin", "grain", "wood"))
    text = Pdf(next(Path("output").glob("*.pdf"))).text()
    assert all(word in text for word in words)
