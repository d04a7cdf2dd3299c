"""The copies of a town, each printed as one player's home."""

import json
from itertools import combinations

import numpy as np
import pytest
from PIL import ImageColor

from printkit.model.colours import WHITE, mix
from printkit.model.games import PLAYER_COLOURS
from support.reading import Pdf, difference
from support.running import build, write

IN_ORDER = ["blue", "red", "purple", "green"]
SOFTENED = {name: mix(PLAYER_COLOURS[name], WHITE, 0.14) for name in IN_ORDER}


def colours_on(pdf, page):
    """The players' colours of which the page has more than a speck."""
    pixels = pdf.raster(page).rgb
    distances = {name: difference(pixels, ImageColor.getrgb(SOFTENED[name])) for name in IN_ORDER}
    return [name for name, away in distances.items() if (away < 3).sum() > 200]


def homes_in(name):
    pdf = Pdf(f"output/{name}.pdf")
    return [colour for page in range(len(pdf)) for colour in colours_on(pdf, page)]


def towns(*counts, rules="naval"):
    hexes = [{"at": [0, 0], "terrain": "town"}]
    tiles = [{"name": f"Town {n}", "count": each, "hexes": hexes} for n, each in enumerate(counts)]
    return write("towns.yaml", json.dumps({"kind": "tiles", "rules": rules, "tiles": tiles}))


@pytest.mark.parametrize("options", [(), ("--ink-saver",)], ids=str)
def test_the_four_towns_come_in_order_and_differ_without_their_colours(options):
    build("naval", "--only", "Town", "--one-per-page", *options)
    assert homes_in("naval") == IN_ORDER
    pdf = Pdf("output/naval.pdf")
    greys = [pdf.raster(page).grey.astype(int)[60:-60, 60:-60] for page in range(4)]
    assert all(np.mean(abs(one - other) > 40) > 0.15 for one, other in combinations(greys, 2))


def test_homes_run_on_from_one_tile_to_the_next():
    build(towns(1, 2, 2), "--one-per-page")
    assert homes_in("towns") == [*IN_ORDER, "blue"]


def test_a_game_without_homes_keeps_its_plain_town():
    build(towns(4, rules={"terrains": {"town": {"look": "town"}}}), "--one-per-page")
    assert homes_in("towns") == []


def test_more_towns_are_printed_as_the_homes_that_were_missing():
    build(towns(2))
    build(towns(4), "--changed")
    assert homes_in("towns-changed") == ["purple", "green"]


@pytest.mark.parametrize(
    ("names", "homes"),
    [
        (["Undead", "human"], ["blue", "purple"]),
        (["Night Elves", "Ann (orcs)"], ["red", "green"]),
        (["Ann", "Night Elf"], ["blue", "green"]),
        (["Ann", "Bo"], ["blue", "red"]),
    ],
)
def test_a_map_prints_its_players_homes(names, homes):
    keys = {
        "kind": "map",
        "tileset": "naval",
        "tiles": [{"name": "Town", "at": [0, 0]}, {"name": "Town", "at": [1, 0]}],
        "water": [[0, 1]],
        "players": [{"name": name, "base": [n, 0]} for n, name in enumerate(names)],
    }
    build(write("duel.yaml", json.dumps(keys)), "--only", "Town", "--one-per-page")
    assert homes_in("duel") == homes
