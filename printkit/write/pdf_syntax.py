"""Paths and colours as PDF operators.

Formatting them here is several times faster than the canvas's path objects, and the art has
hundreds of thousands of points. An operator follows its operands. The writers use these:

    q Q       save and restore the state       m l c h   move, line, curve, close
    cm        transform by a matrix            f S B     fill, stroke, both
    rg RG     fill colour, stroke colour       W n       clip to the path
    w j J d   line width, joins, ends, dashes  BT ET     begin and end text
    Tm Tf TJ  text's place, font and letters   Tr Tz     text's mode (3 is unseen) and stretch
    Do sh     show a form or image, a gradient gs        set the opacity or a mask
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from printkit.model.colours import Colour, channels
from printkit.scene.paths import Path

# zlib's usual level, 6, takes three times as long to save a tenth.
COMPRESSION_LEVEL = 3
_OPERATORS = {"M": "# # m", "L": "# # l", "C": "# # # # # # c", "Z": "h"}
_FORMATS = {
    decimals: {command: text.replace("#", f"%.{decimals}f") for command, text in _OPERATORS.items()}
    for decimals in (2, 4)
}


def path_code(path: Path, decimals: int = 2) -> str:
    formats = _FORMATS[decimals]
    if not path:
        return ""
    commands, values = zip(*path, strict=True)
    # One format string for the whole path, filled in at one go.
    return " ".join(map(formats.__getitem__, commands)) % tuple(chain.from_iterable(values))


def numbers(values: Iterable[float], decimals: int = 3) -> str:
    """The values as operands, with no trailing zeros: "1 0.5 -2"."""
    return " ".join([f"{value:.{decimals}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def colour_code(colour: Colour) -> str:
    return numbers(channels(colour))
