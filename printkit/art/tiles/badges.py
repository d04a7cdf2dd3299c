"""A hex's properties as badges and tokens: an icon or the property's name, and its value."""

from collections import ChainMap
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import shapely
from shapely import Polygon

from printkit.art.icons import icons, suggested_icon
from printkit.art.icons.shipped_games import BADGE_OUTLINES
from printkit.art.icons.unknown import icon_meant, no_icon
from printkit.art.numerals import numeral, underline
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.marks import PAPER, PLATE, Mark, centred_box, type_size
from printkit.art.tiles.style import TileStyle
from printkit.model.assets import Asset
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour, at_lightness, ink_on
from printkit.model.frozen import frozen
from printkit.model.games import Game, Property
from printkit.model.lengths import PT
from printkit.model.names import fold, quoted
from printkit.model.problems import unusable
from printkit.model.tiles import TileHex, Value
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, clipped, put
from printkit.scene.paths import ellipse, line, rectangle, star
from printkit.scene.text import Passage

# The user's own pictures, each 1 across, by the name of their property.
OwnIcons = Mapping[str, Group]

# For each icon that holds a number: its colour, and how far below the centre it sits at 10 mm.
_NUMBERS = {"limit": (INK, 0.9), "minerals": (WHITE, 0.1), "gas": (WHITE, 1.0), "points": (INK, 0)}
_HIGHLIGHT = "#b3231c"
_LOWEST_PLATE = 3.6  # in mm: what the smallest type needs

BRASS = "#b89a5a"


def icon_name(shown: Property, game: Game) -> str | None:
    """The property's built-in icon. One that is only suggested must not be another's as well."""
    if shown.icon:
        return fold(shown.icon.name) if fold(shown.icon.name) in icons() else None
    suggested = suggested_icon(shown.first_name)
    others = (
        fold(other.icon.name) if other.icon else suggested_icon(other.first_name)
        for other in game.properties
        if other is not shown and other.badge != "none"
    )
    return None if suggested in others else suggested


def text_icons(own: OwnIcons) -> OwnIcons:
    """The icons that a hex's words may name in braces. A picture goes by its property's name."""
    return ChainMap(dict(own), icons())  # type: ignore[arg-type]  # nothing is written to it


def own_icons(game: Game, printed_size: float, pictures: Pictures) -> OwnIcons:
    """The pictures that the game names as icons. One that can't be used is logged and left out."""
    found = {}
    for shown in game.properties:
        if shown.icon and shown.badge != "none" and not icon_name(shown, game):
            with pictures.log.carrying_on():
                found[shown.name] = _picture(shown.name, shown.icon, printed_size, pictures)
    return found


def _picture(name: str, asset: Asset, printed_size: float, pictures: Pictures) -> Group:
    from printkit.art.icons.from_pictures import own_icon  # few sets need it

    if not Path(asset.name).suffix and not pictures.finder.matches(asset):
        remedy = f"Name a picture with its ending, such as {name}.png, or use one of: "
        remedy += f"{', '.join(icons())}."
        if meant := icon_meant(asset.name, icons()):
            remedy = f"Did you mean {quoted(meant)}?"
        raise unusable("bad-value", no_icon(asset.name), remedy, asset.place)
    picture = pictures.open(asset, f"The icon of {name}", asset.place)
    return own_icon(picture, printed_size, pictures).plain


@frozen
class Badge:
    """What one property says on one hex."""

    shown: Property
    value: Value | None
    built_in: str | None  # the icon's name, unless it is the user's own
    icon: Group | None
    in_text: OwnIcons  # the icons that its words may name in braces

    @property
    def words(self) -> str:
        """The value in print. A flag has none: its badge being there says it all."""
        if self.shown.type == "number":
            return str(self.value or 0).replace("-", "\N{MINUS SIGN}")
        return self.value if isinstance(self.value, str) else ""

    @property
    def title(self) -> str:
        return self.shown.title or self.shown.name

    @property
    def passage(self) -> Passage:
        """All the text that it may print, to see whether a font has the letters."""
        text = self.words if self.icon else f"{self.title} {self.words}"
        return Passage(text, typeface("sans"), bold=True, icons=self.in_text)

    @property
    def highlighted(self) -> bool:
        value = fold(self.value) if isinstance(self.value, str) else self.value or 0
        return value in self.shown.highlight

    @property
    def denied(self) -> bool:
        """Whether this is a flag that is not set, which shows only if the game says `always`."""
        return self.shown.type == "flag" and not self.value

    @property
    def ground(self) -> Colour:
        """Dark if it is highlighted and pale if not, so that greyscale shows the difference."""
        if self.highlighted:
            return at_lightness(self.shown.colour, 0.42) if self.shown.colour else _HIGHLIGHT
        return at_lightness(self.shown.colour, 0.93, 0.3) if self.shown.colour else PAPER


