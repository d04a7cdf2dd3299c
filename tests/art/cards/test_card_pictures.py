"""Which picture a card gets, how much of it shows, and what stands in for one that is missing."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.reading import Pdf, difference
from support.running import build, deck, run, write
from support.templates import template

RED, GREEN, BLUE = (230, 0, 30), (0, 200, 0), (0, 0, 230)


def picture(name, colour=GREEN, size=(600, 450)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name)


def pages(*args):
    return Pdf(build(*args, "--one-per-page").json["files"][0]["path"])


def where(pdf, colour, page=0):
    return difference(pdf.raster(page, 8).rgb, colour) < 12


def colours(*args):
    """The colour of each card's picture."""
    pdf = pages(*args)
    return [
        next((each for each in (RED, GREEN, BLUE) if where(pdf, each, n).sum() > 5000), None)
        for n in range(len(pdf))
    ]


def table(*pictures, name="cards.csv"):
    cells = ('"{}"'.format(each.replace('"', '""')) for each in pictures)
    rows = (f"Card {n},Draw two cards.,{cell}\n" for n, cell in enumerate(cells))
    return write(name, "Name,Text,Image\n" + "".join(rows))


def shape_printed(*args):
    rows, columns = np.nonzero(where(pages(*args), GREEN))
    return np.ptp(columns) / np.ptp(rows)


@pytest.mark.parametrize("size", [(1400, 1050), (1000, 1500), (2000, 1000), (900, 900)])
@pytest.mark.parametrize("options", [(), ("--template", "basic")])
def test_a_bare_files_picture_is_never_cropped(size, options):
    picture("a.png", size=size)
    assert shape_printed(table("a.png"), *options) == pytest.approx(size[0] / size[1], rel=0.03)


def test_finished_art_of_nearly_the_cards_shape_is_whole():
    picture("a.png", size=(900, 1200))
    assert shape_printed(write("a.csv", "image\na.png\n"), "--bleed", 0) == pytest.approx(
        0.75, 0.01
    )


def test_a_picture_for_the_back_is_whole_rather_than_lose_a_quarter():
    picture("back.png", size=(900, 600))
    source = deck([{"name": "Wolf"}], back="back.png")
    rows, columns = np.nonzero(where(pages(source, "--backs", "long-edge", "--bleed", 0), GREEN, 1))
    assert np.ptp(columns) / np.ptp(rows) == pytest.approx(1.5, 0.03)


def test_the_deck_that_init_writes_crops_nothing_either():
    picture("a.png", size=(1400, 1050))
    run("init", "game", "--from", table("a.png"))
    assert shape_printed("game/deck.yaml") == pytest.approx(4 / 3, rel=0.03)


@pytest.mark.parametrize(
    ("look", "size", "shape"),
    [
        ("basic", (1000, 1500), 2 / 3),
        ("basic", (1400, 1050), 51 / 30),
        ("token", (1000, 500), 2),
        ("token", (600, 500), 1),
    ],
)
def test_a_built_in_template_shows_a_picture_whole_rather_than_lose_a_quarter(look, size, shape):
    picture("a.png", size=size)
    file = deck([{"image": "a.png"}], template=look, size="template")
    assert shape_printed(file) == pytest.approx(shape, rel=0.03)


@pytest.mark.parametrize(
    "name",
    [
        '"C:\\Games\\Mine\\icons\\tin ore.png"',
        "'icons/tin ore.png'",
        "/Users/ann/Desktop/tin ore.png",
        "file:///C:/Games/icons/tin%20ore.png",
        "https://example.org/icons/tin%20ore.png?raw=true",
        "res://assets/tin ore.png",
        "../old place/tin ore.png",
    ],
)
def test_a_pasted_path_finds_the_file_of_that_name(name):
    picture("icons/tin ore.png")
    assert colours(table(name)) == [GREEN]


def test_the_folders_in_a_foreign_path_choose_among_namesakes():
    picture("art/red/1.png", RED)
    picture("art/blue/1.png", BLUE)
    assert colours(table("D:\\cards\\blue\\1.png", "D:\\cards\\red\\1.png")) == [BLUE, RED]


def test_a_card_never_gets_the_namesake_that_is_another_cards():
    picture("blue/1.png", BLUE)
    assert colours(table("blue/1.png", "red/1.png")) == [BLUE, None]
    assert run("build", deck("cards.csv", template="basic")).status == 2


