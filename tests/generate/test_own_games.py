"""Maps of games that are all in their files, held to `check` and to counting afresh."""

import hashlib
import json
import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

import printkit
from printkit.model.hexes import SIDES, distance, neighbours, touching_groups
from printkit.rules.board import Board
from support.planted import plant, save, single, three_lines
from support.running import ROOT, run, write

CASES = (ROOT / "tests/data/own-games.jsonl").read_text().splitlines()
PLAIN = {"terrains": ["meadow", "forest", "water"]}
RICH = PLAIN | {"properties": {"gold": {"worth": 1}}}
HOARD = [single("Mine", gold=3), single("Pan", gold=1), single("Land", count=5)]


def attempt(*options, seed=1):
    return run("generate", "--seed", seed, "-o", "map.yaml", *options)


def generate(tile_set, *options, seed=1):
    result = attempt(*(["--tileset", tile_set] if tile_set else []), *options, seed=seed)
    assert result.status == 0, result.err
    laid = printkit.load_map("map.yaml")
    assert laid.ordered and printkit.check_map(laid).legal
    return Board(laid), result


def refusal(tile_set, *options, status=1):
    result = attempt("--tileset", tile_set, *options)
    assert result.status == status and not Path("map.yaml").exists()
    return result.err


def is_hexagon(board, radius):
    cells = board.cells
    is_round = any(all(distance(at, other) <= radius for other in cells) for at in cells)
    return is_round and len(cells) == 3 * radius * (radius + 1) + 1


def gaps(board):
    return sorted(distance(a.base, b.base) for a, b in combinations(board.map.players, 2))


def random_game(number):
    case = json.loads(CASES[number])
    write("game.yaml", json.dumps(case["game"]))
    return write("set.yaml", json.dumps(case["tileset"])), case


@pytest.mark.parametrize(("count", "radius"), [(1, 0), (7, 1), (19, 2), (37, 3), (169, 7)])
def test_single_hexes_make_the_big_hexagon_and_stay_upright(count, radius):
    board, result = generate(save(PLAIN, [single("Land", count=count)], water=3))
    assert is_hexagon(board, radius) and not board.map.players and not board.map.water
    assert {each.turn for each in board.pieces} == {0}
    assert f"a map of {count} tile" in result.out and "spread" not in result.out


def test_lines_that_must_match_still_make_the_hexagon():
    assert is_hexagon(generate(save(*three_lines(19)))[0], 2)
    assert is_hexagon(generate("millbrook")[0], 2)


def test_the_shape_gives_way_where_only_straight_roads_connect(hasty):
    game = PLAIN | {"connects": [], "sides": {"road": {"must_match": True, "connects": True}}}
    board, _ = generate(save(game, [single("Road", count=12, road=["e", "w"])]))
    assert max(distance(*pair) for pair in combinations(board.cells, 2)) == 11


def test_forty_large_tiles_leave_no_hole_and_need_no_table(hasty):
    shapes = [[(0, 0), (1, 0), (2, 0)], [(5, 5), (6, 5), (6, 6), (7, 6)]]
    tiles = [
        {"name": f"T{n}", "count": 20, "hexes": [{"at": at, "terrain": "meadow"} for at in shape]}
        for n, shape in enumerate(shapes)
    ]
    board, _ = generate(save(PLAIN, tiles, hex_size="100mm"))
    around = {(q, r) for q in range(-30, 30) for r in range(-30, 30)} - set(board.cells)
    assert len(board.tiles) == 40 and len(touching_groups(sorted(around))) == 1
    assert 900 < max(board.table_size(100)) < 1700


@pytest.mark.parametrize("seed", range(8))
def test_a_game_that_is_known_to_have_a_map_gets_one(seed, hasty):
    board, _ = generate(plant(seed, 14), "--players", 2)
    assert len(board.tiles) == 14


def test_each_random_game_whose_own_map_is_legal_gets_one(hasty):
    tried = 0
    for number in range(len(CASES)):
        tile_set, case = random_game(number)
        if not any(level == "error" and "bad-" not in code for code, level in case["problems"]):
            generate(tile_set, "--tiles", len(case["map"]["tiles"]))
            tried += 1
    assert tried > 15


def test_water_is_laid_where_the_checks_need_it(hasty):
    game = PLAIN | {
        "moves": {"walk": {}, "sail": {"enter": ["water", "forest"], "across": "touch"}}
    }
    game["checks"] = [{"reachable": "sail", "among": "forest"}, {"apart": {"terrain": "forest"}}]
    tiles = [single("Land", count=12), single("Port", "forest", count=4)]
    board, result = generate(save(game, tiles, water=8))
    assert 2 <= len(board.map.water) <= 4 and "of its 8 water hexes" in result.out


