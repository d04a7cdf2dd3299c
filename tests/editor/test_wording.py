"""Advice that is meant for someone who types files has other words on the page."""

import ast
from pathlib import Path

import pytest

import printkit
from printkit.editor.cards.verdict import _OF_OWN_ROWS
from printkit.editor.problems import PHRASES
from support.running import write


def test_the_page_has_words_for_just_the_phrases_that_there_are():
    made = {
        node.args[0].value
        for file in Path(printkit.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Phrase"
    }
    assert made == PHRASES.keys() | _OF_OWN_ROWS.keys()


def test_the_page_offers_its_game_tab_in_place_of_a_command(client):
    write("project/set.yaml", "kind: tiles\ntiles: [{name: A, hexes: [{at: [0, 0], terrain: x}]}]")
    (problem,) = client.post("/api/print", json={"name": "set.yaml"}).json["problems"]
    assert problem["message"].endswith("start a game from this file in Game.")


def test_an_unknown_tile_comes_with_the_one_that_was_likely_meant(client):
    tile = "{name: Crag, hexes: [{at: [0, 0], terrain: high}]}"
    write("project/set.yaml", f"kind: tiles\ntiles: [{tile}]")
    laid = {"kind": "map", "tileset": "set.yaml", "tiles": [{"name": "Cragg", "at": [0, 0]}]}
    (problem,) = client.post("/api/verdict", json={"document": laid}).json["problems"]
    assert (problem["unknown"], problem["meant"]) == ("Cragg", "Crag")


@pytest.mark.parametrize("place", ["list", "one line"])
def test_a_cards_problem_is_marked_on_that_card(client, place):
    cards = '[{"name": "Wolf", "text": "a"}, {"name": "Owl", "text": "\u0e01"}]'
    write("project/cards.json", cards)
    own = [{"name": "Wolf", "text": "a"}, {"name": "Owl", "text": "\u0e01"}]
    document = {"kind": "cards", "cards": own if place == "list" else "cards.json"}
    draft = client.post("/api/cards/read", json={"document": document}).json["draft"]
    assert list(client.post("/api/cards/check", json={"draft": draft}).json["marks"]) == ["1"]
