"""A project itself has no pieces: its parts are built one by one, and then bound together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Self

from printkit.build.plan.kinds import Candidate, Printable
from printkit.model.assets import Asset
from printkit.model.frozen import frozen
from printkit.model.problems import Log
from printkit.model.projects import Project

if TYPE_CHECKING:
    from printkit.art.piece import Piece
    from printkit.sheets.sheet import Paper, Sheet


@frozen(eq=False)
class PrintableProject(Printable):
    content: Project

    def counts(self) -> Counter[str]:
        return Counter()

    def pieces(self, log: Log) -> list[Piece]:
        return []

    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        return []

    def candidates(self) -> list[Candidate]:
        return []

    def keeping(self, pieces: Sequence[Piece], is_kept: Sequence[bool]) -> Self:
        return self

    def names(self) -> Iterator[str]:
        return (part.file for part in self.content.parts)

    def pictures(self) -> Iterator[Asset]:
        return iter(())
