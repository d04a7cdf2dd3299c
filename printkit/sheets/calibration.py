"""Calibrating a printer: the sheet that shows its errors, and the correction that undoes them.

The errors are of scale, offset and rotation, and the correction moves the whole page.
"""

import cmath
import math

from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import BLACK, INK
from printkit.model.lengths import Pair
from printkit.model.printers import LINE, TARGETS, Printer
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Item, Matrix, Shape, apply, chained, placement, put
from printkit.scene.paths import ellipse, joined, line
from printkit.scene.text import Passage, label
from printkit.sheets.backs import back_page_turn, flips_sideways
from printkit.sheets.sheet import Paper, Sheet

ROOM = 176.0  # the side of the square that it takes, about the page's centre
_REACH = 8  # of a target's grid, in mm
_STEPS = """\
1. Print this sheet on both sides at **100%**, flipping on the **{edge}**. Use the paper and the \
tray that you will use for the game.
2. **Measure** both long lines with a ruler, from tick to tick. Each should be {line:g} mm.
3. Hold the sheet against a **window**, with this side towards you. A cross shows through each \
target. Read how far its centre is to the **right** and **down**: each small square is 1 mm, and \
left or up is minus. Halves are close enough.
4. Type your readings into the editor's form. Or copy them into **printer.yaml**, and build with \
**--printer printer.yaml**."""
_FORM = """\
**across:** __________ mm
**down:** __________ mm
**a:** [ _______ right, _______ down ]
**b:** [ _______ right, _______ down ]"""


def calibration_sheets(paper: Paper, edge: str) -> list[Sheet]:
    centre = paper.size[0] / 2, paper.size[1] / 2
    steps = _STEPS.format(edge=edge.replace("-", " "), line=LINE)
    front = [
        *label("Calibrate your printer", typeface("sci-fi"), 20, INK, (-30, -60), 0),
        *_words(steps, (-68, -34, 136, 66), 11.5),
        *_words(_FORM, (-68, 42, 95, 32), 12),
        put(_measure("across"), 0, 82),
        put(_measure("down"), 82, 0, -90),
        *(put(_target(name.upper()), *at) for name, at in TARGETS.items()),
    ]
    crosses = [put([_cross()], -x, y) for x, y in TARGETS.values()]
    hint = label("Read this sheet from its other side.", typeface("sans"), 10, INK, (0, 74))
    turn = back_page_turn(paper.size, edge)
    return [
        Sheet("", (), (put(front, *centre),)),
        Sheet("", (), (put([*crosses, *hint], *centre),), back=True, matrix=turn),
    ]


def _words(text: str, box: tuple[float, float, float, float], points: float) -> list[Item]:
    return Passage(text, typeface("sans"), icons={}).set(box, points, INK)


def _measure(name: str) -> list[Item]:
    """A line of known length between two ticks, to be measured with a ruler."""
    half = LINE / 2
    ticks = [line((x, -2.5), (x, 2.5)) for x in (-half, half)]
    return [
        Shape(joined([line((-half, 0), (half, 0)), *ticks]), stroke=BLACK, width=0.15, sharp=True),
        *label(f"{name}: {LINE:g} mm from tick to tick", typeface("sans"), 9, INK, (0, 3)),
    ]


def _target(name: str) -> list[Item]:
    """A grid of millimetres, pale enough for the cross on the back to show through it."""
    face = typeface("sans")
    items: list[Item] = []
    # A line every millimetre, a stronger one every fourth, and the two axes.
    for every, colour, width in ((1, "#b4bcc6", 0.08), (4, "#5a6470", 0.12), (99, BLACK, 0.2)):
        steps = [n for n in range(-_REACH, _REACH + 1) if n % every == 0]
        grid = [line((n, -_REACH), (n, _REACH)) + line((-_REACH, n), (_REACH, n)) for n in steps]
        items.append(Shape(joined(grid), stroke=colour, width=width, sharp=True))
    for n in range(-_REACH, _REACH + 1, 4):
        number = f"{n:+}".replace("-", "\N{MINUS SIGN}") if n else "0"
        items += label(number, face, SMALLEST_TYPE, INK, (n, -_REACH - 2), bold=False)
        items += label(number, face, SMALLEST_TYPE, INK, (-_REACH - 1, n), 1, bold=False)
    return [
        *items,
        *label("+ right", face, 8, INK, (_REACH + 1.5, 0), 0),
        *label("+ down", face, 8, INK, (0, _REACH + 3)),
        *label(name, typeface("sci-fi"), 16, INK, (-_REACH - 5, -_REACH - 5)),
    ]


def _cross() -> Shape:
    arms = line((-12, 0), (12, 0)) + line((0, -12), (0, 12)) + ellipse(0, 0, 2.5)
    return Shape(arms, stroke=BLACK, width=0.35, sharp=True)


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
