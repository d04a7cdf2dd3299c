"""A folder of finished pictures is a deck."""

from pathlib import Path

import pytest
from PIL import Image

from support.reading import Pdf, polygon
from support.running import build, run, write

RED, BLUE = (200, 30, 30), (20, 40, 140)


def picture(name, size=(126, 176), colour=RED, **options):
    """Its left third is blue."""
    Path(name).parent.mkdir(exist_ok=True)
    image = Image.new("RGB", size, colour)
    image.paste(BLUE, (0, 0, size[0] // 3, size[1]))
    image.save(name, **options)


def size_of(result):
    left, top, right, bottom = polygon(result.pages()[0][0]).bounds
    return sorted([right - left, bottom - top])


def colour_at(result, page, piece, across, down):
    left, top, right, bottom = polygon(result.pages()[page][piece]).bounds
    raster = Pdf(result.json["files"][0]["path"]).raster(page, per_mm=1)
    x, y = left + across * (right - left), top + down * (bottom - top)
    return pytest.approx(list(raster.colour(x, y)), abs=12)


def test_pictures_print_in_order_with_their_backs():
    for name in ("10.png", "2.PNG", " $a b.jpg", "Fall back.png", "wolf.png"):
        picture(f"v1.2/{name}")
    picture("v1.2/BACK.JPG", colour=(0, 160, 0))
    picture("v1.2/wolf-back.png", colour=(250, 220, 90))
    for litter in (".hidden.png", "._2.PNG", "Thumbs.db", "old/3.png"):
        write(f"v1.2/{litter}", "no picture")
    result = build("v1.2/", "--backs", "long-edge")
    assert Path(result.json["files"][0]["path"]).name == "v1.2.pdf"
    assert result.names()[:5] == ["2", "10", "$a b", "Fall back", "wolf"]
    assert size_of(result) == pytest.approx([63, 88], abs=0.05)
    assert list(RED) == colour_at(result, 0, 2, 0.5, 0.5)
    assert colour_at(result, 1, 0, 0.5, 0.5) == [0, 160, 0]
    assert colour_at(result, 1, 4, 0.5, 0.5) == [250, 220, 90]


@pytest.mark.parametrize(
    ("pixels", "dpi", "options", "size"),
    [
        ((400, 600), 254, [], [40, 60]),
        ((600, 825), 72, [], [44.45, 63.5]),
        ((690, 940), 254, ["--has-bleed", "3mm"], [63, 88]),
        ((100, 200), 72, ["--size", "60x30mm"], [30, 60]),
        ((100, 100), 72, ["--size", "20mm", "--shape", "round"], [20, 20]),
    ],
)
def test_true_size(pixels, dpi, options, size):
    picture("art/a.png", pixels, dpi=(dpi, dpi))
    assert size_of(build("art", *options)) == pytest.approx(size, abs=0.1)


def test_a_drawing_has_the_size_of_its_page():
    write("art/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="5cm" height="7cm"/>')
    assert size_of(build("art")) == pytest.approx([50, 70], abs=0.05)


@pytest.mark.parametrize(
    ("pixels", "dpi", "code"), [((100, 200), 72, "picture-size"), ((690, 940), 254, "has-bleed")]
)
def test_what_cannot_be_told_is_asked(pixels, dpi, code):
    picture("art/a.png", pixels, dpi=(dpi, dpi))
    result = run("build", "art", "--json")
    assert (result.status, result.codes) == (2, {code})
    assert result.json["problems"][0]["answers"]


def test_a_wide_picture_is_turned():
    picture("art/a.png")
    picture("art/b.png", (176, 126))
    result = build("art")
    corners = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]
    upright, turned = (
        [list(BLUE) == colour_at(result, 0, n, *at) for at in corners] for n in (0, 1)
    )
    assert sum(upright) == 2
    assert turned == upright[-1:] + upright[:-1]


def test_faults_name_their_pictures():
    Path("art").mkdir()
    assert "no pictures" in run("build", "art").err
    for name, size in {"a": (126, 176), "b": (126, 176), "c": (90, 90), "back": (50, 99)}.items():
        picture(f"art/{name}.png", size)
    said = run("build", "art").err
    assert '"c.png"' in said and '"back.png"' in said and '"a.png"' not in said
    write("art/d.png", "cut short")
    write("art/e.heic", "from a phone")
    said = run("build", "art").err
    assert '"d.png" can\'t be read' in said and '"e.heic"' in said
    assert not Path("output").exists()


def test_building_into_the_folder_and_reprinting(monkeypatch):
    picture("art/a.png")
    picture("art/b.png")
    monkeypatch.chdir("art")
    build(".", "-o", ".", "--format", "pdf", "--format", "png")
    assert {"art.pdf", "art-01.png"} <= {each.name for each in Path().iterdir()}
    picture("b.png", colour=(0, 0, 0))
    assert build(".", "-o", ".", "--changed").names() == ["b"]


def test_another_folder_of_that_name_keeps_the_pdf():
    picture("art/a.png")
    Path("other").mkdir()
    picture("other/art/z.png")
    build("art")
    assert run("build", "other/art").status == 2


@pytest.mark.parametrize("name", ["Payback", "Fall back"])
def test_a_card_whose_name_ends_in_back_may_have_a_back(name):
    picture(f"art/{name}.png")
    picture(f"art/{name}-back.png", colour=(250, 220, 90))
    result = build("art", "--backs", "long-edge")
    assert len(result.pages()[0]) == 1
    assert colour_at(result, 1, 0, 0.5, 0.5) == [250, 220, 90]


def test_no_size_is_offered_that_would_be_refused():
    picture("art/a.png", (96, 96))
    (problem,) = run("build", "art", "--json").json["problems"]
    assert run("check", "art", *problem["answers"][-1]["options"].split()).status == 0
