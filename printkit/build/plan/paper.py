"""The paper, and how much of it is left for pieces by margins, folds and a cutter's marks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from printkit.build.options import Options
from printkit.model.lengths import Pair
from printkit.model.printers import Printer
from printkit.model.problems import Failure, Log, Mention, unusable
from printkit.scene.items import chained
from printkit.sheets.backs import halves, with_folded_backs
from printkit.sheets.calibration import correction, disagreement, extra_margin
from printkit.sheets.card_layouts.choosing import Packer
from printkit.sheets.cutting_machines import is_registered, with_registration
from printkit.sheets.footer import NARROWEST, footer_height
from printkit.sheets.sheet import MARK_ROOM, Area, Paper, Sheet
from printkit.sheets.splitting import SMALLEST_AREA

_LOWEST_AREA = 20.0  # mm
_BLADE_ROOM = 0.5  # mm round a tile, so that even with no bleed a machine sees each apart
_SAME_PAPER = 1.0  # sides that differ by no more than this many mm count as equal
_READING_ERROR = 1.5  # the mm by which a profile's two targets may disagree
_MISREADING = 3.0  # past this, backs would miss their fronts by more than the usual bleed


def paper_for(options: Options, log: Log) -> Paper:
    """The roomiest way to use the paper."""
    return papers_for(options, log)[-1]


def papers_for(options: Options, log: Log) -> Sequence[Paper]:
    """The ways to use the paper, from the best to the roomiest. Only a cutter has several."""
    margin = options.margin
    inset = MARK_ROOM if options.for_cutter else 0
    if options.printer:
        _check_printer(options.printer, options, log)
        margin += extra_margin(options.printer, options.paper, margin, options.duplex)
    paper = Paper(options.paper, margin, footer_height(options.paper[0], margin + inset), inset)
    papers: Sequence[Paper] = [paper]
    for output in options.outputs:
        if output.papers:
            papers = output.papers(paper, options)
    paper = papers[-1]
    lowest = SMALLEST_AREA if options.split else _LOWEST_AREA
    footer_width = paper.size[0] - 2 * (paper.margin + paper.inset)
    has_room = footer_width >= NARROWEST and paper.area.height >= lowest
    if options.on_sheets and not has_room:
        fault = (
            f"A margin of {options.margin:g} mm leaves no room for pieces and a ruler on {paper}."
        )
        remedy = ("Use a larger ", Mention("paper"), " or a smaller ", Mention("margin"), ".")
        raise unusable("bad-option", fault, remedy)
    return papers


def _check_printer(printer: Printer, options: Options, log: Log) -> None:
    """A profile holds only for the paper and the flip that it was measured with."""
    again = "Build as it was measured, or calibrate again."
    turned = (printer.paper[0] > printer.paper[1]) != (options.paper[0] > options.paper[1])
    size = "The profile was measured on {:g} × {:g} mm paper.".format(*printer.paper)
    if options.duplex and options.backs != printer.backs:
        flip = f"The profile is for flipping on the {printer.backs.replace('-', ' ')}."
        remedy = ("Use ", Mention("backs", printer.backs), ", or calibrate again.")
        log.unusable("other-setup", flip, remedy, printer.place)
    if turned:
        log.unusable("other-setup", size, again, printer.place)
    elif max(abs(a - b) for a, b in zip(printer.paper, options.paper, strict=True)) > _SAME_PAPER:
        log.warn("other-setup", size, f"Other paper may drift otherwise. {again}", printer.place)
    if options.duplex and disagreement(printer) > _READING_ERROR:
        fault = "No shift and turn of a sheet gives both a and b."
        report = log.unusable if disagreement(printer) > _MISREADING else log.warn
        report("odd-readings", fault, "Read them again, and mind the signs.", printer.place)


def corrected(sheets: Sequence[Sheet], options: Options) -> list[Sheet]:
    """The sheets, moved and scaled against the errors that the printer profile gives."""
    if not options.printer:
        return list(sheets)
    moves = {back: correction(options.printer, options.paper, back) for back in (False, True)}
    return [replace(each, matrix=chained(each.matrix, moves[each.back])) for each in sheets]


def packer_for(card: Pair, paper: Paper, options: Options) -> Packer:
    return Packer(card, paper, options.bleed, options.gap, options.kerf, options.backs == "fold")


def tile_spacing(paper: Paper, options: Options) -> float:
    """How far a tile claims the paper past its cut line."""
    return max(options.bleed, options.kerf, _BLADE_ROOM if paper.machine else 0)


def front_areas(paper: Paper, options: Options) -> list[Area]:
    """The areas to choose from for the fronts."""
    return halves(paper.area) if options.backs == "fold" else [paper.area]


def with_backs_if_folded(sheets: list[Sheet], room: Area, paper: Paper) -> list[Sheet]:
    """Where the fronts have only half of the paper, adds their backs across the fold."""
    if room == paper.area:
        return sheets
    return [with_folded_backs(sheet, room, paper.area) for sheet in sheets]


def room_name(paper: Paper, options: Options) -> str:
    return f"one side of a fold on {paper}" if options.backs == "fold" else paper.room_name


def too_large_remedy(
    smaller: Sequence[str | Mention], options: Options
) -> tuple[str | Mention, ...]:
    """What to do about a piece that doesn't fit. `smaller` says how to shrink its kind."""
    last: list[str | Mention] = [Mention("split"), " to print it in parts"]
    if options.backs == "fold":
        last = [Mention("backs", "long-edge")]
    elif options.cutter:
        return ("Use ", *smaller, ", or a larger ", Mention("paper"), ".")
    return ("Use ", *smaller, ", a larger ", Mention("paper"), ", or ", *last, ".")


def with_cutter_marks(
    sheets: list[Sheet],
    lay_again: Callable[[Paper], list[Sheet]],
    papers: Sequence[Paper],
    options: Options,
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
