"""What is said of a map of one's own game, and whether its advice works."""

import pytest

import printkit
from support.games import game, laid, singles
from support.reading import Pdf
from support.running import build, run

VALLEY = """terrains: [meadow, forest, town]
properties: {roll: {badge: token}}
sides: {road: {must_match: true}, wall: {}}
moves:
  walk: {who: a walker, steps: 3, costs: {forest: 2}, not_across: wall}
  cart: {who: a cart, along: road}
"""
TILES = {
    "Mill": "terrain: town, road: e",
    "Ford": "terrain: meadow, road: se, roll: 6",
    "Wood": "terrain: forest, roll: 8",
    "Keep": "terrain: town, wall: all",
    "Lea": "terrain: meadow",
}


@pytest.fixture(autouse=True)
def valley(own_folder):
    game(VALLEY)
    singles(TILES)


def problems(tiles):
    return printkit.check_map(printkit.load_map(laid(tiles))).problems


def test_a_mismatch_names_the_side_and_a_turn_that_mends_it():
    (found,) = problems([("Mill", 0, 0), ("Ford", 1, 0)])
    assert found.message == (
        "Mill's road meets no road on Ford's west side. Turning Ford to 2 would match it."
    )
    assert (found.code, found.line, found.hexes) == ("side-mismatch", 5, ((0, 0), (1, 0)))
    assert problems([("Mill", 0, 0), ("Ford", 1, 0, 2)]) == ()


@pytest.mark.parametrize(
    ("check", "code", "words"),
    [
        ("{apart: {roll: [6, 8]}}", "too-close", "roll 6 or 8"),
        ("{apart: {roll: some}, message: No two numbers}", "too-close", "No two numbers. Wood"),
        ("{each: {terrain: town}, touches: {terrain: meadow}}", "missing-neighbour", "no meadow"),
        ("{joined: {terrain: town}}", "split-group", "other town"),
        ("{reachable: walk}", "unreachable", "wall"),
    ],
)
def test_each_check_speaks_in_the_games_words(check, code, words):
    game(f"{VALLEY}checks: [{check}]")
    (found,) = problems([("Mill", 0, 0), ("Ford", 1, 0, 2), ("Wood", 2, 0), ("Keep", 3, 0)])
    assert found.code == code and words in found.message


def test_a_turn_that_only_points_the_road_away_is_not_said_to_match():
    (found,) = problems([("Mill", 0, 0), ("Lea", 1, 0)])
    assert found.message.endswith("Turning Mill to 1 would clear that side.")


def test_a_suggestion_passes_over_a_nearer_spot_that_breaks_a_check():
    game(VALLEY + "checks: [{apart: {roll: [6, 8]}}]")
    row = [("Mill", 0, 0), ("Ford", 1, 0, 2)]
    (found,) = problems([*row, ("Wood", 3, 0)])
    ((_, at, turn),) = found.moves
    assert found.message.endswith("would join it.") and problems([*row, ("Wood", *at, turn)]) == ()


def test_a_suggestion_names_the_check_that_no_spot_can_meet():
    game(VALLEY + "checks: [{reachable: walk, message: No walls}]")
    (found,) = problems([("Lea", 0, 0), ("Keep", 0, 0)])
    assert found.message.endswith("would end this overlap, but leave an error: No walls.")


def test_a_misspelt_value_in_a_check_does_not_pass_unmentioned():
    game("terrains: [den]\nproperties: {owner: {type: text}}\nchecks: {apart: {owner: Gobiln}}")
    singles({"A": "terrain: den, owner: Goblin", "B": "terrain: den, owner: Goblin"})
    (found,) = problems([("A", 0, 0), ("B", 1, 0)])
    assert (found.file, found.line) == ("game.yaml", 4) and 'mean "Goblin"' in found.message


def test_a_swap_is_suggested_that_parts_two_numbers_and_keeps_the_road_whole():
    game(VALLEY + "checks: [{apart: {roll: [6, 8]}}]")
    (found,) = problems([("Mill", 0, 0), ("Ford", 1, 0, 2), ("Wood", 2, 0), ("Lea", 3, 0)])
    assert found.message.endswith("Swapping Wood and Lea would mend it.")
    assert problems([("Mill", 0, 0), ("Ford", 1, 0, 2), ("Wood", 3, 0), ("Lea", 2, 0)]) == ()


@pytest.mark.parametrize(
    ("end", "mode", "words"),
    [("Keep:1", "walk", "wall"), ("Wood:1", "cart", "road"), ("Lea:1", "walk", "4")],
)
def test_no_path_has_a_reason(end, mode, words):
    tiles = [("Mill", 0, 0), ("Ford", 1, 0, 2), ("Wood", 2, 0), ("Lea", 3, 0), ("Keep", -1, 0)]
    move = printkit.find_path(printkit.load_map(laid(tiles)), "Mill:1", end, mode)
    assert not move.found and words in move.reason


def test_a_path_gives_its_cost_and_needs_no_mode():
    row = laid([("Mill", 0, 0), ("Ford", 1, 0, 2), ("Wood", 2, 0)])
    assert run("path", row, "--from", "0,0", "--to", "2,0", "--json").json["cost"] == 3


def test_the_setup_sheet_lists_single_hexes_row_by_row():
    build(
        laid([("Ford", 1, 0, 2), ("Lea", 0, 1, 3), ("Mill", 0, 0), ("Wood", 2, 1), ("Keep", 2, 0)])
    )
    text = " ".join(Pdf("output/map.pdf").text(0).split())
    assert "Row 1: Mill, Ford (to 4 o'clock), Keep Row 2: Lea, a gap of 1, Wood" in text


def test_the_setup_sheet_relies_on_no_name_or_arrow_that_is_not_printed():
    game(VALLEY + "style: {names: false}")
    build(laid([("Mill", 0, 0), ("Ford", 1, 0, 2)], keys="ordered: true"))
    text = Pdf("output/map.pdf").text(0)
    assert "1 × town" in text and "arrowhead" not in text and "Mill" not in text
