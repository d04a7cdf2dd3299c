"""Colour profiles: the way from a picture's own colours to sRGB, in which pages are drawn.

The press profile beside this file is from Clinton Ingram's Compact ICC Profiles, under CC0.
"""

import io
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow
from PIL import ImageCms

from printkit.art.pictures import SAVE_AGAIN, PictureWarning

_PRESS = Path(__file__).with_name("CGATS001Compat-v2-micro.icc")
_UNUSABLE = PictureWarning(
    "has a colour profile that is damaged or isn't for such a picture, so its colours may be off.",
    SAVE_AGAIN,
)
_UNTAGGED = PictureWarning(
    "is CMYK with no colour profile, so it gets the colours of a usual press (SWOP).",
    "For exact colours, save it with its profile, or as sRGB.",
    "note",
)


def is_for_grey(profile: bytes) -> bool:
    return profile[16:20] == b"GRAY"


def from_rgb(picture: Pillow.Image, profile: bytes, warnings: list[PictureWarning]) -> Pillow.Image:
    """The picture is RGB or RGBA, and stays so."""
    transform = _transform(profile, picture.mode) if profile else None
    if profile and not transform:
        warnings.append(_UNUSABLE)
    return transform.apply(picture) if transform and not _is_srgb(profile) else picture


def from_cmyk(
    picture: Pillow.Image, profile: bytes, warnings: list[PictureWarning]
) -> Pillow.Image:
    transform = _transform(profile, "CMYK") if profile else None
    if not transform:
        warnings.append(_UNUSABLE if profile else _UNTAGGED)
        # Taking each ink as the plain opposite of red, green or blue would give neon colours.
        transform = _transform(_PRESS.read_bytes(), "CMYK")
    assert transform
    return transform.apply(picture)


def from_grey(
    levels: NDArray[np.uint16], profile: bytes, warnings: list[PictureWarning]
) -> Pillow.Image:
    """Levels of 16 bits as RGB. With only 8, a linear profile would leave bands in the shadows."""
    every = np.arange(2**16, dtype="<u2")[np.newaxis]
    if is_for_grey(profile) and (transform := _transform(profile, "I;16")):
        colours = transform.apply(Pillow.fromarray(every))
    else:
        # Some programs leave an RGB profile in a picture that they turn grey.
        plain = Pillow.fromarray((every / 257).round().astype(np.uint8))
        colours = from_rgb(plain.convert("RGB"), profile, warnings)
    greys = np.asarray(colours.convert("L"))[0]
    return Pillow.fromarray(greys[levels]).convert("RGB")


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None if the profile is damaged, or is for pictures of another mode."""
    # The editor's threads share a transform, so it must not remember its last pixel.
    flags = ImageCms.Flags.NOCACHE
    if mode == "I;16":
        flags |= ImageCms.Flags.NOOPTIMIZE  # which would keep only a few points of the curve
    result = "RGBA" if mode == "RGBA" else "RGB"
    try:
        source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(source, target, mode, result, flags=flags)
    except ImageCms.PyCMSError:
        return None


@lru_cache(maxsize=16)
def _is_srgb(profile: bytes) -> bool:
    """Whether it changes no colour visibly. Most photographs' don't, and converting is slow."""
    transform = _transform(profile, "RGB")
    sample = (np.indices((16, 16, 16)).reshape(3, 64, 64).T * 17).astype(np.uint8)
    if not transform:
        return False
    converted = np.asarray(transform.apply(Pillow.fromarray(sample)), dtype=int)
    return bool(np.abs(converted - sample).max() <= 1)
