"""Laying sheets out with the marks by which a cutter finds the print."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from printkit.build.options import Options
from printkit.model.problems import Failure
from printkit.sheets.registration import is_registered, with_registration
from printkit.sheets.sheet import MARK_ROOM, Paper, Sheet

Lay = Callable[[Paper], list[Sheet]]


def marked(
    sheets: list[Sheet], lay_again: Lay, papers: Sequence[Paper], options: Options
) -> tuple[list[Sheet], Paper]:
    """The sheets with their marks, and the paper that they are on in the end.

    They come laid out on the last of the papers. `lay_again` fails where a piece doesn't fit.
    """
    *better, paper = papers
    if not options.for_cutter:
        return sheets, paper
    for choice in better:
        with suppress(Failure):
            if 0 < len(others := lay_again(choice)) <= len(sheets):
                sheets, paper = others, choice
                break
    if not all(is_registered(with_registration(each, paper, options.bleed)) for each in sheets):
        # Pieces are in the way of a registration mark, so the marks get a strip of their own.
        paper = replace(paper, head=MARK_ROOM)
        sheets = lay_again(paper)
    return [with_registration(each, paper, options.bleed) for each in sheets], paper
