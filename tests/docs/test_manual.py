"""The manual is true: its examples run, and its tables are written from the code."""

import re
import runpy

import pytest

from printkit.art.drawings.catalogue import DRAWINGS
from printkit.cli import load_command, main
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
