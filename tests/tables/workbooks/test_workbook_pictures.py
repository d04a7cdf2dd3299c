"""Pictures in a workbook's cells, or floating over them, are the cards' pictures."""

import shlex
from base64 import b64encode
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageColor

from printkit.model import limits
from printkit.tables.workbooks import read_workbook
from support.questions import options
from support.reading import Pdf, polygon
from support.running import DATA, build, run, write
from support.workbooks import (
    book_of,
    flat,
    flat_row,
    float_picture,
    parts_of,
    png,
    with_placed_pictures,
    with_wps_pictures,
    zipped,
)

BEASTS = {"Wolf": "red", "Bear": "lime", "Lynx": "blue"}
COLOURS = list(BEASTS.values())


def pictured(*args):
    """Each card's name, and which of the colours fill a good part of it."""
    (file,) = build(*args).json["files"]
    raster = Pdf(file["path"]).raster()
    found = {}
    for piece in file["pages"][0]["pieces"]:
        left, top, right, bottom = (int(each * raster.per_mm) for each in polygon(piece).bounds)
        pixels = raster.rgb[top:bottom, left:right].astype(int)
        near = {c: np.abs(pixels - ImageColor.getrgb(c)).max(axis=2) < 30 for c in COLOURS}
        found[piece["name"]] = " ".join(c for c in COLOURS if near[c].mean() > 0.03)
    return found


def beasts(heading="Picture", *above, height=45):
    rows = ([name, None, f"The {name} bites."] for name in BEASTS)
    book = book_of(*above, ["Name", heading, "Text"], *rows)
    for row in range(1, 7):
        book.active.row_dimensions[row].height = height
    return book


def floating(book, colours=COLOURS, columns=(1, 1, 1), first=1, **place):
    for row, (colour, column) in enumerate(zip(colours, columns, strict=True), first):
        float_picture(book.active, colour, column, row, **place)
    return zipped(parts_of(book))


def rows_of(name):
    (tab,) = read_workbook(Path(name).read_bytes(), name, ())
    return [row.cells for row in tab.rows]


@pytest.mark.parametrize("heading", ["Picture", "Looks like", None])
@pytest.mark.parametrize("place", [with_placed_pictures, with_wps_pictures])
def test_pictures_placed_in_cells(place, heading):
    book = beasts(heading)
    for n in range(3):
        book.active.cell(n + 2, 2, 9000 + n)
    assert pictured(zipped(place(book, COLOURS))) == BEASTS


@pytest.mark.parametrize(
    ("heading", "height", "place"),
    [
        ("Picture", 45, {}),
        ("Looks like", 45, {}),
        (None, 45, {}),
        ("Picture", 45, {"first": 0, "down": 50}),  # each starts in the row above
        ("Picture", 15, {"size": (600, 400)}),  # each covers all the rows below
        ("Picture", 15, {"size": (90, 60)}),
        (None, 45, {"columns": (4, 6, 5)}),
        (None, 45, {"columns": (0, 0, 0)}),  # over the names
    ],
)
def test_a_floating_picture_is_that_of_its_row(heading, height, place):
    assert pictured(floating(beasts(heading, height=height), **place)) == BEASTS


def test_a_card_with_no_picture_borrows_none():
    name = floating(beasts(), ["lime"], [1], first=2)
    assert pictured(name) == {"Wolf": "", "Bear": "lime", "Lynx": ""}


def test_with_no_header_the_first_row_has_its_picture():
    name = floating(book_of(*([each, f"The {each} bites."] for each in BEASTS)), first=0)
    assert pictured(name, "--header", "none") == BEASTS


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_pictures_as_libreoffice_saves_them(kind):
    assert pictured(DATA / "workbooks" / f"pictures.{kind}") == BEASTS


def frame(inside, y=0):
    size = f'svg:y="{y}pt" svg:width="20pt" svg:height="10pt"'
    return f'<draw:frame svg:x="0pt" {size} xmlns:xlink="xlink">{inside}</draw:frame>'


def inline(colour):
    data = b64encode(png(colour)).decode()
    return f"<draw:image><office:binary-data>{data}</office:binary-data></draw:image>"


