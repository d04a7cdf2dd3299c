"""Pictures made of pixels: cropped, reduced to print resolution and encoded again."""

import io

from PIL import Image as Pillow
from PIL import ImageFilter

from printkit.model.lengths import Pair

PRINT_DPI = 300


def is_photograph(picture: Pillow.Image) -> bool:
    """A photograph stays a JPEG, which is far smaller. Anything else keeps its sharp edges."""
    return picture.format in ("JPEG", "MPO", "WEBP") and picture.mode == "RGB"


def printed_size(shape: Pair, width: float, height: float) -> tuple[int, int]:
    """How many pixels cover a box of that size in mm: no more than it has, or than print."""
    per_mm = min(shape[0] / width, shape[1] / height, PRINT_DPI / 25.4)
    return max(1, round(width * per_mm)), max(1, round(height * per_mm))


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
