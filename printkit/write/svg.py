"""A page to SVG. svgwrite is no longer maintained, so no other module touches it.

Text is always written as outlines, since Inkscape and librsvg ignore embedded fonts.
"""

import base64
import io
import math
import re
from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any, BinaryIO

import svgwrite

from printkit.model.colours import Colour, alpha, opaque
from printkit.scene.items import IDENTITY, Gradient, Group, Image, Item, Page, Shape, Text
from printkit.scene.lazy_items import LazyItems
from printkit.scene.paths import Path, line, polygon
from printkit.write.cuts import Cuts
from printkit.write.path_text import PathText

# svgwrite passes these through, and no XML reader accepts them.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NO_DEFINITIONS = b"<defs />"
_COMMANDS = {"M": "M# #", "L": "L# #", "C": "C# # # # # #", "Z": "Z"}


def svg_bytes(page: Page) -> bytes:
    file = io.BytesIO()
    write_svg(page, file)
    return file.getvalue()


def write_svg(page: Page, file: BinaryIO) -> None:
    drawing = _drawing(*page.size)
    drawing.update({"stroke-linejoin": "round", "stroke-linecap": "round"})
    drawing.set_desc(title=_NOT_XML.sub("\ufffd", page.title))
    items = page.items
    if page.bound:
        from printkit.write.png import bound_page_png

        items = (Image(bound_page_png(page.bound), 0, 0, *page.size),)
    # Definitions are most of a file, and as elements take several times the memory. So each is
    # written as soon as it is made, between the start of the file and the rest.
    start, _, _ = _written(drawing).partition(_NO_DEFINITIONS)
    file.write(start + b"<defs>")
    _Painter(drawing, file).paint(items, drawing)
    _, _, rest = _written(drawing).partition(_NO_DEFINITIONS)
    file.write(b"</defs>" + rest)


def cut_svg_bytes(cuts: Cuts) -> bytes:
    """The cuts as paths with no transforms, which is all that some cutters can read."""
    drawing = _drawing(*cuts.size)
    for name, colour, lines in cuts.layers:
        layer = drawing.add(drawing.g(id=name))
        for each in lines:
            path = polygon(*each.points) if each.closed else line(*each.points)
            data = path_data(path, 3)
            layer.add(drawing.path(d=data, fill="none", stroke=colour, stroke_width=0.1))
    return _written(drawing)


def _drawing(width: float, height: float) -> Any:
    width = round(width, 3)
    height = round(height, 3)
    drawing = svgwrite.Drawing(size=(f"{width:.10g}mm", f"{height:.10g}mm"), debug=False)
    drawing.viewbox(0, 0, width, height)
    return drawing


def _written(drawing: Any) -> bytes:
    file = io.StringIO()
    drawing.write(file)
    return file.getvalue().encode()


def path_data(path: Path, decimals: int = 2) -> str:
    return _path_text(decimals)(path)


@cache
def _path_text(decimals: int) -> PathText:
    return PathText(_COMMANDS, decimals)


def _matrix(*values: float) -> str:
    return f"matrix({' '.join(f'{round(value, 6):.10g}' for value in values)})"


def _set_colour(element: Any, part: str, colour: Colour, opacity: float = 1) -> None:
    """`part` is fill or stroke. Few programs other than browsers read #rrggbbaa."""
    element[part] = opaque(colour)
    if alpha(colour) < 1:
        element[f"{part}-opacity"] = round(alpha(colour) * opacity, 4)


