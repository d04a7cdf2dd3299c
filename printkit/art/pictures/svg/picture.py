"""One SVG file, ready to draw."""

from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from PIL import Image as Pillow

from printkit.art.pictures.encoding import without_dark_fringe
from printkit.art.pictures.svg.sanitize import Sanitizer
from printkit.art.pictures.svg.shapes import SPAN, flat_shapes
from printkit.art.pictures.svg.styles import stand_in_for_fonts
from printkit.formats.pictures.svg_files import read_svg, svg_size
from printkit.model.access import Access
from printkit.model.colours import WHITE, at_lightness, lightness
from printkit.model.lengths import Pair
from printkit.scene.items import Group, Shape, clipped, put, reusable
from printkit.scene.paths import rectangle

_FRUGAL_LINE = 0.25  # in mm
_PALEST_LINE = 0.55


class SvgPicture:
    def __init__(self, path: Path, access: Access) -> None:
        self._root = read_svg(path)
        sanitizer = Sanitizer(access)
        sanitizer.sanitize(self._root, path.parent)
        self.warnings = sanitizer.warnings
        self.size = svg_size(self._root)
        self.missing_fonts = stand_in_for_fonts(self._root)

    @cached_property
    def shapes(self) -> tuple[Shape, ...] | None:
        """Its flat-coloured shapes, in a box of the size `span`, if those are all that it has."""
        return flat_shapes(self._root)

    @property
    def span(self) -> Pair:
        width, height = self.size
        return SPAN * width / max(self.size), SPAN * height / max(self.size)

    def pixels(self, size: tuple[int, int], cover: Pair) -> Pillow.Image:
        # resvg is compiled, and flat shapes do without it.
        from printkit.art.pictures.svg.render import svg_pixels

        drawn = svg_pixels(self._root, size, cover)
        is_opaque = drawn.getchannel("A").getextrema()[0] == 255
        return drawn.convert("RGB") if is_opaque else without_dark_fringe(drawn)

    @cached_property
    def digest(self) -> bytes:
        """Changes with whatever its pixels depend on, such as a picture that it links to."""
        from printkit.art.pictures.svg.render import svg_digest

        return svg_digest(self._root)

    def covering(self, width: float, height: float) -> Group:
        """Its shapes over a box of that size at the origin, cropped to it."""
        shapes = self.shapes or ()
        across, down = self.span
        scale = max(width / across, height / down)
        corner = (width - across * scale) / 2, (height - down * scale) / 2

        @cache
        def outlined() -> Group:
            return reusable(_outlined(shape, _FRUGAL_LINE / scale) for shape in shapes)

        art = Group(shapes, reusable=True, ink_saving=outlined)
        return clipped([put([art], *corner, scale=scale)], rectangle(0, 0, width, height))


def _outlined(shape: Shape, width: float) -> Shape:
    """The shape for the ink saver: white, inside a line of its own hue."""
    if not isinstance(shape.fill, str):
        return replace(shape, stroke=_dark_enough(shape.stroke or WHITE))
    fill = WHITE if shape.opacity == 1 else None
    return replace(shape, fill=fill, stroke=_dark_enough(shape.fill), width=width)


def _dark_enough(colour: str) -> str:
    return at_lightness(colour, min(lightness(colour), _PALEST_LINE))
