"""How to print."""

from dataclasses import dataclass

from printkit.model.lengths import PAPERS
from printkit.model.names import fold

FORMATS = ("pdf", "svg", "png")


@dataclass(frozen=True)
class Options:
    paper: tuple[float, float] = PAPERS["a4"]
    formats: tuple[str, ...] = ("pdf",)
    expansions: bool = True
    hex_size: float | None = None
    bleed: float = 1.5
    margin: float = 6.35
    ink_saver: bool = False
    only: tuple[str, ...] = ()

    def wants(self, piece: str) -> bool:
        return not self.only or fold(piece) in map(fold, self.only)
