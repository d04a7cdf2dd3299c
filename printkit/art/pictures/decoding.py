"""A picture file's pixels as 8-bit sRGB, however they are stored."""

import io
import math
import sys
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image as Pillow
from PIL import ImageChops, ImageOps
from PIL import TiffImagePlugin as Tiff

from printkit.art.pictures import profiles
from printkit.art.pictures.deep_greys import grey_levels, is_deep_grey
from printkit.art.pictures.doubts import SAVE_AGAIN, Doubt
from printkit.formats.pictures.finding import ON_ITS_SIDE, opened, orientation
from printkit.model.problems import BadValue

# Pillow's names for big-endian pixels that libtiff has already put in this computer's order.
_SWAPPED_TWICE = ("F;32BF", "I;32BS", "I;16BS") if sys.byteorder == "little" else ()
# Pillow stretches a PNG's few greys over 0 to 255 by these factors, but not its colour key.
_STRETCHED = {"L;2": 85, "L;4": 17}
_DEEP_RGB = "RGB;16B"
# By EXIF's orientation. Pillow's own function rewrites the EXIF, and fails on any fault in it.
_TURNS = {
    2: Pillow.Transpose.FLIP_LEFT_RIGHT,
    3: Pillow.Transpose.ROTATE_180,
    4: Pillow.Transpose.FLIP_TOP_BOTTOM,
    5: Pillow.Transpose.TRANSPOSE,
    6: Pillow.Transpose.ROTATE_270,
    7: Pillow.Transpose.TRANSVERSE,
    8: Pillow.Transpose.ROTATE_90,
}


def decoded(
    source: Path | bytes, doubts: list[Doubt], size: tuple[int, int] | None = None
) -> Pillow.Image:
    """The picture as RGB or RGBA. What had to be guessed is added to `doubts`.

    Given a size in pixels, it is also turned the right way up, and cropped and reduced to that.
    """
    with opened(_file(source)) as picture:
        _refuse_planes(picture)
        codec, packing = _storage(picture)
        if size:
            _skip_detail(picture, size)
        picture.load()

        def fitted(whole: Pillow.Image) -> Pillow.Image:
            if not size:
                return whole
            upright = _turned(whole, orientation(picture), doubts)
            return ImageOps.fit(upright, size, Pillow.Resampling.LANCZOS)

        if picture.mode == "CMYK":
            # Converting inks is slow, so only the pixels that will print are converted.
            result = profiles.from_cmyk(fitted(_inks(picture, doubts)), _profile(picture), doubts)
        else:
            alpha = _keyed_alpha(picture, packing, source)
            result = _in_srgb(picture, codec == "libtiff" and packing in _SWAPPED_TWICE, doubts)
            if alpha:
                result.putalpha(alpha)
            result = fitted(result)
        result.format = picture.format
        return result


def is_plain(picture: Pillow.Image) -> bool:
    """Whether it is a PNG or JPEG whose stored values are already its sRGB colours."""
    usual = picture.format in ("PNG", "JPEG") and picture.mode != "CMYK"
    return usual and "icc_profile" not in picture.info and not is_deep_grey(picture)


def _file(source: Path | bytes) -> Path | io.BytesIO:
    return io.BytesIO(source) if isinstance(source, bytes) else source


def _skip_detail(picture: Pillow.Image, size: tuple[int, int]) -> None:
    """Has a JPEG decoded at a half, a quarter or an eighth of its size, if that is still enough."""
    if picture.format in ("JPEG", "MPO"):
        across, down = size[::-1] if orientation(picture) in ON_ITS_SIDE else size
        share = max(across / picture.width, down / picture.height)
        picture.draft(None, (math.ceil(picture.width * share), math.ceil(picture.height * share)))


def _turned(picture: Pillow.Image, held: int | None, doubts: list[Doubt]) -> Pillow.Image:
    if held is None:
        doubts.append(Doubt("has damaged camera data, so it may print on its side.", SAVE_AGAIN))
    return picture.transpose(_TURNS[held]) if held in _TURNS else picture


