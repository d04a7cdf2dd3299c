"""A faulty font prints legibly and says so, and one that forbids embedding is never embedded."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont

from printkit.scene.fonts import families
from printkit.scene.fonts.font import Font
from support.fonts import GAP, WIDTHS, static_font, variable_font
from support.reading import Pdf
from support.running import ROOT, build, deck, write

EM = 10  # in mm
BLOCK = WIDTHS["Regular"]


def changed(change, source=None, path="own.ttf"):
    font = TTFont(source or static_font(path), recalcBBoxes=False)
    change(font)
    font.save(path)
    return path


def setting(table, **values):
    return lambda font: vars(font[table]).update(values)


def advances(**widths):
    return lambda font: font["hmtx"].metrics.update({k: (v, 0) for k, v in widths.items()})


def mapping(letters):
    def change(font):
        for table in font["cmap"].tables:
            table.cmap = {ord(letter): glyph for letter, glyph in letters.items()}

    return change


def printed(text, font, *options):
    box = {"text": text, "font": "own", "font_size": f"{EM}mm", "at": [5, 5], "size": [52, 30]}
    write("look.yaml", json.dumps({"kind": "template", "boxes": [box | {"valign": "top"}]}))
    cards = deck([{"name": "A"}], template="look.yaml", fonts={"own": font})
    return build(cards, "--one-per-page", *options)


def ink():
    """Where the text's box has ink, at 100 pixels to the em."""
    return Pdf("output/deck.pdf").raster(per_mm=10).grey[40:350, 40:580] < 128


def runs():
    """The widths of the letters and of the gaps between them, in thousandths of an em."""
    return np.diff(np.flatnonzero(np.diff(ink().any(axis=0)))) * 10


def levels(result, code):
    return [each["level"] for each in result.json["problems"] if each["code"] == code]


@pytest.mark.parametrize("change", [mapping({"A": "A"}), advances(space=0), advances(space=30_000)])
@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_words_are_parted_by_a_gap_whatever_the_fonts_space(change, space):
    def with_crossed_box(font):
        font["glyf"][".notdef"] = font["glyf"]["A"]
        change(font)

    printed(f"A{space}A", changed(with_crossed_box))
    assert runs() == pytest.approx([BLOCK, GAP + 200, BLOCK], abs=15)
    assert "A A" in Pdf("output/deck.pdf").text()


def flattened(font):
    font["glyf"]["A"].coordinates.scale((1, 0))


def far_away(font):
    font["glyf"]["A"].coordinates.translate((0, 9000))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (advances(A=0, space=0), "faulty-font"),
        (advances(A=100), "faulty-font"),
        (advances(A=30_000), "faulty-font"),
        (setting("head", unitsPerEm=16), "faulty-font"),
        (setting("head", unitsPerEm=16_000), "faulty-font"),
        (far_away, "faulty-font"),
        (flattened, "fallback-font"),
        (mapping({"A": "space", " ": "space"}), "fallback-font"),
    ],
)
def test_letters_that_would_misprint_come_from_another_font(change, code):
    printed("AA A", str(ROOT / "fonts/SourceSans3_400Regular.ttf"))
    expected = runs()
    assert printed("AA A", changed(change)).codes == {code}
    assert runs()[::2] == pytest.approx(expected[::2], abs=15)
    assert 150 < runs()[1] < 600


def test_one_letter_with_no_advance_is_named_and_the_rest_keep_their_font():
    result = printed("Moon", changed(advances(o=0), ROOT / "fonts/Exo2_600SemiBold.ttf"))
    (problem,) = result.json["problems"]
    assert problem["level"] == "warning" and "small letter o" in problem["message"]
    assert len(runs()) == 7
    assert any("Exo2" in font["/BaseFont"] for font in Pdf("output/deck.pdf").fonts())


def test_an_accent_may_have_no_advance():
    assert not printed("q\u0301", str(ROOT / "fonts/Alegreya_500Medium.ttf")).codes


