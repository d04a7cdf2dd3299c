"""Each row of "Checking a map" and each sentence of "Fairness", on both sides of it."""

import pytest

import printkit
from support.maps import bases, codes, force, row


def test_an_overlap_is_reported_alone():
    assert codes(row("low | high", water=[[0, 0]], players=bases(0, 0))) == {"overlap"}
    assert codes(row("low | low", order="ABB")) == {"overlap"}


@pytest.mark.parametrize(
    ("hexes", "expected"),
    [
        ("low | low", set()),
        ("low | high", {"disconnected"}),
        ("island | island", {"disconnected"}),
        ("low ~ | low", {"disconnected"}),
        ("low | low | high | high", {"disconnected"}),
        ("low island low", {"no-ground-route"}),
        ("low cavern low", set()),
        ("cavern island", {"unreachable"}),
        ("low | cavern island", set()),
        ("low | cavern | cavern island", {"unreachable"}),
        ("low | low ~", {"idle-water"}),
    ],
)
def test_how_the_tiles_hold_together(hexes, expected):
    assert codes(row(hexes)) == expected


def test_order_matters_on_an_ordered_map_that_is_not_disconnected():
    assert codes(row("low | low | low", order="BAC", ordered=True)) == set()
    assert codes(row("low | low | low", order="ACB", ordered=True)) == {"out-of-order"}
    assert codes(row("low | low | low", order="ACB")) == set()
    assert codes(row("low | low | high", order="ACB", ordered=True)) == {"disconnected"}


@pytest.mark.parametrize(("q", "bad"), [(0, 0), (1, 0), (2, 0), (3, 1), (4, 1), (9, 1)])
def test_a_base_stands_on_low_high_or_cavern(q, bad):
    for keys in ({"players": bases(q, None)}, {"forces": [force("Me", q, base=True)]}):
        assert codes(row("low high cavern island swamp", **keys)) == (
            {"bad-base"} if bad else set()
        )


def test_starting_bases_dont_share_a_tile_but_further_ones_may():
    assert codes(row("low low | low", players=bases(0, 1))) == {"bad-base"}
    further = [force("Foe", 1, base=True)]
    assert codes(row("low low | low", players=bases(0, 2), forces=further)) == set()


@pytest.mark.parametrize(("unit", "stops"), [("Marine", [0, 1]), ("Wraith", [0, 2])])
def test_a_unit_stands_where_it_may_stop(unit, stops):
    boards = [row("low cavern island ~", forces=[force("Me", q, unit)]) for q in range(5)]
    assert [q for q, board in enumerate(boards) if "bad-force" not in codes(board)] == stops


def test_the_limit_counts_one_players_units_and_no_transports():
    full = [force("Me", 0, "Marine", "Wraith", "Transport"), force("Foe", 0, "Zergling")]
    assert codes(row("low", forces=full)) == set()
    assert codes(row("low", forces=[*full, force("Me", 0, "Marine")])) == {"overloaded"}


def test_more_water_than_the_set_holds_is_only_a_warning():
    assert codes(row("low | low", water=[[0, 1]], supply=1)) == set()
    board = row("low | low", water=[[0, 1]], supply=0)
    assert codes(board) == {"extra-water"} and printkit.check_map(board).legal


def test_a_split_names_what_lies_outside_the_largest_part():
    (problem,) = printkit.check_map(row("high | low | low")).problems
    assert problem.hexes == ((0, 0),) and problem.message.startswith("A has no connection")


def scores(hexes, worth, *qs, **keys):
    return dict(printkit.check_map(row(hexes, worth, players=bases(*qs), **keys)).scores)


def test_worth_counts_points_and_strategic_double():
    everything = {"minerals": 1, "gas": 3, "points": 5, "strategic": True}
    assert scores("low | low", {0: everything}, 0, 1) == {"Me": 16, "Foe": 8}


def test_worth_halves_with_each_crossing_not_each_step():
    assert scores("low low low | low | low", {0: {"gas": 8}}, 2, 4) == {"Me": 8, "Foe": 2}


def test_where_no_walk_leads_the_distance_is_one_more_than_by_air():
    assert scores("island low | low", {0: {"gas": 8}}, 1, 2) == {"Me": 4, "Foe": 2}


def test_a_hex_that_neither_reaches_counts_for_nothing():
    assert scores("island low | cavern", {0: {"gas": 8}}, 1, 2) == {"Me": 4, "Foe": 0}


@pytest.mark.parametrize(("gas", "spread"), [(8, 4 / 6), (0, 0)])
def test_spread_is_the_range_over_the_mean(gas, spread):
    board = row("low | low", {0: {"gas": gas}}, players=bases(0, 1))
    assert printkit.check_map(board).spread == pytest.approx(spread)