def _storage(picture: Any) -> tuple[str, object]:
    """Pillow's names for the decoder and for the layout of a pixel. It forgets them on loading."""
    if not picture.tile:
        return "", ""
    codec, _, _, arguments = picture.tile[0]
    return codec, arguments[0] if isinstance(arguments, tuple) else arguments


def _refuse_planes(picture: Pillow.Image) -> None:
    """Pillow garbles an uncompressed TIFF whose channels lie apart, unless they are plain bytes."""
    tags = getattr(picture, "tag_v2", {})
    if tags.get(Tiff.PLANAR_CONFIGURATION) == 2 and _storage(picture)[0] == "raw":
        plain = tags.get(Tiff.BITSPERSAMPLE, (1,))[0] in (1, 8)
        if not plain or tags.get(Tiff.PHOTOMETRIC_INTERPRETATION) in (0, 6, 8):
            fault = "is a TIFF with its channels in separate planes, of a kind that can't be read."
            raise BadValue(fault, "Save it again as PNG or JPEG.")


def _keyed_alpha(picture: Pillow.Image, packing: Any, source: Path | bytes) -> Pillow.Image | None:
    """Where it is opaque, if one colour stands for clear. No conversion keeps that colour."""
    if picture.mode == "P" or (key := picture.info.pop("transparency", None)) is None:
        return None
    values = np.asarray(picture.convert("L") if picture.mode == "1" else picture)
    if packing == _DEEP_RGB:
        values = values.astype(np.uint16) << 8 | np.asarray(_low_bytes(source))
    elif (factor := _STRETCHED.get(packing)) and key * factor <= 255:
        key *= factor
    return Pillow.fromarray(np.atleast_3d(values != key).any(axis=2)).convert("L")


def _low_bytes(source: Path | bytes) -> Pillow.Image:
    """The half of a 16-bit RGB PNG that Pillow drops, got by reading its bytes the other way."""
    picture: Any
    with opened(_file(source)) as picture:
        picture.tile = [tile._replace(args="RGB;16L") for tile in picture.tile]
        low: Pillow.Image = picture.copy()
        return low


def _profile(picture: Pillow.Image) -> bytes:
    profile = picture.info.get("icc_profile", b"")
    return profile if isinstance(profile, bytes) else b"damaged"


def _in_srgb(picture: Pillow.Image, swapped: bool, doubts: list[Doubt]) -> Pillow.Image:
    """Phones, scanners and print shops save in other colour spaces, which would misprint."""
    profile = _profile(picture)
    if is_deep_grey(picture):
        return profiles.from_grey(grey_levels(picture, swapped, doubts), profile, doubts)
    if picture.mode == "LAB":
        return picture.convert("RGB")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    # Converting to the same mode would only copy it, which is slow for a photograph.
    colours = picture if picture.mode == mode else picture.convert(mode)
    if not profiles.is_for_grey(profile) or not _is_grey(colours):
        return profiles.from_rgb(colours, profile, doubts)
    greys = profiles.from_grey(np.asarray(colours.getchannel(0)) * np.uint16(257), profile, doubts)
    if mode == "RGBA":
        greys.putalpha(colours.getchannel("A"))
    return greys


def _is_grey(picture: Pillow.Image) -> bool:
    red, *others = picture.split()[:3]
    return not any(ImageChops.difference(red, other).getbbox() for other in others)


def _inks(picture: Pillow.Image, doubts: list[Doubt]) -> Pillow.Image:
    """Adobe's JPEGs hold their inks inverted, and Pillow takes every JPEG for one of those."""
    if picture.format not in ("JPEG", "MPO") or "adobe" in picture.info:
        return picture
    fault = "is a CMYK JPEG that doesn't say which way its inks run, so it may print as a negative."
    doubts.append(Doubt(fault, SAVE_AGAIN))
    return ImageChops.invert(picture)
