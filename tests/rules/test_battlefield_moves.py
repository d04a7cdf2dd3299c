"""Each sentence of "One move", on both sides of it."""

import pytest

import printkit
from support.maps import bases, force, move, reach, row

FLYING = ["air", "empty-transport", "transport"]
MODES = ["ground", "mixed", *FLYING]
LAND = ["low", "high", "cavern", "island", "swamp"]


@pytest.mark.parametrize(
    ("one", "other", "connected"),
    [
        ("low", "low", True),
        ("high", "high", True),
        ("low", "high", False),
        ("high", "low", False),
        ("cavern", "low", True),
        ("high", "cavern", True),
        ("cavern", "cavern", True),
        ("cavern", "island", False),
        ("low", "swamp", False),
    ],
)
def test_ground_units_cross_at_a_connection_only(one, other, connected):
    assert move(row(f"{one} | {other}"), 0, 1, "ground").found == connected


def test_inside_one_tile_levels_dont_matter_and_a_path_has_any_length():
    assert len(move(row("low high low high low high"), 0, 5, "ground").path) == 6


@pytest.mark.parametrize("mode", MODES)
def test_a_move_makes_one_crossing_at_most(mode):
    board = row("low | low low | low")
    assert reach(board, 0, mode) == [1, 2]
    assert "needs two crossings" in move(board, 0, 3, mode).reason


def test_a_move_ends_on_a_different_hex():
    assert "different hex" in move(row("low low"), 0, 0, "ground").reason


@pytest.mark.parametrize("mode", MODES)
def test_only_flyers_cross_without_a_connection_or_hop_water(mode):
    assert move(row("low | high"), 0, 1, mode).found == (mode in FLYING)
    assert reach(row("low ~ | low"), 0, mode) == [2] * (mode in FLYING)


def test_a_hop_is_over_exactly_one_water_hex():
    assert "one water hex only" in move(row("low ~ ~ | low"), 0, 3, "air").reason


def test_a_hop_uses_up_the_crossing():
    assert reach(row("low ~ | low | low"), 0, "air") == [2]
    assert reach(row("low | low ~ | low"), 0, "air") == [1]


def test_a_hop_may_come_back_to_its_tile_and_still_uses_up_the_crossing():
    board = row("low low low | low", water=[[0, 1]])
    assert move(board, 0, 3, "air").found
    over_water = [printkit.find_path(board, (0, 0), (q, 0), "air", via=[(0, 1)]) for q in (2, 3)]
    assert [each.found for each in over_water] == [True, False]


@pytest.mark.parametrize(
    ("mode", "passes", "starts", "ends"),
    [
        ("ground", "low high cavern", "low high cavern", "low high cavern"),
        ("air", " ".join(LAND), "low high island swamp", "low high island swamp"),
        ("empty-transport", " ".join(LAND), "low high island swamp", "low high island swamp"),
        ("transport", " ".join(LAND), "low high island swamp", "low high"),
        ("mixed", "low high cavern", "low high", "low high"),
    ],
)
def test_where_each_mode_may_pass_start_and_end(mode, passes, starts, ends):
    boards = {terrain: row(f"low {terrain} low") for terrain in LAND}
    for (start, end), allowed in (((0, 2), passes), ((1, 2), starts), ((0, 1), ends)):
        assert [t for t in LAND if move(boards[t], start, end, mode).found] == allowed.split()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("holder", [force("Foe", 1, "Zergling"), force("Foe", 1, base=True)])
def test_any_enemy_unit_or_base_stops_walkers_but_not_flyers(mode, holder):
    assert reach(row("low low low", forces=[holder]), 0, mode) == [1] + [2] * (mode in FLYING)


@pytest.mark.parametrize("mode", MODES)
def test_a_unit_that_attacks_air_stops_everyone_but_its_friends(mode):
    board = row("low low low", forces=[force("Foe", 1, "Hydralisk")])
    assert reach(board, 0, mode) == [1]
    assert "blocked by Foe's Hydralisk on A:2" in move(board, 0, 2, mode).reason
    assert reach(row("low low low", forces=[force("Me", 1, "Hydralisk")]), 0, mode) == [1, 2]


def test_units_in_a_cavern_never_block_flyers():
    board = row("low cavern low", forces=[force("Foe", 1, "Marine")])
    assert (reach(board, 0, "air"), reach(board, 0, "ground")) == ([2], [1])


@pytest.mark.parametrize("mode", MODES)
def test_whatever_stands_on_the_start_hex_never_blocks(mode):
    board = row(
        "low low", players=bases(None, 0, anti_air=True), forces=[force("Foe", 0, "Marine")]
    )
    assert reach(board, 0, mode) == [1]


@pytest.mark.parametrize("terrain", ["low", "cavern"])
@pytest.mark.parametrize("mode", MODES)
def test_an_enemys_anti_air_base_bars_all_but_ground_units_in_a_cavern_too(mode, terrain):
    board = row(f"low {terrain} low", players=bases(None, 1, anti_air=True))
    assert reach(board, 0, mode) == [1] * (mode == "ground")
    assert 2 in reach(row(f"low {terrain} low", players=bases(1, None, anti_air=True)), 0, mode)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("unit", ["Marine", "Scourge", "Zealot"])
def test_a_transport_is_lost_where_an_enemy_can_attack_air(mode, unit):
    answer = move(row("low low", forces=[force("Foe", 1, unit)]), 0, 1, mode)
    assert answer.found and answer.transport_lost == ("transport" in mode and unit != "Zealot")


def test_a_transport_may_double_back_for_a_pick_up_but_not_cross_twice():
    board = row("low low low | low")
    assert [q for q, _ in move(board, 1, 3, "transport", via=[0]).path] == [1, 0, 1, 2, 3]
    assert not move(board, 1, 0, "transport", via=[3]).found


def test_unit_limits_dont_stop_a_path():
    assert reach(row("low low low", forces=[force("Me", 1, "Marine", "Marine")]), 0, "ground") == [
        1,
        2,
    ]


def test_a_refusal_names_the_rule_the_place_and_the_modes_that_would_do():
    assert move(row("low | high"), 0, 1, "ground").reason == (
        "there is no connection between A (low) and B (high);"
        " it can be done as air, empty-transport or transport"
    )


def test_a_hex_off_the_map_has_no_path():
    assert move(row("low low"), 0, 7, "air").reason == "[7, 0] is off the map"
