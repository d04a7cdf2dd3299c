"""The design of the 18 planets."""

import csv
from collections import Counter
from itertools import combinations

import pytest

from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.hexes import neighbours, offset, shape_of, shifted, touching_groups, turned
from printkit.model.problems import Log
from support.running import DATA

PLANETS = {tile.name: tile for tile in read_source("battlefield", ANYTHING, Log()).content.tiles}
GROUND = ("low", "high", "cavern")
CONNECTS = {(a, b) for a in GROUND for b in GROUND if {a, b} != {"low", "high"}}

# People have glued these to board, and saved maps depend on them. Never edit this table.
FROZEN = {
    "Abaddon": "0,0 high | 1,0 low",
    "Antiga Prime": "0,0 high | -1,0 low | 1,0 high",
    "Bhekar Ro": "0,0 low | 1,0 low | 0,1 low",
    "Braken": "0,0 high | 1,0 high | 1,1 low",
    "Chau Sara": "0,0 low | 1,-1 high | 1,0 low",
    "Dylar IV": "0,0 high | 1,-1 high | 1,0 low | 0,1 low",
    "Halcyon": "0,0 low | 1,-1 high | 2,-1 high",
    "Helios": "0,0 high | 0,1 low | 0,2 high | 1,-1 low",
    "Pridewater": "0,0 low | 1,0 low | -1,1 low",
    "Tarsonis": "0,0 high | 1,0 low | 2,0 high",
    "Torus": "0,0 high | 1,0 high | 1,1 low | -1,1 low",
    "Vyctor V": "0,0 high | 1,0 low",
    "Avernus Station": "0,0 island | -1,1 cavern | 0,1 cavern",
    "Erebus Station": "0,0 cavern | 1,0 island",
    "Gehenna Station": "0,0 swamp | 1,0 cavern | 1,1 cavern",
    "Hydrax": "0,0 swamp | 1,0 low | 1,1 swamp | 0,1 high",
    "Moria": "0,0 high | 1,0 swamp | -1,1 high | 0,1 low | 1,1 low",
    "Paladino Belt": "0,0 island | 1,0 high | 2,0 island | 0,1 low",
}


def test_shapes_terrain_and_hex_order_never_change():
    assert {
        name: " | ".join(f"{each.at[0]},{each.at[1]} {each.terrain}" for each in tile.hexes)
        for name, tile in PLANETS.items()
    } == FROZEN


def test_every_hex_is_an_area_of_the_boxed_game():
    rows = list(csv.DictReader((DATA / "planets.csv").read_text().splitlines()))
    hexes = [(tile, each) for tile in PLANETS.values() for each in tile.hexes]
    terrains = {"ground": {"cavern"}, "air": {"island", "swamp"}, "": {"low", "high"}}
    for row, (tile, each) in zip(rows, hexes, strict=True):
        assert (tile.name, tile.expansion) == (row["planet"], row["expansion"])
        for key in ("limit", "minerals", "gas", "points"):
            assert str(each.value(key) or "") == row[key]
        assert bool(each.value("strategic")) == (row["strategic"] == "yes")
        assert each.terrain in terrains[row["only"]]


def test_there_are_at_least_eight_shapes_and_a_palette_each():
    assert len({shape_of(tile.terrain) for tile in PLANETS.values()}) >= 8
    assert len({tile.palette for tile in PLANETS.values()}) == 18


@pytest.mark.parametrize("expansions", [[""], ["", "Brood War"]])
def test_high_and_low_ground_are_about_even(expansions):
    tiles = [tile for tile in PLANETS.values() if tile.expansion in expansions]
    count = Counter(each.terrain for tile in tiles for each in tile.hexes)
    assert 0.4 <= count["high"] / (count["high"] + count["low"]) <= 0.6


def test_two_base_planets_are_all_low_and_the_others_mixed():
    kinds = [frozenset(t.terrain.values()) for t in PLANETS.values() if not t.expansion]
    assert Counter(kinds) == {frozenset({"low"}): 2, frozenset({"low", "high"}): 10}


def test_each_planet_can_be_walked_from_end_to_end():
    for tile in PLANETS.values():
        assert len(touching_groups(at for at, kind in tile.terrain.items() if kind in GROUND)) == 1


def can_connect(one, other):
    for turn in range(6):
        spun = {turned(at, turn): kind for at, kind in other.items()}
        for at, kind in one.items():
            for by in (
                offset(own, n)
                for own in spun
                if (kind, spun[own]) in CONNECTS
                for n in neighbours(at)
            ):
                if not any(shifted(own, by) in one for own in spun):
                    return True
    return False


def test_any_two_planets_can_be_laid_so_that_they_connect():
    assert all(can_connect(a.terrain, b.terrain) for a, b in combinations(PLANETS.values(), 2))
    assert not can_connect({(0, 0): "low"}, {(0, 0): "high"})
