"""What differs between a tile set, a deck, a map, a board and a booklet when they are built.

Each kind is one module here, with a subclass of `Printable`, and a case in `printable_of`. The
rest of a build sees only `Printable`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import field, replace
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from printkit.build.options import Options
from printkit.formats.sources import Content
from printkit.model.assets import Asset
from printkit.model.cards import Deck, Template
from printkit.model.frozen import frozen
from printkit.model.names import counted, listing
from printkit.model.problems import Log, Mention, Place, Problem
from printkit.tables.reading import Reading, is_spreadsheet, is_workbook

if TYPE_CHECKING:
    from printkit.art.piece import Piece
    from printkit.model.maps import Map
    from printkit.sheets.sheet import Paper, Sheet

# Lays pieces that are already drawn on sheets. It gives none if they don't fit.
Layout = Callable[[Sequence["Piece"], "Paper", Options], list["Sheet"]]


def printable_of(content: Content, options: Options) -> Printable:
    """The model and art of each kind are slow to load, so only this one's are."""
    match content.kind:
        case "project":
            from printkit.build.plan.kinds.projects import PrintableProject

            return PrintableProject(content, options)
        case "tiles":
            from printkit.build.plan.kinds.tile_sets import PrintableTileSet

            return PrintableTileSet(content, options)
        case "cards":
            from printkit.build.plan.kinds.decks import PrintableDeck

            return PrintableDeck(content, options)
        case "map" if content.as_board or options.board:
            from printkit.build.plan.kinds.boards import PrintableBoard

            return PrintableBoard(content, options)
        case "map":
            from printkit.build.plan.kinds.maps import PrintableMap

            return PrintableMap(content, options)
        case "booklet":
            from printkit.build.plan.kinds.booklets import PrintableBooklet

            return PrintableBooklet(content, options)
        case "pdf":
            from printkit.build.plan.kinds.bound_pdfs import PrintableBoundPdf

            return PrintableBoundPdf(content, options)


@frozen
class Candidate:
    """A piece as `only` sees it. A tile has a row of cells for each of its hexes."""

    name: str
    rows: Sequence[Mapping[str, str]]
    number: int | None = None
    other_names: tuple[str, ...] = ()


@frozen
class Description:
    """What a project's cover says of a part."""

    count: str  # in its own noun, such as "24 counters of 16 mm"
    cutting: str
    stock: str = "card"  # what to print it on
    is_mounted: bool = False  # best glued to thick card, unless it has a back to show


