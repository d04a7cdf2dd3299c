"""Undoing a printer's errors of scale, offset and rotation, by moving the whole page."""

import cmath
import math

from printkit.model.lengths import Pair
from printkit.model.printers import LINE, TARGETS, Printer
from printkit.scene.items import Matrix, apply, chained, placement
from printkit.sheets.backs import flips_sideways


def correction(printer: Printer, paper: Pair, back: bool) -> Matrix:
    """The matrix that moves a front or a back so that this printer puts it where it belongs."""
    x = paper[0] / 2
    y = paper[1] / 2
    steps: list[Matrix] = [(LINE / printer.across, 0, 0, LINE / printer.down, 0, 0)]
    if back:
        # The readings are as seen from the front, where the back shows mirrored.
        side = -1 if flips_sideways(paper, printer.backs) else 1
        mirror: Matrix = (side, 0, 0, -side, 0, 0)
        steps += [mirror, *_undo_drift(printer), mirror]
    return chained(placement(-x, -y), *steps, placement(x, y))


def _crosses(printer: Printer) -> tuple[complex, complex]:
    """Where the back's two crosses fell, from the page's centre, each as x + yj."""
    a = complex(*TARGETS["a"]) + complex(*printer.a)
    b = complex(*TARGETS["b"]) + complex(*printer.b)
    return a, b


def _span() -> complex:
    """The step from the first target to the second."""
    return complex(*TARGETS["b"]) - complex(*TARGETS["a"])


def _undo_drift(printer: Printer) -> list[Matrix]:
    """The shift and the turn that bring the crosses back onto their targets."""
    a, b = _crosses(printer)
    # The targets lie either side of the centre, so the crosses' midpoint is the offset.
    offset = (a + b) / 2
    turn = math.degrees(cmath.phase((b - a) / _span()))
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
    # The correction moves the new corners a little too, hence the allowance.
    return 1.15 * max(0, margin - nearest)
