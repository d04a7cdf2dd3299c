"""Rebalancing: the locked tiles stay, and little else changes until the map is fair."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import yaml

import printkit
from generate.test_maps import assert_even_start, assert_fair
from printkit.rules.board import Board
from support.planted import save, single
from support.running import run, write
from support.swapping import positions, swap_one


@cache
def fair_text():
    assert run("generate", "--players", 2, "--seed", 1, "-o", "fair.yaml").status == 0
    return Path("fair.yaml").read_text("utf-8")


def fair_keys():
    """A generated map for two, as its file's keys, with names of a user's own."""
    keys = yaml.safe_load(fair_text())
    for player, name in zip(keys["players"], ("Ann", "Bo"), strict=True):
        player["name"] = name
    return keys | {"name": "Friday"}


def attempt(keys, *options):
    write("given.yaml", yaml.safe_dump(keys))
    return run("generate", "--rebalance", "given.yaml", "-o", "new.yaml", "--seed", 1, *options)


def rebalanced(keys, *options):
    result = attempt(keys, "--json", *options)
    assert result.status == 0, result.err
    laid = printkit.load_map("new.yaml")
    report = printkit.check_map(replace(laid, setup=True))
    assert report.problems == () and report.spread <= 0.05
    assert laid.name == "Friday" and {"Ann", "Bo"} <= {each.name for each in laid.players}
    return laid, result.json


@pytest.mark.parametrize(("players", "seed", "most"), [(2, 10, 1), (3, 1, 2)])
def test_a_favourite_stays_and_few_other_tiles_change(players, seed, most):
    run("generate", "--players", players, "--seed", seed, "-o", "fair.yaml")
    favourite = swap_one(printkit.load_map("fair.yaml"), seed)
    options = ["--rebalance", "swapped.yaml", "--lock", favourite.tile.name, "--seed", seed]
    result = run("generate", *options, "-o", "new.yaml")
    laid = printkit.load_map("new.yaml")
    assert_fair(Board(replace(laid, ordered=True)))
    assert printkit.check_map(replace(laid, setup=True)).problems == ()
    assert (favourite.tile.name, favourite.at, favourite.turn) in positions(laid)
    changed = positions(laid) - positions(printkit.load_map("swapped.yaml"))
    assert 0 < len(changed) <= most
    assert all(name in result.out.split("What changed:")[1] for name, _, _ in changed)


def test_a_fair_map_comes_back_unchanged_with_a_note():
    keys = fair_keys()
    _, answer = rebalanced(keys)
    assert answer["changes"] == [] and answer["problems"][0]["code"] == "already-fair"
    assert yaml.safe_load(Path("new.yaml").read_text("utf-8")) == keys


def test_a_base_off_the_map_is_all_that_moves():
    keys = fair_keys()
    keys["players"][0]["base"] = [40, 40]
    _, answer = rebalanced(keys)
    assert len(answer["changes"]) == 1 and "Ann's base from [40, 40]" in answer["changes"][0]


def test_water_under_a_tile_is_all_that_goes():
    keys = fair_keys()
    under = keys["players"][0]["base"]
    keys["water"].append(under.copy())
    assert rebalanced(keys)[1]["changes"] == [f"removed water at {under}"]


@pytest.mark.parametrize(
    ("spoil", "most"),
    [
        (lambda tiles: tiles[3].update(at=tiles[0]["at"].copy()), 1),
        (lambda tiles: tiles[3].update(at=[10**9, 0]), 1),
        (lambda tiles: tiles[3].update(name=tiles[0]["name"]), 1),
        (lambda tiles: tiles.pop(), 1),
        (lambda tiles: tiles.append({"name": tiles[1]["name"], "at": [7, 0]}), 0),
    ],
    ids=["overlapping", "far off", "used twice", "too few", "too many"],
)
def test_an_illegal_map_is_mended(spoil, most):
    keys = fair_keys()
    spoil(keys["tiles"])
    laid, _ = rebalanced(keys, "--lock", keys["tiles"][0]["name"].lower())
    assert len(positions(laid) - positions(printkit.load_map("given.yaml"))) == most


def test_a_player_can_join_and_tiles_can_be_chosen_and_excluded(hasty):
    keys = fair_keys()
    unwanted = keys["tiles"][0]["name"]
    laid, _ = rebalanced(keys, "--players", 3, "--with", "Moria", "--without", unwanted)
    names = {each.tile.name for each in laid.tiles}
    assert len(laid.players) == 3 and "Moria" in names and unwanted not in names


def test_locked_tiles_that_overlap_are_refused():
    keys = fair_keys()
    first, second = keys["tiles"][:2]
    second["at"] = first["at"].copy()
    result = attempt(keys, "--lock", first["name"], "--lock", second["name"])
    assert result.status == 1 and "are both locked, and overlap" in result.err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--rebalance", "map-duel", "--keep", "map-duel"], "Drop --keep"),
        (["--rebalance", "map-duel", "--tileset", "naval"], "Drop --tileset"),
        (["--players", 2, "--lock", "Torus"], "Name the map with --rebalance"),
        (["--rebalance", "map-duel", "--lock", "Moria"], "on the map to lock"),
        (["--rebalance", "map-six", "--players", 2], "rebalancing keeps them all"),
    ],
)
def test_options_that_make_no_sense_are_refused(options, words):
    result = run("generate", *options, "-o", "new.yaml")
    assert result.status == 2 and words in result.err


def swapped(laid, one, other):
    """The map with the first tiles of these two names in each other's places."""
    tiles = list(laid.tiles)
    a, b = (next(n for n, p in enumerate(tiles) if p.tile.name == name) for name in (one, other))
    tiles[a], tiles[b] = replace(tiles[a], at=tiles[b].at), replace(tiles[b], at=tiles[a].at)
    return replace(laid, tiles=tuple(tiles))


