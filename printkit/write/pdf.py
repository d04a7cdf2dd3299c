"""Pages to PDF, on reportlab's canvas."""

import io
import math
from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printkit.model.colours import channels, opaque
from printkit.model.lengths import PT
from printkit.model.workers import Task
from printkit.scene.items import Gradient, Image, Page
from printkit.scene.lazy_items import LazyItems
from printkit.write.lazy_forms import LazyForms, lazy_forms
from printkit.write.pdf_content import ROUND_LINES, Content, Contents, Mask, Opacity, Resource
from printkit.write.pdf_text import TextWriter, default_font
from printkit.write.reportlab_private import GrowingFile, Keys

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
# Lazy items are stored this many forms late, however many cores there are, so that they land at the
# same place in the file. That also bounds the memory that painted ones hold.
_LAZY_AHEAD = 24
_FLATE = {"Filter": "/FlateDecode"}
_REACH = 100_000  # a form is clipped to its box, and a tile may lie far from its own origin
_FORM = {"Type": "/XObject", "Subtype": "/Form", "BBox": (-_REACH, -_REACH, _REACH, _REACH)}
_LAYER = {"Group": {"S": "/Transparency", "CS": "/DeviceRGB"}}
# Without this on a page that uses transparency, Acrobat blends it in CMYK and its colours shift.
_PAGE_GROUP = {"S": "/Transparency", "I": "true", "CS": "/DeviceRGB"}


