"""The reasons and remedies for split hexes, strands, tokens and two-sided tiles."""

import json
import re
from dataclasses import replace
from fractions import Fraction

import pytest

import printkit
from printkit.rules.board import Board
from printkit.rules.trials import after_moves
from support.running import run, write


def turned(laid, name, by):
    tiles = (replace(t, turn=t.turn + by) if t.tile.name == name else t for t in laid.tiles)
    return replace(laid, tiles=tuple(tiles))


def swapped(laid, field, one, other):
    """The map with two of its tiles, or two of its tokens, in each other's places."""
    each = list(getattr(laid, field))
    places = each[other].at, each[one].at
    each[one], each[other] = replace(each[one], at=places[0]), replace(each[other], at=places[1])
    return replace(laid, **{field: tuple(each)})


def mended(laid, problem):
    return after_moves(Board(laid), problem.moves, problem.token_moves)


def errors(laid):
    return [each for each in printkit.check_map(laid).problems if each.level == "error"]


def test_a_pier_that_faces_the_sea_is_turned_back():
    laid = turned(printkit.load_map("map-saltmere"), "Wool Quay", 3)
    (problem,) = errors(laid)
    assert problem.code == "bad-facing" and "faces the bare table" in problem.message
    assert "Turning Wool Quay to" in problem.message and not errors(mended(laid, problem))


def test_sea_inland_is_swapped_with_the_land_on_the_coast():
    laid = swapped(printkit.load_map("map-saltmere"), "tiles", 0, 19)
    first, second = errors(laid)
    assert {first.code, second.code} == {"misplaced"}
    assert "The Mere" in first.message and not errors(mended(laid, first))


def test_tokens_that_break_a_check_are_swapped():
    laid = printkit.load_map("map-saltmere")
    codes = set()
    for other in range(1, 18):
        changed = swapped(laid, "tokens", 0, other)
        for problem in errors(changed)[:1]:
            codes.add(problem.code)
            assert problem.token_moves and not problem.moves
            assert len(errors(mended(changed, problem))) < len(errors(changed))
    assert codes == {"too-close", "rich-corner"}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"at": (0, 0)}, "is on The Mere (mere), and may lie only on fertile. Move it to"),
        ({"at": (9, 9)}, "off the map. Move it to"),
        ({"at": (0, 1)}, "which has its roll already. Move it to"),
        ({"value": 7}, "The set has no token with roll 7"),
    ],
)
def test_a_bad_token_is_told_where_it_may_go(change, words):
    laid = printkit.load_map("map-saltmere")
    laid = replace(laid, tokens=(*laid.tokens[:-1], replace(laid.tokens[-1], **change)))
    (problem,) = errors(laid)
    assert problem.code == "bad-token" and words in problem.message
    assert "value" in change or not errors(mended(laid, problem))


def test_water_that_meets_land_is_named_by_its_flat_side():
    laid = turned(printkit.load_map("map-switchback"), "Bay", 1)
    found = errors(laid)
    assert "Shore Line's water meets meadow on Bay's south-east side" in found[0].message + (
        found[1].message
    )
    assert not errors(mended(laid, found[0]))


def test_a_train_keeps_to_its_strand_but_starts_afresh_at_a_via_hex():
    laid = printkit.load_map("map-switchback")
    ask = ["path", "map-switchback", "--from", "long straight", "--to", "Cutting:1", "--json"]
    assert len(run(*ask).json["path"]) == 5
    assert len(run(*ask, "--via", "Crossing:1").json["path"]) == 3
    alone = [each for each in laid.tiles if each.at in [(-1, 0), (0, 0), (0, -1)]]
    laid = replace(laid, tiles=tuple(alone), players=())
    assert "can't change strands on Crossing" in printkit.find_path(laid, (-1, 0), (0, -1)).reason
    assert re.search(r"on Crossing \(\S+ to \S+\) and [\w ]+ is cut off", errors(laid)[0].message)


def test_thirds_add_up_exactly():
    game = {"terrains": ["marsh"], "moves": {"walk": {"steps": 1, "costs": {"marsh": "1/3"}}}}
    row = {"name": "Row", "hexes": [{"at": [q, 0], "terrain": "marsh"} for q in range(5)]}
    write("set.yaml", json.dumps({"kind": "tiles", "rules": game, "tiles": [row]}))
    source = write("map.yaml", "kind: map\ntileset: set.yaml\ntiles: [{name: Row, at: [0, 0]}]")
    answer = run("path", source, "--from", "0,0", "--to", "2,0", "--json").json
    assert (answer["cost"], answer["exact_cost"]) == (pytest.approx(2 / 3), "2/3")
    laid = printkit.load_map(source)
    assert printkit.find_path(laid, (0, 0), (3, 0)).cost == Fraction(1)
    assert "costs 1 1/3, and a walk move has 1" in printkit.find_path(laid, (0, 0), (4, 0)).reason


@pytest.mark.parametrize(
    ("names", "is_legal"), [("AB", True), ("BC", True), ("BB", True), ("CC", False), ("ABC", False)]
)
def test_a_two_sided_piece_shows_either_side_but_not_both(names, is_legal):
    hexes = [{"at": [0, 0], "terrain": "marsh"}]
    tiles = [
        {"name": "A", "back": "B", "hexes": hexes},
        {"name": "B", "back": "C", "hexes": hexes},
        {"name": "C", "count": 0, "hexes": hexes},
    ]
    keys = {"kind": "tiles", "rules": {"terrains": ["marsh"]}, "tiles": tiles}
    write("set.yaml", json.dumps(keys))
    laid = [{"name": name, "at": [q, 0]} for q, name in enumerate(names)]
    source = write("map.yaml", json.dumps({"kind": "map", "tileset": "set.yaml", "tiles": laid}))
    assert printkit.check_map(printkit.load_map(source)).legal == is_legal
