"""Saying when a little less bleed or margin would save a good deal of paper."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.plan.paper import packer_for, paper_for, tile_spacing
from printkit.formats.sources import Content
from printkit.model.cards import Deck
from printkit.model.hexes import shape_of
from printkit.model.problems import Log, Mention, Words
from printkit.model.tiles import TileSet
from printkit.sheets.cutting_machines import is_registered, with_registration
from printkit.sheets.sheet import MARK_ROOM, Paper, Sheet

_BLEEDS = (3.0, 2.0, 1.5, 1.0)  # with less, a cut by hand shows white
_MARGINS = (10.0, 6.35, 5.0, 4.5)  # laser printers leave about 4.2 mm blank
_WORTH_SAYING = 5  # one sheet saved in this many

# Lays one section's pieces on sheets. It gives none if they don't fit.
Layer = Callable[[Sequence[Piece], Paper, Options], list[Sheet]]


def saving_advice(content: Content, sheets: Sequence[Sheet], options: Options) -> Words:
    """The mildest change that saves a sheet in five, if any. `sheets` has no pages of backs."""
    changes = _changes(options)
    if len(sheets) < 2 or not changes:
        return ""
    sections = list(sections_of(sheets).values())
    lay = _layer(content, sheets, options)
    if not lay:
        return ""

    def enough(change: dict[str, float]) -> int:
        """How many sheets it takes with that change, or 0 if that saves too few."""
        changed = replace(
            options,
            bleed=change.get("bleed", options.bleed),
            margin=change.get("margin", options.margin),
        )
        count = _count(sections, lay, changed)
        return count if (len(sheets) - count) * _WORTH_SAYING >= len(sheets) else 0

    # Most builds stop here, having tried only the boldest change.
    if not enough(changes[-1]):
        return ""
    change, count = next((each, count) for each in changes if (count := enough(each)))
    first, *others = (Mention(name, f"{mm:g}mm") for name, mm in change.items())
    settings = [first, *(part for other in others for part in (" and ", other))]
    check = ""
    if change.get("margin", Options.margin) < Options.margin:
        check = " Most home printers reach that near the edge: try one sheet first."
    return (f"It would take {count} with ", *settings, f".{check}")


def _changes(options: Options) -> list[dict[str, float]]:
    """Each setting alone and then both, from the mildest change to the boldest."""
    bleeds = [{"bleed": each} for each in _BLEEDS if each < options.bleed]
    margins = [{"margin": each} for each in _MARGINS if each < options.margin]
    return [*bleeds, *margins, *(bleed | margin for bleed in bleeds for margin in margins)]


def sections_of(sheets: Sequence[Sheet]) -> dict[str, list[Piece]]:
    """The pieces under each heading. They are laid out again, but never drawn again."""
    sections: dict[str, list[Piece]] = {}
    for sheet in sheets:
        fronts = (laid.piece for laid in sheet.pieces if not laid.back)
        sections.setdefault(sheet.section, []).extend(fronts)
    return sections


def _layer(content: Content, sheets: Sequence[Sheet], options: Options) -> Layer | None:
    """How to lay this content out again, if that is quick and the answer is sure."""
    laid = [each for sheet in sheets for each in sheet.pieces]
    if any(each.part for each in laid):
        return None
    if isinstance(content, Deck):
        return partial(_lay_cards, content)
    if isinstance(content, TileSet) and options.backs != "fold":
        # Nesting takes its time over tiles of unlike shapes.
        shapes = {shape_of(hexes) for hexes in {each.piece.hexes for each in laid}}
        return partial(_lay_tiles, content) if len(shapes) == 1 else None
    return None


def _lay_cards(deck: Deck, pieces: Sequence[Piece], paper: Paper, options: Options) -> list[Sheet]:
    runs = packer_for(deck.size, paper, options).pack(pieces)
    return [sheet for run in runs for sheet in run.sheets("")]


def _lay_tiles(
    tile_set: TileSet, pieces: Sequence[Piece], paper: Paper, options: Options
) -> list[Sheet]:
    from printkit.sheets.nesting.all_sheets import (
        nest,  # a deck has no need of the art that this loads
    )

    hex_size = options.hex_size or tile_set.hex_size
    return nest("", pieces, hex_size, paper.area, tile_spacing(paper, options))


def _count(sections: Sequence[Sequence[Piece]], lay: Layer, options: Options) -> int:
    """The sheets that a build with these options takes, with room for a cutter's marks."""
    paper = paper_for(options, Log())
    sheets = [sheet for pieces in sections for sheet in lay(pieces, paper, options)]
    marked = (with_registration(sheet, paper, options.bleed) for sheet in sheets)
    if options.for_cutter and not all(map(is_registered, marked)):
        paper = replace(paper, head=MARK_ROOM)
        return sum(len(lay(pieces, paper, options)) for pieces in sections)
    return len(sheets)
