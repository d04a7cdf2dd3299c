"""Pictures made of pixels: decoded, cropped, reduced to print resolution and encoded again."""

import io
from pathlib import Path

from PIL import Image as Pillow
from PIL import ImageCms, ImageFilter, ImageOps

from printkit.files.picture_files import opened

PRINT_DPI = 300


def decoded(path: Path) -> Pillow.Image:
    """The picture the right way up, as RGB or RGBA."""
    with opened(path) as picture:
        ImageOps.exif_transpose(picture, in_place=True)
        upright = _in_srgb(picture)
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
    # Converting to the same mode would only copy it, which is slow for a photograph.
    return picture if picture.mode == mode else picture.convert(mode)


def is_photograph(picture: Pillow.Image) -> bool:
    """A photograph stays a JPEG, which is far smaller. Anything else keeps its sharp edges."""
    return picture.format in ("JPEG", "MPO", "WEBP") and picture.mode == "RGB"


def reduced(picture: Pillow.Image, width: float, height: float) -> Pillow.Image:
    """The picture cropped to cover a box of that size in mm, with no more pixels than print."""
    per_mm = min(picture.width / width, picture.height / height, PRINT_DPI / 25.4)
    size = max(1, round(width * per_mm)), max(1, round(height * per_mm))
    return ImageOps.fit(picture, size, Pillow.Resampling.LANCZOS)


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
