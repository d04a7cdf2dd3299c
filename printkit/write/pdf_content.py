"""A scene's items as the operators of a PDF content stream.

What the operators refer to is named by its content. So, text aside, a part of a page comes out
the same whatever was written before it, and can be made in another process.

An operator follows its operands. The writers use these:

    q Q       save and restore the state       m l c h   move, line, curve, close
    cm        transform by a matrix            f S B     fill, stroke, both
    rg RG     fill colour, stroke colour       W n       clip to the path
    w j J d   line width, joins, ends, dashes  BT ET     begin and end text
    Tm Tf TJ  text's place, font and letters   Tr Tz     text's mode (3 is unseen) and stretch
    Do sh     show a form or image, a gradient gs        set the opacity or a mask

The canvas's own paths, forms and images would give files up to 5% smaller. But a deck of photos
would then take over four times the memory, and half as much CPU again.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

from printkit.model.colours import Colour, alpha, channels
from printkit.model.frozen import frozen
from printkit.model.workers import in_worker
from printkit.scene.items import IDENTITY, Gradient, Group, Image, Item, Matrix, Shape, Text
from printkit.scene.lazy_items import LazyItems, painted
from printkit.scene.paths import Path
from printkit.write.path_text import PathText

# Some readers start a form with fresh line settings rather than the page's.
ROUND_LINES = "1 j 1 J"
# zlib's usual level, 6, takes five times as long to save a seventh.
COMPRESSION_LEVEL = 2
_OPERATORS = {"M": "# # m", "L": "# # l", "C": "# # # # # # c", "Z": "h"}
path_code = PathText(_OPERATORS, 2)
path_code_in_ems = PathText(_OPERATORS, 4)


@frozen
class Content:
    """A page, or a form: something that a PDF stores once and may show many times."""

    name: str
    code: bytes  # compressed
    resources: dict[str, Resource]
    layer: bool  # it takes the current opacity as a whole, rather than item by item


@frozen
class Opacity:
    share: float


@frozen
class Mask:
    """What follows shows where the layer is white, and is hidden where it is black."""

    layer: Content


Resource = Content | Gradient | Image | Mask | Opacity | LazyItems


class Contents:
    """Makes the contents of one file. A part that is shared is worked out once."""

    def __init__(self, text_code: Callable[[Text, dict[str, Resource]], str]) -> None:
        self.text_code = text_code  # which adds any forms that it shows to the resources
        self._forms: dict[Group, Content] = {}
        self._names: dict[object, str] = {}

    def of(self, items: Iterable[Item], start: str = ROUND_LINES, layer: bool = False) -> Content:
        painter = _Painter(self, start)
        painter.paint(items)
        return painter.finished(layer)

    def shared(self, group: Group) -> Content:
        if group not in self._forms:
            self._forms[group] = self.of(group.items, layer=group.opacity < 1)
        return self._forms[group]

    def image_name(self, image: Image) -> str:
        if image.source not in self._names:
            self._names[image.source] = _name("I", image.data)
        return self._names[image.source]

    def lazy_name(self, lazy: LazyItems) -> str:
        """Their content is not known yet, so they go by a number."""
        return self._names.setdefault(lazy, f"L{len(self._names)}")


class _LazyContents(Contents):
    """Keeps the scenery that lazy items share, but only so much of it, as it outlives any file."""

    def shared(self, group: Group) -> Content:
        return _scenery(group)


def _no_text(text: Text, resources: dict[str, Resource]) -> str:
    raise ValueError("Lazy items can hold no text, since each file numbers its own letters.")


@lru_cache(maxsize=1024)
def _scenery(group: Group) -> Content:
    return _LazyContents(_no_text).of(group.items, layer=group.opacity < 1)


def lazy_content(paint: Callable[[], Sequence[Item]]) -> tuple[Content, str]:
    """Lazy items as a form, and their fingerprint.

    A form is small beside its items, so it is kept: the editor draws the same tiles many times.
    A worker ends with its build, and so would keep it for nothing.
    """
    return _lazy_form(paint) if in_worker() else _kept_lazy_form(paint)


def _lazy_form(paint: Callable[[], Sequence[Item]]) -> tuple[Content, str]:
    items, fingerprint = painted(paint)
    return _LazyContents(_no_text).of(items), fingerprint


_kept_lazy_form = lru_cache(maxsize=256)(_lazy_form)


def glyph_form(outline: Path) -> Content:
    """A letter's shape, which takes the fill colour of wherever it is shown."""
    code = zlib.compress(f"{path_code_in_ems(outline)} f\n".encode(), COMPRESSION_LEVEL)
    return Content(_name("G", code), code, {}, layer=False)


def _name(kind: str, content: bytes) -> str:
    return kind + sha256(content).hexdigest()[:16]


