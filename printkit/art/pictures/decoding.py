"""A picture file's pixels as 8-bit sRGB, however they are stored."""

import io
import math
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow
from PIL import ImageChops, ImageOps
from PIL import TiffImagePlugin as Tiff

from printkit.art.pictures import SAVE_AGAIN, PictureWarning, profiles
from printkit.formats.pictures.opening import ON_ITS_SIDE, opened, orientation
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

# For deep greys: those of more than 8 bits, whose numbers don't always say what is white.
_WHITE = 65_535
_STATED_RANGES = (340, 341), (280, 281)  # TIFF's tags for the least and the greatest value
_SIGNED = 2  # as a TIFF's sample format
_USUAL_WHITES = 255, 4095, 65_535, 2**24 - 1, 2**31 - 1
_OVERSHOOT = 0.05  # sharpening takes a few fractions a little past black or white


def decoded(
    source: Path | bytes, warnings: list[PictureWarning], size: tuple[int, int] | None = None
) -> Pillow.Image:
    """The picture as RGB or RGBA. What had to be guessed is added to `warnings`.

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
            upright = _turned(whole, orientation(picture), warnings)
            return ImageOps.fit(upright, size, Pillow.Resampling.LANCZOS)

        if picture.mode == "CMYK":
            # Converting inks is slow, so only the pixels that will print are converted.
            result = profiles.from_cmyk(
                fitted(_inks(picture, warnings)), _profile(picture), warnings
            )
        else:
            alpha = _keyed_alpha(picture, packing, source)
            result = _in_srgb(picture, codec == "libtiff" and packing in _SWAPPED_TWICE, warnings)
            if alpha:
                result.putalpha(alpha)
            result = fitted(result)
        result.format = picture.format
        return result


def is_plain(picture: Pillow.Image) -> bool:
    """Whether it is a PNG or JPEG whose stored values are already its sRGB colours."""
    usual = picture.format in ("PNG", "JPEG") and picture.mode != "CMYK"
    return usual and "icc_profile" not in picture.info and not _is_deep_grey(picture)


def _file(source: Path | bytes) -> Path | io.BytesIO:
    return io.BytesIO(source) if isinstance(source, bytes) else source


def _skip_detail(picture: Pillow.Image, size: tuple[int, int]) -> None:
    """Has a JPEG decoded at a half, a quarter or an eighth of its size, if that is still enough."""
    if picture.format in ("JPEG", "MPO"):
        across, down = size[::-1] if orientation(picture) in ON_ITS_SIDE else size
        share = max(across / picture.width, down / picture.height)
        picture.draft(None, (math.ceil(picture.width * share), math.ceil(picture.height * share)))


def _turned(
    picture: Pillow.Image, held: int | None, warnings: list[PictureWarning]
) -> Pillow.Image:
    if held is None:
        warnings.append(
            PictureWarning("has damaged camera data, so it may print on its side.", SAVE_AGAIN)
        )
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


def _in_srgb(picture: Pillow.Image, swapped: bool, warnings: list[PictureWarning]) -> Pillow.Image:
    """Phones, scanners and print shops save in other colour spaces, which would misprint.

    Lab, CMYK and grey of 12 to 32 bits are all converted. A guess, such as for a damaged profile,
    adds to `warnings`.
    """
    profile = _profile(picture)
    if _is_deep_grey(picture):
        return profiles.from_grey(_grey_levels(picture, swapped, warnings), profile, warnings)
    if picture.mode == "LAB":
        return picture.convert("RGB")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    # Converting to the same mode would only copy it, which is slow for a photograph.
    colours = picture if picture.mode == mode else picture.convert(mode)
    if not profiles.is_for_grey(profile) or not _is_grey(colours):
        return profiles.from_rgb(colours, profile, warnings)
    greys = profiles.from_grey(
        np.asarray(colours.getchannel(0)) * np.uint16(257), profile, warnings
    )
    if mode == "RGBA":
        greys.putalpha(colours.getchannel("A"))
    return greys


def _is_grey(picture: Pillow.Image) -> bool:
    red, *others = picture.split()[:3]
    return not any(ImageChops.difference(red, other).getbbox() for other in others)


def _inks(picture: Pillow.Image, warnings: list[PictureWarning]) -> Pillow.Image:
    """Adobe's JPEGs hold their inks inverted, and Pillow takes every JPEG for one of those."""
    if picture.format not in ("JPEG", "MPO") or "adobe" in picture.info:
        return picture
    fault = "is a CMYK JPEG that doesn't say which way its inks run, so it may print as a negative."
    warnings.append(PictureWarning(fault, SAVE_AGAIN))
    return ImageChops.invert(picture)


