"""Flat tops, split hexes, strands, tokens, backs and costs, as people type them."""

import json
from fractions import Fraction

import pytest

import printkit
from printkit.formats.plain import plain_map, plain_tile_set
from support.running import run, write

GAME = """\
kind: game
terrains: [forest, marsh, deep water, hill/dale]
properties: {roll: {worth: 1}, ware: {type: text}}
sides: [rail]
"""


def tile_set(source):
    return printkit.load_map(write("map.yaml", f"kind: map\ntileset: {source}")).tile_set


def one_hex(keys, game=GAME, more=""):
    write("game.yaml", game)
    tiles = f"tiles:\n  - name: One\n    hexes:\n      - {{at: [0, 0], {keys}}}\n"
    return write("set.yaml", f"kind: tiles\nrules: game.yaml\n{tiles}{more}")


def only_error(source):
    result = run("check", source, "--json")
    (error,) = [each for each in result.json["problems"] if each["level"] == "error"]
    assert result.status == 2
    return error


@pytest.mark.parametrize(
    ("typed", "sides"),
    [
        ("{forest: [e, se, sw], marsh: rest}", "fffmmm"),
        ("{Forest: rest, marsh: [w, nw, ne]}", "fffmmm"),
        ("forest e se sw / marsh", "fffmmm"),
        ('"Forest: E, SE and South-West/Marsh: rest"', "fffmmm"),
        ('"forest (e, se, sw) / marsh (w, nw, ne)"', "fffmmm"),
        ("forest / deep water w / hill/dale ne", "fffdfh"),
        ("{forest: none, marsh: rest}", "mmmmmm"),
    ],
)
def test_a_split_hex_reads_however_it_is_typed(typed, sides):
    (each,) = tile_set(one_hex(f"terrain: {typed}")).tiles[0].hexes
    assert each.terrain == "forest"
    assert "".join(name[0] for name in each.side_terrains) == sides


@pytest.mark.parametrize(
    ("typed", "strands"),
    [
        ("[e~w, ne~sw]", [{0, 3}, {5, 2}]),
        ('"East ~ West; north-east~SW"', [{0, 3}, {5, 2}]),
        ("e-w ne~sw", [{0, 3}, {5, 2}]),
        ("[e~w, e, nw]", [{0, 3}, {0, 4}]),
        ("[e~sw~nw]", [{0, 2, 4}]),
    ],
)
def test_strands_read_however_they_are_typed(typed, strands):
    (each,) = tile_set(one_hex(f"terrain: marsh, rail: {typed}")).tiles[0].hexes
    assert list(each.strands("rail")) == strands


@pytest.mark.parametrize(
    ("keys", "tops", "words"),
    [
        ("terrain: forest / marsh", "pointed", "which sides are forest and which marsh"),
        ("terrain: forest e se", "pointed", "No terrain is given for sw, w, nw and ne"),
        ("terrain: {forest: [e], marsh: all}", "pointed", "e side is both forest and marsh"),
        ("terrain: forrest e / marsh", "pointed", 'Did you mean "forest"?'),
        ("terrain: forest e sw2 / marsh", "pointed", '"sw2" is not a side'),
        ("terrain: [forest, marsh]", "pointed", "forest se sw / marsh"),
        ("terrain: marsh, rail: e~", "pointed", "doesn't join two sides"),
        ("terrain: marsh, rail: n~s", "pointed", "tops: flat"),
        ("terrain: marsh, rail: e", "flat", "Use se, s, sw, nw, n or ne"),
    ],
)
def test_a_mistake_in_a_hex_gets_its_line_and_a_remedy(keys, tops, words):
    error = only_error(one_hex(keys, f"{GAME}tops: {tops}"))
    assert error["line"] == 6 and words in error["message"]


def test_a_spreadsheet_gives_what_yaml_does_and_saves_as_the_same_again():
    write("game.yaml", f"{GAME}tops: flat")
    rows = "tile,q,r,terrain,rail,back,rules\nA,0,0,forest n ne / marsh,n~s sw~nw,B,game.yaml\n"
    rows += "A,1,0,hill/dale,nw,,\nB,0,0,marsh,,,\nB,0,1,marsh,,,\n"
    read = tile_set(write("set.csv", rows))
    first, second = read.tiles[0].hexes
    assert first.side_terrains == ("marsh",) * 4 + ("forest",) * 2
    assert first.strands("rail") == ({4, 1}, {2, 3}, {0})
    assert (second.terrain, read.tiles[0].back) == ("hill/dale", "B")
    saved = plain_tile_set(read, lambda asset: asset.name)
    again = tile_set(write("again.yaml", json.dumps(saved)))
    assert [(t.hexes, t.back) for t in again.tiles] == [(t.hexes, t.back) for t in read.tiles]


