"""What sets naval maps apart, and the battlefield's keys that they accept too."""

from itertools import combinations
from pathlib import Path

import pytest
import yaml

import printkit
from support.running import run

pytestmark = pytest.mark.usefixtures("saved_files")


def test_a_naval_hex_may_have_gas_and_a_naval_player_anti_air():
    assert "gas: 3" in Path("own/isles.yaml").read_text()
    assert "anti_air: true" in Path("own/isles-map.yaml").read_text()
    result = run("check", "own/isles.yaml", "own/isles-map.yaml", "--json")
    assert (result.status, result.codes) == (0, set())


@pytest.mark.parametrize("source", ["map-naval", "generated/naval.yaml", "own/isles-map.yaml"])
def test_a_naval_map_has_no_scores(source):
    assert not {"scores", "spread"} & set(run("check", source, "--json").json)
    report = printkit.check_map(printkit.load_map(source))
    assert (dict(report.scores), report.spread) == ({}, None)


def steps_apart(one, other):
    q, r = one[0] - other[0], one[1] - other[1]
    return max(abs(q), abs(r), abs(q + r))


def within_three_steps(start, land):
    reached = {start}
    for _ in range(3):
        reached |= {at for at in land if any(steps_apart(at, near) == 1 for near in reached)}
    return reached


@pytest.mark.parametrize("seed", [1, 3, 7, 9])
def test_generated_towns_are_three_steps_apart_by_air_and_four_on_foot(seed):
    # With the limits on fairness lifted, nothing but their own spacing parts the towns.
    loose = ["--spread", 6, "--resource-spread", 6]
    options = ["--players", 4, "--tileset", "naval", "--seed", seed, *loose]
    result = run("generate", *options, "-o", "sea.yaml", "--json")
    assert not {"scores", "spread"} & set(result.json)
    saved = yaml.safe_load(Path("sea.yaml").read_text())
    towns = [tuple(player["base"]) for player in saved["players"]]
    land = [tuple(tile["at"]) for tile in saved["tiles"] if tile["name"] != "Mountain"]
    assert len(towns) == 4
    for one, other in combinations(towns, 2):
        assert steps_apart(one, other) >= 3
        assert other not in within_three_steps(one, land)
