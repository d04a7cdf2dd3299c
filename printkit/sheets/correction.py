"""Undoing a printer's errors of scale, offset and rotation, by moving the whole page."""

import cmath
import math

from printkit.model.lengths import Pair
from printkit.model.printers import LINE, TARGETS, Printer
from printkit.scene.items import Matrix, apply, chained, placement
from printkit.sheets.backs import flips_sideways


def correction(printer: Printer, paper: Pair, back: bool) -> Matrix:
    x, y = paper[0] / 2, paper[1] / 2
    steps: list[Matrix] = [(LINE / printer.across, 0, 0, LINE / printer.down, 0, 0)]
    if back:
        # The readings are as seen from the front, where the back shows mirrored.
        side = -1 if flips_sideways(paper, printer.backs) else 1
        mirror: Matrix = (side, 0, 0, -side, 0, 0)
        steps += [mirror, *_undo_drift(printer), mirror]
    return chained(placement(-x, -y), *steps, placement(x, y))


def _crosses(printer: Printer) -> tuple[complex, complex]:
    return complex(*TARGETS["a"]) + complex(*printer.a), complex(*TARGETS["b"]) + complex(
        *printer.b
    )


def _span() -> complex:
    return complex(*TARGETS["b"]) - complex(*TARGETS["a"])


def _undo_drift(printer: Printer) -> list[Matrix]:
    """The targets lie either side of the centre, so the crosses' midpoint is the offset."""
    a, b = _crosses(printer)
    offset, turn = (a + b) / 2, math.degrees(cmath.phase((b - a) / _span()))
    return [placement(-offset.real, -offset.imag), placement(turn=-turn)]


def disagreement(printer: Printer) -> float:
    """How far the two readings are from any shift and turn of a sheet, in mm."""
    a, b = _crosses(printer)
    return abs(abs(b - a) - abs(_span()))


def extra_margin(printer: Printer, paper: Pair, margin: float, backs: bool) -> float:
    """How much further in the pieces must lie, for the corrected page to keep its margin."""
    corners = [(x, y) for x in (margin, paper[0] - margin) for y in (margin, paper[1] - margin)]
    moved = [
        apply(correction(printer, paper, back), at) for back in {False, backs} for at in corners
    ]
    nearest = min(min(x, y, paper[0] - x, paper[1] - y) for x, y in moved)
    return 1.15 * max(0, margin - nearest)
