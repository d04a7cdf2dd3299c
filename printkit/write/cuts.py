"""What a cutter is told of one sheet, and that as DXF."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from printkit.scene.colours import BLACK, channels
from printkit.scene.items import Colour
from printkit.scene.paths import Point

Ring = Sequence[Point]


@dataclass(frozen=True)
class Cuts:
    """Closed rings in cutting order, in mm from the page's top left."""

    size: tuple[float, float]
    rings: Sequence[Ring]
    registration: Sequence[Ring]
    colour: Colour

    @property
    def layers(self) -> list[tuple[str, Colour, Sequence[Ring]]]:
        return [("cut", self.colour, self.rings), ("registration", BLACK, self.registration)]


def dxf_bytes(cuts: Cuts) -> bytes:
    from ezdxf import colors, units
    from ezdxf._options import options
    from ezdxf.filemanagement import new

    options.write_fixed_meta_data_for_testing = True  # no dates or random ids: the same bytes
    drawing = new("R2010", units=units.MM)
    drawing.header["$LIMMAX"] = drawing.modelspace().dxf.limmax = cuts.size
    for name, colour, rings in cuts.layers:
        rgb = colors.RGB.from_floats(channels(colour))
        # Many cutters' programs know only DXF's numbered colours, where black is 7.
        index = min(range(1, 256), key=lambda n: _apart(rgb, colors.aci2rgb(n))) if any(rgb) else 7
        style = {"color": index, "true_color": colors.rgb2int(rgb)}
        drawing.layers.new(name.upper(), dict(style))
        for ring in rings:
            points = [(round(x, 4), round(cuts.size[1] - y, 4)) for x, y in ring]
            drawing.modelspace().add_lwpolyline(
                points, close=True, dxfattribs={"layer": name.upper(), **style}
            )
    # Left to itself, ezdxf lists these in the order of a set.
    for kind in sorted(drawing.entitydb.dxf_types_in_use()):
        drawing.classes.add_class(kind)
    file = io.StringIO()
    drawing.write(file)
    return file.getvalue().encode()


def _apart(one: Sequence[int], other: Sequence[int]) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))
