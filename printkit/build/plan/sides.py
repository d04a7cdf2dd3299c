"""Two-sided sheets on a printer that can't turn them: all of the fronts, and then the backs."""

from collections.abc import Sequence

from printkit.sheets.sheet import Sheet


def with_backs_last(sheets: Sequence[Sheet]) -> list[Sheet]:
    return sorted(sheets, key=lambda sheet: sheet.back)


def two_passes(sheets: Sequence[Sheet], edge: str) -> str:
    """Which pages to print, and how to put the stack back. The last fronts have the backs."""
    backs = sum(sheet.back for sheet in sheets)
    fronts = len(sheets) - backs
    first = fronts - backs + 1
    stack = "the stack" if first == 1 else _pages(first, fronts)
    order = f", with page {first} to be fed first" if backs > 1 else ""
    return (
        f"Print {_pages(1, fronts)} on one side. Put {stack} back in the printer, turned over "
        f"on the {edge.replace('-', ' ')}{order}. "
        f"Then print {_pages(fronts + 1, len(sheets))}."
    )


def _pages(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}–{last}"
