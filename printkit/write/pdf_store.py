"""Putting pages in the file, with each form, picture and gradient that they need stored once."""

import math
from collections import defaultdict
from functools import partial
from itertools import pairwise

from reportlab.pdfgen.canvas import Canvas

from printkit.model.colours import channels, opaque
from printkit.scene.items import Gradient, Image
from printkit.scene.recipes import Recipe
from printkit.write.pdf_content import Content, Mask, Need, Opacity, recipe_content
from printkit.write.reportlab_file import GrowingFile, Keys
from printkit.write.workers import Workers

_FLATE = {"Filter": "/FlateDecode"}
_REACH = 100_000  # a form is clipped to its box, and a tile may lie far from its own origin
_FORM = {"Type": "/XObject", "Subtype": "/Form", "BBox": (-_REACH, -_REACH, _REACH, _REACH)}
_LAYER = {"Group": {"S": "/Transparency", "CS": "/DeviceRGB"}}
# Without this on a page that uses transparency, Acrobat blends it in CMYK and its colours shift.
_PAGE_GROUP = {"S": "/Transparency", "I": "true", "CS": "/DeviceRGB"}


class Store:
    def __init__(self, canvas: Canvas, workers: Workers) -> None:
        self._file = GrowingFile(canvas)
        self._workers = workers
        self._stored: set[str] = set()
        self._transparent: set[str] = set()  # the names of those stored that use transparency

    def add_page(self, page: Content) -> None:
        resources = self._resources(page)
        group = _PAGE_GROUP if self._uses_transparency(page) else None
        self._file.end_page(_FLATE, page.code, resources, group)

    def _uses_transparency(self, content: Content) -> bool:
        """Asked once its needs are stored. A recipe is painted later, and is taken to use some."""
        return content.layer or any(
            isinstance(need, Opacity | Mask | Recipe) or name in self._transparent
            for name, need in content.needs.items()
        )

    def finished(self) -> bytes:
        self._workers.finish()
        return self._file.finished()

    def _resources(self, content: Content) -> Keys:
        resources: defaultdict[str, dict[str, object]] = defaultdict(dict)
        for name, need in content.needs.items():
            kind, entry = self._resource(name, need)
            resources[kind][name] = entry
        return {"Font": self._file.fonts, **resources}

    def _resource(self, name: str, need: Need) -> tuple[str, object]:
        if isinstance(need, Gradient):
            return "Shading", _shading(need)
        if isinstance(need, Opacity):
            return "ExtGState", {"ca": need.share, "CA": need.share}
        if isinstance(need, Mask):
            layer = self._stream(need.layer.name, need.layer)
            return "ExtGState", {"SMask": {"S": "/Luminosity", "G": layer}}
        return "XObject", self._stream(name, need)

    def _stream(self, name: str, need: Content | Image | Recipe) -> object:
        """A reference to it. The first time, it is stored."""
        if name not in self._stored:
            self._stored.add(name)
            if isinstance(need, Content):
                self._store_form(name, need)
            elif isinstance(need, Image):
                self._store_image(name, need)
            else:
                job = partial(recipe_content, need.paint)
                self._workers.add(job, partial(self._store_recipe, name, need))
        return self._file.reference(name)

    def _store_form(self, name: str, form: Content) -> None:
        keys = {**_FORM, **_FLATE, "Resources": self._resources(form)}
        self._file.write_stream(name, keys | (_LAYER if form.layer else {}), form.code)
        if self._uses_transparency(form):
            self._transparent.add(name)

    def _store_recipe(self, name: str, recipe: Recipe, painted: tuple[Content, str]) -> None:
        form, recipe.fingerprint = painted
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