@pytest.mark.parametrize("is_on_the_page", [False, True])
def test_pictures_in_a_flat_file(is_on_the_page):
    shapes = "".join(frame(inline(each), 15 * n) for n, each in enumerate(COLOURS, 1))
    rows = f"<table:shapes>{shapes}</table:shapes>" if is_on_the_page else ""
    rows += flat_row("Art", "Name")
    for name, colour in BEASTS.items():
        rows += flat_row("" if is_on_the_page else frame(inline(colour)), name)
    assert pictured(flat(rows)) == BEASTS


@pytest.mark.parametrize(
    ("column", "row", "size"),
    [(5, 0, (60, 40)), (1, 0, (60, 40)), (4, 1, (60, 40)), (5, 20, (60, 40))],
)
def test_a_logo_makes_no_row_or_column(column, row, size):
    book = beasts(None, ["Beasts of the wood"])
    plain = rows_of(zipped(parts_of(book)))
    assert rows_of(floating(book, ["red"], [column], row, size=size)) == plain


def test_a_large_picture_on_few_rows_is_its_cards_under_a_heading_and_otherwise_asks():
    bear = {"Wolf": "", "Bear": "lime", "Lynx": ""}
    assert pictured(floating(beasts("Looks like"), ["lime"], [1], 2, size=(600, 400))) == bear
    name = floating(beasts(None), ["lime"], [5], 2, size=(600, 400))
    leave, keep = map(shlex.split, options(name))
    assert pictured(name, *keep) == bear and not any(pictured(name, *leave).values())


def test_a_logo_placed_in_a_cell_makes_no_row_or_column():
    book = beasts("Picture", [None, None, None, 9000])
    assert rows_of(zipped(with_placed_pictures(book, ["red"])))[0] == ["Name", "Picture", "Text"]


def test_a_file_that_a_cell_names_is_used_before_its_preview():
    book = beasts()
    for row, colour in enumerate(COLOURS, 2):
        book.active.cell(row, 2, str(write(f"{colour}.png", png(colour))))
    assert pictured(floating(book, ["red"] * 3)) == BEASTS


@pytest.mark.parametrize("cache", ["off", "empty", "book.xlsx/unwritable"])
def test_a_changed_picture_is_noticed_whatever_the_cache(cache, monkeypatch):
    monkeypatch.setenv("PRINTKIT_CACHE", cache)
    assert pictured(floating(beasts())) == BEASTS
    assert pictured(floating(beasts(), ["red", "blue", "blue"]), "--changed") == {"Bear": "blue"}


def test_a_deck_file_in_another_folder_has_them_too():
    floating(beasts())
    assert pictured(write("decks/deck.yaml", "kind: cards\ncards: ../book.xlsx\n")) == BEASTS


@pytest.mark.parametrize("mode", ["", 'TargetMode="External"'])
def test_a_picture_that_names_a_file_on_disk_is_not_followed(mode):
    book = beasts()
    float_picture(book.active, "red", 1, 1)
    parts, name = parts_of(book), "xl/drawings/_rels/drawing1.xml.rels"
    outside = f'{write("mine.png", png("blue")).resolve()}" {mode}'.encode()
    parts[name] = parts[name].replace(b'/xl/media/image1.png"', outside)
    result = run("build", zipped(parts))
    assert result.status == 2 and "The picture at Cards!B2 can't be read" in result.err


def test_cards_do_not_print_without_the_pictures_of_an_xls_file():
    book = DATA / "workbooks" / "pictures.xls"
    result = run("build", book)
    assert result.status == 2 and "Cards!B3" in result.err and ".xlsx" in result.err
    assert build(book, "--hide", "Picture").names() == list(BEASTS)


def test_a_damaged_picture_is_an_error():
    book = beasts()
    float_picture(book.active, "red", 1, 1)
    result = run("build", zipped(parts_of(book) | {"xl/media/image1.png": b"<svg/>"}))
    assert result.status and "can't be read as a picture" in result.err


def test_pictures_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2_000_000)
    book = beasts()
    float_picture(book.active, "red", 1, 1)
    result = run("build", zipped(parts_of(book) | {"xl/media/image1.png": bytes(2_000_000)}))
    assert result.status == 2 and "over the limit" in result.err
