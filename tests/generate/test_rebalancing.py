"""Rebalancing: the locked tiles stay, and little else changes until the map is fair."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import printkit
from generate.test_maps import assert_fair
from printkit.rules.board import Board
from support.running import run, write
from support.swapping import positions, swap_one


def fair_keys():
    """A generated map for two, as its file's keys, with names of a user's own."""
    assert run("generate", "--players", 2, "--seed", 1, "-o", "fair.yaml").status == 0
    keys = yaml.safe_load(Path("fair.yaml").read_text("utf-8"))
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


@pytest.mark.parametrize(
    ("players", "seed", "most"), [(2, 0, 1), (2, 10, 1), (3, 1, 2), (4, 12, 1)]
)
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
    run("generate", *options, "-o", "again.yaml")
    assert positions(printkit.load_map("again.yaml")) == positions(laid)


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


def test_a_player_can_join_and_tiles_can_be_chosen_and_excluded():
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
        (["--rebalance", "sea.yaml"], "A naval map can't be rebalanced"),
    ],
)
def test_options_that_make_no_sense_are_refused(options, words):
    write("sea.yaml", "kind: map\ntileset: naval")
    result = run("generate", *options, "-o", "new.yaml")
    assert result.status == 2 and words in result.err
