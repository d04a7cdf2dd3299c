"""A map as the start of a game: its check, and its setup sheet."""

import re
from pathlib import Path

import pytest
import yaml

import printkit
from support.reading import Pdf, centre
from support.running import DATA, build, run, write


def fault(name):
    return yaml.safe_load((DATA / "faults" / "setup" / f"{name}.yaml").read_text("utf-8"))


def setup_errors(keys):
    result = run("check", write("map.yaml", yaml.safe_dump(keys | {"setup": True})), "--json")
    assert result.codes <= {"bad-setup"} and result.status == bool(result.codes)
    return [each["message"] for each in result.json["problems"]]


@pytest.mark.parametrize("name", ["short", "swapped"])
def test_a_map_without_the_key_is_judged_as_before(name):
    assert run("check", DATA / "faults" / "setup" / f"{name}.yaml").status == 0


def test_missing_tiles_and_a_missing_base_are_each_an_error():
    tiles, base = sorted(setup_errors(fault("short")))
    assert "lay 6 tiles, and the map has 3" in tiles and base.startswith("Cy has no base")


def test_each_base_on_another_players_tile_is_an_error_that_the_remedy_mends():
    keys = fault("swapped")
    ann, bob = setup_errors(keys)
    assert "Helios, which Bob lays. Put it on Abaddon or Braken" in ann and "Ann lays" in bob
    assert setup_errors(keys | {"players": keys["players"][::-1]}) == []


def test_the_tiles_must_be_listed_as_they_can_be_laid_even_if_not_ordered():
    keys = fault("swapped") | {"ordered": False}
    abaddon, helios, halcyon, braken = keys["tiles"]
    assert any(
        "laid before it" in each
        for each in setup_errors(keys | {"tiles": [helios, braken, abaddon, halcyon]})
    )


def test_a_further_base_is_no_start():
    keys = fault("swapped")
    keys |= {
        "players": keys["players"][::-1],
        "forces": [{"player": "Ann", "at": [0, 1], "base": True}],
    }
    assert ["further base" in each for each in setup_errors(keys)] == [True]


@pytest.mark.parametrize("options", [[2], [3, "--expansion"], [4], [5, "--with", "Torus"]])
def test_a_generated_map_passes(options):
    assert run("generate", "--seed", 3, "-o", "made.yaml", "--players", *options).status == 0
    assert setup_errors(yaml.safe_load(Path("made.yaml").read_text("utf-8"))) == []


@pytest.mark.parametrize("name", ["map-duel", "map-four", "map-six"])
def test_the_first_tiles_place_leaves_the_whole_map_mid_table(name):
    assert build(name, "--setup-only").pages() == [[]]
    text = Pdf(f"output/{name}.pdf").text()
    first, way = re.search(r"1\. (.+?), arrowhead.*?goes (.*?)mid-table", text).groups()
    signs = {"to the right": 1, "to the left": -1, "towards you": 1j, "away from you": -1j}
    said = sum(
        int(mm) * signs[words]
        for mm, words in re.findall(rf"(\d+) mm \(.*?\) ({'|'.join(signs)})", way)
    )
    hexes = hexes_by_tile(name)
    xs, ys = zip(*(centre(at, 75) for each in hexes.values() for at in each), strict=True)
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    assert abs(complex(*centre(hexes[first][0], 75)) - middle - said) < 5


def hexes_by_tile(name):
    return {each.tile.name: list(each.terrain) for each in printkit.load_map(name).tiles}


@pytest.mark.parametrize("name", ["map-four", "map-naval", "map-millbrook"])
def test_the_sheet_has_no_software_words(name):
    build(name, "--setup-only")
    assert not re.search(r"turn \d|#\d|\w:\d", Pdf(f"output/{name}.pdf").text())


def test_only_a_map_has_a_setup_sheet():
    assert "is for a map" in run("build", "naval", "--setup-only").err
