"""SVG pictures print as a browser shows them, and read nothing that they shouldn't."""

import base64
import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from printkit.art.pictures.loading import Pictures
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.problems import Failure, Log, Place
from support.reading import Pdf, difference
from support.running import DATA, build, deck, run, write

CRIMSON = (220, 20, 60)


def svg(content, name="a.svg", before=""):
    keys = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return write(name, f'{before}<svg {keys} viewBox="0 0 10 10">{content}</svg>')


def image(link):
    return f'<image width="10" height="10" x:href="{link}"/>'


def as_data(path):
    return f"data:image/svg+xml;base64,{base64.b64encode(path.read_bytes()).decode()}"


def showing(name):
    box = {"image": str(name), "at": [5, 5], "size": [40, 40]}
    write("look.yaml", json.dumps({"kind": "template", "boxes": [box]}))
    return deck([{"name": "A"}], template="look.yaml"), "--one-per-page", "--bleed", 0


def printed():
    return Pdf("output/deck.pdf").raster(0, 10).rgb[50:450, 50:450].astype(int)


def share(rgb, colour):
    return np.mean(difference(rgb, colour) < 30)


def test_the_kite_prints():
    build(DATA / "faults" / "svg" / "toys.csv")
    assert share(Pdf("output/toys.pdf").raster().rgb, CRIMSON) > 0.002


def test_drawing_programs_files_print_as_chromium_shows_them(browser):
    with browser.new_page(viewport={"width": 400, "height": 400}) as page:
        for file in sorted((DATA / "svg").iterdir()):
            page.set_content(f'<body style="margin:0"><img width=400 src="{as_data(file)}">')
            shown = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
            build(*showing(file))
            assert np.mean(difference(printed(), shown) > 60) < 0.01, file.name
            has_pixels = bool(Pdf("output/deck.pdf").structure.pages[0].images)
            assert has_pixels == (file.stem == "effects"), file.name


def test_the_ink_saver_leaves_a_flat_drawings_outlines():
    build(*showing(DATA / "faults" / "svg" / "kite.svg"), "--ink-saver")
    assert 0.005 < 1 - share(printed(), (255, 255, 255)) < 0.05


def test_the_ink_saver_outlines_a_drawing_that_fills_the_card():
    svg('<rect width="10" height="10" fill="crimson"/>')
    write("look.yaml", "kind: template\nboxes: [{image: a.svg}]")
    for options, inked in (((), True), (("--ink-saver",), False)):
        build(deck([{"name": "A"}], template="look.yaml"), "--one-per-page", *options)
        assert (share(printed(), CRIMSON) > 0.9) == inked


def test_a_bundled_font_stands_in_for_a_missing_one():
    svg('<text y="8" font-size="9" font-family="Nowhere Grotesk" fill="crimson">W</text>')
    assert "Nowhere Grotesk" in build(*showing("a.svg")).out
    assert share(printed(), CRIMSON) > 0.05


@pytest.mark.parametrize("link", ["../red%20one.bmp", "inner.svg", "file:///C:/moved/inner.svg"])
def test_a_linked_picture_prints(link):
    Image.new("RGB", (8, 8), CRIMSON).save("red one.bmp")
    svg(image("../red one.bmp"), "art/inner.svg")
    build(*showing(svg(image(link), "art/a.svg")))
    assert share(printed(), CRIMSON) > 0.95


@pytest.mark.parametrize("way", ["relative", "absolute", "url", "link", "file", "data", "filter"])
def test_no_picture_outside_the_folder_is_read(way):
    secret = Path("secret.png").resolve()
    Image.new("RGB", (8, 8), CRIMSON).save(secret)
    inner = svg(image(secret), "game/inner.svg")
    Path("game/link.png").symlink_to(secret)
    content = {
        "relative": image("../secret.png"),
        "absolute": image(secret),
        "url": image(secret.as_uri()),
        "link": image("link.png"),
        "file": image("inner.svg"),
        "data": image(as_data(inner)),
        "filter": f'<filter id="f"><feImage href="{secret}"/></filter>',
    }
    svg(content[way], "game/a.svg")
    pictures = Pictures(Access(Path("game").resolve()), Log())
    with pytest.raises(Failure, match="only what is inside its folder"):
        pictures.open(Asset("a.svg", Place("game/deck.yaml")), "A", Place())


DOUBLING = "".join(
    f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30)
)
HUGE_PATTERN = (
    '<pattern id="p" width="9000" height="9000" patternUnits="userSpaceOnUse">'
    '<rect width="5" height="5"/></pattern><rect width="10" height="10" fill="url(#p)"/>'
)


@pytest.mark.parametrize(
    ("content", "before", "said"),
    [
        (image("https://pictures.invalid/a.png"), "", "fetches nothing"),
        (image("//pictures.invalid/a.png"), "", "fetches nothing"),
        ('<use href="other.svg#a"/>', "", "outside itself"),
        ("<style>g{fill:u\\72l(other.svg#a)}</style><g/>", "", "outside itself"),
        (image("a.svg"), "", "holds itself"),
        (image("data:image/png;base64,AAAA"), "", "holds a picture that can't be read"),
        ('<g id="a"><use href="#a"/></g>', "", "uses itself"),
        (f'<g id="g0"/>{DOUBLING}', "", "over the limit"),
        ("<g>" * 500 + "</g>" * 500, "", "over the limit"),
        ("<style>a g g g g g g g g{fill:red}</style>" + "<g>" * 90 + "</g>" * 90, "", "intricate"),
        ("&b;", '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>', "entity"),
        ("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "look.yaml">]>', "entity"),
        (image("data:image/svg+xml,%3Csvg width='1e99'/%3E"), "", "zero or huge"),
        (HUGE_PATTERN, "", "faulty or huge"),
        ("<g>", "", "mismatched tag, on line 1"),
        ("<flowRoot><flowPara>Wolf</flowPara></flowRoot>", "", "Convert to Text"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_svg_is_refused_with_its_reason(content, before, said):
    result = run("build", *showing(svg(content, before=before)))
    assert result.status == 1
    assert said in result.err
    assert '"a.svg"' in result.err


def test_a_drawing_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr("printkit.model.limits.SVG_SECONDS", 0.3)
    noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="9999"/></filter>'
    result = run("build", *showing(svg(f'{noise}<rect width="9" height="9" filter="url(#f)"/>')))
    assert "seconds to draw" in result.err


@pytest.mark.parametrize("use", ["tile", "terrain", "badge", "back"])
def test_an_svg_on_a_tile(use):
    svg('<circle cx="5" cy="5" r="5" fill="crimson"/>')
    rules = {
        "terrains": {"moor": {"image": "a.svg"} if use == "terrain" else {"look": "blank"}},
        "properties": {"berry": {"type": "flag", "icon": "a.svg"}},
    }
    hexes = [{"at": [0, 0], "terrain": "moor", "berry": use == "badge"}]
    tile = {"name": "A", "hexes": hexes} | ({"image": "a.svg"} if use == "tile" else {})
    keys = {"kind": "tiles", "rules": rules, "tiles": [tile], "back": "a.svg"}
    build(write("set.yaml", json.dumps(keys)), "--one-per-page", "--backs", "long-edge")
    assert share(Pdf("output/set.pdf").raster(int(use == "back")).rgb, CRIMSON) > 0.003