def badges_on(each: TileHex, game: Game, own: OwnIcons) -> list[Badge]:
    """All that the hex shows of its properties, tokens too."""
    found = []
    in_text = text_icons(own)
    for shown in game.properties:
        value = each.value(shown.name)
        if shown.badge != "none" and (value is not None or shown.shown == "always"):
            name = icon_name(shown, game)
            icon = icons()[name] if name else own.get(shown.name)
            found.append(Badge(shown, value, name, icon, in_text))
    return found


def badge_size(style: TileStyle) -> float:
    return max(4.4, 10 * style.scale) * style.squeeze


def badge_mark(badge: Badge, style: TileStyle) -> Mark:
    size = badge_size(style)
    if badge.built_in and _is_its_own_badge(badge):
        return _emblem(badge, badge.built_in, size)
    return _plate(badge, max(_LOWEST_PLATE, size * 0.95), style)


def _is_its_own_badge(badge: Badge) -> bool:
    """A few icons are shaped as badges, and have room for two digits inside them."""
    if badge.shown.colour or badge.highlighted or badge.denied:
        return False
    if badge.shown.type == "number":
        return badge.built_in in _NUMBERS and int(badge.value or 0) in range(100)
    return badge.shown.type == "flag" and badge.built_in in BADGE_OUTLINES


def _emblem(badge: Badge, icon: str, size: float) -> Mark:
    keyline = Shape(BADGE_OUTLINES[icon], WHITE, WHITE, 1.1)
    items: list[Item] = [put([keyline], scale=size / 10), put([icons()[icon]], scale=size)]
    if badge.shown.type == "number" and isinstance(badge.value, int):
        colour, drop = _NUMBERS[icon]
        points = type_size(16 if badge.value < 10 else 11, size / 10)
        items += numeral(badge.words, typeface("sci-fi"), points, colour, (0, drop * size / 10))
    return Mark(badge.shown.name, _emblem_footprint(size), (Group(tuple(items), solid=True),))


@lru_cache(maxsize=16)
def _emblem_footprint(size: float) -> Polygon:
    corners_off = shapely.Point(0, 0).buffer(size * 0.66, quad_segs=2)
    footprint = centred_box(size * 1.08, size * 1.08).intersection(corners_off)
    assert isinstance(footprint, Polygon)
    return footprint


@frozen
class _Part:
    """Something on a plate, drawn about its own middle."""

    items: list[Item]
    width: float
    height: float


def _words(text: str, in_text: OwnIcons, points: float, colour: Colour, widest: float) -> _Part:
    """The text on one line if that is narrow enough, and otherwise smaller and wrapped."""
    passage = Passage(text, typeface("sans"), bold=True, icons=in_text)
    points = passage.fit(widest, points * PT * 2, points, SMALLEST_TYPE) or SMALLEST_TYPE
    width = min(widest, passage.width(points))
    while passage.too_wide(points, width):
        width += 1
    height = passage.height(points, width + 1e-6) + points * PT * 0.3
    box = -width / 2, -height / 2, width + 1e-6, height
    bar = underline(text, width, points, colour, (0, 0))
    return _Part([*passage.set(box, points, colour, 0.5, 0.5), *bar], width, height)


def _plate(badge: Badge, size: float, style: TileStyle) -> Mark:
    """A rounded plate. Its stub says which property it is, and the rest gives the value."""
    widest = max(11, style.hex_size * 0.36 * style.squeeze)
    if not badge.icon:
        size = max(_LOWEST_PLATE, size * 0.74)
    stub, stub_colour = _stub(badge, size, widest)
    points = type_size(19 if badge.shown.type == "number" else 12.5, size / 10)
    value = _words(badge.words, badge.in_text, points, ink_on(badge.ground), widest)
    rest = value.width + size * 0.45 if badge.words else 0
    if not badge.icon and rest and stub.width + rest > widest:
        # Side by side, the name and the value would reach across the hex.
        width, height = max(stub.width, rest), stub.height + value.height + 0.4
        radius = size / 4
        stub_box = rectangle(-width / 2, -height / 2, width, stub.height + 0.2)
        spots = (0.0, (stub.height - height) / 2 + 0.1), (0.0, (height - value.height) / 2 - 0.1)
    else:
        width, height = stub.width + rest, max(size, stub.height, value.height)
        radius = size / 2
        stub_box = rectangle(-width / 2, -height / 2, stub.width, height, radius)
        spots = (-rest / 2, 0.0), (stub.width / 2 - size * 0.06, 0.0)
    outline = rectangle(-width / 2, -height / 2, width, height, radius)
    rim = badge.ground if badge.highlighted else INK
    items: list[Item] = [
        Shape(outline, badge.ground, WHITE, 0.7),
        clipped([Shape(stub_box, stub_colour, INK, 0.15)], outline),
        put(stub.items, *spots[0]),
        put(value.items, *spots[1]),
        Shape(outline, stroke=rim, width=0.6 if badge.highlighted else 0.25),
    ]
    if badge.denied:
        items += struck_out(width - size * 0.3, height * 0.7)
    core = centred_box(width - 2 * radius + 0.01, height - 2 * radius + 0.01)
    footprint = core.buffer(radius + 0.4, quad_segs=4)
    return Mark(f"{badge.shown.name} badge", footprint, (Group(tuple(items), solid=True),))


