import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import yaml

from support.reading import Pdf, polygon
from support.running import DATA, build, run, write

DECKS = ["event-cards", "naval-cards", "reference-cards"]
CAPACITY = "2units,flyersincluded,and3workers"


def cards(printed, name):
    pdf, pages = printed(name, "--paper", "a4")
    return [
        (p["name"], polygon(p), "".join(pdf.text_within(n, polygon(p)).split()))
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
        for words in (f"Strength{level}", "Speed2", CAPACITY, "3wood"):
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


def words_on(printed, deck):
    return {name: text for name, _, text in cards(printed, deck)}


@pytest.mark.parametrize("options", [[], ["--ink-saver"]])
def test_invasion_preparation_has_lines_to_write_on(printed, options):
    pdf, (pieces,) = printed("event-cards", "--paper", "a4", *options)
    card = next(polygon(each) for each in pieces if each["name"] == "Invasion Preparation")
    assert "Copyithereonce" in pdf.text_within(0, card)
    left, top, _, _ = card.bounds
    raster, depths = pdf.raster(per_mm=10), np.arange(50.6, 78.6, 0.1)
    greys = np.array(
        [[min(raster.colour(left + x, top + y)) for x in range(7, 50)] for y in depths]
    )
    ruled = (greys < 200).all(axis=1)
    lines = depths[1:][ruled[1:] & ~ruled[:-1]]
    assert len(lines) == 5 and min(np.diff(lines)) > 5.3
    between = np.abs(depths[:, None] - lines).min(axis=1) > 0.5
    assert greys[between].min() == 255


def test_the_setup_card_names_each_event_to_replace(printed):
    setup = words_on(printed, "reference-cards")["Setup"]
    assert "Replacefourevents" in setup
    assert all(name.replace(" ", "") in setup for name in words_on(printed, "event-cards"))


def test_our_own_values_on_the_ship_cards_are_marked(printed):
    for number, text in enumerate(words_on(printed, "naval-cards").values()):
        level = number % 3 + 1
        assert (f"Strength{level}†" in text, "victorypoint†" in text) == (level > 1, level == 3)


@pytest.mark.parametrize("deck", ["naval-cards", "reference-cards"])
def test_a_card_explains_the_dagger_just_when_it_uses_one(printed, deck):
    for name, text in words_on(printed, deck).items():
        rest = text.replace("†Ourruling,", "")
        assert ("†" in rest) == (rest != text), name


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("Setup", "Basesstandonlyonlow,highorcavern†"),
        ("Terrain", "moveasgroundunitsdo†"),
        ("One move", "groundunitsandflyers†"),
        ("Enemies", "aloneorwithflyers†"),
        ("Battles", "2†andthen3†"),
        ("Riding", CAPACITY),
    ],
)
def test_the_reference_cards_mark_rulings_and_agree_with_the_ship_cards(printed, card, words):
    assert words in words_on(printed, "reference-cards")[card]


@pytest.mark.parametrize("deck", DECKS)
def test_no_card_has_software_words_or_tiny_type(printed, deck):
    for name, text in words_on(printed, deck).items():
        assert not re.search(r"turn\d|printkit|empty-transport|[#_`${}*]|\d:\d", text), name
    pdf, pages = printed(deck, "--paper", "a4")
    assert min(each.points for n in range(len(pages)) for each in pdf.letters(n)) > 6.49


@pytest.mark.parametrize(
    ("only", "game", "count"),
    [("naval", "Naval", 4), ("game = naval", "Naval", 4), ("Battlefield", "Battlefield", 8)],
)
def test_only_prints_one_games_reference_cards(only, game, count):
    assert not build("reference-cards", "--only", only).codes
    topics = re.findall(r"(\w+) (\d)/\d", Pdf("output/reference-cards.pdf").text())
    assert topics == [(game, str(n + 1)) for n in range(count)]


@pytest.mark.parametrize(
    ("sources", "only", "remedy"),
    [
        (["reference-cards"], "warcraft", 'write "battlefield" or "naval"'),
        (["reference-cards"], "Naval*", 'write "game = naval"'),
        (["reference-cards", "ship-pawns"], "naval", 'write "game = naval"'),
        (["naval-cards"], "orc", 'write "race = Orc"'),
    ],
)
def test_a_word_that_names_no_card_gets_a_remedy(sources, only, remedy):
    result = run("build", *sources, "--only", only)
    assert result.status == 2 and remedy in result.err and not Path("output").exists()


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_from_the_release_suits_the_built_in_template(deck):
    saved = DATA / "released" / "format-1" / "files" / "copies" / f"{deck}.yaml"
    text = saved.read_text("utf-8")
    template = yaml.safe_load(text)["template"]
    write("mine.yaml", text.replace(template, Path(template).stem))
    assert not run("check", "mine.yaml", "--json").codes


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
