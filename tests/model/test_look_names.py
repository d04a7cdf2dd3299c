"""The names by which a game file chooses art, and what a terrain's own name suggests."""

import re

import pytest

from printkit.art.tiles.looks import LOOKS
from printkit.art.tiles.palettes import PALETTES
from printkit.art.tiles.terrain.patch import LANDMARKS
from printkit.model.look_names import (
    LANDMARK_NAMES,
    LOOK_NAMES,
    PLANET_PALETTES,
    SYNONYMS,
    Hint,
    hint_in,
)
from support.running import ROOT, run, write


def test_the_names_that_files_accept_are_those_that_can_be_painted():
    assert set(LOOK_NAMES) == set(LOOKS)
    assert set(PLANET_PALETTES) == set(PALETTES)
    assert set(LANDMARK_NAMES) == set(LANDMARKS)


def test_each_word_suggests_the_look_that_lists_it():
    for look, words in SYNONYMS.items():
        assert {hint_in(word) for word in (look, *words.split())} == {Hint(look)}


def test_the_manual_lists_every_look_with_words_that_suggest_it():
    manual = (ROOT / "docs" / "looks.md").read_text("utf-8")
    rows = dict(re.findall(r"\| `(\w+)` \| ([a-z, ]+) (?=\|)", manual))
    assert list(rows) == list(LOOK_NAMES)
    for look, words in rows.items():
        assert {hint_in(word).look for word in words.split(", ")} == {look}


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("woods", Hint("forest")),
        ("Dark Forest", Hint("forest", lighter=-1)),
        ("Blackwood", Hint("forest")),
        ("marshes", Hint("swamp")),
        ("marshlands", Hint("swamp")),
        ("rocky", Hint("mountain")),
        ("cities", Hint("city")),
        ("wheat", Hint("field")),
        ("lava_field", Hint("lava")),
        ("pine hills", Hint("hills")),
        ("Forest of Stones", Hint("forest")),
        ("deep-sea", Hint("ocean")),
        ("ice 2", Hint("ice")),
        ("red", Hint(colour="#ff0000")),
        ("forest green", Hint(colour="#228b22")),
        ("red desert", Hint("desert", "#ff0000")),
        ("blue zone", Hint(colour="#0000ff")),
        ("facade", Hint()),
        ("justice", Hint()),
        ("transport", Hint()),
        ("森", Hint()),
        ("7", Hint()),
    ],
)
def test_what_a_name_suggests(name, hint):
    assert hint_in(name) == hint


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("  b: {look: lavva}", 'Did you mean "lava"?'),
        ("  b: {look: woods}", 'Did you mean "forest"?'),
        ("  b: {look: red}", 'write colour: "red"'),
        ("  b: {look: qqq}", "wasteland or water"),
        ("style: {palette: volcanc}", 'Did you mean "volcanic"?'),
        ("properties: {gem: {landmark: crystal}}", 'Did you mean "crystals"?'),
    ],
)
def test_unknown_art_is_one_error_at_its_line(command, line, remedy):
    result = run(command, write("game.yaml", f"kind: game\nterrains:\n  a:\n{line}\n"), "--json")
    (problem,) = result.json["problems"]
    assert (result.status, problem["line"]) == (2, 4)
    assert remedy in problem["message"]
