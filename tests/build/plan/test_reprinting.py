"""Printing some pieces again: those chosen, and those that have changed."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from support.games import game, laid, singles
from support.manual import DOCS, save_files
from support.reading import Pdf
from support.running import build, deck, run, write

LOOK = """kind: template
boxes:
  - {text: $name, at: [5, 5], size: [53, 9]}
  - {text: $text, at: [5, 20], size: [53, 30]}
  - {text: "$type $cost", at: [5, 60], size: [53, 9]}
  - {image: $image, at: [5, 70], size: [9, 9]}
optional: [image, text]
"""
CARDS = [
    {"name": "Wolf", "type": "Beast", "cost": 2, "count": 2},
    {"name": "Wolf Pack", "type": "Beast", "cost": 10},
    {"name": "Cut", "type": "Beast", "cost": 1, "count": 0},
    {"name": "Frost", "type": "Spell", "cost": 3},
    {"name": "Frost", "type": "Trap", "cost": 4},
    {"name": "1-2", "type": "Spell", "cost": 1},
]


def cards(changes=None, rows=CARDS, **keys):
    write("look.yaml", LOOK)
    rows = [row | (changes or {}).get(number, {}) for number, row in enumerate(rows)]
    return deck(rows, template="look.yaml", **keys)


@pytest.mark.parametrize(
    ("only", "names"),
    [
        (["wolf"], ["Wolf", "Wolf"]),
        (["Wolf*"], ["Wolf", "Wolf", "Wolf Pack"]),
        (["2-3"], ["Wolf Pack", "Frost"]),
        (["4"], ["Frost"]),
        (["1-2"], ["1-2"]),
        (["type = spell"], ["Frost", "1-2"]),
        (["cost > 3", "?-?"], ["Wolf Pack", "Frost", "1-2"]),
    ],
)
def test_only_picks_by_name_pattern_number_or_condition(only, names):
    assert build(cards(), *(f"--only={each}" for each in only)).names() == names


@pytest.mark.parametrize(
    ("only", "names"),
    [
        ("Crepe", ["Crêpe"]),
        ("Crepe*", ["Crêpe", "Crêpe Suzette"]),
        ("Rose*", ["Rose"]),
        ("Rosé*", ["Rosé"]),
    ],
)
def test_accents_may_be_left_out_unless_they_tell_names_apart(only, names):
    rows = [{"name": name} for name in ("Crêpe", "Crêpe Suzette", "Rose", "Rosé")]
    assert build(deck(rows), "--only", only).names() == names


def test_of_two_cards_with_one_name_a_condition_picks_the_right_one():
    build(cards(), "--only", "type = Trap")
    assert "Trap" in Pdf("output/deck.pdf").text() and "Spell" not in Pdf("output/deck.pdf").text()


def test_a_condition_may_use_a_column_that_is_not_printed():
    assert build(cards({1: {"batch": "new"}}), "--only", "batch = new").names() == ["Wolf Pack"]


@pytest.mark.parametrize(
    ("only", "words"),
    [
        ("Wolv*", 'named "Wolv*"'),
        ("9-12", "from 1 to 5"),
        ("tpye = Spell", 'Did you mean "type"?'),
        ("type = Spel", 'Did you mean "Spell"?'),
    ],
)
def test_picking_nothing_is_refused_with_a_remedy(only, words):
    result = run("build", cards(), "--only", only)
    assert result.status == 2 and words in result.err and not Path("output").exists()


def test_tiles_are_picked_by_pattern_or_terrain():
    assert build("millbrook", "--only", "terrain = village", "--only", "Old*").names() == [
        *("Eastby", "Mill", "Northend", "Old Oaks")
    ]


def test_a_note_names_a_source_of_which_nothing_is_picked():
    assert "picks nothing of map-duel" in build(cards(), "map-duel", "--only", "Wolf").err


@pytest.mark.parametrize(
    "options", [[], ["--paper", "letter"], ["--backs", "fold"], ["--bleed", 3]]
)
def test_changed_prints_what_differs_and_only_the_further_copies(options):
    build(cards(), *options)
    whole = Path("output/deck.pdf").read_bytes()
    edited = cards({0: {"count": 3}, 3: {"text": "Cold."}}, rows=[*CARDS, {"name": "New"}])
    result = build(edited, "--changed", *options)
    assert [Path(each["path"]).name for each in result.json["files"]] == ["deck-changed.pdf"]
    fronts = [piece["name"] for piece in result.pages()[0] if not piece.get("back")]
    assert fronts == ["Wolf", "Frost", "New"] and Path("output/deck.pdf").read_bytes() == whole


def test_notes_name_the_pieces_to_print_and_those_to_take_out():
    build(cards())
    said = build(cards({0: {"count": 1}, 1: {"count": 0}, 5: {"cost": 7}}), "--changed").err
    assert "Replace: 1-2." in said and "printed set: 1 × Wolf and Wolf Pack." in said


def test_a_new_order_paper_or_bleed_changes_no_card():
    build(cards())
    result = build(cards(rows=CARDS[::-1]), "--changed", "--paper", "letter", "--bleed", 1)
    assert result.json["files"] == [] and result.codes == {"unchanged"}


def test_another_run_of_the_command_finds_nothing_changed():
    save_files(DOCS / "cookbook.md", ".")
    sources = ["tides.yaml", "bare.csv", "tide-tokens.yaml", "millbrook"]
    write("bare.csv", Path("tides.csv").read_bytes())
    command = [sys.executable, "-m", "printkit", "build", *sources, "--backs", "long-edge"]
    subprocess.run(command, check=True, capture_output=True)
    assert build(*sources, "--backs", "long-edge", "--changed").json["files"] == []


def test_partial_builds_leave_the_last_whole_one_to_compare_with():
    build(cards())
    edited = cards({1: {"cost": 9}})
    build(edited, "--changed")
    build(edited, "--only", "Wolf Pack")
    assert build(edited, "--changed").names() == ["Wolf Pack"]
    build(edited)
    assert build(edited, "--changed").codes == {"unchanged", "removed"}


def test_a_picture_painted_over_under_its_old_name_is_a_change():
    Image.new("RGB", (200, 200), "red").save("art.png")
    build(cards({1: {"image": "art.png"}}))
    Image.new("RGB", (200, 200), "blue").save("art.png")
    assert build("deck.yaml", "--changed").names() == ["Wolf Pack"]


def test_a_new_back_is_a_change_only_where_backs_are_printed():
    build(cards(), "--backs", "long-edge")
    assert build(cards(back="plain-tile-back"), "--changed").json["files"] == []
    assert len(build("deck.yaml", "--changed", "--backs", "long-edge").pages()[0]) == 6


def test_a_changed_map_prints_its_new_and_changed_tiles():
    game("terrains: [lava, ice]")
    singles({"A": "terrain: lava", "B": "terrain: ice", "C": "terrain: ice"})
    build(laid([("A", 0, 0), ("B", 1, 0)]))
    singles({"A": "terrain: lava", "B": "terrain: lava", "C": "terrain: ice"})
    assert build(laid([("A", 1, 0), ("B", 0, 0), ("C", 2, 0)]), "--changed").names() == ["B", "C"]


@pytest.mark.parametrize("record", [None, "{", "[]", '{"files": {}, "pieces": [1]}'])
def test_with_nothing_to_compare_with_a_warning_says_so(record):
    if record:
        write("output/.deck.printkit", record)
    result = build(cards(), "--changed")
    assert "no-earlier-build" in result.codes and len(result.names()) == 6


def test_a_plain_card_of_another_size_has_changed():
    write("blank.yaml", "kind: template\nboxes: []")
    build(deck([{"name": "A"}], template="blank.yaml", size="60x80mm"))
    smaller = deck([{"name": "A"}], template="blank.yaml", size="50x80mm")
    assert build(smaller, "--changed").names() == ["A"]


@pytest.mark.parametrize(
    ("first", "slip"), [("--backs=long-edge", "had backs"), ("--size=tarot", "another size")]
)
def test_an_option_of_the_first_print_that_is_forgotten_is_pointed_out(first, slip):
    build(write("d.csv", "name,text\nWolf,Bites.\n"), first)
    write("d.csv", "name,text\nWolf,Howls.\n")
    assert "unlike-printed" not in build("d.csv", "--changed", first).codes
    assert slip in build("d.csv", "--changed").err


def printed_project():
    write("game/events.csv", "name,text\nRain,It pours.\nSun,It shines.\n")
    write("game/project.yaml", "kind: project\nbacks: long-edge\nparts: [events.csv]\n")
    build("game", "-o", "game/output")


def test_a_deck_file_for_a_projects_spreadsheet_keeps_its_backs():
    printed_project()
    assert run("init", "game", "--from", "game/events.csv").status == 0
    assert "unchanged" in build("game", "-o", "game/output", "--changed").codes


def test_a_look_at_a_renamed_project_does_not_hide_what_was_printed():
    printed_project()
    Path("game").rename("second")
    build("second", "-o", "second/output", "--format=svg")
    assert "unchanged" in build("second", "-o", "second/output", "--changed").codes


def test_a_build_with_no_source_points_to_the_project_in_its_folder(monkeypatch):
    printed_project()
    monkeypatch.chdir("game")
    assert "printkit build ." in build("--only", "Orc*").err
