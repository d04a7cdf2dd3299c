"""A unit's symbol as a counter shows it: tinted to suit its side, under the mark of its size."""

from printkit.art.drawings.request import DrawingRequest
from printkit.art.icons.unit_symbols import FRAME, LINE, unit_symbol
from printkit.model.colours import WHITE, Colour, at_lightness, lightness, parse_colour
from printkit.model.icon_names import (
    UNIT_SIZES,
    UNIT_SYMBOLS,
    suggested_unit_symbol,
    unit_size_named,
)
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import ellipse, joined, line

_MARK = 1.5  # the height of a size's mark
_ABOVE = 2.25  # the room that it takes over the frame
_PITCH = {"x": 1.75, "i": 1.0, "o": 1.5}


def unit(request: DrawingRequest) -> list[Item]:
    """It stands at the foot of its box. `colour` is that of the counter under it."""
    name = suggested_unit_symbol(request.style)
    if request.style and not name:
        fault = f"There is no unit symbol {quoted(request.style)}."
        raise BadValue(fault, suggestion(request.style, UNIT_SYMBOLS))
    ground = request.colour or WHITE
    light = lightness(ground)
    symbol = unit_symbol(name or "", at_lightness(ground, max(0.95, light + 0.06), 0.2))
    # With the ink saver the counter is white, and the symbol carries the side's colour.
    saved = Group(tuple(unit_symbol(name or "", at_lightness(ground, 0.4 + 0.6 * light))))
    items: list[Item] = [Group(tuple(symbol), ink_saving=lambda: saved)]
    if request.level:
        items.append(_size_mark(request.level, parse_colour(f"on {ground}")))
    width, height = FRAME[0] + LINE, FRAME[1] + LINE
    scale = min(request.width / width, request.height / (height + _ABOVE * bool(request.level)))
    return [put(items, request.width / 2, request.height - scale * height / 2, scale=scale)]


def _size_mark(level: str, colour: Colour) -> Shape:
    signs = unit_size_named(level)
    if not signs:
        remedy = f"Use a word such as division, or one of {', '.join(UNIT_SIZES).upper()}."
        raise BadValue(f"{quoted(level)} is not a unit's size.", remedy)
    bottom = -FRAME[1] / 2 - 0.7
    top = bottom - _MARK
    xs = [(n - (len(signs) - 1) / 2) * _PITCH[signs[0]] for n in range(len(signs))]
    if signs[0] == "o":
        return Shape(joined(ellipse(x, bottom - 0.5, 0.55) for x in xs), colour, saving="dark")
    leans = (-0.6, 0.6) if signs[0] == "x" else (0,)
    strokes = joined(line((x + lean, top), (x - lean, bottom)) for x in xs for lean in leans)
    return Shape(strokes, stroke=colour, width=LINE, sharp=True, saving="dark")
