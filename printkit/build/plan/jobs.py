"""From the sources named to the sheets of each, with every problem found on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printkit.build.options import Options, report_clashes
from printkit.build.plan.paper import corrected, marked, paper_for, papers_for
from printkit.build.plan.paper_advice import saving_advice
from printkit.build.plan.picking import Picker
from printkit.documents import limits
from printkit.formats.answers import kept_in
from printkit.formats.sources import Content, Source
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.names import listing, quoted
from printkit.model.problems import Failure, Log, Mention, Problem, Words, refusal, unusable
from printkit.model.tile_copies import pieces_used
from printkit.model.tiles import WATER_NAME, TileSet
from printkit.scene.fonts.typefaces import report_unprintable, typeface
from printkit.scene.text import Passage
from printkit.sheets.backs import with_duplex_backs
from printkit.sheets.calibration import ROOM, calibration_sheets
from printkit.sheets.sheet import Paper, Sheet


@dataclass(frozen=True)
class Job:
    name: str
    title: str
    paper: Paper
    sheets: Sequence[Sheet]
    source: Source | None = None  # with all of its pieces, whichever of them the sheets show


def plan_sources(
    sources: Sequence[Source], options: Options, log: Log, folder: Path = Path()
) -> list[Job]:
    """Nothing is written, so this is also the check of a tile set or deck."""
    with log.stage():
        report_clashes(options, log)
        paper = paper_for(options, log)
    picker = Picker([source.content for source in sources], options)

    def job(source: Source) -> Job:
        content, own = picker.narrowed(source.content)
        _check_size(content)
        if options.setup_only and not isinstance(content, Map):
            fault = (Mention("setup_only"), f" is for a map, and {content.name} is not one.")
            raise unusable("bad-option", fault, "Name a map, or leave that out.", content.place)
        if not options.changed:
            return Job(source.name, content.name, paper, _checked(content, paper, own, log), source)
        from printkit.build.plan.changes import changed_part

        changed = changed_part(source, content, own, folder, log)
        sheets = _checked(changed, paper, own, log) if changed else []
        return Job(f"{source.name}-changed", content.name, paper, sheets, source)

    def asking_job(source: Source) -> Job:
        """Some questions come up only as the cards are drawn."""
        if not isinstance(source.content, Deck):
            return job(source)
        with kept_in(source.path, source.content.access, log):
            return job(source)

    with log.stage():
        for output in options.outputs:
            if output.takes:
                sources = output.takes(sources, log)
        jobs = log.each(asking_job, sources)
    return [each for each in jobs if each.sheets or options.changed]


def _check_size(content: Content) -> None:
    if sum(piece_counts(content).values()) > limits.PIECES:
        fault = f"{content.name} is over the limit of {limits.PIECES:,} pieces."
        raise unusable("over-limit", fault, "Lower the counts, or split the file.", content.place)


def _checked(content: Content, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    """The content's sheets. Only a choice of pieces may leave it with none."""
    sheets: list[Sheet] = []
    with log.stage():
        with log.carrying_on():
            sheets = _sheets(content, paper, options, log)
        _check_headings(content, sheets, log)
    if not sheets and not options.only:
        fault: Words = f"{content.name} has nothing to print."
        remedy = "Give it a piece with a count of 1 or more"
        if options.no_expansion:
            fault = f"{content.name} has nothing to print with ", Mention("no_expansion"), "."
            remedy += ", or change that"
        raise unusable("nothing-to-print", fault, f"{remedy}.", content.place)
    return sheets