def test_a_warning_is_met_if_it_can_be_and_else_reported(hasty):
    game = PLAIN | {"checks": [{"apart": {"terrain": "forest"}, "level": "warning"}]}
    _, result = generate(save(game, [single("Land", count=12), single("Wood", "forest", 7)]))
    assert "too-close" not in result.err
    board, result = generate(save(game, [single("Wood", "forest", 3)]))
    assert result.err.count("[too-close]") == 2 and len(board.tiles) == 3
    assert result.err.startswith("set.yaml:1: warning:")


def test_tiles_with_and_without_choose_what_is_laid():
    options = ["--tiles", 7, "--with", "mill", "--with", "Spring", "--without", "Ford"]
    board, result = generate("millbrook", *options)
    assert is_hexagon(board, 1) and "7 of the set's 19 tiles" in result.out
    assert {"Mill", "Spring"} < set(board.names) and "Ford" not in board.names


def test_a_kept_part_stays_and_a_typed_table_binds(hasty):
    part = "tiles: [{name: Mill, at: [500, -7], turn: 2}, {name: Warren, at: [503, -7]}]\n"
    part += "players: [{name: Ann, base: [500, -7]}, {name: Bo}]"
    kept = write("part.yaml", f"kind: map\ntileset: millbrook\n{part}")
    board, _ = generate(None, "--keep", kept, "--players", 3, "--table", "600x230")
    laid = {(each.tile.name, each.at, each.turn) for each in board.pieces}
    assert len(laid) == 19 and {("Mill", (500, -7), 2), ("Warren", (503, -7), 0)} < laid
    assert board.map.players[0].base == (500, -7) and all(p.base for p in board.map.players)
    assert board.table_size(60)[0] <= 600 and board.table_size(60)[1] <= 230


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bases_are_fair_well_apart_and_on_their_terrain(players):
    game = RICH | {"checks": [{"bases_on": "meadow"}]}
    tiles = [single("Land", count=13), *(single(f"W{n}", "forest", 2, gold=n) for n in (1, 2, 3))]
    board, result = generate(save(game, tiles), "--players", players)
    gold = {at: cell.hex.amount("gold") for at, cell in board.cells.items()}
    bases = [player.base for player in board.map.players]
    scores = [sum(n / 2 ** distance(base, at) for at, n in gold.items()) for base in bases]
    spread = (max(scores) - min(scores)) * players / sum(scores)
    assert spread <= 0.05 and f"spread of score {spread:.3f}" in result.out
    assert is_hexagon(board, 2) and gaps(board)[0] >= 3
    assert {board.terrain(base) for base in bases} == {"meadow"}


@pytest.mark.parametrize(("players", "least"), [(2, 6), (3, 6), (4, 4), (6, 3)])
def test_without_worth_bases_are_evenly_spaced_round_the_rim(players, least):
    board, _ = generate(save(PLAIN, [single("Land", count=37)]), "--players", players)
    assert gaps(board)[0] == least
    assert all(set(neighbours(p.base)) - set(board.cells) for p in board.map.players)


def test_bases_keep_out_of_pockets_that_the_usual_move_cant_leave(hasty):
    game = PLAIN | {"sides": {"wall": {}}, "moves": {"walk": {"not_across": "wall"}}}
    pen = single("Pen", "forest", 7, wall=list(SIDES["pointed"]))
    for seed in range(3):
        board, _ = generate(save(game, [single("Land", count=30), pen]), "--players", 3, seed=seed)
        assert {board.terrain(player.base) for player in board.map.players} == {"meadow"}


def test_the_usual_spread_gives_way_with_a_note_and_a_typed_one_binds(hasty):
    tile_set = save(RICH, HOARD)
    assert "Allow more, as with --spread" in refusal(tile_set, "--players", 7, "--spread", 0.05)
    board, result = generate(tile_set, "--players", 7)
    assert f"the fairest, with {printkit.check_map(board.map).spread:.3f}" in result.err


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("checks: {each: {terrain: meadow}, touches: {terrain: water}}", "have no water hex"),
        ("checks: {apart: {terrain: meadow}}", "touch within Pair. Change that tile"),
        ("checks: {bases_on: water}", "room for 0 bases, and not for 2"),
        ("checks: {reachable: ride}", "no such move can stop on forest"),
        (
            "checks: {each: {terrain: forest}, touches: {terrain: forest}, message: Woods spread}",
            '("Woods spread"): the only forest hex can\'t touch itself',
        ),
    ],
)
def test_a_check_that_cant_be_met_is_named_with_its_line(rules, words, hasty):
    terrains, moves = "terrains: [meadow, forest, water]", "moves: {ride: {enter: meadow}}"
    write("game.yaml", f"kind: game\n{terrains}\n{moves}\n{rules}\n")
    pair = {"name": "Pair", "hexes": [{"at": [q, 0], "terrain": "meadow"} for q in (0, 1)]}
    said = refusal(save("game.yaml", [pair, single("Wood", "forest")]), "--players", 2)
    assert said.startswith("game.yaml:4: error:") and words in said