def _stub(badge: Badge, size: float, widest: float) -> tuple[_Part, Colour]:
    """The property's icon, or else its name, and the colour behind that."""
    own_colour = badge.shown.colour
    if badge.icon:
        colour = at_lightness(own_colour, 0.8, 0.8) if own_colour else WHITE
        icon = badge.icon.beside(ink_on(colour))
        return _Part([put([icon], scale=size * 0.76)], size, size), colour
    colour = own_colour or PLATE
    name = _words(badge.title, badge.in_text, type_size(13.5, size / 10), ink_on(colour), widest)
    return _Part(name.items, name.width + size * 0.55, name.height), colour


def struck_out(width: float, height: float) -> list[Item]:
    stroke = line((-width / 2, height / 2), (width / 2, -height / 2))
    return [Shape(stroke, stroke=WHITE, width=0.8), Shape(stroke, stroke=_HIGHLIGHT, width=0.45)]


def token_size(hex_size: float) -> float:
    return max(min(7.5, 0.45 * hex_size), 0.29 * hex_size)


def token_mark(badge: Badge, game: Game, size: float) -> Mark:
    """The token, `size` across, or as much larger as its words need."""
    while (face := _token_face(badge, game, size)) is None:
        size *= 1.08
    radius = size / 2
    disc = ellipse(0, 0, radius - 0.1)
    # A highlighted token has a toothed rim as well as a dark face.
    rim = Shape(disc, badge.shown.colour or BRASS, INK, 0.25)
    if badge.highlighted:
        rim = Shape(star(radius - 0.05, radius * 0.9, 20), badge.ground, INK, 0.25)
    inner_line = PAPER if badge.highlighted else INK
    items: list[Item] = [
        Shape(ellipse(0, 0, radius + 0.25), WHITE),
        rim,
        Shape(ellipse(0, 0, radius * 0.83), badge.ground, inner_line, 0.1 + size / 200),
        *face,
        *(struck_out(size * 0.6, size * 0.6) if badge.denied else ()),
    ]
    footprint = shapely.Point(0, 0).buffer(radius + 0.3, quad_segs=6)
    return Mark(f"{badge.shown.name} token", footprint, (Group(tuple(items), solid=True),))


def _token_face(badge: Badge, game: Game, size: float) -> list[Item] | None:
    """What is printed on a token of that size, or None if it doesn't fit."""
    ink = ink_on(badge.ground)
    if not badge.words:
        return disc_heading(badge, 0, size * 0.58, size * 0.68, ink)
    several = sum(each.badge == "token" for each in game.properties) > 1
    if not several and not badge.shown.icon:
        return disc_value(badge, 0, size * 0.5, size * 0.66, ink)
    heading = disc_heading(badge, -size * 0.2, size * 0.27, size * 0.56, ink)
    value = disc_value(badge, size * 0.11, size * 0.34, size * 0.58, ink)
    return heading + value if heading and value else None


def disc_heading(
    badge: Badge, y: float, height: float, width: float, ink: Colour
) -> list[Item] | None:
    """The icon or name that says which property this is."""
    if badge.icon:
        return [put([badge.icon.beside(ink)], 0, y, 0, height)]
    title = Passage(badge.title, typeface("sans"), bold=True, icons=badge.in_text)
    points = title.fit(width, height, height * 0.7 / PT, SMALLEST_TYPE)
    box = -width / 2, y - height / 2, width, height
    return title.set(box, points, ink, 0.5, 0.5) if points else None


def disc_value(
    badge: Badge, y: float, height: float, width: float, ink: Colour
) -> list[Item] | None:
    passage = Passage(badge.words, typeface("sans"), bold=True, icons=badge.in_text)
    points = passage.fit(width, height, height / PT, SMALLEST_TYPE)
    if points is None:
        return None
    items = passage.set((-width / 2, y - height, width, 2 * height), points, ink, 0.5, 0.5)
    return items + underline(badge.words, passage.width(points), points, ink, (0, y))
