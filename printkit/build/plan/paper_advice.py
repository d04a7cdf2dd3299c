"""Notes on paper: what has cost some, and when less bleed or margin would save a good deal."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.plan.kinds import Layout, Printable
from printkit.build.plan.paper import paper_for
from printkit.model.names import listing
from printkit.model.problems import Failure, Log, Mention, Problem, Words
from printkit.sheets.cutting_machines import is_registered, with_registration
from printkit.sheets.sheet import MARK_ROOM, Paper, Sheet

_BLEEDS = (3.0, 2.0, 1.5, 1.0)  # with less, a cut by hand shows white
_MARGINS = (10.0, 6.35, 5.0, 4.5)  # laser printers leave about 4.2 mm blank
_WORTH_SAYING = 5  # one sheet saved in this many


def note_paper_used(printable: Printable, sheets: Sequence[Sheet], paper: Paper, log: Log) -> None:
    """One note says what has cost paper, and what would save some."""
    content, options = printable.content, printable.options
    advice = _saving_advice(printable, sheets)
    made_room = paper.head or paper.machine or paper.margin > options.margin or options.kerf
    if (made_room or options.straight_cuts) and (added := _added_sheets(printable, len(sheets))):
        log.add(Problem("more-sheets", "note", added, advice, content.place))
    elif advice:
        takes = f"{content.name} takes {len(sheets)} sheets."
        log.add(Problem("fewer-sheets", "note", takes, advice, content.place))


def _added_sheets(printable: Printable, count: int) -> str:
    """A sentence, if the room left for cutting or for a printer's drift has cost paper."""
    content, options = printable.content, printable.options
    plain = printable.with_options(cut=(), cutter="", kerf=0, printer=None, straight_cuts=False)
    try:
        usual = len(plain.fronts(paper_for(plain.options, Log()), Log()))
    except Failure:
        return ""  # there is no usual number to compare with
    if not 0 < usual < count:
        return ""
    needs = []
    if options.for_cutter:
        needs.append("the cutter")
    if options.straight_cuts:
        needs.append("straight cuts")
    if options.printer:
        needs.append("the printer profile")
    takes = f"{content.name} takes {count} sheets rather than {usual}"
    return f"{takes}, to make room for {listing(needs)}."


def _saving_advice(printable: Printable, sheets: Sequence[Sheet]) -> Words:
    """The mildest change that saves a sheet in five, if any. `sheets` has no pages of backs."""
    options = printable.options
    changes = _changes(options)
    if len(sheets) < 2 or not changes or options.straight_cuts:
        return ""
    sections = list(sections_of(sheets).values())
    laid = [each for sheet in sheets for each in sheet.pieces]
    lay = printable.quick_layout([each.piece for each in laid])
    if not lay or any(each.part for each in laid):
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


def _count(sections: Sequence[Sequence[Piece]], lay: Layout, options: Options) -> int:
    """The sheets that a build with these options takes, with room for a cutter's marks."""
    paper = paper_for(options, Log())
    sheets = [sheet for pieces in sections for sheet in lay(pieces, paper, options)]
    marked = (with_registration(sheet, paper, options.bleed) for sheet in sheets)
    if options.for_cutter and not all(map(is_registered, marked)):
        paper = replace(paper, head=MARK_ROOM)
        return sum(len(lay(pieces, paper, options)) for pieces in sections)
    return len(sheets)
