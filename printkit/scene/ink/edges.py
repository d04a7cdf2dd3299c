"""A line round the pale parts of an icon or a cut-out picture, which white paper would swallow."""

import io
from dataclasses import replace

from PIL import Image as Pillow
from PIL import ImageChops, ImageFilter

from printkit.model.colours import INK, alpha
from printkit.scene.areas import scale_of
from printkit.scene.ink.colours import for_edges, is_pale, stops, strongest
from printkit.scene.items import Group, Image, Item, Shape, leaves

_PALE_GREY = 200  # out of 255
_MOST_PIXELS = 1200  # across a picture's edging, which needs no finer detail
_EDGE_GREY = "#555555"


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
