"""Maps of the shipped games under house rules, and of sets that build on the shipped ones."""

import json
from random import Random

import pytest

import printkit
from printkit.generate.battlefield.search import BattlefieldSearch
from printkit.generate.request import Request
from printkit.rules.battlefield import distances
from printkit.rules.board import Board
from printkit.rules.fairness import scores, spread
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


def test_the_fast_tables_follow_changed_connections_worths_and_sides():
    kept = f"kind: map\ntileset: {house('battlefield', WALLED, **FOLLOWED)}"
    request = Request(printkit.load_map(write("kept.yaml", kept)), 3, 0, chosen=("Fort", "Forge"))
    search = BattlefieldSearch(request, lambda tile: True, Random(1))
    layout, joined = search.start(), 0
    for _ in range(200):
        layout = search.changed(layout) or layout
        board = Board(search.as_map(layout))
        codes = {problem.code for problem in printkit.check_map(board.map).problems}
        assert "side-mismatch" not in codes
        if search.weigh(layout)[1]["joined"]:
            assert codes & {"disconnected", "no-ground-route"}
            layout = search.start()
            continue
        joined += 1
        far = distances(board)
        by_rules = (scores(board, far, each).values() for each in board.game.resources.values())
        assert search.judge.totals(layout) == list(map(list, zip(*by_rules, strict=True)))
    assert joined > 10


@pytest.mark.parametrize(
    "rules",
    [
        {"connects": FOLLOWED["connects"], "properties": FOLLOWED["properties"]},
        {"checks": [{"apart": {"points": "some"}}, {"bases_on": "high"}]},
        # The fast search can't express these two.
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


def test_a_naval_rule_that_the_fast_search_cant_express_goes_to_the_general_one():
    moves = {"ground": {"enter": "land", "stop": "open land", "steps": 2}}
    board = generate(house("naval", moves=moves), 2, "--spread", 0.2, "--resource-spread", 6)
    assert len(board.map.water) >= 9
    assert all(spread(access(board, kind).values()) <= 0.2 for kind in SOURCES)


def test_with_chooses_included_and_own_planets_alike_without_the_expansion():
    tiles = [planet("Alpha"), planet("Beta", expansion="Mine"), planet("Torus")]
    keys = {"kind": "tiles", "include": "battlefield", "tiles": tiles}
    chosen = ["Alpha", "Beta", "Torus", "Braken"]
    options = [word for name in chosen for word in ("--with", name)]
    board = generate(write("more.yaml", json.dumps(keys)), 3, *options)
    assert set(chosen) < set(board.names)
    assert {each.tile.expansion for each in board.map.tiles} == {"", "Mine"}
    assert len(board.hexes[board.names.index("Torus")]) == 3
