"""However a picture stores its colours, they print right, or a message says that they may not."""

import json

import numpy as np
import pytest
from PIL import Image, ImageOps

from support.pictures import SRGB, linear_profile, painted, png, saved, stripes, tiff
from support.reading import Pdf, polygon
from support.running import build, deck, run, write

GREY, RGB = linear_profile("GRAY"), linear_profile("RGB ")
RAMP = [0, 85, 170, 255]
LIT = [0, 156, 213, 255]  # the ramp, as amounts of light
GROUND = 0, 160, 0
INKS = [(255, 0, 0, 0), (0, 255, 0, 0), (0, 0, 0, 255), (0, 0, 0, 0)]
PRESS = [(0, 174, 239), (236, 0, 140), (35, 31, 32), 255]


def ramp(white, dtype, black=0):
    return stripes(np.linspace(black, white, 4), dtype)


def palette(**options):
    picture = painted("P", [0, 1, 2, 3])
    picture.putpalette(np.repeat(RAMP, 3).tolist())
    return saved(picture, "PNG", **options)


def unmarked_jpeg():
    """Its inks are not inverted, and it lacks Adobe's marker."""
    return saved(painted("CMYK", 255 - np.array(INKS)), "JPEG").replace(b"Adobe", b"Other")


def rgb(values, dtype="u1"):
    return stripes([[each] * 3 for each in values], dtype)


