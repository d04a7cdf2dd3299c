"""Each sentence of the naval rules, on both sides of it."""

from functools import partial

import pytest

from support import maps
from support.maps import bases, codes, force, move, reach

row = partial(maps.row, rules="naval")
OPEN = ["clear", "town", "forest", "goldmine", "objective"]


@pytest.mark.parametrize(("mode", "ends"), [("ground", [1]), ("worker", [1, 2]), ("air", [1, 2])])
def test_each_unit_has_its_speed_whatever_the_tile_borders(mode, ends):
    assert reach(row("clear | clear | clear | clear"), 0, mode) == ends


def test_a_ship_takes_two_steps_on_water_loose_or_in_a_tile():
    assert reach(row("clear water ~ ~ ~"), 1, "ship") == [2, 3]
    assert "can't start" in move(row("clear water"), 0, 1, "ship").reason


@pytest.mark.parametrize("terrain", [*OPEN, "mountain", "water"])
def test_walkers_keep_to_open_land_and_flyers_pass_anything(terrain):
    board = row(f"clear {terrain} clear")
    assert reach(board, 0, "worker") == [1, 2] * (terrain in OPEN)
    assert reach(board, 0, "air") == [1] * (terrain != "water") + [2]


@pytest.mark.parametrize("mode", ["ground", "worker", "air"])
def test_a_unit_boards_its_own_ship_only(mode):
    assert reach(row("clear water", forces=[force("Me", 1, "ship")]), 0, mode) == [1]
    assert reach(row("clear water", forces=[force("Foe", 1, "ship")]), 0, mode) == []


def test_a_ship_is_a_bridge():
    assert reach(row("clear water clear", forces=[force("Me", 1, "ship")]), 0, "worker") == [1, 2]


@pytest.mark.parametrize(
    "holder", [force("Foe", 1, "melee"), force("Foe", 1, "worker"), force("Foe", 1, base=True)]
)
def test_entering_a_hostile_hex_ends_the_move(holder):
    assert reach(row("clear clear clear", forces=[holder]), 0, "air") == [1]


def test_a_bare_town_is_not_hostile():
    assert reach(row("clear town clear", players=bases(None, 1)), 0, "worker") == [1, 2]


def test_an_enemy_ship_stops_a_ship():
    board = row("water water water", forces=[force("Foe", 1, "ship")])
    assert reach(board, 0, "ship") == [1]
    assert "blocked by Foe's ship on A:2" in move(board, 0, 2, "ship").reason


@pytest.mark.parametrize(("friend", "enters"), [("melee", True), ("worker", False)])
def test_a_worker_enters_a_hostile_hex_only_to_join_a_fighter(friend, enters):
    board = row("clear clear", forces=[force("Foe", 1, "melee"), force("Me", 1, friend)])
    assert move(board, 0, 1, "worker").found == enters


def test_a_worker_may_be_carried_into_a_hostile_hex():
    board = row("water water", forces=[force("Me", 0, "ship"), force("Foe", 1, "ship")])
    assert move(board, 0, 1, "worker").found


def test_a_unit_boards_and_then_rides_but_doesnt_land_as_well():
    board = row("clear water water water clear", forces=[force("Me", 1, "ship")])
    assert reach(board, 0, "ground") == reach(board, 0, "worker") == [1, 2, 3]
    assert [q for q, _ in move(board, 0, 3, "ground").path] == [0, 1, 2, 3]


@pytest.mark.parametrize(("mode", "last"), [("ground", 3), ("worker", 4), ("air", 4)])
def test_a_unit_aboard_rides_and_then_makes_its_own_move(mode, last):
    board = row("water water water clear clear clear", forces=[force("Me", 0, "ship")])
    assert reach(board, 0, mode) == list(range(1, last + 1))


def test_a_hostile_hex_in_the_first_part_ends_the_whole_move():
    fleets = [force("Me", 0, "ship"), force("Foe", 1, "ship")]
    assert reach(row("water water clear", forces=fleets), 0, "ground") == [1]
    fleets = [force("Me", 1, "ship"), force("Foe", 1, "ship")]
    assert reach(row("clear water water", forces=fleets), 0, "ground") == [1]


def test_stack_limits_dont_stop_a_path():
    board = row("clear clear", forces=[force("Me", 1, *["melee"] * 3)])
    assert move(board, 0, 1, "ground").found


@pytest.mark.parametrize(
    ("hexes", "keys", "expected"),
    [
        ("clear | mountain ~", {}, set()),
        ("clear . | clear", {}, {"disconnected"}),
        ("clear ~ | clear", {}, {"no-ground-route"}),
        ("clear mountain clear", {}, {"no-ground-route"}),
        ("water clear ~", {}, {"split-sea"}),
        ("clear water ~", {"supply": 0}, {"extra-water"}),
        ("clear water", {"supply": 0}, set()),
        ("town water", {"players": bases(0, None)}, set()),
        ("clear water", {"players": bases(0, None)}, {"bad-base"}),
        ("town water", {"players": bases(0, 0)}, {"bad-base"}),
        ("mountain water", {"forces": [force("Me", 0, base=True)]}, {"bad-base"}),
        ("town clear water", {"players": bases(0, None)}, {"landlocked"}),
        ("town clear ~", {"players": bases(0, None), "forces": [force("Me", 1, base=True)]}, set()),
    ],
)
def test_the_board_and_its_bases(hexes, keys, expected):
    assert codes(row(hexes, **keys)) == expected


@pytest.mark.parametrize(
    ("forces", "expected"),
    [
        ([force("Me", 1, "flying")], set()),
        ([force("Me", 1, "melee")], {"bad-force"}),
        ([force("Me", 0, "ship")], {"bad-force"}),
        ([force("Me", 2, "flying")], {"bad-force"}),
        ([force("Me", 9, "worker")], {"bad-force"}),
        ([force("Me", 2, "melee"), force("Foe", 2, "ship")], {"bad-force"}),
        ([force("Me", 2, "ship", "melee", "flying", *["worker"] * 3)], set()),
        ([force("Me", 2, "ship", "melee", "flying", "ranged")], {"overloaded"}),
        ([force("Me", 0, *["worker"] * 4)], {"overloaded"}),
        ([force("Me", 2, "ship"), force("Me", 3, "ship")], {"overloaded"}),
        ([force("Me", 2, "ship"), force("Foe", 3, "ship")], set()),
    ],
)
def test_where_units_stand_and_how_many(forces, expected):
    assert codes(row("clear mountain water water", forces=forces)) == expected
