"""build_sheets, as a program calls it."""

from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit.api.settings import BuildSettings, GenerateSettings
from printkit.build.options import BUILD_SETTINGS
from printkit.build.options.generating import GENERATE_SETTINGS
from support.reading import Pdf
from support.running import run, write

WOLF = {"name": "Wolf", "text": "Howls."}
ISLE = {"name": "Isle", "hexes": [{"at": (0, 0), "terrain": "high"}]}


def refusal(*sources, **settings):
    with pytest.raises(printkit.InputError) as caught:
        printkit.build_sheets(*sources, **settings)
    assert not Path("output").exists()
    return [each for each in caught.value.problems if each.level == "error"]


def test_the_typed_arguments_are_the_declared_settings():
    assert BuildSettings.__annotations__.keys() == BUILD_SETTINGS.keys()
    assert {"players", "seed", *GenerateSettings.__annotations__} == GENERATE_SETTINGS.keys()


def test_it_writes_what_the_command_writes_and_prints_nothing(capfd):
    table = write("pack.csv", "name,text,count\nWolf,Howls.,10\n")
    built = printkit.build_sheets(Path(table), "a", paper="letter", bleed=1, backs="long-edge")
    assert capfd.readouterr() == ("", "")
    run("build", table, "-o", "b", "--paper", "letter", "--bleed", "1", "--backs", "long-edge")
    assert built.files == (Path("a/pack.pdf"),)
    assert Path("a/pack.pdf").read_bytes() == Path("b/pack.pdf").read_bytes()
    assert [(each.name, each.source, each.sheet) for each in built.pieces[8:]] == [
        ("Wolf", "pack", 1),
        ("Wolf", "pack", 2),
    ]


@pytest.mark.parametrize(
    ("source", "file", "piece"),
    [
        ([WOLF], "cards", "Wolf"),
        (WOLF, "cards", "Wolf"),
        ((each for each in [WOLF]), "cards", "Wolf"),
        ([{**WOLF, "kind": "map", "cards": 2}], "cards", "Wolf"),
        ({"Name": ["Wolf"], "Text": ["Howls."]}, "cards", "Wolf"),
        ({"cards": [WOLF]}, "cards", "Wolf"),
        ({"kind": "cards", "name": "../The Pack", "cards": [WOLF]}, "the-pack", "Wolf"),
        ({"name": "CON", "cards": [WOLF]}, "con-cards", "Wolf"),
        ({"name": "COM²", "cards": [WOLF]}, "com²-cards", "Wolf"),
        ([ISLE], "tiles", "Isle"),
        ({"hex_size": 40, "tiles": [ISLE]}, "tiles", "Isle"),
        ([{"tile": "Isle", "q": 0, "r": 0, "terrain": "high"}], "tiles", "Isle"),
    ],
)
def test_plain_data_prints(source, file, piece):
    built = printkit.build_sheets(source)
    assert built.files == (Path(f"output/{file}.pdf"),)
    assert [each.name for each in built.pieces] == [piece]
    assert piece.lower() in Pdf(built.files[0]).text().lower()


def test_sources_of_every_kind_go_together_under_names_of_their_own():
    table = write("cards.csv", "name\nOwl\n")
    board = printkit.load_map("map-duel")
    built = printkit.build_sheets([[WOLF], table, {"cards": [WOLF]}, board], only=["Wolf", "Owl"])
    assert [each.name for each in built.files] == ["cards-2.pdf", "cards.pdf", "cards-3.pdf"]


def test_cells_may_be_numbers_blanks_and_paths():
    Image.new("RGB", (600, 400), "#ff00ff").save("den.png")
    cards = [
        {"Name": "Wolf", "Bite": 12.0, "Art": Path("den.png"), "Lair": None, "Qty": 2.0},
        {"Name": "Cub", "Bite": float("nan"), "Art": None, "Lair": 0.5, "Qty": 1},
    ]
    built = printkit.build_sheets(cards)
    pdf = Pdf(built.files[0])
    words = pdf.text().split()
    assert len(built.pieces) == 3 and {"12", "0.5"} <= set(words) and "nan" not in words
    assert (pdf.raster().rgb == (255, 0, 255)).all(axis=2).any()
    (note,) = (each for each in built.problems if each.code == "columns")
    assert 'column="ROLE=HEADING"' in note.message and "--" not in note.message


def test_a_problem_gives_the_cards_number():
    (problem,) = refusal([WOLF, {"name": "Bear", "count": "lots"}])
    assert (problem.file, problem.line, problem.code) == ("cards", 2, "bad-value")


def test_text_that_cannot_fit_raises():
    assert [each.code for each in refusal([{"name": "A", "text": "word " * 900}])] == [
        "text-overflow"
    ]


@pytest.mark.parametrize(
    ("source", "settings", "words"),
    [
        ([], {}, "empty"),
        (7, {}, "int"),
        ([[WOLF, "Bear"]], {}, "where a card"),
        ("missing.csv", {}, "no file"),
        ([WOLF], {"papre": "a4"}, '"paper"'),
        ([WOLF], {"bleed": "wide"}, "bleed"),
        ([WOLF], {"kerf": 1}, 'cut="svg"'),
    ],
)
def test_a_mistake_raises_in_pythons_words(source, settings, words):
    message = " ".join(each.message for each in refusal(source, **settings))
    assert words in message and "--" not in message


def test_data_that_holds_itself_is_refused():
    card = dict(WOLF)
    card["self"] = card
    assert [each.code for each in refusal([card])] == ["over-limit"]