class _Painter:
    def __init__(self, drawing: Any, definitions: BinaryIO) -> None:
        self._svg = drawing
        self._definitions = definitions
        self._ids: dict[Hashable, str] = {}

    def paint(self, items: Iterable[Item], parent: Any) -> Any:
        """Adds the items to the parent element, and returns it."""
        for item in items:
            if isinstance(item, Group):
                parent.add(self._group(item))
            elif isinstance(item, Text):
                parent.add(self._text(item))
            elif isinstance(item, Image):
                parent.add(self._image(item))
            elif item.path:
                parent.add(self._shape(item))
        return parent

    def _define(self, key: Hashable, element: Any) -> None:
        """Stores the element once, under an id of ours: svgwrite's ids run on from file to file."""
        element["id"] = self._ids[key] = f"d{len(self._ids)}"
        self._definitions.write(element.tostring().encode())

    def _use(self, key: Hashable, **attributes: str) -> Any:
        return self._svg.use(f"#{self._ids[key]}", **attributes)

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if group.matrix != IDENTITY:
            element["transform"] = _matrix(*group.matrix)
        if group.opacity < 1:
            element["opacity"] = round(group.opacity, 4)
        if group.clip is not None:
            if group.clip not in self._ids:
                clip = self._svg.clipPath()
                clip.add(self._svg.path(d=path_data(group.clip) or "M0 0"))
                self._define(group.clip, clip)
            element["clip-path"] = f"url(#{self._ids[group.clip]})"
        # Lazy items are large, so they too are written at once rather than kept as elements.
        if not (group.reusable or isinstance(group.items, LazyItems)):
            return self.paint(group.items, element)
        if group not in self._ids:
            self._define(group, self.paint(group.items, self._svg.g()))
        element.add(self._use(group))
        return element

    def _shape(self, shape: Shape) -> Any:
        fill = self._gradient(shape.fill) if isinstance(shape.fill, Gradient) else shape.fill
        element = self._svg.path(d=path_data(shape.path), fill=fill or "none")
        if shape.stroke:
            element["stroke-width"] = f"{shape.width:.3f}"
        if shape.sharp:
            element.update({"stroke-linejoin": "miter", "stroke-linecap": "butt"})
        if shape.dash:
            element["stroke-dasharray"] = " ".join(f"{dash:.3f}" for dash in shape.dash)
        if shape.opacity != 1:
            element.update({"fill-opacity": shape.opacity, "stroke-opacity": shape.opacity})
        for part, colour in ("fill", shape.fill), ("stroke", shape.stroke):
            if isinstance(colour, str) and colour:
                _set_colour(element, part, colour, shape.opacity)
        return element

    def _gradient(self, gradient: Gradient) -> str:
        if gradient not in self._ids:
            start = gradient.start
            end = gradient.end
            units = {"gradientUnits": "userSpaceOnUse"}
            if gradient.radial:
                element = self._svg.radialGradient(start, math.dist(start, end), **units)
            else:
                element = self._svg.linearGradient(start, end, **units)
            for n, colour in enumerate(gradient.colours):
                offset = round(n / (len(gradient.colours) - 1), 3)
                opacity = round(alpha(colour), 4) if alpha(colour) < 1 else None
                element.add_stop_color(offset, opaque(colour), opacity)
            self._define(gradient, element)
        return f"url(#{self._ids[gradient]})"

    def _text(self, text: Text) -> Any:
        """The text as outlines, because Inkscape and librsvg ignore embedded fonts."""
        matrix = _matrix(text.size, 0, 0, text.size, text.x, text.y)
        element = self._svg.g(transform=matrix)
        _set_colour(element, "fill", text.colour)
        pen = 0.0
        element.set_desc(title=_NOT_XML.sub("\ufffd", text.text))
        for word in text.words:
            for glyph, x, y in word.glyphs:
                if outline := word.font.outline(glyph):
                    if (word.font, glyph) not in self._ids:
                        self._define((word.font, glyph), self._svg.path(d=path_data(outline, 4)))
                    element.add(self._use((word.font, glyph), x=f"{pen + x:.4f}", y=f"{y:.4f}"))
            pen += word.width
        return element

    def _image(self, image: Image) -> Any:
        data = image.data
        if data not in self._ids:
            kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
            address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
            self._define(data, self._svg.image(address, size=(1, 1), preserveAspectRatio="none"))
        matrix = _matrix(image.width, 0, 0, image.height, image.x, image.y)
        return self._use(data, transform=matrix)