# Each file, the colours of its stripes on paper, and the level of the message about it, if any.
PICTURES = {
    "float": (tiff(ramp(1, "<f4")), RAMP, None),
    "float, big-endian": (tiff(ramp(1, ">f4")), RAMP, None),
    "float, big-endian, deflated": (tiff(ramp(1, ">f4"), deflate=True), RAMP, None),
    "float, white is 0": (tiff(ramp(1, "<f4"), 0), RAMP[::-1], None),
    "float to 255": (tiff(ramp(255, "<f4")), RAMP, "warning"),
    "float heights": (tiff(ramp(900, "<f4", -300)), RAMP, "warning"),
    "float with gaps": (tiff(stripes([0, 1 / 3, np.nan, 1], "<f4")), [0, 85, 255, 255], "warning"),
    "12": (tiff(ramp(4095, "<u2"), bits=12), RAMP, None),
    "12 within 16": (tiff(ramp(4095, "<u2")), RAMP, "warning"),
    "12 within 16, stated": (tiff(ramp(4095, "<u2"), tags={281: 4095}), RAMP, None),
    "12 within a PNG's 16": (png(ramp(4095, "u2")), RAMP, "warning"),
    "16": (tiff(ramp(65535, ">u2")), RAMP, None),
    "16, dark": (png(ramp(15 * 257, "u2")), [0, 5, 10, 15], None),
    "16, white is 0": (tiff(ramp(65535, "<u2"), 0), RAMP[::-1], None),
    "16, signed": (tiff(ramp(32767, "<i2")), RAMP, None),
    "16, signed, deflated": (tiff(ramp(32767, ">i2"), deflate=True), RAMP, None),
    "16, below 0": (tiff(ramp(32767, "<i2", -32768)), RAMP, "warning"),
    "8, below 0": (tiff(ramp(127, "i1", -128)), RAMP, "warning"),
    "32": (tiff(ramp(2**32 - 1, "<u4")), RAMP, None),
    "32, signed, deflated": (tiff(ramp(2**31 - 1, ">i4"), deflate=True), RAMP, None),
    "8 within 32": (tiff(ramp(255, "<i4")), RAMP, "warning"),
    "16 within 32": (tiff(ramp(65535, "<i4")), RAMP, "warning"),
    "16, keyed": (png(stripes([0, 1, 43690, 65535], "u2"), key=[1]), [0, GROUND, 170, 255], None),
    "2, keyed": (png(ramp(3, "u1"), bits=2, key=[1], profile=GREY), [0, GROUND, 213, 255], None),
    "1, keyed": (png(stripes([0, 1, 0, 1]), bits=1, key=[1]), [0, GROUND, 0, GROUND], None),
    "RGB 16, keyed": (
        png(rgb([0, 1, 43690, 65535], "u2"), key=[1] * 3, profile=SRGB),
        [0, GROUND, 170, 255],
        None,
    ),
    "RGB, keyed, profile": (png(rgb(RAMP), key=[85] * 3, profile=RGB), [0, GROUND, 213, 255], None),
    "grey, profile": (png(stripes(RAMP), profile=GREY), LIT, None),
    "grey, RGB profile": (png(stripes(RAMP), profile=RGB), LIT, None),
    "grey JPEG, profile": (saved(painted("L", RAMP), "JPEG", icc_profile=GREY), LIT, None),
    "grey 16, profile": (
        png(stripes([100, 21845, 43690, 65535], "u2"), profile=GREY),
        [5, *LIT[1:]],
        None,
    ),
    "grey and alpha, profile": (
        png(stripes([(0, 0), (85, 255), (170, 255), (255, 255)]), profile=GREY),
        [GROUND, *LIT[1:]],
        None,
    ),
    "palette, profile": (palette(icc_profile=RGB, transparency=0), [GROUND, *LIT[1:]], None),
    "damaged EXIF": (saved(painted("L", RAMP), "PNG", exif=b"II*\0\1"), RAMP, "warning"),
    "damaged profile": (png(rgb(RAMP), profile=RGB[:99]), RAMP, "warning"),
    "Lab": (
        tiff(
            stripes([(0, 0, 0), (138, 81, 70), (128, 0, 0), (155, -24, -32)], "i2").astype("u1"), 8
        ),
        [0, (255, 0, 0), 119, (14, 160, 203)],
        None,
    ),
    "CMYK TIFF": (tiff(stripes(INKS), 5), PRESS, "note"),
    "CMYK JPEG": (saved(painted("CMYK", INKS), "JPEG"), PRESS, "note"),
    "CMYK JPEG, not Adobe's": (unmarked_jpeg(), PRESS, "warning"),
    "CMYK, RGB profile": (saved(painted("CMYK", INKS), "JPEG", icc_profile=RGB), PRESS, "warning"),
}
LINKING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<image href="own.png" width="9" height="9"/></svg>"""


def card(data, key="image", name="own.png"):
    write("own.png", data)
    write("own.svg", LINKING)
    place = {"at": [10, 10], "size": [12, 12]}
    boxes = [{"shape": "rectangle", "fill": "#00a000"} | place, {key: name} | place]
    write("look.yaml", json.dumps({"kind": "template", "boxes": boxes}))
    return deck([{"name": "A"}], template="look.yaml")


def assert_stripes(result, colours, left, y, width):
    raster = Pdf(result.json["files"][0]["path"]).raster()
    for index, colour in enumerate(colours):
        seen = raster.colour(left + (index + 0.5) * width / len(colours), y)
        assert seen == pytest.approx(
            np.broadcast_to(colour, 3), abs=3 if np.ndim(colour) == 0 else 9
        )


def assert_card(result, colours):
    left, top, _, _ = polygon(result.pages()[0][0]).bounds
    assert_stripes(result, colours, left + 10, top + 16, 12)


def assert_told(result, level):
    told = [each for each in result.json["problems"] if each["code"] == "doubtful-picture"]
    assert {each["level"] for each in told} - {"note" if level == "warning" else ""} == {level} - {
        None
    }
    assert all("own." in each["message"] for each in told)


@pytest.mark.parametrize("kind", PICTURES)
def test_on_a_card(kind):
    data, colours, level = PICTURES[kind]
    result = build(card(data))
    assert_card(result, colours)
    assert_told(result, level)


SOME = ["12 within 16", "16, keyed", "RGB, keyed, profile", "grey JPEG, profile", "CMYK JPEG"]


@pytest.mark.parametrize("kind", SOME)
@pytest.mark.parametrize(("key", "name"), [("icon", "own.png"), ("image", "own.svg")])
def test_as_an_icon_and_within_an_svg(kind, key, name):
    data, colours, level = PICTURES[kind]
    result = build(card(data, key, name))
    assert_card(result, colours)
    assert_told(result, level)


def test_on_a_tile():
    write("own.tif", tiff(stripes([1365], "<u2")))
    tile = {"name": "A", "image": "own.tif", "hexes": [{"at": [0, 0], "terrain": "low"}]}
    result = build(write("set.yaml", json.dumps({"kind": "tiles", "tiles": [tile]})))
    area = polygon(result.pages()[0][0])
    assert np.median(Pdf("output/set.pdf").raster().within(area)) == pytest.approx(85, abs=2)
    assert_told(result, "warning")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
def test_a_converted_picture_is_still_turned_the_right_way_up(kind):
    exif = Image.Exif()
    exif[0x0112] = 3  # upside down
    data = saved(painted("L", RAMP), kind, icc_profile=GREY, exif=exif)
    assert_card(build(card(data)), LIT[::-1])


@pytest.mark.parametrize("held", range(2, 9))
def test_each_way_of_holding_the_camera_is_undone(held):
    picture = Image.fromarray(np.array([[0, 85], [170, 255]], "u1").repeat(48, 0).repeat(48, 1))
    picture.getexif()[0x0112] = held
    top = np.asarray(ImageOps.exif_transpose(picture))[0, [0, -1]]
    result = build(card(saved(picture, "JPEG", exif=picture.getexif())))
    left, y, _, _ = polygon(result.pages()[0][0]).bounds
    assert_stripes(result, top, left + 10, y + 13, 12)


@pytest.mark.parametrize(
    "data",
    [
        tiff(ramp(1, "<f8")),
        tiff(rgb([0, 1], "<f4"), 2),
        tiff(rgb([0, 9], "<u2"), 2, tags={284: 2}),
        tiff(stripes(RAMP), tags={700: 1}),
    ],
    ids=["64-bit float", "float RGB", "16-bit planes", "a number as XMP"],
)
def test_what_cant_be_decoded_is_refused(data):
    result = run("build", card(data), "--json")
    assert result.status and "bad-image" in result.codes
