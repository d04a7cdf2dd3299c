"""Saving finished pixels as the JPEG or PNG that goes on the page."""

import io

from PIL import Image as Pillow
from PIL import ImageFilter


def is_photograph(picture: Pillow.Image) -> bool:
    """A photograph stays a JPEG, which is far smaller. Anything else keeps its sharp edges."""
    return picture.format in ("JPEG", "MPO", "WEBP") and picture.mode == "RGB"


def without_dark_fringe(picture: Pillow.Image) -> Pillow.Image:
    """Gives clear pixels the colour of their neighbours, since readers blend theirs in."""
    alpha = picture.getchannel("A")
    spread = picture.convert("RGBa").filter(ImageFilter.BoxBlur(4)).convert("RGBA")
    spread.paste(picture, mask=alpha.point(lambda value: 255 * (value > 0)))
    spread.putalpha(alpha)
    return spread


def encoded(picture: Pillow.Image, lossy: bool = False) -> bytes:
    picture.info.clear()
    file = io.BytesIO()
    if lossy:
        picture.save(file, "JPEG", quality=92, subsampling=0)
    else:
        picture.save(file, "PNG", compress_level=3)
    return file.getvalue()
