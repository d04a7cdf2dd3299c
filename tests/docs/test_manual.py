"""The manual is true: its examples run, and its tables are written from the code."""

import re
import runpy

import pytest

from printkit.art.drawings.catalogue import DRAWINGS
from printkit.art.pictures import cache, loading, resize
from printkit.build.outputs import box
from printkit.cli import load_command, main
from printkit.generate.defaults import RESOURCE_SPREAD, SPREAD
from printkit.model import cards, lengths, print_services
from printkit.sheets import splitting
from support.manual import DOCS, commands, examples, save_files
from support.running import ROOT, run

PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES[1:] if commands(page)], ids=lambda page: page.stem
)
def test_every_command_runs_without_a_warning(page):
    save_files(page, ".")
    for command in commands(page):
        result = run(*command)
        assert result.status == 0 and "warning" not in result.err, (command, result.err)


@pytest.mark.parametrize("number", range(len(examples(DOCS / "python.md"))))
def test_a_python_example_holds(number):
    _, _, code = examples(DOCS / "python.md")[number]
    assert "assert " in code
    exec(code, {})


def test_the_references_tables_are_as_declared():
    filled = runpy.run_path(str(DOCS / "reference_tables.py"))["filled"]
    stale = [page.name for page in PAGES if filled(text := page.read_text("utf-8")) != text]
    assert stale == [], "Run: make reference"


def test_the_figures_in_sentences_are_as_declared():
    phrases = [
        ("cards.md", f"never below {cards.SMALLEST_TYPE:g} pt"),
        ("cards.md", f"under {loading.LOWEST_DPI} dots to the inch"),
        ("commands.md", f"up to {cache.MOST_BYTES // 10**6} MB"),
        ("counters.md", f"under {cards.COUNTERS_UNDER:g} mm"),
        ("counters.md", f"as far as {cards.SMALLEST_COUNTER_TYPE:g} pt"),
        ("counters.md", f"The smallest is {lengths.PIECE_SIDES[0]:g} mm"),
        ("formats.md", f"photographs print at up to {resize.PRINT_DPI} dpi"),
        ("formats.md", f"drawn at up to {loading.SVG_DPI} dpi"),
        ("generating.md", f"at most {SPREAD:g} in its scores"),
        ("generating.md", f"{RESOURCE_SPREAD:g} in each resource"),
        ("looks.md", f"as small as {lengths.HEX_SIZES[0]:g} mm"),
        ("printing.md", f"overlap by {splitting.OVERLAP:g} mm"),
        ("reprinting.md", f"{box.USUAL_THICKNESS:g} mm thick"),
        ("shops.md", f"a {print_services.DPI} dpi image"),
        ("shops.md", f"within {print_services.NEAR:g} mm"),
    ]
    text = {page.name: " ".join(page.read_text("utf-8").split()) for page in PAGES}
    assert [(page, phrase) for page, phrase in phrases if phrase not in text[page]] == []


def test_every_command_and_drawing_is_in_the_reference():
    page = (DOCS / "commands.md").read_text("utf-8")
    for name in main.commands:
        section = page.split(f"\n## {name}\n")[1].split("\n## ")[0]
        if "the options for reading" in " ".join(section.split()):
            section += page.split("<!--options:reading-->")[1].split("\n\n")[0]
        flags = [each.opts[-1] for each in load_command(name).params]
        assert [each for each in flags if each[0] == "-" and f"`{each}`" not in section] == []
    formats = (DOCS / "formats.md").read_text("utf-8")
    assert [name for name in DRAWINGS if f"`{name}`" not in formats] == []


def links(page):
    """Each file that the page links to or shows, with the anchor if there is one."""
    text = re.sub(r"`!\[.*?`|^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)
    found = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text)
    return [(page.parent / link if link else page, anchor) for link, anchor in found]


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_and_picture_is_there(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {target.resolve() for page in PAGES for target, _ in links(page) if target != page}
    files = [*PAGES[1:], *(DOCS / "pictures").glob("[!.]*")]
    assert [each.name for each in files if each.resolve() not in linked] == []
