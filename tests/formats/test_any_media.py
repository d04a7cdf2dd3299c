"""No picture, font or SVG produces a traceback, whether it is damaged, cut short or merely odd."""

import io
import json
from functools import cache
from pathlib import Path

import numpy as np
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from support.fonts import collection, variable_font
from support.pictures import SRGB, linear_profile, png, saved, tiff
from support.reading import Pdf
from support.running import ROOT, deck, survives, write

JUNK = st.sampled_from([b"\0", b"\0\0", b"\xff\xff", b"\x7f\xff", b"\x80\0", b"\0" * 8]) | (
    st.binary(min_size=1, max_size=4)
)
PROFILES = [None, SRGB, linear_profile("GRAY"), linear_profile("RGB ")]
MODES = {
    "PNG": ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"],
    "JPEG": ["L", "RGB", "CMYK"],
    "WEBP": ["RGB", "RGBA"],
    "GIF": ["L", "P"],
    "BMP": ["1", "P", "RGB", "RGBA"],
    "TIFF": ["1", "L", "LA", "P", "PA", "RGB", "RGBA", "CMYK", "LAB", "YCbCr", "I", "F", "I;16"],
}
TIFF_TAGS = [256, 257, 258, 259, 262, 266, 273, 274, 277, 278, 281, 284, 317, 320, 338, 339, 341]
TIFF_TAGS += [700, 34665, 34675]  # XMP, EXIF and the colour profile


def damaged(data, whole):
    """The bytes with a few overwritten, mostly near the ends, where files describe themselves."""
    for _ in range(data.draw(st.integers(0, 3)) if whole else 0):
        last = len(whole) - 1
        near = data.draw(st.integers(0, min(last, 200)))
        at = data.draw(st.sampled_from([near, last - near]) | st.integers(0, last))
        junk = data.draw(JUNK)
        whole = whole[:at] + junk + whole[at + len(junk) :]
    cut = data.draw(st.integers(0, 7)) == 7
    return whole[: data.draw(st.integers(0, len(whole)))] if cut else whole


def prints(boxes, **keys):
    """Whatever is built can also be read and shown."""
    placed = [{"at": [0, 0], "size": [50, 30]} | box for box in boxes]
    write("look.yaml", json.dumps({"kind": "template", "boxes": placed}))
    if not survives("build", deck([{"name": "A"}], template="look.yaml", **keys)).status:
        Pdf("output/deck.pdf").raster(per_mm=0.5)


def any_picture(data):
    width, height = data.draw(st.sampled_from([(8, 8), (1, 1), (300, 1), (3, 40)]))
    noise = np.random.default_rng(data.draw(st.integers(0, 9))).bytes(width * height * 32)
    profile = data.draw(st.sampled_from(PROFILES))
    profile = profile and damaged(data, profile)
    kind = data.draw(st.sampled_from([*MODES, "own TIFF", "own PNG"]))
    if kind in MODES:
        picture = Image.frombytes(data.draw(st.sampled_from(MODES[kind])), (width, height), noise)
        exif = Image.Exif()
        exif.update({0x0112: data.draw(st.integers(0, 9)), 0x010F: "Maker", 0x011A: 72.0})
        extra = {} if kind == "TIFF" else {"exif": damaged(data, exif.tobytes())}
        return saved(picture, kind, icc_profile=profile, **extra)
    channels = data.draw(st.sampled_from([1, 1, 2, 3, 4]))
    types = ["u1", ">u2"] + (
        ["i1", "<u2", ">i2", "<u4", ">i4", "<f4", ">f4"] * (kind == "own TIFF")
    )
    values = np.frombuffer(noise, data.draw(st.sampled_from(types)), width * height * channels)
    pixels = values.reshape(height, width, channels)
    if kind == "own PNG":
        key = data.draw(st.lists(st.sampled_from([0, 9, 65535]), max_size=3))
        return png(pixels, key=key, profile=profile)
    tags = data.draw(st.dictionaries(st.sampled_from(TIFF_TAGS), st.integers(0, 9), max_size=2))
    photometric = data.draw(st.sampled_from([0, 1, 1, 2, 5, 8]))
    return tiff(pixels, photometric, deflate=data.draw(st.booleans()), tags=tags)


@settings(max_examples=120)
@given(st.data())
def test_any_picture(data):
    write("own.png", damaged(data, any_picture(data)))
    write("own.svg", svg('<image href="own.png" width="9" height="9"/>'))
    uses = [{"image": "own.png"}, {"icon": "own.png"}, {"image": "own.png", "fit": "contain"}]
    prints([data.draw(st.sampled_from([*uses, *uses, {"image": "own.svg"}]))])


@cache
def sound_fonts():
    """Small, so that damage is likely to strike a letter that is printed."""
    font = TTFont(ROOT / "fonts/Exo2_600SemiBold.ttf")
    cutter = subset.Subsetter()
    cutter.populate(text="AVé fi\u0301")
    cutter.subset(font)
    font.save("cut.ttf")
    variable = variable_font("variable.ttf", ("slnt", -9), [("Bold", {"wght": 700, "slnt": 0})])
    return [Path(each).read_bytes() for each in ("cut.ttf", variable)]


