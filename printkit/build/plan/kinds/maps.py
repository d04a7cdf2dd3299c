"""How a map is built: a sheet on how to set it up, then just the pieces that it uses."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from printkit.build.plan.kinds import Candidate, Description, Printable, printable_of
from printkit.model.assets import Asset
from printkit.model.frozen import frozen
from printkit.model.maps import Map
from printkit.model.problems import Log, Mention, Problem
from printkit.model.tile_copies import pieces_used
from printkit.rules.board import Board
from printkit.rules.checks import Report, check

if TYPE_CHECKING:
    from printkit.art.piece import Piece
    from printkit.sheets.sheet import Paper, Sheet


@frozen(eq=False)
class PrintableMap(Printable):
    content: Map

    setup_sheet = "Setup sheet"

    @cached_property
    def _used(self) -> Printable:
        """The map's tile set, with just the copies that are on the map."""
        return printable_of(pieces_used(self.content), self.options)

    def counts(self) -> Counter[str]:
        return self._used.counts()

    def pieces(self, log: Log) -> list[Piece]:
        return self.pieces_alone(log).pieces(log)

    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        # Checking a map needs no drawing, so this waits.
        from printkit.sheets.setup_sheet import setup_sheets

        board, report = self._checked(log)
        if not board.cells:
            return []
        self._check_expansions(log)
        setup = []
        if not self.options.only:
            setup = setup_sheets(board, report, self.hex_size, paper.area, log)
        if self.options.setup_only:
            return setup
        return setup + self._used.fronts(paper, log)

    def remarks(self) -> Iterator[Problem]:
        # Drawing is slow to load, but a build needs it next.
        from printkit.build.plan.kinds.tile_sets import backs_left_out

        if not self.options.setup_only:
            yield from backs_left_out(pieces_used(self.content), self.options)

    def _checked(self, log: Log) -> tuple[Board, Report]:
        """Logs the map's problems. An illegal map is not printed, and so is a Failure."""
        board = Board(self.content)
        report = check(board)
        with log.stage():
            log.add(*report.problems)
        return board, report

    def _check_expansions(self, log: Log) -> None:
        laid = self.content
        if self.options.no_expansion and any(each.tile.expansion for each in laid.tiles):
            uses = f"{laid.name} uses tiles of an expansion, so it can't be printed with "
            fault = (uses, Mention("no_expansion"), ".")
            log.refuse("needs-expansion", fault, "Change that, or choose another map.", laid.place)

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        if not any(sheet.pieces for sheet in sheets):
            return Description(f"A {self.setup_sheet.lower()}", "Keep it whole.", "paper")
        words = self._used.in_words(sheets)
        if sheets[0].pieces:
            return words
        return replace(words, cutting=f"Keep the setup sheet whole. {words.cutting}")

    def candidates(self) -> list[Candidate]:
        return self._used.candidates()

    @property
    def setup(self) -> str:
        if self.options.only or not self.options.on_sheets or not (facts := self._setup_facts()):
            return ""
        return str(zlib.crc32(repr(facts).encode(errors="replace")))

    def _setup_facts(self) -> list[object]:
        """A new look for a tile is not among them, since the old sheet still sets the map up."""
        laid = self.content
        return [
            *((each.tile.name, each.at, each.turn) for each in (*laid.tiles, *laid.water)),
            *((each.name, each.value, each.at) for each in laid.tokens),
            *((each.name, each.base) for each in laid.players),
        ]

    def pieces_alone(self, log: Log) -> Printable:
        self._checked(log)
        self._check_expansions(log)
        return self._used

    def keeping(self, pieces: Sequence[Piece], is_kept: Sequence[bool]) -> Printable:
        return self._used.keeping(pieces, is_kept)

    def names(self) -> Iterator[str]:
        return (each.tile.name for each in self.content.tiles)

    def pictures(self) -> Iterator[Asset]:
        return printable_of(self.content.tile_set, self.options).pictures()

    @property
    def map(self) -> Map:
        return self.content

    @property
    def hex_size(self) -> float:
        return self.options.hex_size or self.content.tile_set.hex_size
