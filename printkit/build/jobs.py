"""From the sources named to the sheets of each, with every problem found on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printkit.build.card_sheets import card_sheets
from printkit.build.map_sheets import map_sheets, pieces_used
from printkit.build.options import Options
from printkit.build.paper import corrected, paper_for
from printkit.build.tile_sheets import tile_sheets
from printkit.files import limits
from printkit.files.reading import AS_FOUND, Reading
from printkit.files.sources import Content, Source, read_source
from printkit.model.access import Access
from printkit.model.bundled import BUILT_INS
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import Log, Place
from printkit.model.tiles import WATER_NAME, TileSet
from printkit.rules.tile_sets import departures
from printkit.scene.text import Passage
from printkit.scene.typefaces import report_unprintable, typeface
from printkit.sheets.backs import with_duplex_backs
from printkit.sheets.registration import is_registered, with_registration
from printkit.sheets.sheet import MARK_ROOM, Paper, Sheet


@dataclass(frozen=True)
class Job:
    name: str
    title: str
    paper: Paper
    sheets: Sequence[Sheet]


def plan(
    names: Sequence[str], options: Options, access: Access, log: Log, reading: Reading = AS_FOUND
) -> list[Job]:
    names = names or BUILT_INS
    sources = log.each(lambda name: read_source(name, access, log, reading), names)
    _check_names(sources, log)
    if len(sources) == len(names):
        _check_only(sources, options, log)
    return plan_sources(sources, options, log)


def plan_sources(sources: Sequence[Source], options: Options, log: Log) -> list[Job]:
    """Nothing is written, so this is also the check of a tile set or deck."""
    errors = log.errors
    options.check(log)
    paper = paper_for(options, log)
    if paper is None or log.errors > errors:
        return []
    wanted = _for_service(sources, log) if options.service else sources
    return [job for source in wanted if (job := _job(source, paper, options, log)).sheets]


def _for_service(sources: Sequence[Source], log: Log) -> list[Source]:
    decks = [source for source in sources if isinstance(source.content, Deck)]
    for other in (source.content for source in sources if source not in decks):
        report = log.warn if decks else log.unusable
        fault = f"--service makes images of cards only, so not of {other.name}."
        report("bad-option", fault, "For a print shop, build it with --one-per-page.", other.place)
    return decks


def _lay(content: Content, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    if isinstance(content, Map):
        sheets = map_sheets(content, paper, options, log)
    elif isinstance(content, TileSet):
        log.add(*departures(content))
        sheets = tile_sheets(content, paper, options, log)
    else:
        sheets = card_sheets(content, paper, options, log)
    return [with_registration(s, paper, options.bleed) for s in sheets] if options.cuts else sheets


def _sheets(content: Content, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    sheets = _lay(content, paper, options, log)
    if options.cuts and not all(map(is_registered, sheets)):
        paper = replace(paper, head=MARK_ROOM)
        sheets = _lay(content, paper, options, log)
    if paper.head or paper.margin > options.margin or options.kerf:
        _note_added_sheets(content, len(sheets), options, log)
    if options.duplex and options.on_sheets:
        sheets = list(with_duplex_backs(sheets, paper.size, options.backs))
    return corrected(sheets, options)


def _note_added_sheets(content: Content, count: int, options: Options, log: Log) -> None:
    plain = replace(options, cuts=(), kerf=0, printer=None)
    paper = paper_for(plain, Log())
    if paper and 0 < (usual := len(_lay(content, paper, plain, Log()))) < count:
        needs = listing(
            ["the cutter"] * bool(options.cuts) + ["the printer profile"] * bool(options.printer)
        )
        fact = f"{content.name} takes {count} sheets rather than {usual}, to make room for {needs}."
        log.note("more-sheets", fact, content.place)


def _job(source: Source, paper: Paper, options: Options, log: Log) -> Job:
    content, errors = source.content, log.errors
    sheets: list[Sheet] = []
    if sum(piece_counts(content).values()) > limits.PIECES:
        fault = f"{content.name} is over the limit of {limits.PIECES:,} pieces."
        log.unusable("over-limit", fault, "Lower the counts, or split the file.", content.place)
    else:
        sheets = _sheets(content, paper, options, log)
    for heading in dict.fromkeys([content.name, *(sheet.section for sheet in sheets)]):
        spellings = Passage(heading, typeface("sans"), bold=True).spellings
        report_unprintable(spellings, f"The title {quoted(heading)}", content.place, log)
    if not sheets and log.errors == errors and not options.only:
        remedy = "Give it a piece with a count of 1 or more" + ", or drop --no-expansion" * (
            not options.expansions
        )
        log.unusable(
            "nothing-to-print", f"{content.name} has nothing to print.", f"{remedy}.", content.place
        )
    return Job(source.name, content.name, paper, sheets)


def piece_counts(content: Content, expansions: bool = True) -> dict[str, int]:
    content = pieces_used(content) if isinstance(content, Map) else content
    if isinstance(content, TileSet):
        pieces = [(t.name, t.count) for t in content.tiles if expansions or not t.expansion]
        pieces.append((WATER_NAME, content.water))
    else:
        pieces = [(card.name, card.count) for card in content.cards]
    counts: dict[str, int] = {}
    for name, count in pieces:
        if count:
            counts[name] = counts.get(name, 0) + count
    return counts


def _check_names(sources: Sequence[Source], log: Log) -> None:
    seen: dict[str, Source] = {}
    for source in sources:
        if (first := seen.setdefault(fold(source.name), source)) is not source:
            fault = f"Two sources are named {source.name}; the other is {first.path}."
            remedy = "Their files would overwrite each other: rename one, or build them apart."
            log.unusable("duplicate-name", fault, remedy, Place(str(source.path)))


def _check_only(sources: Sequence[Source], options: Options, log: Log) -> None:
    if not options.only:
        return
    names = [name for each in sources for name in piece_counts(each.content, options.expansions)]
    known = set(map(fold, names))
    for wanted in options.only:
        if fold(wanted) not in known:
            fault = f"--only: nothing being printed is named {quoted(wanted)}."
            log.unusable("unknown-piece", fault, suggestion(wanted, names))
