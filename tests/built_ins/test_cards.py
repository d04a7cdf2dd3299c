from collections import Counter

import pytest

from support.reading import polygon


def cards(printed, name):
    pdf, pages = printed(name, "--paper", "a4")
    return [
        (p["name"], polygon(p), pdf.text_within(n, polygon(p)))
        for n, page in enumerate(pages)
        for p in page
    ]


def size(outline):
    left, top, right, bottom = outline.bounds
    return pytest.approx((right - left, bottom - top), abs=0.01)


def test_two_of_each_event_as_sleeve_inserts(printed):
    events = cards(printed, "event-cards")
    names = ["Emergency Rerouting", "Stellar Maelstrom", "Invasion Preparation", "Navigation Error"]
    assert Counter(name for name, _, _ in events) == dict.fromkeys(names, 2)
    assert all(size(outline) == (56, 87) and "transport" in text for _, outline, text in events)


def test_three_levels_of_ship_for_each_race(printed):
    ships = cards(printed, "naval-cards")
    levels = [
        (race, level) for race in ("Human", "Orc", "Undead", "Night Elf") for level in (1, 2, 3)
    ]
    for (name, outline, text), (race, level) in zip(ships, levels, strict=True):
        assert name.startswith(race) and size(outline) == (63, 88)
        for words in (f"Strength{level}", "Speed2", "2meleeorranged", "3workers", "3wood"):
            assert words in text
        assert ("2gold+2wood" in text, "1victorypoint" in text) == (level < 3, level == 3)


@pytest.mark.parametrize(
    "rule",
    [
        "reverse order", "Low meets low", "at most one crossing", "exactly one water hex",
        "Anti-air module", "Reaver", "mobilize", "Town Hall", "fourth attack phase", "no flanks",
        "bridge", "hostile", "once per Spend step", "3 units and 3 workers",
    ],
)  # fmt: skip
def test_the_reference_cards_hold_the_rules(printed, rule):
    assert rule in printed("reference-cards", "--paper", "a4")[0].text()


def test_a_pawn_in_each_races_colour_with_a_shaped_cut(printed):
    pdf, (pawns,) = printed("ship-pawns", "--paper", "a4")
    raster, strongest = pdf.raster(), []
    for pawn in pawns:
        left, top, _, _ = polygon(pawn).bounds
        assert polygon(pawn).area < 0.95 * polygon(pawn).envelope.area
        colour = raster.colour(left + 2, top + 93)
        strongest.append("".join(sorted("rgb", key=lambda c: -colour["rgb".index(c)])))
    assert strongest == ["bgr", "rgb", "brg", "gbr"]


def test_the_naval_set_has_a_town_for_each_of_four_players(printed):
    count = Counter(name for name, _, _ in cards(printed, "naval"))
    assert set(count) == {"Town", "Goldmine", "Forest", "Objective", "Mountain", "Clear", "Water"}
    assert count["Town"] == 4 and count["Water"] >= 19
