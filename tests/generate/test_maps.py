"""Generated maps, held to each condition by `rules` and by counting afresh."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

import printkit
from generate.test_back_yards import yards_of
from printkit.generate import balancing, search
from printkit.model.hexes import distance, neighbours, touching_groups
from printkit.rules.battlefield import distances
from printkit.rules.board import Board
from printkit.rules.connections import connections
from printkit.rules.fairness import costs_from_bases, scores, spread
from printkit.rules.naval import SOURCES, access
from support.running import run, write


def by_resource(board):
    far = distances(board)
    return [list(scores(board, far, each).values()) for each in board.game.resources.values()]


def generate(players, *options, seed=1, to="map.yaml"):
    result = run("generate", "--players", players, "--seed", seed, "-o", to, "--json", *options)
    assert result.status == 0, result.err
    laid = printkit.load_map(to)
    assert printkit.check_map(laid).problems == () and len(laid.players) == players
    return Board(laid), result


def own_set(gas=2, count=3, name="set.yaml"):
    """Bridge's ground is split by an island, and no tile lies on its own [0, 0]."""
    rows = {
        "Bridge": [("low", {"minerals": 2}), ("island", {"points": 1}), ("high", {"gas": gas})],
        "Plain": [("low", {"minerals": 2}), ("high", {"gas": gas})],
        "Cave": [("cavern", {"points": 1}), ("cavern", {"minerals": 1})],
    }
    tiles = [
        {
            "name": tile,
            "count": count,
            "hexes": [
                {"at": [q + 70, -5], "terrain": t, **more} for q, (t, more) in enumerate(row)
            ],
        }
        for tile, row in rows.items()
    ]
    return write(name, json.dumps({"kind": "tiles", "water": 3, "tiles": tiles}))


def assert_fair(board, table=(900, 900)):
    homes = [board.cells[player.base].piece for player in board.map.players]
    links = {(board.cells[a].piece, board.cells[b].piece) for a, b in connections(board)}
    assert board.map.ordered and len(board.tiles) == 2 * len(homes)
    assert printkit.check_map(board.map).spread <= 0.05
    assert all(spread(each) <= 0.35 for each in by_resource(board))
    for one, other in combinations(homes, 2):
        assert min(distance(a, b) for a in board.hexes[one] for b in board.hexes[other]) > 1
    for home in homes:
        assert len({tile for link in links if home in link for tile in link}) >= 3
    assert all(side <= room for side, room in zip(board.table_size(75), table, strict=True))


@pytest.mark.parametrize("expansion", [[], ["--expansion"]])
@pytest.mark.parametrize("players", range(2, 7))
def test_a_battlefield_meets_every_condition(players, expansion):
    board, result = generate(players, *expansion, seed=players)
    assert_fair(board)
    assert len(set(map(bool, yards_of(result.json).values()))) == 1
    assert result.json["problems"] == []
    assert printkit.check_map(replace(board.map, setup=True)).legal
    assert any(each.tile.expansion for each in board.map.tiles) == bool(expansion)
    for player in board.map.players:
        ground = [
            h
            for h in board.pieces[board.cells[player.base].piece].tile.hexes
            if h.terrain in ("low", "high", "cavern")
        ]
        assert any(h.amount("minerals") for h in ground) and any(h.amount("gas") for h in ground)
    around = {(q, r) for q in range(-30, 30) for r in range(-30, 30)} - set(board.cells)
    assert 1 <= len(board.map.water) <= 6 and len(touching_groups(sorted(around))) == 1


def test_a_seed_gives_its_own_map_every_time_and_a_new_one_is_shown():
    codes = [generate(2, seed=seed)[1].json["share_code"] for seed in (1, 2, 3, "Friday", 1)]
    assert len(set(codes)) == 4 and codes[0] == codes[-1]
    chosen = run("generate", "--players", 2, "-o", "new.yaml", "--json").json
    assert generate(2, seed=chosen["seed"])[1].json["share_code"] == chosen["share_code"]


def test_the_summary_shows_each_score_and_why():
    out = run("generate", "--players", 2, "--seed", 1, "-o", "map.yaml").out
    for name, score in printkit.check_map(printkit.load_map("map.yaml")).scores.items():
        assert name in out and f"score {score:.2f}" in out
    assert "at home + " in out and "share code PK1-" in out


def test_a_small_table_and_chosen_planets():
    board, _ = generate(3, "--table", "50x45cm", "--with", "moria", "--without", "Torus")
    assert_fair(board, (500, 450))
    assert "Moria" in board.names and "Torus" not in board.names


