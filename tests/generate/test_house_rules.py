"""Maps of the shipped games under house rules, and of sets that build on the shipped ones."""

import json

import pytest

import printkit
from printkit.rules.board import Board
from printkit.rules.fairness import spread
from printkit.rules.naval import SOURCES, access
from support.running import run, write


def planet(name, first="low", second="high", sides=(), **more):
    hexes = [
        {"at": [0, 0], "terrain": first, "minerals": 2, **dict(sides)},
        {"at": [1, 0], "terrain": second, "gas": 1},
        {"at": [0, 1], "terrain": "low", "points": 1},
    ]
    return {"name": name, "hexes": hexes, **more}


def house(game, tiles=(), **rules):
    keys = {"kind": "tiles", "include": game, "rules": {"like": game, **rules}}
    return write("house.yaml", json.dumps(keys | ({"tiles": tiles} if tiles else {})))


def generate(tile_set, players, *options):
    options = ["--tileset", tile_set, "--players", players, "--seed", 1, *options]
    result = run("generate", "-o", "map.yaml", *options)
    assert result.status == 0, result.err
    laid = printkit.load_map("map.yaml")
    report = printkit.check_map(laid)
    assert report.problems == () and (report.spread or 0) <= 0.05
    return Board(laid)


FOLLOWED = {
    "connects": [["low", "high"], ["cavern", "walkable"], ["island", "walkable"]],
    "terrains": {"high": {"worth": 0.25}, "lava": {"worth": 3}},
    "properties": {"gas": {"worth": 1.5}, "minerals": {"worth": {1: 1, 2: 5, 3: 6}}},
    "sides": {"road": {"must_match": True}, "wall": {}},
    "moves": {"ground": {"not_across": "wall"}},
}
WALLED = [
    planet("Fort", sides={"wall": ["e", "se", "w"], "road": "nw"}, count=4),
    planet("Forge", second="lava", sides={"road": ["w", "ne"]}, count=4),
]


@pytest.mark.parametrize(
    "rules",
    [
        {"connects": FOLLOWED["connects"], "properties": FOLLOWED["properties"]},
        {"checks": [{"apart": {"points": "some"}}, {"bases_on": "high"}]},
        {"moves": {"ground": {"across": "touch"}}},
        {"terrains": {"cavern": {"worth": -1}}},
    ],
)
def test_a_battlefield_is_legal_and_fair_by_its_house_rule(rules):
    board = generate(house("battlefield", **rules), 3, "--resource-spread", 6)
    homes = {board.cells[player.base].piece for player in board.map.players}
    assert len(board.tiles) == 6 and len(homes) == 3
    assert not any(board.cells[at].piece in homes for h in homes for _, at in board.borders(h))


@pytest.mark.parametrize(
    "rules",
    [
        {"moves": {"ground": {"steps": 2, "costs": {"forest": 2}}}},
        {"terrains": {"goldmine": {"worth": 2}, "objective": {"worth": 1}}},
        {"checks": [{"apart": {"terrain": "goldmine"}}]},
    ],
)
def test_a_naval_board_is_legal_and_fair_by_its_house_rule(rules):
    board = generate(house("naval", **rules), 2)
    assert len(board.map.water) >= 9
    assert all(spread(access(board, kind).values()) <= 0.05 for kind in SOURCES)


def test_a_naval_board_where_walks_pass_mountains_and_cant_stop_there():
    moves = {"ground": {"enter": "land", "stop": "open land", "steps": 2}}
    board = generate(house("naval", moves=moves), 2, "--spread", 0.2, "--resource-spread", 6)
    assert len(board.map.water) >= 9
    assert all(spread(access(board, kind).values()) <= 0.2 for kind in SOURCES)


def test_a_house_rule_that_counting_rules_out_is_refused_with_its_line(monkeypatch):
    monkeypatch.delattr("printkit.generate.search.Search.best")
    rules = "like: naval\n  checks:\n    - apart: {terrain: water}"
    write("house.yaml", f"kind: tiles\ninclude: naval\nrules:\n  {rules}\n")
    result = run("generate", "--tileset", "house.yaml", "--players", 2, "-o", "map.yaml")
    assert result.status == 1 and "There is no map in which" in result.err
    assert result.err.startswith("house.yaml:6: error:")


def test_a_warning_that_cant_be_met_comes_with_the_map(hasty):
    tile_set = house("battlefield", checks=[{"apart": {"terrain": "walkable"}, "level": "warning"}])
    options = "--players", 2, "--seed", 1, "--spread", 1, "--resource-spread", 6
    result = run("generate", "--tileset", tile_set, *options, "-o", "map.yaml")
    assert result.status == 0 and "[too-close]" in result.err


def test_with_chooses_included_and_own_planets_alike_without_the_expansion():
    tiles = [planet("Alpha"), planet("Beta", expansion="Mine"), planet("Torus")]
    keys = {"kind": "tiles", "include": "battlefield", "tiles": tiles}
    chosen = ["Alpha", "Beta", "Torus", "Braken"]
    options = [word for name in chosen for word in ("--with", name)]
    board = generate(write("more.yaml", json.dumps(keys)), 3, *options)
    assert set(chosen) < set(board.names)
    assert {each.tile.expansion for each in board.map.tiles} == {"", "Mine"}
    assert len(board.hexes[board.names.index("Torus")]) == 3
