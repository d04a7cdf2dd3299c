"""Finished pages: each sheet's pieces, marks and footer."""

from collections.abc import Iterator, Sequence

from printkit.scene.ink import InkSaver
from printkit.scene.items import Item, Page
from printkit.sheets.footer import footer, rulers
from printkit.sheets.sheet import Paper, Sheet

_MOST_BOOKMARKS = 500  # past this many pieces, only the sheets are listed


def pages(sheets: Sequence[Sheet], title: str, paper: Paper, ink_saver: bool) -> Iterator[Page]:
    ruler = rulers()
    finish = InkSaver() if ink_saver else tuple[Item, ...]
    listed = sum(len(sheet.pieces) for sheet in sheets) <= _MOST_BOOKMARKS
    for number, sheet in enumerate(sheets, 1):
        heading = " · ".join(filter(None, [title, sheet.section]))
        numbering = f"sheet {number} of {len(sheets)}"
        items = (
            *finish(laid.drawing for laid in sheet.pieces),
            *finish(sheet.marks),
            *footer(paper, heading, numbering, ruler),
        )
        names = tuple(dict.fromkeys(laid.piece.name for laid in sheet.pieces if listed))
        yield Page(paper.size, items, f"{heading}: {numbering}", names)
