"""Loading users' own pictures: each is found and read once, and fitted to its box.

What decodes and resizes them is slow to load, and waits until a piece has a picture.
"""

from __future__ import annotations

import io
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.art.pictures import PictureWarning
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.pictures.opening import picture_shape
from printkit.formats.pictures.svg_files import is_svg
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.frozen import frozen
from printkit.model.lengths import INCH, PRINT_DPI, Pair
from printkit.model.names import listing, quoted
from printkit.model.problems import BadValue, Log, Place, Problem, refusal
from printkit.scene.items import Group, Image, put

if TYPE_CHECKING:
    from PIL import Image as Pillow

    from printkit.art.pictures.bleed import Extension
    from printkit.art.pictures.resize import Request, Resized, Resizer
    from printkit.art.pictures.svg.picture import SvgPicture
    from printkit.model.lengths import Rect

LOWEST_DPI = 150
MUCH_CROPPED = 0.25  # of a picture: too much to lose unmentioned
# An SVG's lines and letters get finer pixels than a photograph, if it is no larger than a card.
SVG_DPI = 600
_SVG_PIXELS = 5_000_000
_MOST_SVG_PIXELS = 40_000_000
# A file, the size of its box and how its edges are extended.
_Fitting = tuple[Path, float, float, "Extension | None"]


@frozen
class Picture:
    """A picture file that was found. `subject`, `place` and `log` are for messages about it."""

    path: Path
    shape: Pair  # in pixels
    svg: SvgPicture | None  # if it is an SVG
    subject: str
    place: Place
    log: Log

    def whole_in(self, box: Rect) -> Rect:
        """Where it lies when shown whole in the middle of the box."""
        x, y, width, height = box
        scale = min(width / self.shape[0], height / self.shape[1])
        across, down = self.shape[0] * scale, self.shape[1] * scale
        return x + (width - across) / 2, y + (height - down) / 2, across, down

    def share_lost(self, box: Rect) -> float:
        """How much of it is cropped away when it covers the box."""
        _, _, across, down = self.whole_in(box)
        return 1 - across * down / (box[2] * box[3])

    def request(self, width: float, height: float, extension: Extension | None = None) -> Request:
        """What to ask the resizer for, to cover a box of that size in mm."""
        from printkit.art.pictures.resize import Request, printed_size

        if self.svg:
            per_mm = _svg_pixels_per_mm(width * height)
            size = math.ceil(width * per_mm), math.ceil(height * per_mm)
        else:
            size = printed_size(self.shape, width, height)
        return Request(self.path, size, width, height, extension, self.svg)

    def report(self, warnings: Iterable[PictureWarning]) -> None:
        for warning in warnings:
            if self.log.first_time(self.path, warning):
                fault = f"{self.subject} {warning.fault}"
                self.log.add(
                    Problem("doubtful-picture", warning.level, fault, warning.remedy, self.place)
                )