def pdf_bytes(pages: Iterable[Page], title: str, backs: str = "") -> bytes:
    """The pages as a PDF file. The same pages always give the same bytes.

    Where `backs` is an edge to flip on, the file asks to be printed on both sides. Any other
    asks for one side, or a printer that is set to both would put pieces behind pieces.
    """
    # Naming a TrueType font here keeps the unembedded Helvetica out of the file.
    font: Any = default_font()
    canvas = Canvas(io.BytesIO(), invariant=1, pdfVersion=(1, 7), initialFontName=font)
    canvas.setTitle(title)
    canvas.setCreator("printkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX.get(backs, "Simplex"))
    contents = Contents(TextWriter(canvas).code)
    bound = {}
    with lazy_forms() as forms:
        store = _Store(canvas, forms)
        for number, page in enumerate(pages):
            width, height = (side / PT for side in page.size)
            canvas.setPageSize((width, height))
            _trim_and_bleed(canvas, page)
            _bookmark(canvas, page, f"page{number}")
            # From here on lengths are in mm from the top left.
            in_mm = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {height:.4f} cm"
            store.add_page(contents.of(page.items, f"{in_mm} {ROUND_LINES}"))
            if page.bound:
                bound[number] = page.bound
        pdf = store.finished()
    if not bound:
        return pdf
    from printkit.write.pdf_binding import with_bound_pages  # pypdf is slow to load

    return with_bound_pages(pdf, bound)


def _trim_and_bleed(canvas: Any, page: Page) -> None:
    if page.trim:
        width, height = page.size
        left, top, right, bottom = page.trim
        canvas.setTrimBox([side / PT for side in (left, height - bottom, right, height - top)])
        canvas.setBleedBox([0, 0, width / PT, height / PT])


def _bookmark(canvas: Canvas, page: Page, key: str) -> None:
    """Lists the page in the PDF's outline, with its own bookmarks folded away beneath it.

    One with no title goes on from the page before, and its bookmarks join that page's.
    """
    if page.title:
        canvas.bookmarkPage(f"{key}.0")
        canvas.addOutlineEntry(page.title, f"{key}.0", level=0, closed=True)
    for number, name in enumerate(page.bookmarks, 1):
        canvas.bookmarkPage(f"{key}.{number}")
        canvas.addOutlineEntry(name, f"{key}.{number}", level=1)


class _Store:
    """Puts pages in the file, and stores each form and picture that they need once."""

    def __init__(self, canvas: Canvas, forms: LazyForms) -> None:
        self._file = GrowingFile(canvas)
        self._forms = forms
        self._painting: deque[tuple[str, LazyItems, Task[tuple[Content, str]]]] = deque()
        self._stored: set[str] = set()
        self._transparent: set[str] = set()  # the names of those stored that use transparency

    def add_page(self, page: Content) -> None:
        resources = self._resource_keys(page)
        group = _PAGE_GROUP if self._uses_transparency(page) else None
        self._file.end_page(_FLATE, page.code, resources, group)

    def _uses_transparency(self, content: Content) -> bool:
        """Call it once the resources are stored. Unpainted lazy items are taken to use some."""
        return content.layer or any(
            isinstance(resource, Opacity | Mask | LazyItems) or name in self._transparent
            for name, resource in content.resources.items()
        )

    def finished(self) -> bytes:
        while self._painting:
            self._store_oldest_lazy()
        return self._file.finished()

    def _resource_keys(self, content: Content) -> Keys:
        resources: defaultdict[str, dict[str, object]] = defaultdict(dict)
        for name, resource in content.resources.items():
            kind, entry = self._entry(name, resource)
            resources[kind][name] = entry
        return {"Font": self._file.fonts, **resources}

    def _entry(self, name: str, resource: Resource) -> tuple[str, object]:
        if isinstance(resource, Gradient):
            return "Shading", _shading(resource)
        if isinstance(resource, Opacity):
            return "ExtGState", {"ca": resource.share, "CA": resource.share}
        if isinstance(resource, Mask):
            layer = self._stream(resource.layer.name, resource.layer)
            return "ExtGState", {"SMask": {"S": "/Luminosity", "G": layer}}
        return "XObject", self._stream(name, resource)

    def _stream(self, name: str, resource: Content | Image | LazyItems) -> object:
        """Stores the form or image if it is new, and returns a reference to it."""
        if name not in self._stored:
            self._stored.add(name)
            if isinstance(resource, Content):
                self._store_form(name, resource)
            elif isinstance(resource, Image):
                self._store_image(name, resource)
            else:
                self._queue_lazy(name, resource)
        return self._file.reference(name)

    def _store_form(self, name: str, form: Content) -> None:
        keys = {**_FORM, **_FLATE, "Resources": self._resource_keys(form)}
        self._file.write_stream(name, keys | (_LAYER if form.layer else {}), form.code)
        if self._uses_transparency(form):
            self._transparent.add(name)

    def _queue_lazy(self, name: str, lazy: LazyItems) -> None:
        self._painting.append((name, lazy, self._forms.task(lazy)))
        if len(self._painting) > _LAZY_AHEAD:
            self._store_oldest_lazy()

    def _store_oldest_lazy(self) -> None:
        name, lazy, task = self._painting.popleft()
        form, lazy.fingerprint = task.result()
        self._store_form(name, form)

    def _store_image(self, name: str, image: Image) -> None:
        from printkit.write.pdf_images import image_streams

        (keys, data), transparency = image_streams(image.data)
        if transparency:
            self._transparent.add(name)
            self._file.write_stream(f"{name}-alpha", *transparency)
            keys = {**keys, "SMask": self._file.reference(f"{name}-alpha")}
        self._file.write_stream(name, keys, data)


def _shading(gradient: Gradient) -> Keys:
    colours = [channels(opaque(colour)) for colour in gradient.colours]
    steps = [
        {"FunctionType": 2, "Domain": (0, 1), "N": 1, "C0": start, "C1": end}
        for start, end in pairwise(colours * 2 if len(colours) == 1 else colours)
    ]
    in_turn = {
        "FunctionType": 3,
        "Domain": (0, 1),
        "Functions": steps,
        "Bounds": [number / len(steps) for number in range(1, len(steps))],
        "Encode": (0, 1) * len(steps),
    }
    start, end = gradient.start, gradient.end
    return {
        "ShadingType": 3 if gradient.radial else 2,
        "ColorSpace": "/DeviceRGB",
        "Coords": (*start, 0, *start, math.dist(start, end)) if gradient.radial else (*start, *end),
        "Function": steps[0] if len(steps) == 1 else in_turn,
        "Extend": ("true", "true"),
    }
