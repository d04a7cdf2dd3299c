"""How to print."""

from dataclasses import dataclass

from printkit.files.reading import AS_FOUND, Reading
from printkit.model.lengths import PAPERS
from printkit.model.names import fold, listing
from printkit.model.printers import FLIPS, Printer
from printkit.model.problems import Log

FORMATS = ("pdf", "svg", "png")
BACKS = ("none", *FLIPS, "fold")
BLEEDS, MARGINS = (0, 10), (0, 100)
CUTS = ("svg", "dxf")
SERVICES = ("gamecrafter", "makeplayingcards")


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
    backs: str = "none"
    printer: Printer | None = None
    cuts: tuple[str, ...] = ()
    cut_colour: str = "#ff0000"
    kerf: float = 0
    split: bool = False
    one_per_page: bool = False
    service: str | None = None
    reading: Reading = AS_FOUND

    def wants(self, piece: str) -> bool:
        return not self.only or fold(piece) in map(fold, self.only)

    @property
    def with_backs(self) -> bool:
        return self.backs != "none"

    @property
    def duplex(self) -> bool:
        return self.backs in FLIPS

    @property
    def on_sheets(self) -> bool:
        """As against each piece on a page of its own."""
        return not (self.one_per_page or self.service)

    def check(self, log: Log) -> None:
        """An option that another would quietly undo is refused."""
        given = {
            "--service": self.service,
            "--one-per-page": self.one_per_page,
            "--split": self.split,
            "--backs fold": self.backs == "fold",
            "--cut": self.cuts,
            "--printer": self.printer,
            "--format svg": "svg" in self.formats,
        }
        for option, others in _CLASHES.items():
            if given[option] and (clashing := [each for each in others if given[each]]):
                fault = f"{option} doesn't go with {listing(clashing, 'or')}."
                log.unusable("bad-option", fault, "Leave one out, or build twice.")
        if self.kerf and not self.cuts:
            log.unusable(
                "bad-option", "--kerf changes only cut files.", "Add --cut svg or --cut dxf."
            )


_FOR_SHEETS = ("--split", "--backs fold", "--cut", "--printer")
_CLASHES = {
    "--service": ("--one-per-page", "--format svg", *_FOR_SHEETS),
    "--one-per-page": _FOR_SHEETS,
    "--split": ("--backs fold", "--cut"),
}
