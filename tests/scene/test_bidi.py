"""Hebrew and Arabic on cards, measured in the PDF."""
# ruff: noqa: RUF001

import subprocess
import sys
import unicodedata
from itertools import permutations
from pathlib import Path

import pytest

from printkit.model.colours import INK
from printkit.model.markup import BOLD, Span
from printkit.scene.fonts import typefaces
from printkit.scene.fonts.scripts import font_to_install
from printkit.scene.text import Passage
from support.reading import Pdf, polygon
from support.running import build, deck, run, write

RLM, RLO, RLI, LRI, PDI = "\u200f", "\u202e", "\u2067", "\u2066", "\u2069"
LEFT, RIGHT = 6, 56  # the box's sides, in mm from the card's left


def lines_of(text, keys="text: $text", **cells):
    """Each line's letters from left to right, as (letter, left, right) on the card."""
    write("box.yaml", f"kind: template\nboxes: [{{{keys}, at: [6, 10], size: [50, 60]}}]")
    ((card,),) = build(deck([{"name": "A", "text": text, **cells}], template="box.yaml")).pages()
    outline = polygon(card)
    x = outline.bounds[0]
    letters = [each for each in Pdf("output/deck.pdf").letters() if outline.covers(each.box)]
    lines, last = [], -9
    for each in sorted(letters, key=lambda each: each.box.centroid.y):
        if each.box.centroid.y > last + 2:
            lines.append([])
        last = each.box.centroid.y
        lines[-1].append((each.text, each.box.bounds[0] - x, each.box.bounds[2] - x))
    return [sorted(line, key=lambda each: each[1] + each[2]) for line in lines]


def seen(line):
    return "".join(letter for letter, _, _ in line)


def hebrew(text):
    """Unicode's examples write right-to-left letters as capitals."""
    return "".join(chr(0x5D0 + ord(c) - ord("A")) if "A" <= c <= "Z" else c for c in text)


# The first three are from Unicode's annex 9, on reordering lines.
@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("car means CAR.", "car means RAC."),
        (f"{RLI}car MEANS CAR.{PDI}", ".RAC SNAEM car"),
        (f"he said “{RLI}car MEANS CAR{PDI}.”", "he said “RAC SNAEM car.”"),
        ("PAW 12 OR 3.5 AT port royal!", "!port royal TA 3.5 RO 12 WAP"),
        ("AB **CD** EF 25%", "25% FE DC BA"),
        (f"{RLM}go HOME", "EMOH go"),
        (f"x {RLI}AB{PDI}{RLI}CD{PDI}", "x BADC"),
        (f"AB {LRI}+2{PDI} CD +3", "3+ DC +2 BA"),
    ],
)
def test_letters_stand_in_unicodes_order(typed, shown):
    (line,) = lines_of(hebrew(typed))
    assert seen(line) == hebrew(shown).replace(" ", "")


def test_lines_break_in_the_order_typed_and_hang_from_the_right():
    first, second = lines_of(hebrew("1. " + "ABCD " * 5 + "EEEEEEEEEE HHH"))
    assert seen(first).endswith(hebrew("DCBA.1")) and seen(second).startswith(hebrew("HHH"))
    assert first[-1][2] == pytest.approx(RIGHT, abs=0.5)
    assert second[-1][2] == pytest.approx(first[-3][2], abs=0.3)


@pytest.mark.parametrize(
    ("align", "sides"),
    [("", "RRL"), ("start", "RRL"), ("end", "LLR"), ("left", "LLL"), ("right", "RRR")],
)
def test_each_paragraph_aligns_by_its_own_direction(align, sides):
    lines = lines_of("שלום\n12\npeace", "text: $text" + (align and f", align: {align}"))
    found = ["L" * (line[0][1] < LEFT + 1) + "R" * (line[-1][2] > RIGHT - 1) for line in lines]
    assert "".join(found) == sides


def test_an_icon_takes_its_place_after_its_number():
    ((last, number, first),) = lines_of("א 2{gold} ב")
    assert seen([last, number, first]) == "ב2א"
    assert number[1] - last[2] > 4 > first[1] - number[2]


def test_a_cells_marks_end_with_the_cell():
    (line,) = lines_of(f"{RLO}abc", "text: $text $more", more="def")
    assert seen(line) == "cbadef"