class _Painter:
    """Gathers the operators of one page or form, and the resources that they name."""

    def __init__(self, contents: Contents, start: str) -> None:
        self._contents = contents
        self._lines = [start]
        self._code = self._lines.append
        self._resources: dict[str, Resource] = {}
        self._paths: dict[int, tuple[Path, str]] = {}  # by id, which is safe while each is held

    def finished(self, layer: bool) -> Content:
        # Ghostscript needs a break after the last operator.
        code = zlib.compress("\n".join([*self._lines, ""]).encode(), COMPRESSION_LEVEL)
        return Content(_name("T" if layer else "X", code), code, self._resources, layer)

    def paint(self, items: Iterable[Item]) -> None:
        if isinstance(items, LazyItems):
            self._use(self._contents.lazy_name(items), items, "Do")
            return
        for item in items:
            if isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Text):
                self._words(item)
            elif isinstance(item, Image):
                self._image(item)
            else:
                self._group(item)

    def _use(self, name: str, resource: Resource, operator: str) -> None:
        self._resources[name] = resource
        self._code(f"/{name} {operator}")

    @contextmanager
    def _faded(self, opacity: float) -> Iterator[None]:
        self._code("q")
        share = round(opacity, 4)
        self._use(f"A{share:.4f}", Opacity(share), "gs")
        yield
        self._code("Q")

    def _words(self, text: Text) -> None:
        if alpha(text.colour) == 1:
            self._code(self._contents.text_code(text, self._resources))
            return
        with self._faded(alpha(text.colour)):
            self._code(self._contents.text_code(text, self._resources))

    def _group(self, group: Group) -> None:
        self._code("q" if group.matrix == IDENTITY else f"q {_matrix_code(group.matrix)} cm")
        if group.clip is not None:
            # An empty clip hides everything, but PDF needs a path to clip by.
            self._code(f"{self._path_code(group.clip) or '0 0 0 0 re'} W n")
        if group.opacity < 1:
            with self._faded(group.opacity):
                self._form(group)
        elif group.reusable:
            self._form(group)
        else:
            self.paint(group.items)
        self._code("Q")

    def _form(self, group: Group) -> None:
        contents = self._contents
        form = contents.shared(group) if group.reusable else contents.of(group.items, layer=True)
        self._use(form.name, form, "Do")

    def _shape(self, shape: Shape) -> None:
        if not shape.path:
            return
        fill = alpha(shape.fill) if isinstance(shape.fill, str) else 1
        stroke = alpha(shape.stroke) if shape.stroke else 1
        if fill < 1 or stroke < 1:
            # Apart, as SVG does it: painted together, the stroke would knock out the fill.
            with self._faded(fill * shape.opacity):
                self._fill_and_stroke(replace(shape, stroke=None))
            with self._faded(stroke * shape.opacity):
                self._fill_and_stroke(replace(shape, fill=None))
        elif shape.opacity < 1:
            with self._faded(shape.opacity):
                self._fill_and_stroke(shape)
        else:
            self._fill_and_stroke(shape)

    def _path_code(self, path: Path) -> str:
        """Art often shows one path many times: on each card, or as shadow, highlight and itself."""
        if id(path) not in self._paths:
            self._paths[id(path)] = path, path_code(path)
        return self._paths[id(path)][1]

    def _fill_and_stroke(self, shape: Shape) -> None:
        path = self._path_code(shape.path)
        if isinstance(shape.fill, Gradient):
            self._gradient(shape.fill, path)
        fill = f"{colour_code(shape.fill)} rg " if isinstance(shape.fill, str) else ""
        if not shape.stroke:
            if fill:
                self._code(f"{fill}{path} f")
            return
        pen = f"{colour_code(shape.stroke)} RG {shape.width:.3f} w"
        operator = "B" if fill else "S"
        code = f"{fill}{pen} {path} {operator}"
        style = ""
        if shape.sharp:
            style += "0 j 0 J "
        if shape.dash:
            style += f"[{numbers(shape.dash)}] 0 d "
        self._code(f"q {style}{code} Q" if style else code)

    def _gradient(self, gradient: Gradient, path: str) -> None:
        self._code(f"q {path} W n")
        if any(alpha(colour) < 1 for colour in gradient.colours):
            greys = tuple("#" + f"{round(alpha(each) * 255):02x}" * 3 for each in gradient.colours)
            painter = _Painter(self._contents, "")
            painter._shade(replace(gradient, colours=greys))
            layer = painter.finished(layer=True)
            self._use(f"M{layer.name}", Mask(layer), "gs")
        self._shade(gradient)
        self._code("Q")

    def _shade(self, gradient: Gradient) -> None:
        self._use(_name("S", repr(gradient).encode()), gradient, "sh")

    def _image(self, image: Image) -> None:
        matrix = (image.width, 0, 0, -image.height, image.x, image.y + image.height)
        self._code(f"q {numbers(matrix)} cm")
        self._use(self._contents.image_name(image), image, "Do")
        self._code("Q")


@lru_cache(maxsize=1024)
def _matrix_code(matrix: Matrix) -> str:
    """Cards and their boxes lie in the same few places. Adding 0 makes -0 and 0 print alike."""
    return numbers((each + 0 for each in matrix), 6)


def numbers(values: Iterable[float], decimals: int = 3) -> str:
    """The values as operands, with no trailing zeros: "1 0.5 -2"."""
    return " ".join([f"{value:.{decimals}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def colour_code(colour: Colour) -> str:
    return numbers(channels(colour))
