"""A picture that reaches the cut keeps its size, and its edge is carried on into the bleed."""

import json
import subprocess

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from support.reading import Pdf, Raster, difference, polygon
from support.running import DATA, build, deck, program, run, write

FAULTS = DATA / "faults"
BORDER, PAPER, DISC, OWN_BLEED = (20, 40, 140), (250, 220, 90), (200, 30, 30), (20, 140, 40)
PER_MM = 12


def art(name, width, height, bleed=0, round=False):
    """A 3 mm border, and a disc of 20 mm in the middle. Round art has nothing in its corners."""
    size = [int((side + 2 * bleed) * PER_MM) for side in (width, height)]
    picture = Image.new("RGBA", size, OWN_BLEED if bleed else (0, 0, 0, 0))
    draw = ImageDraw.Draw(picture)
    for inset, colour in ((bleed, BORDER), (bleed + 3, PAPER)):
        near = inset * PER_MM
        box = near, near, size[0] - near - 1, size[1] - near - 1
        (draw.ellipse if round else draw.rectangle)(box, colour)
    draw.circle((size[0] / 2, size[1] / 2), 10 * PER_MM, DISC)
    picture.save(name)


def look(*boxes, **keys):
    write("look.yaml", json.dumps({"kind": "template", "boxes": boxes, **keys}))


def printed(*options, page=0, **keys):
    result = build(deck([{"name": "A"}], template="look.yaml", **keys), "--one-per-page", *options)
    return Pdf("output/deck.pdf").raster(page, PER_MM), result


def near(raster, colour):
    return difference(raster.rgb, colour) < 40


def extent(raster, colour):
    rows, columns = np.nonzero(near(raster, colour))
    return (np.ptp(columns) + 1) / raster.per_mm, (np.ptp(rows) + 1) / raster.per_mm


def all_of(raster, area, colour):
    height, width, _ = raster.rgb.shape
    shown = area & shapely.box(0, 0, width / raster.per_mm, height / raster.per_mm)
    return (difference(raster.colours_within(shown), colour) < 40).all()


def rim(cut, bleed):
    """From well inside the border to the end of the bleed, but for a drawn cut line."""
    return (
        cut.buffer(bleed - 0.2)
        .difference(cut.buffer(0.5))
        .union(cut.buffer(-0.5).difference(cut.buffer(-2.6)))
    )


