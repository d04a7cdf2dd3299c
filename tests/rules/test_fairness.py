"""Scores and their spread, in a game of one's own."""

import pytest

import printkit
from support.games import game, laid, singles

BASES = "players: [{name: West, base: [0, 0]}, {name: East, base: [1, 0]}]"


def report(rules, west, east):
    game(rules)
    singles({"West": west, "East": east})
    return printkit.check_map(printkit.load_map(laid([("West", 0, 0), ("East", 1, 0)], keys=BASES)))


def test_a_hex_is_halved_for_each_point_that_it_costs_to_get_there():
    rules = "terrains: {lea: {worth: 4}, wood: {worth: 8}}\nmoves: {walk: {costs: {wood: 2}}}"
    assert report(rules, "terrain: lea", "terrain: wood").scores == {"West": 6, "East": 10}


def test_a_word_has_its_worth_whatever_its_letter_case():
    rules = "terrains: [lea]\nproperties: {crop: {type: text, worth: {rye: 4}}}"
    found = report(rules, "terrain: lea, crop: Rye", "terrain: lea")
    assert found.scores == {"West": 4, "East": 2}


def test_scores_under_nought_still_have_a_spread_over_it():
    found = report("terrains: {bog: {worth: -4}, lea: {}}", "terrain: bog", "terrain: lea")
    assert found.scores == {"West": -4, "East": -2}
    assert found.spread == pytest.approx(2 / 3)