@frozen(eq=False)
class Printable(ABC):
    """What a source holds, with the options to print it by.

    A kind defines the abstract methods, and overrides another only if the default doesn't suit.
    """

    content: Content
    options: Options
    repeats: int = field(default=1, kw_only=True)  # how often its sheets are printed

    setup_sheet: ClassVar[str] = ""  # what its sheet on setting up is called, if it may have one
    is_board: ClassVar[bool] = False

    @property
    def is_cut(self) -> bool:
        """False for whole pages, which are only read."""
        return True

    def with_options(self, **changes: Any) -> Self:
        return replace(self, options=replace(self.options, **changes))

    def times(self, copies: int) -> Self:
        """That many of it. Where the copies can share sheets, a kind multiplies its counts."""
        return replace(self, repeats=copies)

    # Its pieces and its sheets.

    @abstractmethod
    def counts(self) -> Counter[str]:
        """How many copies there are of each piece, by name."""

    @property
    def piece_count(self) -> int:
        """How many pieces the source has, however they are printed."""
        return self.counts().total()

    @abstractmethod
    def pieces(self, log: Log) -> list[Piece]:
        """Every copy of each piece that the options want, drawn with its bleed."""

    @abstractmethod
    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        """Its sheets, as yet without a cutter's marks or pages of backs."""

    def refit(self, fronts: Sequence[Sheet], paper: Paper) -> list[Sheet]:
        """The same pieces on other paper, as a trial. Their problems have been reported."""
        return self.fronts(paper, Log())

    def quick_layout(self, pieces: Sequence[Piece]) -> Layout | None:
        """How to lay out these pieces of it again, if that is quick and gives the true count."""
        return None

    def remarks(self) -> Iterable[Problem]:
        """What to tell of it whichever output is chosen."""
        return ()

    @property
    def has_own_backs(self) -> bool:
        """Whether its pieces' backs may differ, and so are part of what its file says."""
        return False

    def keeping_answers(self, file: Path, log: Log) -> AbstractContextManager[None]:
        """Within this, a question that drawing raises says whether the file can keep its answer."""
        return nullcontext()

    def piles(self) -> Iterable[str]:
        """For each of `pieces`, the name of the deck that it joins on a virtual table."""
        return repeat("")

    # What a project's cover says and shows of it, once it is laid on these sheets.

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        count = sum(len(sheet.fronts) for sheet in sheets)
        return Description(counted(count, "piece"), "Cut round each one.")

    def showpieces(self, sheets: Sequence[Sheet]) -> list[Piece]:
        return list({piece.name: piece for sheet in sheets for piece in sheet.fronts}.values())

    # What `only` picks from.

    @abstractmethod
    def candidates(self) -> list[Candidate]:
        """Each piece that would be printed without `only`."""

    def picked(self, is_picked: Callable[[Candidate], bool]) -> Self:
        """The same, cut down so that just the picked pieces are printed."""
        return self._wanting(each.name for each in self.candidates() if is_picked(each))

    def _wanting(self, names: Iterable[str]) -> Self:
        # No piece has a blank name, and no names at all would stand for every piece.
        return self.with_options(only=(*names, ""))

    # What `changed` keeps.

    @property
    def setup(self) -> str:
        """A fingerprint of what its setup sheet says is where. Blank if none is printed."""
        return ""

    def pieces_alone(self, log: Log) -> Printable:
        """The same without any sheets that are only read, such as a map's setup sheet."""
        return self

    @abstractmethod
    def keeping(self, pieces: Sequence[Piece], is_kept: Sequence[bool]) -> Printable:
        """The same with only some copies. `is_kept` has an entry for each of its `pieces`."""

    def former_names(self, new: Counter[str], old: Counter[str]) -> Counter[str]:
        """Those of the old names which unchanged pieces had before they got the new ones."""
        return Counter()

    # What it was read from.

    @abstractmethod
    def names(self) -> Iterable[str]:
        """The names by whose likeness a source is known again once its file has moved."""

    @abstractmethod
    def pictures(self) -> Iterator[Asset]:
        """All that may name a picture, even on a piece that isn't printed now."""

    def piece_files(self) -> set[Path]:
        """The files in which its pieces are listed."""
        return set()

    def tabs_and_columns(self) -> set[Mention]:
        """Those that the options name, and that its reader must have found."""
        return set()

    @property
    def count_columns(self) -> tuple[str, ...]:
        """The headings of the columns that gave the numbers of copies."""
        return ()

    # For what exists for one kind only, such as a deck's box or a map's share code.

    @property
    def deck(self) -> Deck | None:
        return None

    @property
    def map(self) -> Map | None:
        return None

    @property
    def hex_size(self) -> float | None:
        return None


def tabs_and_columns_in(files: Collection[Path], reading: Reading) -> set[Mention]:
    """Those that the reading names, as far as such files have tabs or columns at all."""
    tabs = reading.sheet if any(map(is_workbook, files)) else ()
    headings = reading.headings if any(map(is_spreadsheet, files)) else ()
    return {*(Mention("sheet", t) for t in tabs), *(Mention("column", h) for h in headings)}


def other_sides_left_out(names: Iterable[str], options: Options, place: Place) -> Iterator[Problem]:
    """A warning if the pieces of these names, which are played on both sides, get only fronts."""
    is_online = options.has(Mention("pieces")) or options.has(Mention("tabletop"))
    if (named := dict.fromkeys(names)) and not (options.with_backs or is_online):
        fault = (
            f"Only fronts are printed, so the other side of {listing(named, most=5)} is left out."
        )
        remedy: list[str | Mention] = ["To print it, use ", Mention("backs", "long-edge")]
        if options.on_sheets:
            remedy += [" or ", Mention("backs", "fold")]
        yield Problem("no-backs", "warning", fault, (*remedy, "."), place)


def template_pictures(template: Template) -> Iterator[Asset]:
    yield from template.icons.values()
    for box in (*template.boxes, *template.back):
        texts = (each for each in vars(box.content).values() if isinstance(each, str))
        yield from (Asset(text, box.place) for text in texts)