def sizes_of_the_ring(raster):
    """The fault's picture: the width of its disc, and of what lies inside its border."""
    row = raster.rgb[raster.rgb.shape[0] // 2].astype(int)
    disc = np.abs(row - row[len(row) // 2]).max(axis=1) < 40
    inside = np.flatnonzero(np.abs(row - row[1]).max(axis=1) > 40)
    middle = np.flatnonzero(disc[inside[0] + 5 : inside[-1] - 5])
    return (np.ptp(middle) + 1) / raster.per_mm, (np.ptp(inside) + 1) / raster.per_mm


@pytest.mark.parametrize("bleed", [0, 1.5, 3, 6])
def test_a_card_sized_picture_keeps_its_size_on_both_sides(bleed):
    face = str(FAULTS / "art-zoomed" / "face.png")
    look({"image": face})
    for page in (0, 1):
        raster, result = printed("--bleed", bleed, "--backs", "long-edge", page=page, back=face)
        assert sizes_of_the_ring(raster) == pytest.approx((50, 57), abs=0.2)
        assert not result.codes


def test_a_services_image_keeps_the_border():
    build(FAULTS / "art-zoomed" / "deck.yaml", "--service", "gamecrafter")
    with Image.open("output/deck-cards/001-front-ring.png") as picture:
        raster = Raster(picture, 300 / 25.4)
    # The service's card is 1% larger.
    assert sizes_of_the_ring(raster) == pytest.approx((50.5, 57.6), abs=0.3)


@pytest.mark.parametrize("reader", ["pdfium", "poppler"])
@pytest.mark.parametrize("name", ["face.png", "face.svg"])
def test_there_is_no_seam_at_the_cut(reader, name):
    art("face.png", 63, 88)
    write(
        "face.svg",
        '<svg viewBox="0 0 63 88"><path d="M0 0h63v88H0z" fill="#14288c"/>'
        '<path d="M3 3h57v82H3z" fill="#fadc5a"/></svg>',
    )
    look({"image": name})
    raster, _ = printed("--bleed", 3)
    if reader == "poppler":
        command = [program("pdftoppm"), "-r", "173", "-png", "-singlefile", "output/deck.pdf", "p"]
        subprocess.run(command, check=True)
        with Image.open("p.png") as picture:
            raster = Raster(picture, 173 / 25.4)
    across_the_cut = shapely.box(0.3, 0.3, 68.7, 93.7) - shapely.box(5.6, 5.6, 63.4, 88.4)
    assert np.ptp(raster.within(across_the_cut)) <= 2
    assert all_of(raster, across_the_cut, BORDER)


@pytest.mark.parametrize(
    ("size", "box"),
    [
        ((63, 88), {"turn": 180}),
        ((63, 88), {"fit": "contain"}),
        ((88, 63), {"turn": 90, "at": [-12.5, 12.5], "size": [88, 63]}),
    ],
)
def test_turned_and_whole_pictures_bleed_too(size, box):
    art("face.png", *size)
    look({"image": "face.png", **box})
    raster, result = printed("--bleed", 3)
    assert extent(raster, PAPER) == pytest.approx((57, 82), abs=0.2)
    assert all_of(raster, rim(shapely.box(3, 3, 66, 91), 3), BORDER)
    assert not result.codes


def test_a_picture_bleeds_only_where_it_reaches_the_edge():
    art("top.png", 63, 40)
    look({"image": "top.png", "size": [63, 40]})
    raster, _ = printed("--bleed", 3)
    assert extent(raster, PAPER) == pytest.approx((57, 34), abs=0.2)
    assert extent(raster, BORDER) == pytest.approx((69, 43), abs=0.2)


@pytest.mark.parametrize("turn", [0, 30])
def test_a_round_pictures_rim_is_carried_on_all_the_way_round(turn):
    art("coin.png", 40, 40, round=True)
    look({"image": "coin.png", "turn": turn}, size="40x40mm", outline="circle")
    raster, result = printed("--bleed", 3, size="40x40mm")
    assert extent(raster, PAPER) == pytest.approx((34, 34), abs=0.25)
    assert all_of(raster, rim(polygon(result.pages()[0][0]), 3), BORDER)


@pytest.mark.parametrize("bleed", [1, 3, 5])
@pytest.mark.parametrize("said_by", ["box", "deck", "overhang"])
def test_a_picture_that_brings_its_own_bleed(bleed, said_by):
    art("face.png", 63, 88, bleed=3)
    keys = {"box": {"has_bleed": "3mm"}, "overhang": {"at": [-3, -3], "size": [69, 94]}}
    look({"image": "face.png", **keys.get(said_by, {})})
    raster, result = printed("--bleed", bleed, **({"has_bleed": 3} if said_by == "deck" else {}))
    assert extent(raster, BORDER) == pytest.approx((63, 88), abs=0.2)
    assert extent(raster, OWN_BLEED) == pytest.approx((63 + 2 * bleed, 88 + 2 * bleed), abs=0.2)
    assert not result.codes


def with_bleed(name, pixels, trim):
    """The trim is all one colour, inside a bleed of another."""
    picture = Image.new("RGB", pixels, OWN_BLEED)
    picture.paste(
        Image.new("RGB", trim, PAPER), [(a - b) // 2 for a, b in zip(pixels, trim, strict=True)]
    )
    picture.save(name)


@pytest.mark.parametrize(
    ("pixels", "trim", "card"),
    [
        ((825, 1125), (750, 1050), (63, 88)),
        ((1125, 825), (1050, 750), (88, 63)),
        ((822, 1122), (750, 1050), (63, 88)),
        ((1632, 2220), (1488, 2076), (63, 88)),
        ((900, 1500), (825, 1425), (69.85, 120.65)),
        ((555, 816), (483, 744), (40.89, 62.99)),
    ],
)
def test_a_services_size_has_that_services_bleed(pixels, trim, card):
    with_bleed("face.png", pixels, trim)
    result = build(write("deck.csv", "image\nface.png\n"), "--one-per-page", "--bleed", 3)
    raster = Pdf("output/deck.pdf").raster(0, PER_MM)
    cut = polygon(result.pages()[0][0])
    assert np.ptp(cut.exterior.coords, axis=0) == pytest.approx(card, abs=0.02)
    assert all_of(raster, cut.buffer(-0.2), PAPER)
    assert all_of(raster, cut.buffer(2.8) - cut.buffer(0.5), OWN_BLEED)


def test_a_services_bleed_is_cut_off_a_picture_in_a_frame_too():
    with_bleed("face.png", (825, 1125), (760, 1060))
    build(write("deck.csv", "name,image,text\nWolf,face.png,Howls.\n"), "--one-per-page")
    raster = Pdf("output/deck.pdf").raster(0, PER_MM)
    assert near(raster, PAPER).any() and not near(raster, OWN_BLEED).any()


@pytest.mark.parametrize(
    ("pixels", "size", "keys", "is_cut_off"),
    [
        ((900, 900), "square", {}, True),
        ((750, 1125), "bridge", {}, True),
        ((825, 825), "square", {}, False),
        ((900, 1200), "poker", {}, False),
        ((825, 1125), "poker", {"has_bleed": 0}, False),
    ],
)
def test_a_common_shape_has_bleed_only_on_a_card_of_its_size(pixels, size, keys, is_cut_off):
    with_bleed("face.png", pixels, (pixels[0] - 70, pixels[1] - 70))
    look({"image": "face.png"})
    raster, _ = printed("--bleed", 0, size=size, **keys)
    assert near(raster, OWN_BLEED).any() != is_cut_off


def test_other_bleed_is_asked_about_once():
    art("face.png", 63, 88, bleed=3)
    table = write("deck.csv", "image,count\nface.png,1\nface.png,2\n")
    result = run("build", table, "--json")
    (asked,) = (each for each in result.json["problems"] if each["code"] == "has-bleed")
    assert result.status == 2 and len(asked["answers"]) == 2
    build(table, *asked["answers"][0]["options"].split(), "--one-per-page")
    raster = Pdf("output/deck.pdf").raster(0, PER_MM)
    assert extent(raster, BORDER) == pytest.approx((63, 88), abs=0.2)
    build(table, *asked["answers"][1]["options"].split())


def test_a_picture_of_the_cards_own_shape_lacks_the_decks_bleed():
    art("face.png", 63, 88)
    look({"image": "face.png"})
    raster, result = printed(has_bleed=3)
    assert extent(raster, DISC) == pytest.approx((20, 20), abs=0.2)
    assert result.codes == {"has-bleed"}


@pytest.mark.parametrize("width", [40, 34.64])
def test_art_for_a_hexagon_may_have_its_shape_or_the_cards(width):
    art("face.png", width, 40)
    look({"image": "face.png"}, size="40x40mm", outline="hexagon")
    raster, _ = printed("--bleed", 3, size="40x40mm")
    assert extent(raster, DISC) == pytest.approx((20, 20), abs=0.25)


def test_a_rounded_card_bleeds_round_its_corners():
    art("face.png", 63, 88)
    with Image.open("face.png") as picture:
        corners_off = Image.new("L", picture.size)
        ImageDraw.Draw(corners_off).rounded_rectangle((0, 0, *picture.size), 3 * PER_MM, 255)
        picture.putalpha(corners_off)
        picture.save("face.png")
    look({"image": "face.png"}, radius=3)
    raster, result = printed("--bleed", 3)
    cut = polygon(result.pages()[0][0])
    assert all_of(raster, cut.buffer(2.8) - cut.buffer(0.5), BORDER)


def test_a_note_says_how_much_is_cropped():
    look({"image": "$image", "at": [6, 18], "size": [51, 30]})
    result = build(deck(str(FAULTS / "art-cropped" / "places.csv"), template="look.yaml"))
    (note,) = (each for each in result.json["problems"] if each["code"] == "cropped")
    assert "41%" in note["message"]
    assert "fit: contain" in note["message"]


@pytest.mark.parametrize("where", ["tile", "hex", "back"])
def test_a_tiles_picture_keeps_its_size(where):
    art("face.png", 60, 69.28)
    hexes = [{"at": [0, 0], "terrain": "low"} | ({"image": "face.png"} if where == "hex" else {})]
    tile = {"name": "A", "hexes": hexes} | ({"image": "face.png"} if where == "tile" else {})
    keys = {"back": "face.png"} if where == "back" else {}
    rules = {"terrains": ["low"], "style": {"names": False, "labels": False}}
    write("set.yaml", json.dumps({"kind": "tiles", "rules": rules, "tiles": [tile], **keys}))
    build("set.yaml", "--one-per-page", "--hex-size", 60, "--bleed", 4, "--backs", "long-edge")
    raster = Pdf("output/set.pdf").raster(int(where == "back"), PER_MM)
    middle = Raster(raster.picture.crop((240, 300, 590, 640)), PER_MM)
    assert max(extent(middle, DISC)) == pytest.approx(20, abs=0.25)
    height = raster.grey.shape[0] / PER_MM
    # On the front, the bleed is the band's, so that the cut line shows against it.
    bleed = shapely.box(1, height / 2 - 5, 4, height / 2 + 5)
    assert all_of(raster, bleed, BORDER) == (where == "back")
