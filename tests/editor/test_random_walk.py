"""A seeded walk of edits, undo, reloads, saves and changes on disk, over every kind of document.

Each document has a word that is typed on the page, and another that is changed on disk. A model
says what both should be after each step: on the page, in the files and in a download.
"""

import itertools
import random
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.browser import button, expect, open_tab, press, shown
from support.reading import Pdf
from support.running import write

# By tab: the file, its text, and the tab whose document it builds on.
FILES = {
    "Game": ("game.yaml", "kind: game\ncredit: {other}\nterrains: [{typed}]\n", None),
    "Tiles": (
        "set.yaml",
        "kind: tiles\nname: {other}\nrules: game.yaml\n"
        "tiles: [{{name: {typed}, hexes: [{{at: [0, 0], terrain: {base}}}]}}]\n",
        "Game",
    ),
    "Map": (
        "map.yaml",
        "kind: map\nname: {typed}\ntileset: set.yaml\ntiles: [{{name: {base}, at: [0, 0]}}]\n"
        "players: [{{name: {other}, base: [0, 0]}}]\n",
        "Tiles",
    ),
    "Board": (
        "board.yaml",
        "kind: board\nname: {typed}\nrules: game.yaml\nlegend: {{G: {base}}}\nrows: |\n  G G\n"
        'hexes: [{{hex: "0101", label: {other}}}]\n',
        "Game",
    ),
    "Template": (
        "look.yaml",
        "kind: template\nsize: poker\nboxes:\n  - {{text: $name, at: [5, 5], size: [50, 9]}}\n"
        "  - {{text: {other}, at: [5, 20], size: [50, 9]}}\n"
        "  - {{text: {typed}, at: [5, 40], size: [50, 9]}}\n",
        None,
    ),
    "Cards": (
        "deck.yaml",
        "kind: cards\nname: {other}\ntemplate: look.yaml\ncards: [{{name: {typed}}}]\n",
        "Template",
    ),
    "Rules": ("rules.md", "{other}\n\n{typed}", None),
    "Start": (
        "project.yaml",
        "kind: project\nname: {typed}\ncredit: {other}\nparts: [rules.md]\n",
        None,
    ),
}
# The documents whose typed words a download from each tab has.
PRINTED = {
    "Game": ["Game"],
    "Tiles": ["Tiles", "Game"],
    "Map": ["Map", "Tiles", "Game"],
    "Board": ["Board", "Game"],
    "Template": ["Cards", "Template"],
    "Cards": ["Cards", "Template"],
    "Rules": ["Rules"],
    "Start": ["Start", "Rules"],
}
WORD = re.compile("zq[a-h]{3}")


@dataclass
class Document:
    steps: list[str]  # the typed word at each step of undo
    saved: str
    other: str
    other_on_disk: str
    at: int = 0
    is_stale: bool = False

    @property
    def typed(self):
        return self.steps[self.at]

    @property
    def is_unsaved(self):
        return self.typed != self.saved