def _sheets(content: Content, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    if isinstance(content, TileSet):
        from printkit.rules.tile_set_checks import tile_set_problems

        log.add(*tile_set_problems(content))
    for output in options.outputs:
        if output.lay:
            return output.lay(content, options, log)
    first = _fronts(content, paper, options, log)

    def lay_again(other: Paper) -> list[Sheet]:
        if not other.machine:
            return _fronts(content, other, options, log)
        # This is only a trial, and all that there is to say of the pieces has been said.
        if isinstance(content, Deck):
            from printkit.build.plan.kinds.decks import repacked

            return repacked(content, first, other, options)
        return _fronts(content, other, options, Log())

    sheets, paper = marked(first, lay_again, papers_for(options, Log()), options)
    _note_paper(content, sheets, paper, options, log)
    if options.duplex:
        sheets = list(with_duplex_backs(sheets, paper.size, options.backs))
    return corrected(sheets, options)


def _fronts(content: Content, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    """The art of tiles and that of cards are both slow to load, so each waits until needed."""
    if isinstance(content, Map):
        from printkit.build.plan.kinds.maps import map_sheets

        return map_sheets(content, paper, options, log)
    if isinstance(content, TileSet):
        from printkit.build.plan.kinds.tile_sets import tile_sheets

        return tile_sheets(content, paper, options, log)
    from printkit.build.plan.kinds.decks import card_sheets

    return card_sheets(content, paper, options, log)


def _note_paper(
    content: Content, sheets: Sequence[Sheet], paper: Paper, options: Options, log: Log
) -> None:
    """One note says what has cost paper, and what would save some."""
    advice = saving_advice(content, sheets, options)
    made_room = paper.head or paper.machine or paper.margin > options.margin or options.kerf
    if made_room and (added := _added_sheets(content, len(sheets), options)):
        log.add(Problem("more-sheets", "note", added, advice, content.place))
    elif advice:
        takes = f"{content.name} takes {len(sheets)} sheets."
        log.add(Problem("fewer-sheets", "note", takes, advice, content.place))


def _added_sheets(content: Content, count: int, options: Options) -> str:
    """A sentence, if the room left for a cutter or a printer's drift has cost paper."""
    plain = replace(options, cut=(), cutter="", kerf=0, printer=None)
    try:
        usual = len(_fronts(content, paper_for(plain, Log()), plain, Log()))
    except Failure:
        return ""  # there is no usual number to compare with
    if not 0 < usual < count:
        return ""
    needs = []
    if options.for_cutter:
        needs.append("the cutter")
    if options.printer:
        needs.append("the printer profile")
    takes = f"{content.name} takes {count} sheets rather than {usual}"
    return f"{takes}, to make room for {listing(needs)}."


def _check_headings(content: Content, sheets: Sequence[Sheet], log: Log) -> None:
    for heading in dict.fromkeys([content.name, *(sheet.section for sheet in sheets)]):
        spellings = Passage(heading, typeface("sans"), bold=True).spellings
        report_unprintable(spellings, f"The title {quoted(heading)}", content.place, log)
    spellings = Passage(content.credit, typeface("sans")).spellings
    report_unprintable(spellings, f"The credit {quoted(content.credit)}", content.place, log)


def piece_counts(content: Content) -> dict[str, int]:
    """How many copies there are of each piece that has any, by name."""
    content = pieces_used(content) if isinstance(content, Map) else content
    if isinstance(content, TileSet):
        pieces = [(t.name, t.count) for t in content.tiles]
        pieces.append((WATER_NAME, content.water))
    else:
        pieces = [(card.name, card.count) for card in content.cards]
    counts: dict[str, int] = {}
    for name, count in pieces:
        if count:
            counts[name] = counts.get(name, 0) + count
    return counts


def calibration_job(options: Options, log: Log) -> Job:
    """With a printer profile it comes out corrected, which proves the profile."""
    paper = paper_for(options, log)
    if min(paper.area.width, paper.area.height - paper.footer_height) < ROOM:
        remedy = ("Use a4, letter or any larger ", Mention("paper"), ".")
        raise refusal("too-large", f"The calibration sheet doesn't fit {paper}.", remedy)
    sheets = corrected(calibration_sheets(paper, options.backs), options)
    return Job("calibration", "Calibration", paper, sheets)
