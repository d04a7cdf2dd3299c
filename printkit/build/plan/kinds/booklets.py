"""How a booklet is built: as whole pages, as parts of a divided sheet, or as cards to cut out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from printkit.art.booklets.pages import BookletPages, draw_booklet
from printkit.build.plan.kinds import Description
from printkit.build.plan.kinds.paged import PrintablePages
from printkit.build.plan.paper import packer_for, paper_for, room_name
from printkit.model.assets import Asset
from printkit.model.booklets import Booklet, Figures, all_blocks, paragraphs_in
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair, half_of, size_as_typed
from printkit.model.problems import Log, Mention, Problem, refusal
from printkit.scene.items import Group
from printkit.sheets.divided import Division, division_of
from printkit.sheets.sheet import Paper, Sheet, WholePage

_SAME_SIZE = 0.5  # in mm
_UNDRAWN = BookletPages((), lambda _: Group(()), Group(()))

# Even to count its pages a booklet must be laid out, so that is done once for each size and margin.
_Drawn = dict[tuple[Pair, float], tuple[BookletPages, Sequence[Problem]]]
_DRAWN: WeakKeyDictionary[Booklet, _Drawn] = WeakKeyDictionary()


@frozen(eq=False)
class PrintableBooklet(PrintablePages):
    content: Booklet

    @property
    def size(self) -> Pair:
        return self.options.paper if self._is_whole else self.content.size or self.options.paper

    @property
    def _is_whole(self) -> bool:
        paper = self.options.paper
        sides = zip(self.content.size or paper, paper, strict=True)
        return all(abs(own - papers) < _SAME_SIZE for own, papers in sides)

    @property
    def is_cut(self) -> bool:
        return not self._is_whole

    @property
    def is_two_sided(self) -> bool:
        return self.options.duplex if self._is_whole else self.options.with_backs

    def _division(self, paper: Paper) -> Division | None:
        options = self.options
        needs_room = options.for_cutter or options.backs == "fold" or options.gap is not None
        return None if needs_room else division_of(paper, self.size)

    def _drawn(self, log: Log) -> BookletPages:
        reaches_edge = self._is_whole or division_of(paper_for(self.options, Log()), self.size)
        key = self.size, self.options.margin if reaches_edge else 0
        known = _DRAWN.setdefault(self.content, {})
        if key not in known:
            own, pages = Log(), _UNDRAWN
            with own.carrying_on():
                pages = draw_booklet(self.content, *key, own)
            known[key] = pages, own.problems
        pages, problems = known[key]
        log.add(*problems)
        return pages

    def pages(self, log: Log) -> list[WholePage]:
        drawn = self._drawn(log)
        pages = []
        for number, page in enumerate(drawn.pages, 1):
            whole = WholePage(page.drawing, self.size, number, page.headings)
            if self._is_whole:
                pages.append(replace(whole, foot=lambda n: Group((drawn.foot(n), drawn.version))))
            else:
                # The two sides of one piece need no numbers to keep them in order.
                is_one_piece = len(drawn.pages) <= (2 if self.is_two_sided else 1)
                foot = drawn.foot(0 if is_one_piece else number)
                pages.append(replace(whole, drawing=Group((page.drawing, foot))))
        return pages

    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        if self._is_whole:
            return self.whole_sheets(log)
        if not (pieces := self.pieces(log)):
            return []
        if division := self._division(paper):
            return division.sheets(pieces, self._drawn(log).version)
        # The pages are white, and so have no bleed to make room for.
        packer = packer_for(self.size, paper, replace(self.options, bleed=0))
        if runs := packer.pack(pieces):
            if len(pieces) > 1 and runs[0].layout.capacity == 1:
                self._advise_halves(paper, log)
            return [sheet for run in runs for sheet in run.sheets("")]
        size, room = "{:g} × {:g} mm".format(*self.size), room_name(paper, self.options)
        fault = f"The pages of {self.content.name} are {size}, too large for {room}."
        remedy = "Use a smaller ", Mention("size"), ", or leave that out to fill the paper."
        raise refusal("too-large", fault, remedy, self.content.place)

    def _advise_halves(self, paper: Paper, log: Log) -> None:
        """A5 is a little too large for half a sheet of Letter, and so on."""
        half = half_of(paper.size)
        is_near = all(abs(a - b) < b / 10 for a, b in zip(sorted(self.size), half, strict=True))
        if is_near and not division_of(paper, self.size):
            fact = (
                f"At its true size, each page of {self.content.name} takes a sheet. Two fit with "
            )
            size = Mention("size", size_as_typed(half))
            log.note("fewer-sheets", (fact, size, "."), self.content.place)

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        if self._is_whole:
            return super().in_words(sheets)
        count = "{}, {:.4g} × {:.4g} mm".format(self._count_in_words(sheets), *self.size)
        if any(sheet.has_footer for sheet in sheets):
            return Description(count, "Cut from mark to mark, with a knife and a ruler.")
        is_divided = self.size != self.options.paper[::-1]
        return Description(count, "Cut on the dashes." if is_divided else "Nothing to cut.")

    def pictures(self) -> Iterator[Asset]:
        booklet = self.content
        yield from booklet.style.icons.values()
        for block in all_blocks(booklet.blocks):
            if isinstance(block, Figures):
                yield from (figure.file for figure in block.figures)
        for text in paragraphs_in(booklet.blocks):
            yield from (file for _, file in text.pictures)
            yield from (Asset(span.text, text.place) for span in text.spans if span.icon)