def test_tiles_that_cant_all_be_joined_say_why(hasty):
    game = PLAIN | {"connects": [], "sides": {"road": {"must_match": True, "connects": True}}}
    end = single("End", count=3, road="e")
    assert "takes 4 sides that connect, and they have 3" in refusal(save(game, [end]))
    assert "Land can never connect" in refusal(save(game, [end, single("Land")]))
    game = PLAIN | {"checks": [{"apart": {"terrain": "forest"}}]}
    tiles = [single("Land", count=3), single("Wood", "forest", 6)]
    said = refusal(save(game, tiles, hex_size="100mm"), "--table", "1000x120")
    assert "in which all tiles are joined up, no two forest hexes touch and the map" in said


WOOD, LAND = {"terrain": "forest"}, {"terrain": "meadow"}


@pytest.mark.parametrize(
    ("checks", "lands", "most_woods", "words"),
    [
        ([{"apart": WOOD}], 1, 3, "4 forest hexes, and 1 other hex to join them"),
        ([{"each": WOOD, "touches": LAND}], 1, 6, "1 meadow hex, and 7 to touch them"),
        (
            [{"apart": WOOD}, {"joined": WOOD}],
            3,
            1,
            "another rule is that all forest hexes are joined",
        ),
    ],
)
def test_counting_refuses_at_once_and_only_what_is_impossible(
    checks, lands, most_woods, words, monkeypatch, hasty
):
    def tiles(woods):
        return [single("Land", count=lands), single("Wood", "forest", woods)]

    game = PLAIN | {"checks": checks}
    generate(save(game, tiles(most_woods)))
    generate(save(game, tiles(most_woods + 1)), "--tiles", lands + most_woods)
    Path("map.yaml").unlink()
    monkeypatch.delattr("printkit.generate.search.Search.best")
    said = refusal(save(game, tiles(most_woods + 1)))
    assert "There is no map in which" in said and words in said


def test_a_check_that_the_search_gives_up_on_is_shown_in_the_nearest_try(hasty):
    game = PLAIN | {"checks": [{"each": WOOD, "touches": LAND}]}
    said = refusal(save(game, [single("Land", count=2), single("Wood", "forest", 12)]))
    assert "No map was found in which every forest hex" in said and "In the nearest try" in said


@pytest.mark.parametrize(
    ("tile_set", "options", "status", "words"),
    [
        ("millbrook", ["--tiles", 20], 1, "there are 19 to choose from"),
        ("millbrook", ["--tiles", 0], 2, "at least one tile"),
        ("millbrook", ["--tiles", 1, "--with", "Mill", "--with", "Ford"], 1, "Raise --tiles"),
        ("millbrook", ["--table", "200x200"], 1, "Give a larger --table"),
        ("millbrook", ["--spread", 0.1], 2, "Give --players too"),
        ("millbrook", ["--players", 5], 2, "1 to 4 players"),
        ("battlefield", [], 2, "2 to 6 players. Give --players."),
        ("naval", ["--players", 2, "--tiles", 9], 2, "Drop --tiles"),
    ],
)
def test_options_that_cant_be_obeyed_are_refused(tile_set, options, status, words):
    assert words in refusal(tile_set, *options, status=status)


def test_a_vast_set_is_refused_unless_fewer_are_asked_for():
    tile_set = save(PLAIN, [single(f"T{n}", count=500) for n in range(3)])
    assert "at most 1,000 tiles" in refusal(tile_set)
    board, result = generate(tile_set, "--tiles", 19, "--expansion")
    assert is_hexagon(board, 2) and "[no-expansion]" in result.err


def fingerprint():
    laid = printkit.load_map("map.yaml")
    facts = [(each.tile.name, each.at, each.turn) for each in laid.tiles]
    return hashlib.sha256(repr((facts, [p.base for p in laid.players])).encode()).hexdigest()[:8]


EVERY_GAME = """
import printkit
from printkit.generate import balancing, search
from printkit.generate.rebalance import rebalancer
search.SECOND = balancing.SECOND = rebalancer.SECOND = search.SECOND // 8
for options in (
    dict(tileset="millbrook", players=2),
    dict(tileset="set.yaml", players=2, spread=0.5),
    dict(tileset="naval", players=2),
    dict(players=3, expansion=True),
    dict(rebalance="map-illegal", spread=0.5, resource_spread=2),
):
    laid = printkit.generate_map(seed=1, **options)
    print([(p.tile.name, p.at, p.turn) for p in (*laid.tiles, *laid.water)], laid.players)
"""


def test_a_seed_gives_one_map_whatever_the_hashing():
    plant(4, 8)
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", EVERY_GAME], env=os.environ | {"PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in "12"
    )
    assert one == other and one.count(b"\n") == 5


def test_other_seeds_give_other_maps():
    found = set()
    for seed in range(4):
        generate("millbrook", seed=seed)
        found.add(fingerprint())
    assert len(found) == 4
