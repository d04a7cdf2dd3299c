"""How a board is built, or a map as one: its setup sheet, a plan, its parts, and its tokens."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from printkit.build.plan.kinds import (
    Candidate,
    Description,
    Printable,
    printable_of,
    tabs_and_columns_in,
)
from printkit.build.plan.kinds.maps import PrintableMap
from printkit.model import limits
from printkit.model.assets import Asset
from printkit.model.frozen import frozen
from printkit.model.lengths import HEX_SIZES, LONGEST_PAGE
from printkit.model.maps import Map
from printkit.model.names import counted
from printkit.model.problems import Failure, Log, Mention, Problem, refusal, unusable
from printkit.model.tile_copies import pieces_used
from printkit.model.tiles import TileSet

if TYPE_CHECKING:
    from printkit.art.boards.sections import BoardDrawing
    from printkit.art.piece import Piece
    from printkit.sheets.board_parts import BoardPart
    from printkit.sheets.sheet import Paper, Sheet

_SHOWN = 14, 11  # how many hexes across and down a cover shows


@frozen(eq=False)
class PrintableBoard(PrintableMap):
    """On paper each part is a piece, to pick or to reprint. Elsewhere the whole board is one."""

    tokens_kept: TileSet | None = None  # those that `changed` has left

    setup_sheet = "Scenario sheet"
    is_board = True

    @cached_property
    def _tokens(self) -> Printable:
        laid = self.content
        own = self.tokens_kept or (laid.tile_set if laid.as_board else pieces_used(laid))
        options = replace(self.options, straight_cuts=False)
        return printable_of(replace(own, tiles=(), water=0), options)

    @cached_property
    def _drawn(self) -> tuple[BoardDrawing | None, Sequence[Problem]]:
        """The drawing, unless a problem prevents it. Even the names of the parts depend on it."""
        from printkit.art.boards.drawing import draw_board

        log, drawing = Log(), None
        with log.carrying_on():
            board, _ = self._checked(log)
            if board.cells:
                with log.stage():
                    self._check_expansions(log)
                    drawn = draw_board(
                        self._versioned, log, self.options.hex_size, self.options.bleed
                    )
                drawing = drawn
        return drawing, log.problems

    @property
    def _versioned(self) -> Map:
        tile_set = replace(self.content.tile_set, version=self.options.version)
        return replace(self.content, tile_set=tile_set) if tile_set.version else self.content

    def _drawing(self, log: Log) -> BoardDrawing | None:
        """Logs its problems. Only an empty map has no drawing."""
        drawing, problems = self._drawn
        with log.stage():
            log.add(*problems)
        return drawing

    @cached_property
    def _parts(self) -> list[BoardPart]:
        """Empty if it isn't printed on sheets, or has no drawing."""
        from printkit.build.plan.paper import paper_for
        from printkit.sheets.board_parts import GUTTER, parts_of_board

        drawing, _ = self._drawn
        if not (drawing and self.options.on_sheets):
            return []
        paper = paper_for(self.options, Log())
        if drawing.outline.area > limits.PIECES * paper.area.inset(GUTTER).box.area:
            fault = f"{drawing.name} would take over {limits.PIECES:,} sheets, which is the limit."
            remedy = "Use a smaller ", Mention("hex_size"), " or a larger ", Mention("paper"), "."
            raise unusable("over-limit", fault, remedy, self.content.place)
        return parts_of_board(drawing, paper)

    def _wanted_parts(self) -> list[BoardPart]:
        return [part for part in self._parts if self.options.wants(part.name)]

    def counts(self) -> Counter[str]:
        return Counter([each.name for each in self._own_candidates()]) + self._tokens.counts()

    @property
    def piece_count(self) -> int:
        return self._used.piece_count

    def pieces(self, log: Log) -> list[Piece]:
        drawing = self._drawing(log)
        own = [part.piece for part in self._wanted_parts()]
        if drawing and not self.options.on_sheets and self.options.wants(drawing.name):
            if self.options.has(Mention("one_per_page")):
                self._check_page_size(drawing)
            own = [drawing.piece]
        return own + self._tokens.pieces(log)

    def _check_page_size(self, drawing: BoardDrawing) -> None:
        from printkit.sheets.one_per_page import single_sheets

        (page,) = single_sheets([drawing.piece], self.options.bleed, backs=False)
        assert page.own_size
        if (longest := max(page.own_size)) > LONGEST_PAGE:
            fault = f"{drawing.name} is {longest:.0f} mm long, and a PDF's page can't be over "
            fault += f"{LONGEST_PAGE:.0f} mm (200 in)."
            # The bleed doesn't shrink with the hexes, so this leaves some room.
            fits = max(math.floor(self.hex_size * 0.99 * LONGEST_PAGE / longest), HEX_SIZES[0])
            smaller = "Use ", Mention("hex_size", f"{fits:g}")
            remedy = *smaller, ", or leave out ", Mention("one_per_page"), " to print it in parts."
            raise refusal("too-large", fault, remedy, self.content.place)

    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        from printkit.sheets.board_plan import plan_sheet

        options = self.options
        if not self._drawing(log):
            return []
        if options.setup_only:
            return self._setup(paper, log)
        parts = self._wanted_parts()
        if parts and options.for_cutter:
            raise self._not_for_cutters()
        first = [] if options.only else self._setup(paper, log)
        if 1 < len(parts) == len(self._parts):
            first.append(plan_sheet(parts[0].drawing, parts[0].division, paper.area))
        return [*first, *(part.sheet() for part in parts), *self._tokens.fronts(paper, log)]

    def _setup(self, paper: Paper, log: Log) -> list[Sheet]:
        from printkit.sheets.setup_sheet import setup_sheets

        laid = self.content
        if self._setup_facts():
            board, report = self._checked(log)
            return setup_sheets(board, report, self.hex_size, paper.area, log, in_one_piece=True)
        if self.options.setup_only:
            fault = f"{laid.name} has no players, forces or laid tokens, and so no setup sheet."
            remedy = "Leave out ", Mention("setup_only"), "."
            raise unusable("nothing-to-print", fault, remedy, laid.place)
        return []

    def _setup_facts(self) -> list[object]:
        laid = self.content
        if not (laid.players or laid.forces or laid.tokens):
            return []
        forces = (
            (each.player.name, each.at, each.base, [unit.name for unit in each.units])
            for each in laid.forces
        )
        return [*super()._setup_facts(), *forces]

    def _not_for_cutters(self) -> Failure:
        chosen = Mention("cutter" if self.options.cutter else "cut")
        fault = chosen, f" doesn't go with a board: {self.content.name} is trimmed by hand."
        remedy: list[str | Mention] = ["Leave it out."]
        if self._tokens.counts().total():
            remedy += [" To cut just its tokens, add ", Mention("only", "tokens"), "."]
        return unusable("bad-option", fault, tuple(remedy), self.content.place)

    def remarks(self) -> Iterator[Problem]:
        if self.options.straight_cuts:
            fact = f" is for single hexes, so it changes nothing of {self.content.name}."
            words = Mention("straight_cuts"), fact
            yield Problem("not-straight", "note", words, "", self.content.place)

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        drawing, _ = self._drawn
        if not drawing or not any(laid.piece.is_board for s in sheets for laid in s.pieces):
            return super().in_words(sheets)
        left, top, right, bottom = drawing.outline.bounds
        boards = counted(self.repeats, "board") if self.repeats > 1 else "A board"
        count = f"{boards} of {right - left:.0f} × {bottom - top:.0f} mm"
        cutting = "Glue it to thick card, and cut round its edge."
        if len(self._parts) > 1:
            cutting = f"Join its {len(self._parts)} parts as its plan shows. {cutting}"
        if tokens := sum(not piece.is_board for sheet in sheets for piece in sheet.fronts):
            count, cutting = (
                f"{count}, {counted(tokens, 'token')}",
                f"{cutting} Cut out the tokens.",
            )
        return Description(count, cutting, "paper")

    def showpieces(self, sheets: Sequence[Sheet]) -> list[Piece]:
        """The board in one piece, or the top right corner of a large one."""
        from shapely import Polygon, box

        from printkit.art.piece import Piece

        pieces = super().showpieces(sheets)
        drawing, _ = self._drawn
        if not drawing or not any(piece.is_board for piece in pieces):
            return pieces
        left, top, right, bottom = drawing.outline.bounds
        across, down = (hexes * self.hex_size for hexes in _SHOWN)
        window = max(left, right - across), top, right, min(bottom, top + down)
        shape = drawing.outline.intersection(box(*window))
        # A ragged board may have nothing in that corner.
        if not isinstance(shape, Polygon) or shape.is_empty:
            return pieces
        corner = Piece(drawing.name, shape, lambda: drawing.within(window), is_board=True)
        return [corner, *(piece for piece in pieces if not piece.is_board)]

    def candidates(self) -> list[Candidate]:
        return self._own_candidates() + self._tokens.candidates()

    def _own_candidates(self) -> list[Candidate]:
        name = self.content.name
        parts = []
        # Whatever prevents its division is reported where its sheets are made.
        with suppress(Failure):
            parts = self._parts
        if len(parts) < 2:
            return [Candidate(name, [{"name": name}], other_names=("board",))]
        return [
            Candidate(part.name, [{"name": part.name}], other_names=(part.letter, name, "board"))
            for part in parts
        ]

    def pieces_alone(self, log: Log) -> Self:
        self._drawing(log)
        return self

    def keeping(self, pieces: Sequence[Piece], is_kept: Sequence[bool]) -> Self:
        own = sum(piece.is_board for piece in pieces)
        tokens = self._tokens.keeping(pieces[own:], is_kept[own:]).content
        assert isinstance(tokens, TileSet)
        kept = replace(self, tokens_kept=tokens)
        return kept._wanting(piece.name for piece in compress(pieces, is_kept))

    def pictures(self) -> Iterator[Asset]:
        yield from super().pictures()
        if (plan := self.content.as_board) and plan.image:
            yield plan.image

    def piece_files(self) -> set[Path]:
        places = self.content.as_board.places.values() if self.content.as_board else ()
        return set(map(Path, {place.file for place in places if place.file}))

    def tabs_and_columns(self) -> set[Mention]:
        return tabs_and_columns_in(self.piece_files(), self.options.reading)
