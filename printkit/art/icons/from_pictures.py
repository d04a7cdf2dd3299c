"""A user's picture as an icon, which can be tinted if it has one colour."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from PIL import Image as Pillow
from PIL import ImageChops

from printkit.art.icons import Icon
from printkit.art.pictures import encoding
from printkit.art.pictures.loading import Picture, Pictures, reporting
from printkit.model.colours import BLACK, INK, WHITE, Colour, chroma_and_hue, lightness
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.scene.ink_saver.colours import for_letters
from printkit.scene.items import Group, Image, Item, Shape, clipped, put
from printkit.scene.paths import rectangle

_KEPT_SIZE = 30.0  # in mm: an icon keeps enough pixels to print at least this large
_SAME = 40  # pixels within this of each other, out of 255, have one colour
_GAME_ICONS_PNG = 512, 512

# Draws an icon of one colour in another.
Stencil = Callable[[Colour], list[Item]]


@frozen
class _Art:
    items: list[Item]
    stencil: Stencil | None = None  # if it has one colour
    colour: Colour = INK
    follows_text: bool = False


def own_icon(picture: Picture, printed_size: float, pictures: Pictures) -> Icon:
    _, _, width, height = picture.whole_in((0, 0, 1, 1))
    pictures.warn_if_blurred(picture, width * printed_size, height * printed_size)
    if picture.svg and picture.svg.shapes is not None:
        art = _from_shapes(picture.svg.shapes, picture.svg.span)
    else:
        with reporting(picture.subject, picture.place):
            kept = max(printed_size, _KEPT_SIZE)
            drawn, lossy = pictures.pixels(picture, width * kept, height * kept)
        art = _from_pixels(picture, drawn, lossy, (width, height))
    stencil = art.stencil
    if not stencil:
        return Icon(Group(tuple(art.items), reusable=True, solid=True))

    @cache
    def tinted(colour: Colour) -> Group:
        return Group(tuple(stencil(colour)), reusable=True, solid=True)

    @cache
    def in_text(colour: Colour) -> Group:
        # The ink saver darkens it with the text round it.
        return replace(tinted(colour), ink_saving=lambda: tinted(for_letters(colour)))

    plain = replace(tinted(art.colour), items=tuple(art.items))
    return Icon(replace(plain, recolour=in_text if art.follows_text else None), tinted)


def _is_black_or_white(colour: Colour) -> bool:
    """Near enough: icon sets use dark greys for black. Any other colour was chosen, and stays."""
    return chroma_and_hue(colour)[0] < 0.04 and not 0.4 < lightness(colour) < 0.95


def _from_shapes(shapes: Sequence[Shape], span: Pair) -> _Art:
    def placed(some: Sequence[Shape]) -> list[Item]:
        scale = 1 / max(span)
        art = clipped(some, rectangle(0, 0, *span))
        return [put([art], -span[0] * scale / 2, -span[1] * scale / 2, scale=scale)]

    def recoloured(colour: Colour) -> list[Item]:
        return placed(
            [
                replace(each, fill=each.fill and colour, stroke=each.stroke and colour)
                for each in shapes
            ]
        )

    # game-icons.net puts a white shape on a black square.
    if shapes and _is_black_square(shapes[0], span) and _colours(shapes[1:]) == {WHITE}:
        shapes = shapes[1:]
        return _Art(recoloured(INK), recoloured, INK, follows_text=True)
    if len(_colours(shapes)) != 1:
        return _Art(placed(shapes))
    (colour,) = _colours(shapes)
    return _Art(placed(shapes), recoloured, colour, _is_black_or_white(colour))


def _colours(shapes: Sequence[Shape]) -> set[Colour]:
    return {
        paint for each in shapes for paint in (each.fill, each.stroke) if isinstance(paint, str)
    }


def _is_black_square(shape: Shape, span: Pair) -> bool:
    corners = {tuple(map(round, values)) for _, values in shape.path if values}
    whole = {(x, y) for x in (0, round(span[0])) for y in (0, round(span[1]))}
    return shape.fill == BLACK and corners == whole


def _from_pixels(picture: Picture, drawn: Pillow.Image, lossy: bool, size: Pair) -> _Art:
    width, height = size
    box = -width / 2, -height / 2, width, height
    rgba = np.asarray(drawn.convert("RGBA")).astype(int)
    alpha = drawn.convert("RGBA").getchannel("A")

    def recoloured(colour: Colour) -> list[Item]:
        flat = Pillow.new("RGBA", alpha.size, colour)
        flat.putalpha(ImageChops.multiply(alpha, flat.getchannel("A")))
        return [Image(encoding.encoded(flat), *box)]

    if (picture.svg or picture.shape == _GAME_ICONS_PNG) and _is_white_on_black(rgba):
        alpha = drawn.convert("L")
        return _Art(recoloured(INK), recoloured, INK, follows_text=True)
    items: list[Item] = [Image(encoding.encoded(drawn, lossy), *box)]
    if not (colour := _one_colour(rgba)):
        return _Art(items)
    return _Art(items, recoloured, colour, bool(picture.svg) and _is_black_or_white(colour))


def _is_white_on_black(rgba: np.ndarray) -> bool:
    """Whether it is opaque, with black corners, and has grey only where the white has an edge."""
    grey = rgba[..., 0]
    if rgba[..., 3].min() < 255 or np.ptp(rgba[..., :3], axis=2).max() > 2:
        return False
    white = np.mean(grey > 255 - _SAME)
    corners = grey[[0, 0, -1, -1], [0, -1, 0, -1]]
    return bool(corners.max() < 3 and white > 0.02 and white + np.mean(grey < _SAME) > 0.85)


def _one_colour(rgba: np.ndarray) -> Colour | None:
    """The colour of a shape on a transparent ground, if it has only one."""
    alpha = rgba[..., 3]
    if alpha.min() == 255 or alpha.max() == 0:
        return None
    inked = rgba[alpha > alpha.max() / 2][:, :3]
    usual = np.median(inked, axis=0).astype(int)
    if np.mean(np.abs(inked - usual).max(axis=1) > _SAME) > 0.01:
        return None
    return "#{:02x}{:02x}{:02x}".format(*usual)