@pytest.mark.parametrize(
    "change",
    [
        setting("name", names=[]),
        lambda font: font.__delitem__("name"),
        lambda font: font.__delitem__("OS/2"),
        lambda font: font.__delitem__("post"),
        setting("head", unitsPerEm=0),
        setting("head", unitsPerEm=5),
        *(setting("OS/2", sCapHeight=height) for height in (0, -700, 20, 30_000)),
    ],
)
def test_a_font_with_missing_or_absurd_figures_prints_like_a_sound_one(change):
    printed("AA", static_font("sound.ttf"))
    expected = np.argwhere(ink())
    assert not printed("AA", changed(change)).codes
    seen = np.argwhere(ink())
    assert [*seen.min(0), *seen.max(0)] == pytest.approx(
        [*expected.min(0), *expected.max(0)], abs=1
    )
    assert "AA" in Pdf("output/deck.pdf").text()


@pytest.mark.parametrize("letter", ["B", "é"])
def test_a_letter_whose_glyph_is_not_there_spoils_no_other(letter):
    printed(f"AA {letter}", changed(mapping({"A": "A", letter: "glyph00099"})))
    assert runs()[:3] == pytest.approx([BLOCK, GAP, BLOCK], abs=15)


def embedded():
    return any("Slab" in font["/BaseFont"] for font in Pdf("output/deck.pdf").fonts())


@pytest.mark.parametrize("make", [static_font, variable_font])
@pytest.mark.parametrize(
    ("flags", "told"),
    [(2, ["warning"]), (0x204, ["warning"]), (0x108, ["note"]), (0, []), (4, []), (8, []), (6, [])],
)
def test_a_font_is_embedded_only_if_it_allows_that(make, flags, told):
    font = changed(setting("OS/2", fsType=flags), make("source.ttf"))
    assert levels(printed("AA", font), "font-licence") == told
    assert embedded() == (not told)
    assert runs() == pytest.approx([BLOCK, GAP, BLOCK], abs=15)
    assert "AA" in Pdf("output/deck.pdf").text()


def test_an_svg_holds_no_font_and_gets_the_same_warning():
    result = printed("AA", changed(setting("OS/2", fsType=2)), "--format", "svg")
    assert levels(result, "font-licence") == ["warning"]
    assert "font" not in Path(result.json["files"][0]["path"]).read_text()


@pytest.fixture
def mac_fonts(monkeypatch):
    """A folder such as macOS downloads fonts into. The usual folders on Linux are hidden."""
    monkeypatch.setattr(families, "_MAC_ASSETS", Path.cwd())
    for variable in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(variable, str(Path.cwd()))
    caches = families._installed, families.installed_fonts
    for each in caches:
        each.cache_clear()
    yield "com_apple_MobileAsset_Font7/3f1.asset/AssetData"
    for each in caches:
        each.cache_clear()


def test_a_font_that_macos_downloaded_is_found(mac_fonts):
    static_font(f"{mac_fonts}/Slab.ttf")
    assert not printed("AA", "Slab").codes
    assert embedded()


@pytest.mark.parametrize("has_choice", [True, False])
def test_an_installed_font_that_forbids_embedding_is_the_last_resort(mac_fonts, has_choice):
    def rare(style, flags):
        path = static_font(f"{mac_fonts}/{style}.ttf", style)
        changed(setting("OS/2", fsType=flags), changed(mapping({"\ua500": "A"}), path, path), path)

    rare("Regular", 2)
    if has_choice:
        rare("Light", 0)
    result = printed("\ua500", str(ROOT / "fonts/Exo2_600SemiBold.ttf"))
    assert levels(result, "font-licence") == ([] if has_choice else ["warning"])
    assert runs() == pytest.approx([WIDTHS["Light"] if has_choice else BLOCK], abs=15)
    assert embedded() == has_choice


def test_the_bundled_fonts_plain_letters_are_as_sound_as_they_are_taken_to_be():
    letters = list(map(chr, range(ord("!"), ord("~") + 1)))
    for file in (ROOT / "fonts").glob("*.ttf"):
        trusted, examined = Font(file), Font(Path(shutil.copy(file, "copy.ttf")).resolve())
        assert trusted.is_bundled and not examined.is_bundled
        unlike = [each for each in letters if trusted.prints(each) != examined.prints(each)]
        assert unlike == [], file.name
