"""Rules and aids in Markdown, measured in the finished PDF."""

import re
from pathlib import Path

import pytest
import shapely
from PIL import Image

from printkit.build.options import Options
from printkit.build.plan.kinds import printable_of
from printkit.formats.sources import read_source
from printkit.model.access import Access
from printkit.model.problems import Log
from support.reading import Pdf
from support.running import ROOT, build, run, write

A4 = pytest.approx((210, 297), abs=0.01)


def printed(text, *options):
    write("rules.md", text)
    result = build("rules.md", "-o", "out", "--force", *options)
    return Pdf(result.json["files"][0]["path"])


def refused(text, *options):
    """The code and the line of its first error."""
    write("rules.md", text)
    result = run("build", "rules.md", "-o", "out", "--json", *options)
    assert result.status and not Path("out/rules.pdf").exists()
    first = next(each for each in result.json["problems"] if each["level"] == "error")
    return first["code"], first["line"]


def words(start, count):
    return " ".join(f"w{number}x" for number in range(start, start + count))


def box_of(pdf, word, page=0):
    letters = pdf.letters(page)
    start = "".join(each.text for each in letters).index(word)
    return shapely.union_all([each.box for each in letters[start : start + len(word)]]).bounds


def test_markdown_prints_without_its_signs_and_html_as_typed():
    text = (
        "---\ntitle: Harbour\nlayout: post\n---\n"
        "**Bold** *slanted* ~~gone~~ `{coin}` [a link](http://x.test) \\{coin} R&amp;D {T}\n\n"
        '<img src="x.png"> <b>tag</b>\n\n[Range]: 3\n\n7. seven\n7. eight\n\nPay {coin}.'
    )
    pdf = printed(text)
    assert pdf.text().startswith(
        'Harbour Bold slanted gone {coin} a link {coin} R&D {T} <img src="x.png"> <b>tag</b> '
        "[Range]: 3 7. seven 8. eight Pay"
    )
    assert pdf.text().count("{coin}") == 2 and "layout" not in pdf.text()


def test_stars_that_multiply_are_printed():
    pdf = printed("Roll 2*attack and 3*defence, *then* stop.")
    assert pdf.text().startswith("Roll 2*attack and 3*defence, then stop.")


@pytest.mark.parametrize("size", ["a4", "a5", "poker"])
def test_no_word_is_lost_too_small_or_off_its_page(size):
    Image.new("RGB", (3000, 900), "green").save("wide.png")
    rows = "".join(f"| {words(300 + 10 * n, 2)} | {words(302 + 10 * n, 8)} |\n" for n in range(9))
    text = (
        f"# Title\n\n{words(0, 150)}\n\n## {words(150, 3)}\n\n- {words(153, 20)}\n"
        f"  1. {words(173, 27)}\n\n> {words(200, 90)}\n\n![{words(290, 10)}](wide.png)\n\n"
        f"| A | B |\n|-|-|\n{rows}\n```\n{words(390, 30)}\n```\n\n{'m' * 120}"
    )
    write("rules.md", text)
    result = build("rules.md", "-o", "out", "--size", size)
    pdf = Pdf("out/rules.pdf")
    assert sorted(map(int, re.findall(r"w(\d+)x", pdf.text()))) == list(range(420))
    assert "".join(re.findall("m{3,}", pdf.text())) == "m" * 120
    for page, pieces in enumerate(result.pages()):
        left, top, right, bottom = pdf.raster(page, 2).ink_bounds()
        assert min(left, top, 210 - right, 297 - bottom) > 5.8
        assert min(each.points for each in pdf.letters(page)) > 6.49
        cuts = [shapely.Polygon(each["outline"]).exterior.buffer(1.8) for each in pieces]
        assert not any(
            shapely.intersects(shapely.union_all(cuts), [x.box for x in pdf.letters(page)])
        )


def test_no_page_ends_with_a_heading_or_parts_a_single_line_from_its_paragraph():
    sections = (f"## H{n}\n\n" + "\\\n".join(f"p{n}" for _ in range(2 + n % 7)) for n in range(40))
    pdf = printed("\n\n".join(sections), "--paper", "a6")
    pages = [re.findall(r"[Hp]\d+", pdf.text(page)) for page in range(len(pdf))]
    assert any(page[0].startswith("p") for page in pages), "no paragraph was divided"
    for page in pages:
        assert page[-1].startswith("p") and page[-2] == page[-1]
        assert page[0].startswith("H") or page[1] == page[0]


def test_a_long_text_has_two_columns_and_a_short_one_has_one():
    def starts_in_the_middle(pdf):
        gutter = shapely.box(103, 0, 107, 270)
        return not any(each.box.intersects(gutter) for each in pdf.letters())

    assert starts_in_the_middle(printed(words(0, 600)))
    assert not starts_in_the_middle(printed(words(0, 100)))


