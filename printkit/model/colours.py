"""Colours by how light they look (OKLab), so that art keeps its order in greyscale."""

import math
import re
from functools import lru_cache

from printkit.model.names import fold, nearest, quoted
from printkit.model.problems import BadValue

Colour = str  # "#rrggbb", or on a card "#rrggbbaa"
WHITE = "#ffffff"
BLACK = "#000000"
INK = "#17181d"

Triple = tuple[float, float, float]
_RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_CONES = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
_CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)
# The lightness of each tint, and how much of the colour's strength it keeps.
_TINTS = {
    "dark": (0.3, 0.75),
    "deep": (0.42, 0.75),
    "light": (0.76, 0.75),
    "soft": (0.89, 0.33),
    "pale": (0.93, 0.2),
}


def channels(colour: Colour) -> Triple:
    """The colour's red, green and blue, each from 0 to 1."""
    return int(colour[1:3], 16) / 255, int(colour[3:5], 16) / 255, int(colour[5:7], 16) / 255


def tone(light: float, chroma: float, hue: float) -> Colour:
    """The colour of a lightness from 0 to 1, a chroma from 0 to about 0.3 and a hue in degrees."""
    return _from_lab(
        light, chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))
    )


def lightness(colour: Colour) -> float:
    return _lab(colour)[0]


def ink_on(ground: Colour) -> Colour:
    """Black or white, whichever reads better on the ground."""
    return INK if lightness(ground) > 0.62 else WHITE


def chroma_and_hue(colour: Colour) -> tuple[float, float]:
    """The other two numbers that `tone` takes."""
    _, a, b = _lab(colour)
    return math.hypot(a, b), math.degrees(math.atan2(b, a)) % 360


def contrast(one: Colour, other: Colour) -> float:
    """The contrast ratio of the web's accessibility guidelines, from 1 to 21."""
    darker, lighter = sorted(
        0.2126 * red + 0.7152 * green + 0.0722 * blue
        for red, green, blue in (_linear(one), _linear(other))
    )
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=4096)
def shade(colour: Colour, by: float) -> Colour:
    """The colour lighter and warmer, as in sunlight, or if `by` is negative darker and cooler."""
    light, a, b = _lab(colour)
    return _from_lab(light + by, a, b + by * 0.06)


@lru_cache(maxsize=4096)
def at_lightness(colour: Colour, light: float, saturation: float = 1) -> Colour:
    _, a, b = _lab(colour)
    return _from_lab(light, a * saturation, b * saturation)


def difference(one: Colour, other: Colour) -> float:
    """How unlike two colours look, in hue as well as lightness. Black and white differ by 1."""
    return math.dist(_lab(one), _lab(other))


def mix(one: Colour, other: Colour, share: float = 0.5) -> Colour:
    return _from_lab(*(a + (b - a) * share for a, b in zip(_lab(one), _lab(other), strict=True)))


@lru_cache(maxsize=4096)
def parse_colour(text: str) -> Colour:
    """The colour written as #rgb, #rrggbb or a CSS name, perhaps after a tint such as pale."""
    from PIL.ImageColor import colormap, getrgb

    word = fold(text)
    tint, _, rest = word.partition(" ")
    if tint == "on" and rest:
        # White is preferred, as it looks better on a strong colour than the figures suggest.
        return WHITE if contrast(WHITE, parse_colour(rest)) >= 3.9 else INK
    if tint in _TINTS and rest:
        return at_lightness(parse_colour(rest), *_TINTS[tint])
    if re.fullmatch("[0-9a-f]{6}", word):
        word = f"#{word}"
    word = word.replace(" ", "")
    if word in colormap or re.fullmatch("#([0-9a-f]{3}){1,2}", word):
        return "#{:02x}{:02x}{:02x}".format(*getrgb(word))
    meant = nearest(word, colormap, cutoff=0.75)
    remedy = f"Did you mean {quoted(meant)}?" if meant else 'Write a name, or "#2a6fc9" in quotes.'
    raise BadValue(f"{quoted(text)} is not a colour.", remedy)


def ends_in_colour_name(text: str) -> bool:
    """A quick test for words that are seldom a colour: refusing one means a search for a remedy."""
    from PIL.ImageColor import colormap

    words = fold(text).split()
    return any("".join(words[start:]) in colormap for start in range(len(words)))


def parse_terrain_colour(text: str) -> Colour:
    """As `parse_colour`, except that brown is the colour of earth. CSS's brown is a red."""
    *tints, last = fold(text).split(" ")
    if last == "brown" and all(each in _TINTS for each in tints):
        return parse_colour(" ".join([*tints, "#9c6b3f"]))
    return parse_colour(text)


@lru_cache(maxsize=4096)
def parse_see_through_colour(text: str) -> Colour:
    """As `parse_colour`, and also #rgba, #rrggbbaa and transparent."""
    if fold(text) == "transparent":
        return with_alpha(WHITE, 0)
    found = re.fullmatch(r"((?:\w+ )?)(?:#([0-9a-f]{4})|#?([0-9a-f]{8}))", fold(text))
    if not found:
        return parse_colour(text)
    digits = found[3] or "".join(digit * 2 for digit in found[2])
    return with_alpha(parse_colour(f"{found[1]}#{digits[:6]}"), int(digits[6:], 16) / 255)


def alpha(colour: Colour) -> float:
    """How much the colour hides what is behind it, from 0 to 1."""
    return int(colour[7:], 16) / 255 if len(colour) > 7 else 1


def with_alpha(colour: Colour, share: float) -> Colour:
    return opaque(colour) if share == 1 else f"{opaque(colour)}{round(share * 255):02x}"


def opaque(colour: Colour) -> Colour:
    return colour[:7]


def _times(matrix: tuple[Triple, ...], x: float, y: float, z: float) -> list[float]:
    return [a * x + b * y + c * z for a, b, c in matrix]


def _linear(colour: Colour) -> list[float]:
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour)]


@lru_cache(maxsize=4096)
def _lab(colour: Colour) -> Triple:
    linear = _linear(colour)
    light, a, b = _times(_CONES_TO_LAB, *map(math.cbrt, _times(_RGB_TO_CONES, *linear)))
    return light, a, b


def _from_lab(light: float, a: float, b: float) -> Colour:
    """The sRGB colour for an OKLab one. One outside sRGB loses chroma until it fits."""
    light = min(max(light, 0), 1)
    for _ in range(24):
        long, medium, short = _times(_LAB_TO_CONES, light, a, b)
        linear = _times(_CONES_TO_RGB, long**3, medium**3, short**3)
        if min(linear) >= -0.002 and max(linear) <= 1.002:
            break
        a = a * 0.88
        b = b * 0.88
    coded = [12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear]
    return "#" + "".join(f"{round(min(max(c, 0), 1) * 255):02x}" for c in coded)