def test_a_kept_part_stays_where_it_is():
    tiles = [{"name": "Torus", "at": [500, -7], "turn": 2}, {"name": "Braken", "at": [505, -7]}]
    players = [{"name": "Ann", "base": [500, -7]}, {"name": "Bo"}]
    part = {
        "kind": "map",
        "tileset": "battlefield",
        "tiles": tiles,
        "water": [[503, -7]],
        "players": players,
    }
    board, _ = generate(4, "--keep", write("part.yaml", json.dumps(part)))
    assert_fair(board)
    assert {("Torus", (500, -7), 2), ("Water", (503, -7), 0)} < {
        (p.tile.name, p.at, p.turn) for p in board.pieces
    }
    assert (board.map.players[0].base, board.map.players[1].name) == ((500, -7), "Bo")


def test_a_custom_set_with_split_ground_is_found_from_the_maps_folder():
    board, _ = generate(3, "--tileset", own_set(), "--with", "Bridge", to="maps/map.yaml")
    assert_fair(board)
    assert "tileset: ../set.yaml" in Path("maps/map.yaml").read_text()


def test_a_condition_that_a_set_cant_meet_is_dropped_with_a_note():
    board, result = generate(2, "--tileset", own_set(gas=0))
    assert_fair(board)
    assert "a home may lack gas" in result.err and "share_code" not in result.json


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--players", 7], 2, "2 to 6 players"),
        (["--players", 5, "--tileset", "naval"], 2, "2 to 4 players"),
        (["--players", 2, "--with", "Tours"], 2, 'Did you mean "Torus"?'),
        (["--players", 6, "--without", "Torus"], 1, "need 12 tiles"),
        (["--players", 2, "--table", "200x200"], 1, "Give a larger --table"),
        (["--players", 3, "--resource-spread", 0], 1, "as with --resource-spread 0.7"),
    ],
)
def test_when_there_is_no_map_it_says_why_and_writes_none(options, status, words, monkeypatch):
    for module in (search, balancing):  # it gives up only when all is spent
        monkeypatch.setattr(module, "SECOND", module.SECOND // 50)
    result = run("generate", "-o", "map.yaml", *options)
    assert result.status == status and words in result.err and not Path("map.yaml").exists()


def test_only_a_map_is_ever_replaced():
    before = own_set().read_text()
    assert run("generate", "--players", 2, "-o", "set.yaml").status == 2
    assert Path("set.yaml").read_text() == before


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_naval_board_has_one_sea_and_equal_towns_on_its_shore(players):
    assert_even_start(generate(players, "--tileset", "naval")[0])


def assert_even_start(board):
    towns = [at for at in board.cells if board.terrain(at) == "town"]
    assert sorted(towns) == sorted(player.base for player in board.map.players)
    assert len(touching_groups(at for at in board.cells if board.terrain(at) == "water")) == 1
    assert all("water" in map(board.terrain, neighbours(at)) for at in towns)
    walks = costs_from_bases(board).values()
    counts = [
        Counter((board.terrain(at), far) for at, far in walk.items() if 0 < far <= 3)
        for walk in walks
    ]
    for kind in SOURCES:
        assert min(access(board, kind).values()) >= 0.25
        assert len({tuple(each[kind, far] for far in (1, 2, 3)) for each in counts}) == 1
    assert not any(each["town", far] for each in counts for far in (1, 2, 3))
    assert all(distance(*pair) >= 3 for pair in combinations(towns, 2))
    assert spread(access(board, "objective").values()) <= 0.35


def test_a_naval_set_of_larger_tiles_with_water_in_them():
    rows = {
        "Port": "town water",
        "Wood": "forest clear goldmine",
        "Bay": "water water clear",
        "Moor": "clear clear",
    }
    lines = [f"{name},{q},0,{t},4" for name, row in rows.items() for q, t in enumerate(row.split())]
    board, _ = generate(
        2, "--tileset", write("sea.csv", "\n".join(["tile,q,r,terrain,count", *lines]))
    )
    assert board.names.count("Port#2") == 1


def test_a_naval_board_keeps_a_part_and_fits_its_table_or_says_that_it_cant():
    part = "tiles: [{name: Town, at: [40, 0]}]\nwater: [[41, 0]]\n"
    part += "players: [{name: Ann, base: [40, 0]}]"
    kept = write("part.yaml", f"kind: map\ntileset: naval\n{part}")
    board, _ = generate(2, "--keep", kept, "--table", "600x330")
    assert board.map.players[0].base == (40, 0) and board.table_size(60)[1] <= 330
    result = run("generate", "--players", 4, "--keep", kept, "--table", "400x400", "-o", "no.yaml")
    assert result.status == 1 and "Give a larger --table" in result.err