def test_a_tables_header_is_repeated_and_its_columns_are_aligned():
    rows = "".join(f"| row{n} | {'7' if n else '88888'} |\n" for n in range(90))
    pdf = printed(f"| Terrain | Cost |\n|---|--:|\n{rows}", "--paper", "a6")
    assert len(pdf) > 2 and all(pdf.text(n).startswith("Terrain Cost") for n in range(len(pdf)))
    assert box_of(pdf, "88888")[2] == pytest.approx(box_of(pdf, "Cost")[2], abs=0.3)


def test_a_right_to_left_list_and_table_are_mirrored():
    pdf = printed("5. שלום\n\n| שם | מחיר |\n|-|-|\n| 77 | 88 |")
    assert box_of(pdf, "5")[0] > 150
    assert box_of(pdf, "77")[0] > box_of(pdf, "88")[0]


def test_four_a5_aids_are_two_sheets_of_two_at_their_true_size():
    write("aid.md", "# Aid\n\nMove.")
    write("game.yaml", "kind: project\nversion: v9\nparts: [{file: aid.md, size: a5, copies: 4}]")
    pages = build("game.yaml", "-o", "out").pages()[1:]
    assert list(map(len, pages)) == [2, 2]
    for piece in pages[0]:
        left, top, right, bottom = shapely.Polygon(piece["outline"]).bounds
        assert (right - left, bottom - top) == pytest.approx((210, 148))
    pdf = Pdf("out/game.pdf")
    assert pdf.size(1) == A4 and pdf.text(1).count("Move.") == pdf.text(1).count("v9") == 2


def test_with_backs_the_second_page_is_behind_the_first():
    text = "Front\n\n\\newpage\n\nBehind"
    write("rules.md", text)
    (front,), (back,) = build(
        "rules.md", "-o", "out", "--size", "poker", "--backs", "long-edge"
    ).pages()
    pdf = Pdf("out/rules.pdf")
    assert pdf.text_within(0, shapely.Polygon(front["outline"])) == "Front"
    assert pdf.text_within(1, shapely.Polygon(back["outline"])) == "Behind"
    whole = printed(text, "--backs", "long-edge")
    assert [whole.text(page).split()[0] for page in range(len(whole))] == ["Front", "Behind"]


def test_only_the_changed_or_the_chosen_pages_print():
    text = "## One\n\nSail.\n\n\\newpage\n\n## Two\n\nBuild.\n\n\\newpage\n\n## Three\n\nScore."
    assert len(printed(text)) == 3
    changed = printed(text.replace("Build", "Trade"), "--changed")
    assert len(changed) == 1 and "Trade" in changed.text()
    chosen = printed(text, "--only", "three", "--only", "1")
    assert len(chosen) == 2 and "Build" not in chosen.text()


def test_in_a_project_it_has_the_decks_font_and_icons():
    Image.new("RGB", (90, 90), "#ff00ff").save("own.png")
    write("own.ttf", (ROOT / "fonts" / "Exo2_600SemiBold.ttf").read_bytes())
    keys = "fonts: {sans: own.ttf}\nicons: {heron: own.png}\ncards: [{name: A, text: B}]"
    write("deck.yaml", f"kind: cards\n{keys}")
    write("rules.md", "Take a {heron}.")
    write("game.yaml", "kind: project\nparts: [rules.md, deck.yaml]")
    build("game.yaml", "-o", "out")
    pdf = Pdf("out/game.pdf")
    fonts = []
    pdf.structure.pages[1].extract_text(
        visitor_text=lambda text, _, __, font, ___: "Take" in text and fonts.append(font)
    )
    assert "Exo2" in fonts[0]["/BaseFont"]
    assert (255, 0, 255) in {colour for _, colour in pdf.raster(1).picture.getcolors(10**6)}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("One\n\nTwo\n![](lost.png)", "bad-image", 4),
        ("---\ntitle: A\n---\nA ![](lost.png) pawn", "bad-image", 4),
        ("One\n\n![Map](https://example.test/map.png)", "bad-image", 3),
        ("One\n\nPay {coiin}", "unknown-icon", 3),
        ("| A | B |\n|-|-|\n| 1 | 2 |\n| 1 | 2 | 3 |", "syntax", 4),
        ("One\n\n" + "|wide" * 20 + "\n" + "|-" * 20, "text-overflow", 3),
        ("One\n\n" + "> " * 200 + "deep", "over-limit", 3),
        ("One\n\n" + "[" * 20_001, "over-limit", 3),
        ("word\n\n" * 90_000, "over-limit", None),
        ("a\n\n\\newpage\n\n" * 501, "over-limit", None),
        (" \n", "nothing-to-print", None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_cant_be_printed_is_refused_with_its_line(text, code, line):
    Image.new("RGB", (9, 9)).save("map.png")
    assert refused(text, "--size", "poker") == (code, line)


def test_it_reads_no_picture_outside_the_folder_that_it_may_read():
    Image.new("RGB", (90, 90)).save("secret.png")
    path = write("game/rules.md", "![](../secret.png)")

    def codes(folder):
        log = Log()
        source = read_source(str(path), Access(Path(folder).resolve()), log)
        printable_of(source.content, Options()).pieces(log)
        return [each.code for each in log.problems]

    assert codes(".") == [] and codes("game") == ["bad-image"]