class Walk:
    def __init__(self, visit):
        self.words = ("zq" + "".join(each) for each in itertools.product("abcdefgh", repeat=3))
        self.documents = {}
        for tab, (name, text, base) in FILES.items():
            typed, other = next(self.words), next(self.words)
            self.documents[tab] = Document([typed], typed, other, other)
            write(name, text.format(typed=typed, other=other, base=base and self.saved(base)))
        self.page = visit("game")
        self.page.on("dialog", lambda leaving: leaving.accept())
        self.tab = "Game"

    def saved(self, tab):
        return self.documents[tab].saved

    @property
    def document(self):
        return self.documents[self.tab]

    def box(self):
        """The control that has the typed word."""
        page = self.page
        if self.tab == "Cards":
            return shown(page, "[role=gridcell]").filter(has_text=WORD).first
        if self.tab == "Template":
            layer = shown(page, "button").filter(has_text=self.document.typed).first
            layer.click()
        labels = {"Tiles": "Tile name", "Map": "Title", "Template": "Text", "Rules": "Text"}
        label = labels.get(self.tab, "Name")
        return page.get_by_label(label, exact=True).locator("visible=true").last

    def check(self):
        document = self.document
        if self.tab == "Cards":
            expect(self.box()).to_have_text(document.typed)
            expect(shown(self.page, f"img[alt={document.typed}]")).to_be_visible()
        elif self.tab == "Rules":
            expect(self.box()).to_have_value(f"{document.other}\n\n{document.typed}")
        else:
            expect(self.box()).to_have_value(document.typed)
        expect(shown(self.page, ".state")).to_have_text(
            "Not saved" if document.is_unsaved else "Saved"
        )
        for tab, (name, _, base) in FILES.items():
            text = re.sub(r"formerly: (\[.*?\]|\w+)", "", Path(name).read_text())
            wanted = {self.saved(tab), self.documents[tab].other_on_disk}
            if base in ("Game", "Tiles"):
                wanted.add(self.saved(base))
            assert set(WORD.findall(text)) == wanted, name

    def turn_to(self, tab):
        self.tab = tab
        open_tab(self.page, tab)

    def edit(self):
        document, word, box = self.document, next(self.words), self.box()
        box.click()
        if self.tab == "Rules":
            box.press("ControlOrMeta+End")
            box.press("Shift+Home")
        elif self.tab != "Cards":
            box.press("ControlOrMeta+a")
        self.page.keyboard.type(word)
        self.page.keyboard.press("Enter" if self.tab == "Cards" else "Tab")
        document.steps[document.at + 1 :] = [word]
        document.at += 1
        self._changed()

    def _changed(self):
        """The project saves itself."""
        if self.tab == "Start":
            self.document.saved = self.document.typed

    def undo(self):
        self._travel("Undo", -1)

    def redo(self):
        self._travel("Redo", 1)

    def _travel(self, label, way):
        document = self.document
        if not 0 <= document.at + way < len(document.steps):
            expect(button(self.page, label)).to_be_disabled()
        # With nothing left to keep, a changed file would be loaded at a moment that can't be told.
        elif not (document.is_stale and document.steps[document.at + way] == document.saved):
            press(self.page, label)
            document.at += way
            self._changed()

    def reload(self):
        self.page.reload()

    def save(self):
        def is_written(answer):
            is_a_save = answer.ok and answer.url.endswith("/save")
            return is_a_save and answer.request.post_data_json["name"] == FILES[self.tab][0]

        # An unchanged document shows as saved while its save is still on its way.
        with self.page.expect_response(is_written):
            self._press_save()

    def _press_save(self):
        bases = itertools.takewhile(bool, _bases_of(self.tab))
        unsaved = [tab for tab in bases if self.documents[tab].is_unsaved]
        press(self.page, "Save")
        if unsaved:
            press(self.page, "Save both" if len(unsaved) == 1 else "Save them all")
        for tab in [*reversed(unsaved), self.tab]:
            document = self.documents[tab]
            if document.is_stale:
                dialog = self.page.get_by_role("dialog").filter(has_text=FILES[tab][0])
                dialog.get_by_role("button", name="Replace").click()
            document.saved, document.other_on_disk = document.typed, document.other
            document.is_stale = False
        expect(self.page.locator("nav .unsaved")).to_have_count(
            sum(each.is_unsaved for each in self.documents.values())
        )

    def change_on_disk(self):
        document, word, path = self.document, next(self.words), Path(FILES[self.tab][0])
        write(path, path.read_text().replace(document.other_on_disk, word))
        document.other_on_disk = word
        if document.is_unsaved:
            document.is_stale = True
            expect(self.page.get_by_text(f"{path} has changed on disk")).to_be_visible()
        else:
            document.steps, document.at, document.other = [document.typed], 0, word
            self.page.wait_for_function(_HAS_KEPT, arg=word)

    def download(self):
        open_tab(self.page, "Print")
        link = self.page.get_by_role("link", name="Download the PDF")
        with self.page.expect_download() as download:
            link.click()
        text = "".join(Pdf(download.value.path()).text().lower().split())
        printed = [self.documents[tab] for tab in PRINTED[self.tab]]
        words = set(WORD.findall(text))
        assert {each.typed for each in printed} | {self.document.other} <= words
        assert words <= {word for each in printed for word in (each.typed, each.other)}
        open_tab(self.page, self.tab)


# Not every tab shows the word that is changed on disk, but the page keeps what it has read.
_HAS_KEPT = "word => Object.values(sessionStorage).some(each => each.includes(word))"


def _bases_of(tab):
    while tab:
        yield (tab := FILES[tab][2])


@pytest.mark.parametrize("seed", [6])
def test_no_typed_work_is_lost_and_a_download_is_what_the_page_shows(visit, seed):
    rng, walk = random.Random(seed), Walk(visit)
    others = [walk.edit, walk.undo, walk.redo, walk.reload, walk.save, walk.change_on_disk]
    for round_number in range(2):
        for tab in rng.sample(list(FILES), len(FILES)):
            walk.turn_to(tab)
            walk.check()
            for action in [walk.edit, *rng.choices(others, [2, 3, 1, 2, 2, 1], k=3)]:
                print(tab, action.__name__)
                action()
                walk.check()
            if round_number:
                walk.download()