def test_text_is_found_as_typed():
    texts = ["ספינה (גדולה) אחת", "בְּרֵאשִׁית בָּרָא", "لا سلام عليكم", "می\u200cخواهم", "ٹھیک ہے"]
    build(deck([{"name": "A", "text": text} for text in texts]))
    found = unicodedata.normalize("NFC", Pdf("output/deck.pdf").text())  # which orders the vowels
    assert [text for text in texts if text not in found] == []


@pytest.mark.parametrize("headings", ["שם,כמות", "الاسم,الكمية"])
def test_a_heading_in_either_script_gives_the_copies(headings):
    assert len(build(write("deck.csv", f"{headings}\nאביר,3\n")).pages()[0]) == 3


def test_a_title_does_not_reorder_the_footer():
    build(write("משחק 2.csv", "name\nA\n"), "--backs", "fold")
    letters = Pdf("output/משחק 2.pdf").letters()
    title = max((each for each in letters if each.text == "מ"), key=lambda each: each.box.bounds[3])
    line = [each for each in letters if abs(each.box.centroid.y - title.box.centroid.y) < 1]
    line.sort(key=lambda each: each.box.centroid.x)
    assert "".join(each.text for each in line).startswith("2קחשמ·fold")


def test_arabic_glyphs_are_stored_once():
    def size(words):
        build(deck([{"name": "A", "text": " ".join(words)}]))
        return Path("output/deck.pdf").stat().st_size

    words = ["".join(letters) for letters in permutations("سلمعه", 3)]
    assert size(words) < size(words[:10]) + 25_000


def glyphs(text):
    items = Passage(text, typefaces.typeface("sans")).set((0, 0, 90, 20), 10, INK)
    return [(word.font, each[0]) for item in items for word in item.words for each in word.glyphs]


def test_arabic_is_joined_on_the_page():
    def blots(text):
        """How many stretches of ink lie side by side."""
        lines_of(text, "text: $text, font_size: 40")
        pdf = Pdf("output/deck.pdf")
        boxes = [each.box.bounds for each in pdf.letters() if each.text in text]
        sides = list(zip(*boxes, strict=True))
        raster = pdf.raster(0, 8)
        left, top, right, bottom = (
            round(side * raster.per_mm)
            for side in (min(sides[0]), min(sides[1]), max(sides[2]), max(sides[3]))
        )
        inked = (raster.grey[top:bottom, left:right] < 128).any(axis=0).tolist()
        return sum(now and not was for was, now in zip([False, *inked], inked, strict=False))

    assert blots("سلم") == blots("س**لم**") == 1
    assert blots("س\u200cل\u200cم") == 3


def test_lam_and_alef_make_their_ligature():
    assert set(glyphs("لا")).isdisjoint(glyphs("لم") + glyphs("ما") + glyphs("ل ا"))


def test_a_letter_keeps_its_form_across_a_change_of_style():
    assert glyphs([Span("س"), Span("ل", BOLD), Span("م")])[::2] == glyphs("سلم")[::2]


def test_brackets_are_mirrored():
    assert glyphs("א(")[0] == glyphs(")")[0]


def test_a_long_row_of_signs_is_set():
    assert len(glyphs("א " + ". " * 1500 + "ב")) > 2800


def test_the_error_names_a_font_to_install(monkeypatch):
    monkeypatch.setattr(typefaces, "installed_fonts", lambda bold: [])
    result = run("check", deck([{"name": "A", "text": "\u078b\u07a8 \u0784\u07a6"}]))
    assert result.status == 1 and "such as Noto Sans Thaana" in result.err


@pytest.mark.parametrize(
    ("name", "font"),
    [
        ("THAI CHARACTER KO KAI", "Noto Sans Thai"),
        ("HIRAGANA LETTER A", "Noto Sans CJK"),
        ("OL CHIKI LETTER LA", "Noto Sans Ol Chiki"),
        ("BLACK STAR", None),
    ],
)
def test_each_script_has_a_font_to_suggest(name, font):
    assert font_to_install(unicodedata.lookup(name)) == font


def test_other_text_does_not_load_the_library():
    code = (
        "import sys, printkit.scene.text as t, printkit.scene.fonts.typefaces as f;"
        "t.Passage('Łódź', f.typeface('sans')); sys.exit('fpdf' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