class Pictures:
    def __init__(self, access: Access, log: Log, *deck_folders: Path) -> None:
        self.log = log
        self.finder = PictureFinder(access, *deck_folders)
        self.access = access
        self._read: dict[Path, tuple[Pair, SvgPicture | None] | BadValue] = {}
        self._flat: dict[_Fitting, Group] = {}
        self._resized: dict[_Fitting, tuple[Rect, Resized]] = {}

    @cached_property
    def _resizer(self) -> Resizer:
        from printkit.art.pictures.resize import Resizer

        return Resizer()

    def open(self, asset: Asset, owner: str, place: Place) -> Picture:
        """The picture that the asset names. `owner` and `place` are for messages."""
        subject = f"{owner}: {quoted(asset.name)}"
        with reporting(subject, place):
            path = self.finder.find(asset)
            if path not in self._read:
                self._read[path] = self._read_file(path)
            if isinstance(read := self._read[path], BadValue):
                raise read
        return Picture(path, *read, subject, place, self.log)

    def _read_file(self, path: Path) -> tuple[Pair, SvgPicture | None] | BadValue:
        """A fault is kept like a result, so that it costs its time once and not on every card."""
        try:
            if not is_svg(path):
                return picture_shape(path), None
            from printkit.art.pictures.svg.picture import SvgPicture

            svg = SvgPicture(path, self.access)
        except BadValue as error:
            return error
        if svg.missing_fonts:
            fonts = listing(map(quoted, svg.missing_fonts))
            fact = (
                f"A bundled font stands in for {fonts}, which this computer lacks. To keep the"
                " look, turn the text into paths before you save the SVG."
            )
            self.log.note("svg-font", fact, Place(str(path)))
        return svg.size, svg

    def covering(
        self, picture: Picture, box: Rect, extension: Extension | None = None
    ) -> Image | Group:
        """The picture cropped to cover the box, and with its edges extended beyond it."""
        x, y, width, height = box
        extension = extension and extension.seen_from(x, y)
        key = picture.path, round(width, 3), round(height, 3), extension
        svg = picture.svg
        if svg and svg.shapes is not None and not extension:
            return put([self._fit_shapes(svg, width, height, key)], x, y)
        image = self._fit_pixels(picture, width, height, key)
        self.warn_if_blurred(picture, width, height)
        if svg and svg.shapes is not None:
            from printkit.scene.ink_saver import InkSaver

            # Only pixels can have their edges extended, but the ink saver needs the shapes.
            flat = self._fit_shapes(svg, width, height, key)
            return put([Group((image,), ink_saving=lambda: Group(InkSaver()([flat])))], x, y)
        return replace(image, x=image.x + x, y=image.y + y)

    def pixels(self, picture: Picture, width: float, height: float) -> tuple[Pillow.Image, bool]:
        """Its pixels for a box of that size in mm, at once, and whether it is a photograph."""
        from PIL import Image as Pillow

        from printkit.art.pictures.decoding import decoded
        from printkit.art.pictures.encoding import is_photograph

        request = picture.request(width, height)
        if picture.svg:
            resized = self._resizer.submit(request)
            self._resizer.close_cache()
            picture.report(resized.warnings())
            return Pillow.open(io.BytesIO(resized.data())), False
        warnings: list[PictureWarning] = []
        drawn = decoded(picture.path, warnings, request.size)
        picture.report(warnings)
        return drawn, is_photograph(drawn)

    def _fit_shapes(self, svg: SvgPicture, width: float, height: float, key: _Fitting) -> Group:
        if key not in self._flat:
            self._flat[key] = svg.covering(width, height)
        return self._flat[key]

    def _fit_pixels(self, picture: Picture, width: float, height: float, key: _Fitting) -> Image:
        """Queues the picture for resizing. Its warnings are logged once it has been decoded."""
        if key not in self._resized:
            request = picture.request(width, height, key[-1])
            self._resized[key] = request.box, self._resizer.submit(request)
        box, resized = self._resized[key]

        def report() -> None:
            self._resizer.close_cache()
            with reporting(picture.subject, picture.place):
                picture.report(resized.warnings())

        self.log.later(report)
        return Image(resized.data, *box)

    def warn_if_blurred(self, picture: Picture, width: float, height: float) -> None:
        dpi = min(picture.shape[0] / width, picture.shape[1] / height) * INCH
        if dpi < LOWEST_DPI and not picture.svg:
            across, down = (mm / INCH * PRINT_DPI for mm in (width, height))
            fault = (
                f"{picture.subject} has a low resolution, {dpi:.0f} dpi, and will print blurred."
            )
            remedy = f"Use a picture of {across:.0f} × {down:.0f} pixels or more."
            self.log.warn("low-resolution", fault, remedy, picture.place)


@contextmanager
def reporting(subject: str, place: Place) -> Iterator[None]:
    """Gives a fault in a picture its name and place."""
    try:
        yield
    except BadValue as error:
        raise refusal("bad-image", f"{subject} {error.fault}", error.remedy, place) from None


def _svg_pixels_per_mm(area: float) -> float:
    fine = min(SVG_DPI / INCH, math.sqrt(_SVG_PIXELS / area))
    return min(max(fine, PRINT_DPI / INCH), math.sqrt(_MOST_SVG_PIXELS / area))