@pytest.mark.parametrize("name", ["Photos/rook.jpg", "rook", "birds/swift.png"])
def test_pictures_are_found_from_the_present_folder(name):
    picture("Photos/rook.jpg")
    picture("birds/swift.png")
    assert colours(table(name, name="data/export/birds.csv")) == [GREEN]


def test_another_games_picture_is_not_taken():
    picture("other game/art/wolf.png")
    assert colours(table("wolf.png", name="game/cards.csv")) == [None]


def test_the_nearest_of_two_is_taken_and_a_tie_is_refused():
    picture("art/sweep.png")
    picture("art/raw/sweep.png", RED)
    picture("a/b/c/sweep.png", RED)
    picture("copy/sweep.png")
    assert colours(table("sweep.png")) == [GREEN]
    picture("old/sweep.png", BLUE)
    assert 'or "old/sweep.png" in its place' in run("build", "cards.csv").err
    assert colours(table("old/sweep.png")) == [BLUE]


@pytest.mark.parametrize("file", ["Blue_Hare.png", "art/blue-hare.jpg", "a/b/BlueHäre.png"])
def test_pictures_are_found_by_the_cards_titles(file):
    picture(file)
    write("racers.csv", "Name,Text\nBlue Hare,Runs fast.\nWasp,Stings once.\n")
    assert colours("racers.csv") == [GREEN, None]
    assert colours("racers.csv", "--hide", "image") == [None, None]
    run("init", "game", "--from", "racers.csv")
    assert colours("game/deck.yaml") == [GREEN, None]
    assert colours(deck("racers.csv", "plain.yaml", template="basic")) == [None, None]


def test_one_namesake_among_many_files_is_chance():
    for name in ("anna", "holiday", "scan"):
        picture(f"{name}.png")
    assert colours(write("cards.csv", "Name,Age\nAnna,3\nBo,4\nCy,5\n")) == [None] * 3


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("wdie.png", "wide.png"),
        ("wolf.png", "art/wolf.jpg"),
        ("old snail.png", "Old_Snail.png"),
        ("card1.png", "card01.png"),
    ],
)
def test_a_slip_for_a_file_that_no_card_uses_stops_the_build(typed, file):
    picture(file)
    result = run("build", table(typed))
    assert result.status == 2 and f'"{file}"' in result.err and not Path("output").exists()
    assert "--missing-pictures blank" in result.err
    assert "missing" not in pages("cards.csv", "--missing-pictures", "blank").text()


@pytest.mark.parametrize("typed", ["wdie.png", "card13.png", "https://example.org/a/far.png"])
@pytest.mark.parametrize("options", [(), ("--template", "auto")])
def test_any_other_missing_picture_gets_a_marked_placeholder(typed, options):
    picture("wide.png")
    picture("card12.png")
    pdf = pages(table("wide.png", typed), *options)
    assert "missing" not in pdf.text(0)
    assert f"Picture missing {typed.rpartition('/')[2]}" in pdf.text(1)


def test_a_placeholder_takes_any_name_and_gives_way_to_text():
    words = "Draw two cards and discard one. " * 32
    write("cards.csv", f"name,hp,text,image\nA,1,Short.,{'狼' * 90}.png\nB,2,{words},b.png\n")
    assert "Picture missing" in pages("cards.csv").text(0)


def test_a_deck_file_refuses_a_missing_picture_unless_it_says_otherwise():
    picture("wide.png")
    boxes = {"image": "$image"}, {"text": "$name", "colour": "white", "at": [5, 5], "size": [50, 9]}
    keys = {"cards": [{"name": "A", "image": "wdie.png"}], "template": template(*boxes)}
    assert run("build", deck(**keys)).status
    assert "missing" not in pages(deck(**keys, missing_pictures="blank")).text()


def test_init_keeps_the_titles_pictures_hidden():
    picture("wasp.png")
    run("init", "game", "--from", write("a.csv", "Name,Speed\nWasp,3\n"), "--hide", "image")
    assert colours("game/deck.yaml") == [None]


@pytest.mark.parametrize("folder", [".", "out"])
def test_a_builds_own_pictures_of_cards_are_no_art(folder):
    write("a.csv", "Name,Speed\nWasp,3\nHare,7\n")
    build("a.csv", "--pieces", "-o", folder)
    assert "title-pictures" not in build("a.csv").codes
