"""What a cutter is told of one sheet, and that as DXF."""

import io
import re
from collections.abc import Sequence

from printkit.model.colours import BLACK, Colour, channels
from printkit.model.frozen import frozen
from printkit.scene.paths import Point

_BLUE, _GREEN = "#0000ff", "#00ff00"
_BLACK_NUMBER = 7  # among DXF's numbered colours
# ezdxf stamps a file with the time and with random ids. Each pattern's group is kept, and the rest
# of its match gives way to the constant. A header variable is three lines: name, code and value.
_STAMPS = {
    r"^(\$TDU?(?:CREATE|UPDATE)\n 40\n).*": "2451545.0",  # 1 January 2000, as a Julian day
    r"^(\$(?:FINGERPRINT|VERSION)GUID\n  2\n).*": "{00000000-0000-0000-0000-000000000000}",
    r"^(  1\n)\S+ @ \d{4}-\d\d-\d\dT.*": "0.0 @ 2000-01-01T00:00:00.000000+00:00",
}


@frozen
class Line:
    points: Sequence[Point]
    closed: bool = True  # it runs on from its last point to its first


@frozen
class Cuts:
    """Lines in cutting order, in mm from the page's top left."""

    size: tuple[float, float]
    lines: Sequence[Line]
    registration: Sequence[Line]
    colour: Colour
    scores: Sequence[Line] = ()

    @property
    def layers(self) -> list[tuple[str, Colour, Sequence[Line]]]:
        """Each layer's name, colour and lines. Folds are scored while the sheet is still whole."""
        # Cutters' programs tell layers apart by colour alone.
        red, green, blue = channels(self.colour)
        layers = [
            ("score", _GREEN if blue > max(red, green) else _BLUE, self.scores),
            ("cut", self.colour, self.lines),
            ("registration", BLACK, self.registration),
        ]
        return [layer for layer in layers if layer[2]]


def dxf_bytes(cuts: Cuts, old_polylines: bool = False) -> bytes:
    """The cuts as a DXF file in mm. The same cuts always give the same bytes.

    With `old_polylines` they are POLYLINE entities, for programs that don't read LWPOLYLINE.
    """
    from ezdxf import colors, units
    from ezdxf.filemanagement import new

    drawing = new("R2010", units=units.MM)
    drawing.header["$LIMMAX"] = cuts.size
    drawing.modelspace().dxf.limmax = cuts.size
    space = drawing.modelspace()
    add = space.add_polyline2d if old_polylines else space.add_lwpolyline
    for name, colour, lines in cuts.layers:
        rgb = colors.RGB.from_floats(channels(colour))
        style = {"color": _colour_number(rgb), "true_color": colors.rgb2int(rgb)}
        drawing.layers.new(name.upper(), dict(style))
        for line in lines:
            # In DXF, y runs up the page.
            points = [(round(x, 4), round(cuts.size[1] - y, 4)) for x, y in line.points]
            add(points, close=line.closed, dxfattribs={"layer": name.upper(), **style})
    # Left to itself, ezdxf lists these in the order of a set.
    for kind in sorted(drawing.entitydb.dxf_types_in_use()):
        drawing.classes.add_class(kind)
    file = io.StringIO()
    drawing.write(file)
    return _without_stamps(file.getvalue()).encode()


def _colour_number(rgb: Sequence[int]) -> int:
    """The nearest of DXF's numbered colours, which are all that many cutters' programs know."""
    from ezdxf.colors import aci2rgb

    if not any(rgb):
        return _BLACK_NUMBER
    return min(range(1, 256), key=lambda number: _squared_distance(rgb, aci2rgb(number)))


def _squared_distance(one: Sequence[int], other: Sequence[int]) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))


def _without_stamps(dxf: str) -> str:
    for pattern, constant in _STAMPS.items():
        dxf = re.sub(pattern, rf"\g<1>{constant}", dxf, flags=re.MULTILINE)
    return dxf