def _is_deep_grey(picture: Pillow.Image) -> bool:
    signed = _tags(picture).get(Tiff.SAMPLEFORMAT) == (_SIGNED,)
    return picture.mode.startswith(("I", "F")) or (picture.mode == "L" and signed)


def _grey_levels(
    picture: Pillow.Image, swapped: bool, warnings: list[PictureWarning]
) -> NDArray[np.uint16]:
    """Each pixel, from 0 for black to _WHITE. `swapped` says that its bytes are reversed."""
    tags = _tags(picture)
    values, most = _as_stored(picture, swapped)
    known = np.isfinite(values)
    if not known.all():
        warnings.append(PictureWarning("has pixels with no value, which print white.", SAVE_AGAIN))
    numbers = values if known.all() else values[known]
    black, white = _stated_range(tags, numbers) or _likely_range(numbers, most, warnings)
    if tags.get(Tiff.PHOTOMETRIC_INTERPRETATION) == 0:
        black, white = white, black
    shares = np.where(known, values, np.float64(white))
    shares -= black
    shares *= _WHITE / (white - black)
    levels: NDArray[np.uint16] = shares.clip(0, _WHITE, out=shares).round().astype(np.uint16)
    return levels


def _tags(picture: Pillow.Image) -> Any:
    return getattr(picture, "tag_v2", {})


def _as_stored(picture: Pillow.Image, swapped: bool) -> tuple[NDArray[Any], int]:
    """The file's own numbers, and the one that usually means white in such a file."""
    values = np.asarray(picture)
    if picture.mode == "F":
        return values.byteswap() if swapped else values, 1
    tags = _tags(picture)
    bits = int(tags.get(Tiff.BITSPERSAMPLE, (16,))[0])
    signed = tags.get(Tiff.SAMPLEFORMAT, (1,))[0] == _SIGNED
    # Pillow holds 32 bits as signed and 8 as unsigned, whichever the file says.
    values = values.astype(f"{'i' if signed else 'u'}{(bits + 7) // 8}")
    return values.byteswap() if swapped else values, 2 ** (bits - signed) - 1


def _stated_range(tags: Any, numbers: NDArray[Any]) -> tuple[float, float] | None:
    """The range that a TIFF gives, if its pixels keep to it."""
    for pair in _STATED_RANGES:
        least, most = (np.ravel(tags.get(tag, 0))[0] for tag in pair)
        usable = all(isinstance(each, np.number) and np.isfinite(each) for each in (least, most))
        if usable and least < most and np.all((least <= numbers) & (numbers <= most)):
            return float(least), float(most)
    return None


def _likely_range(
    numbers: NDArray[Any], most: int, warnings: list[PictureWarning]
) -> tuple[float, float]:
    """The numbers that mean black and white. Anything but 0 and `most` is a guess, and says so."""
    if not numbers.any():
        return 0, most
    low, high = float(numbers.min()), float(numbers.max())
    if most == 1:
        if low >= -_OVERSHOOT and high <= 1 + _OVERSHOOT:
            return 0, 1
    elif low >= 0 and (high > most / 4 or (most == _WHITE and not (numbers % 257).any())):
        # Multiples of 257 were made from 8 bits, so such a picture is as dark as it seems.
        return 0, most
    black, white = _guessed_range(numbers, low, high, most)
    fault = (
        f"has greys from {low:g} to {high:g}, and doesn't say what is white. It prints as if they"
        f" could run from {black:g} to {white:g}, which may be too light or too dark."
    )
    warnings.append(PictureWarning(fault, SAVE_AGAIN))
    return black, white


def _guessed_range(
    numbers: NDArray[Any], low: float, high: float, most: int
) -> tuple[float, float]:
    if most == 1 and np.mean((numbers < 0) | (numbers > 1)) < 0.02:
        return 0, 1  # only its highlights are brighter than white
    if low < 0:
        return (low, high) if low < high else (min(low, -most), most)
    # Scanners and cameras put 12 bits within 16, and programs put 8 or 16 within 32.
    whites = [each for each in (*_USUAL_WHITES, most) if each / 16 < high <= each]
    return 0, min(whites, default=high)
