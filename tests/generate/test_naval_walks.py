"""The naval search walks on masks of its own, which must agree with `rules`."""

import json
from itertools import combinations
from random import Random

import pytest

import printkit
from printkit.generate.bitboard import Bitboard
from printkit.generate.naval.house_rules import suits_tables
from printkit.generate.naval.search import NavalSearch
from printkit.generate.naval.walks import Walks
from printkit.generate.request import Request
from printkit.model.hexes import distance
from printkit.rules.board import Board
from printkit.rules.fairness import costs_from_bases, scores, spread
from printkit.rules.naval import HORIZON, SOURCES, access
from support.running import write

WORTHS = {"goldmine": {"worth": 2}, "objective": {"worth": 1}}
each_game = pytest.mark.parametrize(
    "rules",
    [
        {},
        {"terrains": WORTHS, "moves": {"ground": {"steps": 2, "costs": {"forest": 2}}}},
        {"terrains": WORTHS, "moves": {"ground": {"enter": "land"}}},
    ],
    ids=["as shipped", "slow forests", "open mountains"],
)


def layouts(rules):
    """Boards good and bad, each with the faults that the search finds in it."""
    keys = {"kind": "tiles", "include": "naval", "rules": {"like": "naval", **rules}}
    kept = write("kept.yaml", f"kind: map\ntileset: {write('house.yaml', json.dumps(keys))}")
    # Under a wide limit, the fault in access is the spread's alone.
    request = Request(printkit.load_map(kept), 3, 0, spread=0.6)
    assert suits_tables(request.game)
    search = NavalSearch(request, Random(1))
    for _ in range(12):
        sea = search.start()
        for _ in range(3):
            sea = search.changed(sea) or sea
            yield Board(search._as_map(sea)), search.weigh(sea)[1]


@each_game
def test_distances_and_scores_are_those_of_the_rules(rules):
    grid = Bitboard((0, 0), 14)
    for board, _ in layouts(rules):
        game, walks, far = board.game, Walks(board.game, grid), costs_from_bases(board)
        terrain = {
            kind: grid.mask(at for at in board.cells if board.terrain(at) == kind)
            for kind in game.terrain
        }
        land = sum(terrain[kind] for kind in game.mode["ground"].enter)
        bases = [grid.bit(player.base) for player in board.map.players]
        for base, costs in zip(bases, far.values(), strict=True):
            rings = walks.rings(base, land, terrain, HORIZON)
            found = {at: cost for cost, ring in enumerate(rings) for at in grid.hexes(ring)}
            assert found == {at: cost for at, cost in costs.items() if cost <= HORIZON}
        by_rules = list(scores(board, far, game.counted).values())
        found = walks.scores(bases, land, terrain, board.pieces)
        assert found == pytest.approx(by_rules, abs=1e-4)


@each_game
def test_the_search_finds_fault_where_the_rules_do(rules):
    seen = set()
    for board, faults in layouts(rules):
        far = costs_from_bases(board)
        by_rules = {
            "access": any(spread(access(board, kind).values()) > 0.6 for kind in SOURCES),
            "towns": any(
                far[one.name].get(other.base, 4) < 4 or distance(one.base, other.base) < 3
                for one, other in combinations(board.map.players, 2)
            ),
        }
        assert {name: bool(faults[name]) for name in by_rules} == by_rules
        seen |= by_rules.items()
    assert len(seen) == 4
