"""generate_map and save_map, as a program calls them."""

from pathlib import Path

import pytest

import printkit
from support.reading import Pdf
from support.running import run, write


def test_a_seed_saves_as_the_file_that_the_command_writes(capfd):
    board = printkit.generate_map(players=2, seed=7, with_tiles="Torus", without_tiles=["Vyctor V"])
    printkit.save_map(board, "maps/a.yaml")
    assert capfd.readouterr() == ("", "")
    options = "--players", 2, "--seed", 7, "--with", "Torus", "--without", "Vyctor V"
    assert run("generate", *options, "-o", "maps/b.yaml").status == 0
    assert Path("maps/a.yaml").read_text() == Path("maps/b.yaml").read_text()
    assert printkit.check_map(board).legal


def test_a_map_in_hand_can_be_rebalanced_and_printed():
    board = printkit.generate_map(rebalance=printkit.load_map("map-duel"), seed=1)
    (file,) = printkit.build_sheets(board, setup_only=True).files
    assert printkit.check_map(board).legal and "Raynor" in Pdf(file).text()


def test_an_illegal_map_saves_with_its_problems():
    board = printkit.load_map("map-illegal")
    printkit.save_map(board, Path("copy.yaml"))
    reports = map(printkit.check_map, (board, printkit.load_map("copy.yaml")))
    before, after = ([(each.code, each.hexes) for each in r.problems] for r in reports)
    assert before and before == after


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"players": 9}, "6"), ({"players": 2, "lock": "Torus"}, "rebalance"), ({}, "players")],
)
def test_a_request_that_cannot_be_met_raises(settings, words):
    with pytest.raises(printkit.InputError) as caught:
        printkit.generate_map(**settings)
    assert words in str(caught.value) and "--" not in str(caught.value)


def test_saving_replaces_no_other_kind_of_file():
    write("tiles.yaml", "kind: tiles\n")
    with pytest.raises(printkit.InputError):
        printkit.save_map(printkit.load_map("map-duel"), "tiles.yaml")
    assert Path("tiles.yaml").read_text() == "kind: tiles\n"


def test_a_map_of_tiles_that_are_in_no_file_is_not_saved_with_a_dead_reference():
    write("game.yaml", "kind: game\nterrains: {reeds: {}}\n")
    tile = {"name": "Reeds", "count": 3, "hexes": [{"at": [0, 0], "terrain": "reeds"}]}
    board = printkit.generate_map(seed=1, tileset={"rules": "game.yaml", "tiles": [tile]})
    with pytest.raises(printkit.InputError, match="in no file"):
        printkit.save_map(board, "map.yaml")
    assert printkit.check_map(board).legal and not Path("map.yaml").exists()
