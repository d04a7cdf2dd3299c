"""Single values and whole files: their limits, and the ways in which one text can be stored."""

import json

import pytest

from support.running import build, deck, run, tile_set, write


def test_a_file_over_the_limit_is_refused_rather_than_cut_short():
    write("deck.yaml", b"kind: cards\ncards: [{name: A}]\n#".ljust(50_000_001, b"-"))
    result = run("check", "deck.yaml")
    assert result.status == 2 and "over the limit of 50 MB" in result.err


def test_a_value_is_at_most_twenty_thousand_characters():
    write("set.yaml", f"kind: tiles\ninclude: naval\nname: {'x' * 20_001}\n")
    result = run("check", "set.yaml")
    assert result.status == 2 and "20,000 characters" in result.err


@pytest.mark.parametrize(("at", "status"), [((99, -99), 0), ((100, 0), 2), ((0, -100), 2)])
def test_a_tiles_coordinates_run_to_99(at, status):
    assert run("check", tile_set({"Far": [at]})).status == status


@pytest.mark.parametrize(("hexes", "status"), [(12, 0), (13, 2)])
def test_a_tile_has_at_most_twelve_hexes(hexes, status):
    block = [(n % 4, n // 4) for n in range(hexes)]
    assert run("check", tile_set({"Big": block}, hex_size=20)).status == status


def test_a_letter_with_its_accent_apart_is_the_same_letter():
    assert build(deck([{"name": "E\u0301pe\u0301e"}])).names() == ["\u00c9p\u00e9e"]


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_any_line_ending_in_a_value_is_one_new_line(ending):
    def with_text(text):
        keys = {"kind": "cards", "cards": [{"name": "A", "text": text}]}
        return write("deck.yaml", json.dumps(keys))

    build(with_text("One\nTwo"))
    assert build(with_text(f"One{ending}Two"), "--changed").json["files"] == []