def test_unnamed_rows_that_are_alike_are_one_tile_however_they_are_typed():
    write("game.yaml", GAME)
    rows = (
        "terrain,rules\nforest e se / marsh,game.yaml\nForest SE E/marsh rest,\nforest e / marsh,"
    )
    tiles = tile_set(write("set.csv", rows)).tiles
    assert [(tile.name, tile.count) for tile in tiles] == [
        ("Forest and marsh (forest e se / marsh)", 2),
        ("Forest and marsh (forest e / marsh)", 1),
    ]


def test_a_property_called_back_wins_over_the_column():
    write("game.yaml", "kind: game\nterrains: [marsh]\nproperties: [back]")
    (tile,) = tile_set(write("set.csv", "terrain,back,rules\nmarsh,3,game.yaml")).tiles
    assert (tile.back, tile.hexes[0].value("back")) == (None, 3)


def test_a_back_must_be_a_tile_of_the_mirrored_shape():
    def with_back(name, shape):
        shapes = {"Hook": [[0, 0], [1, 0], [2, 0], [2, 1]], "Other": shape}
        tiles = [
            {"name": each, "hexes": [{"at": at, "terrain": "marsh"} for at in hexes]}
            for each, hexes in shapes.items()
        ]
        tiles[0]["back"] = name
        keys = {"kind": "tiles", "rules": {"terrains": ["marsh"]}, "tiles": tiles}
        return write("set.yaml", json.dumps(keys))

    mirrored = [[0, 0], [1, 0], [2, 0], [3, -1]]
    assert tile_set(with_back("other", mirrored)).tiles[0].back == "Other"
    assert 'Did you mean "Other"?' in only_error(with_back("Othr", mirrored))["message"]
    same = [[0, 0], [1, 0], [2, 0], [2, 1]]
    assert "doesn't fit on the back" in only_error(with_back("Other", same))["message"]


def test_included_tokens_add_up_and_a_map_saves_its_own():
    one_hex("terrain: marsh", more="tokens: {roll: {values: [2, 3], terrain: marsh}}")
    write("more.yaml", "kind: tiles\ninclude: set.yaml\ntokens: {roll: [3], ware: [Salt]}")
    text = "kind: map\ntileset: more.yaml\ntiles: [{name: One, at: [0, 0]}]\n"
    laid = printkit.load_map(
        write("map.yaml", text + "tokens: [{at: [0, 0], roll: 3, ware: salt}]")
    )
    roll, ware = laid.tile_set.tokens
    assert (roll.values, roll.terrains, ware.values) == ((2, 3, 3), {"marsh"}, ("Salt",))
    assert printkit.check_map(laid).legal
    assert plain_map(laid, "")["tokens"] == [
        {"at": [0, 0], "roll": 3},
        {"at": [0, 0], "ware": "salt"},
    ]


@pytest.mark.parametrize(
    ("tokens", "words"),
    [
        ("{rol: [2]}", 'Did you mean "roll"?'),
        ("{roll: [2, x]}", "not a whole number"),
        ("{roll: {values: [2], terrain: mars}}", 'Did you mean "marsh"?'),
        ("{roll: {terrain: marsh}}", '"values"'),
    ],
)
def test_a_mistake_in_the_tokens_gets_its_line_and_a_remedy(tokens, words):
    error = only_error(one_hex("terrain: marsh", more=f"tokens: {tokens}"))
    assert error["line"] == 7 and words in error["message"]


def test_sets_with_different_tops_cannot_include_each_other():
    one_hex("terrain: marsh, rail: se")
    flat = "kind: tiles\ninclude: set.yaml\nrules: {like: game.yaml, tops: flat}"
    error = only_error(write("flat.yaml", flat))
    assert (error["code"], error["line"]) == ("other-tops", 2)


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("2.0", 2),
        ("1.5", "3/2"),
        ('"0,5"', "1/2"),
        ("1 / 3", "1/3"),
        ("1 2/3", "5/3"),
        ("1½", "3/2"),
    ],
)
def test_a_cost_is_exact_however_it_is_typed(typed, cost):
    source = one_hex("terrain: marsh", f"{GAME}moves: {{walk: {{costs: {{marsh: {typed}}}}}}}")
    assert tile_set(source).game.mode["walk"].costs == (("marsh", Fraction(cost)),)


@pytest.mark.parametrize("typed", ["1/0", "-1", "1e99", "nan", '"1,000"', "9" * 5000])
def test_what_is_no_cost_is_refused(typed):
    source = one_hex("terrain: marsh", f"{GAME}moves: {{walk: {{by: {{rail: {typed}}}}}}}")
    assert only_error(source)["line"] == 5
