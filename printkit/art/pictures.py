"""Users' own pictures: each decoded once, cropped to its box and reduced to print resolution."""

import io
from dataclasses import dataclass
from pathlib import Path

from PIL import Image as Pillow
from PIL import ImageCms, ImageOps

from printkit.files.picture_files import PictureFinder, opened
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.names import quoted
from printkit.model.problems import BadValue, Log, Place, refusal
from printkit.scene.items import Image

PRINT_DPI = 300
LOWEST_DPI = 150

Rect = tuple[float, float, float, float]


@dataclass(frozen=True)
class _Fitted:
    data: bytes
    width: float  # in mm, as is the height
    height: float
    dpi: float  # of the original, at that size


class Pictures:
    def __init__(self, access: Access, log: Log) -> None:
        self._finder = PictureFinder(access)
        self.log = log
        self._fitted: dict[tuple[Path, float, float, bool], _Fitted] = {}

    def fitted(
        self, asset: Asset, box: Rect, cover: bool, owner: str, place: Place, zoom: float = 1
    ) -> Image:
        """The picture centred in the box: cropped to cover it, or else shown whole.

        `owner` and `place` are for messages; `zoom` is the share of this size that prints.
        """
        subject = f"{owner}: {quoted(asset.name)}"
        x, y, width, height = box
        try:
            path = self._finder.find(asset)
            key = path, round(width, 3), round(height, 3), cover
            if key not in self._fitted:
                self._fitted[key] = _fit(_open(path), width, height, cover)
        except BadValue as error:
            raise refusal("bad-image", f"{subject} {error.fault}", error.remedy, place) from None
        fitted = self._fitted[key]
        self._warn_if_blurred(fitted, zoom, subject, place)
        left = x + (width - fitted.width) / 2
        top = y + (height - fitted.height) / 2
        return Image(fitted.data, left, top, fitted.width, fitted.height)

    def _warn_if_blurred(self, fitted: _Fitted, zoom: float, subject: str, place: Place) -> None:
        dpi = fitted.dpi / zoom
        if dpi < LOWEST_DPI:
            across, down = (mm * zoom / 25.4 * PRINT_DPI for mm in (fitted.width, fitted.height))
            fault = f"{subject} has a low resolution, {dpi:.0f} dpi, and will print blurred."
            remedy = f"Use a picture of {across:.0f} × {down:.0f} pixels or more."
            self.log.warn("low-resolution", fault, remedy, place)


def _open(path: Path) -> Pillow.Image:
    with opened(path) as picture:
        upright = _in_srgb(ImageOps.exif_transpose(picture))
        upright.format = picture.format
        return upright


def _in_srgb(picture: Pillow.Image) -> Pillow.Image:
    """Phones and print shops save in other colour spaces, which would print dull or dark."""
    if picture.mode.startswith("I"):
        # Converting 16-bit grey directly clips it to white.
        picture = picture.convert("I").point(lambda value: value / 256).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if (profile := picture.info.get("icc_profile")) and picture.mode in ("RGB", "RGBA", "CMYK"):
        try:
            target = ImageCms.createProfile("sRGB")
            picture = (
                ImageCms.profileToProfile(picture, io.BytesIO(profile), target, outputMode=mode)
                or picture
            )
        except ImageCms.PyCMSError:
            pass  # a broken profile: the colours are taken as they stand
    return picture.convert(mode)


def _fit(picture: Pillow.Image, width: float, height: float, cover: bool) -> _Fitted:
    # A photograph stays a JPEG, which is far smaller. Anything else keeps its sharp edges.
    lossy = picture.format in ("JPEG", "MPO", "WEBP") and picture.mode == "RGB"
    pixels_per_mm = picture.width / width, picture.height / height
    if cover:
        per_mm = min(pixels_per_mm)
    else:
        per_mm = max(pixels_per_mm)
        width = picture.width / per_mm
        height = picture.height / per_mm
    kept = min(per_mm, PRINT_DPI / 25.4)
    size = max(1, round(width * kept)), max(1, round(height * kept))
    reduced = ImageOps.fit(picture, size, Pillow.Resampling.LANCZOS)
    reduced.info.clear()
    file = io.BytesIO()
    if lossy:
        reduced.save(file, "JPEG", quality=92, subsampling=0)
    else:
        reduced.save(file, "PNG", compress_level=3)
    return _Fitted(file.getvalue(), width, height, per_mm * 25.4)
