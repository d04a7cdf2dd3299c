"""Grey pictures of more than 8 bits, whose numbers don't always say what is black and white."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow
from PIL import TiffImagePlugin as Tiff

from printkit.art.pictures.doubts import SAVE_AGAIN, Doubt

WHITE = 65_535
_STATED_RANGES = (340, 341), (280, 281)  # TIFF's tags for the least and the greatest value
_SIGNED = 2  # as a TIFF's sample format
_USUAL_WHITES = 255, 4095, 65_535, 2**24 - 1, 2**31 - 1
_OVERSHOOT = 0.05  # sharpening takes a few fractions a little past black or white


def is_deep_grey(picture: Pillow.Image) -> bool:
    signed = _tags(picture).get(Tiff.SAMPLEFORMAT) == (_SIGNED,)
    return picture.mode.startswith(("I", "F")) or (picture.mode == "L" and signed)


def grey_levels(picture: Pillow.Image, swapped: bool, doubts: list[Doubt]) -> NDArray[np.uint16]:
    """Each pixel, from 0 for black to WHITE. `swapped` says that their bytes are back to front."""
    tags = _tags(picture)
    values, most = _as_stored(picture, swapped)
    known = np.isfinite(values)
    if not known.all():
        doubts.append(Doubt("has pixels with no value, which print white.", SAVE_AGAIN))
    numbers = values if known.all() else values[known]
    black, white = _stated_range(tags, numbers) or _likely_range(numbers, most, doubts)
    if tags.get(Tiff.PHOTOMETRIC_INTERPRETATION) == 0:
        black, white = white, black
    shares = np.where(known, values, np.float64(white))
    shares -= black
    shares *= WHITE / (white - black)
    levels: NDArray[np.uint16] = shares.clip(0, WHITE, out=shares).round().astype(np.uint16)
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


def _likely_range(numbers: NDArray[Any], most: int, doubts: list[Doubt]) -> tuple[float, float]:
    """The numbers that mean black and white. Anything but 0 and `most` is a guess, and says so."""
    if not numbers.any():
        return 0, most
    low, high = float(numbers.min()), float(numbers.max())
    if most == 1:
        if low >= -_OVERSHOOT and high <= 1 + _OVERSHOOT:
            return 0, 1
    elif low >= 0 and (high > most / 4 or (most == WHITE and not (numbers % 257).any())):
        # Multiples of 257 were made from 8 bits, so such a picture is as dark as it seems.
        return 0, most
    black, white = _guessed_range(numbers, low, high, most)
    fault = (
        f"has greys from {low:g} to {high:g}, and doesn't say what is white. It prints as if they"
        f" could run from {black:g} to {white:g}, which may be too light or too dark."
    )
    doubts.append(Doubt(fault, SAVE_AGAIN))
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
