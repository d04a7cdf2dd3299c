"""A printer's profile: the readings that its owner took from a calibration sheet."""

from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.model.problems import NOWHERE, Place

# Saved profiles depend on these: the length of both lines, and the targets from the page's centre.
LINE = 150.0
TARGETS = {"a": (-60.0, -60.0), "b": (60.0, 60.0)}
FLIPS = ("long-edge", "short-edge")


@frozen
class Printer:
    """The readings from a calibration sheet, in mm.

    `across` and `down` are how long its two lines came out. `a` and `b` are where the back's
    crosses fall on their targets, right and down, seen from the front.
    """

    paper: Pair
    backs: str
    across: float = LINE
    down: float = LINE
    a: Pair = (0, 0)
    b: Pair = (0, 0)
    place: Place = NOWHERE
