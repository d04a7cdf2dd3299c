"""Reading and writing a printer profile."""

from pathlib import Path

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.opening import read_document
from printkit.documents.paths import find_file
from printkit.documents.schema import Key, record
from printkit.model import lengths
from printkit.model.access import Access
from printkit.model.lengths import Pair, size_as_typed
from printkit.model.printers import FLIPS, LINE, Printer
from printkit.model.problems import Log, Place

# The least and the most that a reading can be, in mm.
LINE_RANGE = 0.9 * LINE, 1.1 * LINE
CROSS_RANGE = -10, 10
_MEASURED = values.length(*LINE_RANGE)
_CROSS = values.pair(values.length(*CROSS_RANGE), "[right, down], such as [0.5, -1]")
PRINTER_KEYS = {
    **values.header("printer"),
    "paper": Key(
        values.scalar(lengths.paper), "The paper that was measured.", lengths.PAPERS["a4"]
    ),
    "backs": Key(values.one_of(FLIPS), "The edge that the sheet was flipped on.", FLIPS[0]),
    "across": Key(_MEASURED, "The measured length of the line across.", LINE),
    "down": Key(_MEASURED, "The measured length of the line down.", LINE),
    "a": Key(_CROSS, "Where the cross falls on target A, as [right, down].", (0.0, 0.0)),
    "b": Key(_CROSS, "The same for target B.", (0.0, 0.0)),
}
PRINTER = record("printer profile", PRINTER_KEYS)


def open_printer(name: str, folder: Path, access: Access, log: Log) -> Printer:
    path = find_file(name, folder, Place(name), access)
    return read_document(path, {"printer": read_printer}, access, log)


def read_printer(node: Node, path: Path, access: Access, log: Log) -> Printer:
    fields = PRINTER.read(node, log)
    return Printer(
        paper=fields["paper"],
        backs=fields["backs"],
        across=fields["across"],
        down=fields["down"],
        a=fields["a"],
        b=fields["b"],
        place=fields.place,
    )


def blank_profile(paper: Pair, backs: str) -> str:
    then = "Then: printkit build --printer printer.yaml"
    heading = f"# Fill this in from the printed calibration sheet. {then}"
    return f"{heading}\n{profile_text(Printer(paper, backs))}"


def profile_text(printer: Printer) -> str:
    names = (name for name, size in lengths.PAPERS.items() if size == printer.paper)
    paper_name = next(names, size_as_typed(printer.paper))
    a, b = ("[{:g}, {:g}]".format(*cross) for cross in (printer.a, printer.b))
    return f"""\
kind: printer
format: {values.FORMAT}
paper: {paper_name}
backs: {printer.backs}
across: {printer.across:g}mm   # the measured length of each line
down: {printer.down:g}mm
a: {a}       # where each cross falls on its target: [right, down], in mm
b: {b}
"""