def with_damaged_table(data, font):
    """Its checksums are right, as those of a font that was made badly are."""
    reader = SFNTReader(io.BytesIO(font))
    tables = {tag: reader[tag] for tag in sorted(reader.tables)}
    tag = data.draw(st.sampled_from(list(tables)))
    tables[tag] = damaged(data, tables[tag])
    if data.draw(st.integers(0, 9)) == 9 or len(tables["head"]) < 12:
        del tables[tag]
    file = io.BytesIO()
    writer = SFNTWriter(file, len(tables), reader.sfntVersion)
    for tag, table in tables.items():
        writer[tag] = table
    writer.close()
    return file.getvalue()


@settings(max_examples=120)
@given(st.data())
def test_any_font(data):
    font = sound_fonts()[data.draw(st.integers(0, 1))]
    harm = data.draw(st.sampled_from(["table", "table", "table", "file", "collection"]))
    if harm == "collection":
        font = Path(collection("both.ttc", ["Regular", "Bold"])).read_bytes()
    write("own.ttf", with_damaged_table(data, font) if harm == "table" else damaged(data, font))
    box = {"text": "AVé fi\u0301 A", "font": "own"}
    prints([box, box | {"bold": True, "italic": True}], fonts={"own": "own.ttf"})


NUMBERS = st.sampled_from(
    ["0", "1", "5", "9", "-3", ".5", "1e-30", "1e9", "1e308", "1e999", "nan", "50%", "2em", "", "x"]
)
LISTS = st.lists(NUMBERS, max_size=7).map(" ".join)
PAINTS = st.sampled_from(
    ["red", "none", "#12", "#1238", "url(#a)", "url(", "currentColor", "inherit", "rgb(1e999,0,0)"]
)
STEPS = st.tuples(st.sampled_from("MmLHvCsQTAaZ"), LISTS).map("".join)
MOVES = st.sampled_from(["matrix", "scale", "rotate", "translate", "skewX"])
SIZES = (
    "x y width height r rx ry cx x2 stroke-width opacity fill-opacity stroke-miterlimit font-size"
)
ATTRIBUTES = {
    **dict.fromkeys(SIZES.split(), NUMBERS),
    **dict.fromkeys(["viewBox", "points", "stroke-dasharray", "preserveAspectRatio"], LISTS),
    **dict.fromkeys(["fill", "stroke", "color", "clip-path", "mask", "font-family"], PAINTS),
    "d": st.lists(STEPS, max_size=3).map(lambda steps: "M1 1" + "".join(steps)),
    "transform": st.builds("{}({})".format, MOVES, LISTS),
    "style": st.builds(
        "fill:{};stroke-width:{};background-color:{}".format, PAINTS, NUMBERS, PAINTS
    ),
    "href": st.sampled_from(["#a", "#b", "#", "own.svg", "data:,", "data:;base64,A", "%00"]),
    "id": st.sampled_from("ab"),
}
PARTS = {
    "path": {"d": "M1 1L8 1A3 3 0 0 1 5 8Z", "stroke": "red"},
    "rect": {"width": 5, "height": 5, "rx": 1},
    "circle": {"r": 4},
    "ellipse": {"rx": 4, "ry": 2},
    "line": {"x2": 9, "stroke": "red"},
    "polygon": {"points": "0 0 9 0 5 5"},
    "use": {"href": "#a"},
    **{name: {} for name in ("g", "svg", "symbol", "clipPath", "linearGradient", "text", "image")},
}
STYLES = st.sampled_from(["", "*{fill:blue}", "#a>{", "@import 'a';g:not(", "g:nth-child(2n){x:}"])


def svg(content, **attributes):
    usual = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": "0 0 9 9"}
    return element("svg", usual | attributes, content)


def element(name, attributes, content):
    listed = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f"<{name} {listed}>{content}</{name}>"


def odd_attributes(data, most):
    keys = data.draw(st.lists(st.sampled_from(list(ATTRIBUTES)), max_size=most))
    return {key: data.draw(ATTRIBUTES[key]) for key in keys}


def any_parts(data, depth):
    parts = ""
    for name in data.draw(st.lists(st.sampled_from(list(PARTS)), min_size=1, max_size=2)):
        inner = any_parts(data, depth - 1) if depth and not PARTS[name] else "A"
        parts += element(name, PARTS[name] | odd_attributes(data, 3), inner)
    return parts


@given(st.data())
def test_any_svg(data):
    content = f"<style>{data.draw(STYLES)}</style>{any_parts(data, 2)}"
    whole = svg(content, **odd_attributes(data, 2)).encode()
    write("own.svg", damaged(data, whole) if data.draw(st.integers(0, 5)) == 5 else whole)
    key = data.draw(st.sampled_from(["image", "icon"]))
    prints([{key: "own.svg", "at": [9, 9], "size": [9, 9]}])
