"""Reading a printer profile, and writing a blank one."""

from pathlib import Path

from printkit.files import values
from printkit.files.documents import read_document
from printkit.files.nodes import Node
from printkit.files.paths import find_file
from printkit.files.schema import Key, record
from printkit.model import lengths
from printkit.model.access import Access
from printkit.model.lengths import Pair
from printkit.model.printers import FLIPS, LINE, Printer
from printkit.model.problems import Log, Place

_MEASURED = values.length(0.9 * LINE, 1.1 * LINE)
_CROSS = values.pair(values.length(-10, 10), "[right, down], such as [0.5, -1]")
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
    return read_document(path, {"printer": _read}, access, log)


def _read(node: Node, path: Path, access: Access, log: Log) -> Printer:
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
    names = (name for name, size in lengths.PAPERS.items() if size == paper)
    paper_name = next(names, "{:g}x{:g}mm".format(*paper))
    return f"""\
# Fill this in from the printed calibration sheet. Then: printkit build --printer printer.yaml
kind: printer
format: {values.FORMAT}
paper: {paper_name}
backs: {backs}
across: {LINE:g}mm   # the measured length of each line
down: {LINE:g}mm
a: [0, 0]       # where each cross falls on its target: [right, down], in mm
b: [0, 0]
"""
