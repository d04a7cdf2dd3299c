"""A generated battlefield is the start of a game: it passes `check` with setup: true."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import printkit
from support.running import run, write

HOUSE_RULE = {"like": "battlefield", "properties": {"limit": {"worth": -0.01}}}
BEGUN = """kind: map
tileset: battlefield
tiles: [{name: Torus, at: [0, 0]}]
players: [{name: Ann}, {name: Bo, base: [0, 0]}]
"""


def generate(players, seed, *options):
    """The map, and the codes of the notes on it."""
    options = ["--players", players, "--seed", seed, *options]
    result = run("generate", "-o", "map.yaml", "--json", *options)
    assert result.status == 0, result.err
    return printkit.load_map("map.yaml"), {each["code"] for each in result.json["problems"]}


def is_setup(laid):
    return printkit.check_map(replace(laid, setup=True)).legal


def table(laid):
    return {(each.tile.name, each.at, each.turn) for each in (*laid.tiles, *laid.water)}


@pytest.mark.parametrize("seed", range(6))
def test_with_a_chosen_tile(seed):
    assert is_setup(generate(2 + seed % 3, seed, "--with", "Moria")[0])


@pytest.mark.parametrize("seed", range(3))
def test_under_a_house_rule(seed):
    write(
        "house.yaml", json.dumps({"kind": "tiles", "include": "battlefield", "rules": HOUSE_RULE})
    )
    assert is_setup(generate(2 + seed % 2, seed, "--tileset", "house.yaml", "--spread", 1)[0])


@pytest.mark.parametrize("seed", range(4))
def test_round_kept_players_it_is_one(seed):
    plain, _ = generate(3, seed, "--keep", write("begun.yaml", BEGUN))
    asked, _ = generate(3, seed, "--keep", write("begun.yaml", BEGUN + "setup: true"))
    assert is_setup(plain) and is_setup(asked) and asked.setup
    assert table(asked) == table(plain)
    assert {each.name: each.base for each in asked.players}["Bo"] == (0, 0)


@pytest.mark.parametrize("seed", range(1, 5))
def test_players_with_no_bases_keep_their_order(seed):
    named = BEGUN.replace("{name: Bo, base: [0, 0]}", "{name: Bo}, {name: Cy}")
    laid, notes = generate(3, seed, "--keep", write("begun.yaml", named))
    assert is_setup(laid) and notes <= {"back-yards"}
    assert [each.name for each in laid.players] == ["Ann", "Bo", "Cy"]


FURTHER = "forces: [{player: Bo, at: [1, 0], base: true}]\n"


def test_a_kept_further_base_is_a_game_in_progress_and_a_note_says_so():
    laid, notes = generate(2, 1, "--keep", write("begun.yaml", BEGUN + FURTHER))
    assert "not-a-setup" in notes and printkit.check_map(laid).legal


def test_a_kept_map_that_says_setup_gives_one_or_nothing():
    kept = write("begun.yaml", BEGUN + FURTHER + "setup: true")
    result = run("generate", "--players", 2, "--seed", 1, "--keep", kept, "-o", "map.yaml")
    assert result.status == 1 and "[not-a-setup]" in result.err and not Path("map.yaml").exists()