def mended(given, **settings):
    laid = printkit.generate_map(seed=1, rebalance=given, **settings)
    assert printkit.check_map(laid).problems == ()
    assert [each.name for each in laid.players] == [each.name for each in given.players]
    return laid, len(positions(laid) - positions(given))


def test_a_naval_board_is_rebalanced_round_a_locked_tile(hasty):
    fair = printkit.generate_map(2, 1, tileset="naval")
    assert mended(fair) == (fair, 0)
    given = swapped(fair, "Town", "Goldmine")
    mine = next(each for each in given.tiles if each.tile.name == "Goldmine")
    laid, changed = mended(given, lock="Goldmine")
    assert_even_start(Board(laid))
    assert mine in laid.tiles and 0 < changed <= 8 and len(laid.water) == len(fair.water)


def test_a_naval_board_gets_a_town_and_its_share_for_a_player_who_joins():
    given = printkit.generate_map(2, 1, tileset="naval")
    laid = printkit.generate_map(3, 1, rebalance=given, spread=0.5)
    assert printkit.check_map(laid).problems == () and len(laid.players) == 3
    assert len(laid.tiles) == 34 and len(positions(laid) & positions(given)) > 12


def test_a_game_of_ones_own_is_made_legal_with_no_players_and_no_more_tiles():
    fair = printkit.generate_map(seed=1, tileset="millbrook", tiles=7, with_tiles="Ford")
    tiles = (replace(p, turn=p.turn + 1) if p.tile.name == "Ford" else p for p in fair.tiles)
    given = replace(fair, tiles=tuple(tiles))
    assert not printkit.check_map(given).legal
    laid, changed = mended(given)
    assert (len(laid.tiles), changed) == (7, 1)


def test_in_a_game_of_ones_own_a_base_moves_before_any_tile():
    game = {"terrains": ["meadow"], "properties": {"gold": {"worth": 1}}}
    tile_set = save(game, [single("Land", count=18), single("Mine", gold=3)])
    fair = printkit.generate_map(2, 1, tileset=tile_set)
    mine = next(each.at for each in fair.tiles if each.tile.name == "Mine")
    given = fair.with_players((fair.players[0], replace(fair.players[1], base=mine)))
    laid, changed = mended(given)
    assert not changed and laid.players[0] == fair.players[0]
    assert printkit.check_map(laid).spread <= 0.05


def test_a_battlefield_is_rebalanced_under_any_house_rule():
    rules = "{like: battlefield, terrains: {high: {worth: -0.5}}}"
    write("house.yaml", f"kind: tiles\ninclude: battlefield\nrules: {rules}")
    keys = fair_keys() | {"tileset": "house.yaml"}
    keys["tiles"].pop()
    rebalanced(keys, "--resource-spread", 6)
