"""Making pale things show once the ink saver has turned what is behind them white.

Letters and lines get darker colours. Icons and cut-out pictures get a line round their pale parts.
"""

import io
from dataclasses import replace
from functools import lru_cache

from PIL import Image as Pillow
from PIL import ImageChops, ImageFilter

from printkit.model.colours import (
    INK,
    WHITE,
    Colour,
    alpha,
    chroma_and_hue,
    contrast,
    lightness,
    mix,
    opaque,
    tone,
    with_alpha,
)
from printkit.scene.geometry import scale_of
from printkit.scene.items import Gradient, Group, Image, Item, Shape, leaves

Paint = Colour | Gradient

_GREYISH = 0.04  # a colour with less chroma than this was meant as black, white or grey
_READABLE = 3.9  # the contrast with white that letters need
_PALE = 2.0  # a shape with less contrast than this needs a line round it
_GREY = "#707070"

_PALE_GREY = 200  # out of 255
_MOST_PIXELS = 1200  # across a picture's edging, which needs no finer detail
_EDGE_GREY = "#555555"


def stops(paint: Paint) -> tuple[Colour, ...]:
    return (paint,) if isinstance(paint, str) else paint.colours


def strongest(paint: Paint) -> Colour:
    """The colour in it that shows most on white paper, as it shows there."""
    return min((mix(WHITE, each, alpha(each)) for each in stops(paint)), key=lightness)


def is_pale(paint: Paint) -> bool:
    return contrast(strongest(paint), WHITE) < _PALE


def is_tinted(paint: Paint) -> bool:
    return chroma_and_hue(strongest(paint))[0] > _GREYISH / 2


@lru_cache(maxsize=1024)
def for_letters(colour: Colour) -> Colour:
    """The colour, dark enough to read on white and of the same hue: a red suit stays red."""
    chroma, hue = chroma_and_hue(colour)
    if contrast(colour, WHITE) >= _READABLE:
        return colour
    dark = INK if chroma < _GREYISH else tone(0.54, max(chroma, 0.12), hue)
    return with_alpha(dark, alpha(colour))


def for_signs(colour: Colour) -> Colour:
    """As for letters, but a white sign turns grey, to differ from a black one."""
    dark = for_letters(colour)
    return with_alpha(_GREY, alpha(colour)) if dark != colour and opaque(dark) == INK else dark


@lru_cache(maxsize=1024)
def for_lines(colour: Colour) -> Colour:
    """The colour itself, or if that is pale a deeper one of its hue."""
    if not is_pale(opaque(colour)):
        return colour
    chroma, hue = chroma_and_hue(colour)
    deeper = tone(0.66, max(chroma, 0.09), hue) if is_tinted(opaque(colour)) else _GREY
    return with_alpha(deeper, alpha(colour))


def for_edges(colour: Colour) -> Colour:
    """For the line round a pale icon. It tells even faint tints apart."""
    chroma, hue = chroma_and_hue(colour)
    return tone(0.48, 0.12 if chroma > _GREYISH / 4 else 0, hue)


def whitened(paint: Paint) -> Paint:
    """White that lets as much show through as the paint did."""
    whites = tuple(with_alpha(WHITE, alpha(colour)) for colour in stops(paint))
    if isinstance(paint, str) or len(set(whites)) == 1:
        return whites[0]
    return Gradient(whites, paint.start, paint.end, paint.radial)


def has_clear_parts(image: Image) -> bool:
    with Pillow.open(io.BytesIO(image.data)) as picture:
        if not picture.has_transparency_data:
            return False
        return any(picture.convert("RGBA").getchannel("A").histogram()[:255])


def edging(item: Item, width: float) -> Item | None:
    """What to draw behind the item, so that a line of that width shows round its pale parts."""
    if isinstance(item, Image):
        return _picture_edging(item, width)
    if isinstance(item, Shape):
        return _shape_edging(item, width)
    if not isinstance(item, Group):
        return None
    parts = [edging(each, width / scale_of(item.matrix)) for each in item.items]
    # Without its clip, since an icon may reach the side of its box.
    edges = tuple(filter(None, parts))
    return Group(edges, item.matrix, reusable=item.reusable) if edges else None


def has_own_lines(icon: Group) -> bool:
    """Whether it is drawn with lines of ink, as the built-in icons are."""
    return any(isinstance(each, Shape) and each.stroke == INK for each in leaves([icon]))


def _shape_edging(shape: Shape, width: float) -> Shape | None:
    outermost = shape.stroke or shape.fill
    if not outermost or not is_pale(outermost) or not any(map(alpha, stops(outermost))):
        return None
    own = shape.width if shape.stroke else 0
    return replace(shape, fill=None, stroke=for_edges(strongest(outermost)), width=own + 2 * width)


def _picture_edging(image: Image, width: float) -> Image | None:
    with Pillow.open(io.BytesIO(image.data)) as opened:
        picture = opened.convert("RGBA")
    picture.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
    solid = picture.getchannel("A").point(lambda level: 255 * (level > 80))
    light = picture.convert("L").point(lambda level: 255 * (level > _PALE_GREY))
    across = max(1, round(width * picture.width / image.width))
    down = max(1, round(width * picture.height / image.height))
    # A margin all round holds the line where the picture reaches its own side.
    around = -across, -down, picture.width + across, picture.height + down
    pale = ImageChops.multiply(solid, light).crop(around)
    spread = pale.filter(ImageFilter.BoxBlur((across, down))).point(
        lambda level: min(255, 8 * level)
    )
    line = ImageChops.subtract(spread, solid.crop(around))
    if not line.getbbox():
        return None
    edge = Pillow.new("RGBA", line.size, _EDGE_GREY)
    edge.putalpha(line)
    file = io.BytesIO()
    edge.save(file, "PNG")
    x, y = across * image.width / picture.width, down * image.height / picture.height
    return Image(
        file.getvalue(), image.x - x, image.y - y, image.width + 2 * x, image.height + 2 * y
    )
