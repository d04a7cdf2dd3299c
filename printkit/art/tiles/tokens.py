"""Loose tokens: round pieces that each give their value to the hex that they lie on."""

from functools import cache, partial

import shapely

from printkit.art.icons import icons
from printkit.art.numerals import underline
from printkit.art.pictures.loading import Pictures
from printkit.art.piece import Piece
from printkit.art.tiles.badges import BRASS, Badge, icon_name, own_icons, text_icons
from printkit.art.tiles.marks import PAPER
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import INK, Colour, at_lightness, ink_on
from printkit.model.games import Property
from printkit.model.lengths import PT
from printkit.model.names import quoted
from printkit.model.problems import Log
from printkit.model.tile_copies import token_name
from printkit.model.tiles import TileHex, TileSet, Value
from printkit.rules.fairness import worth
from printkit.scene.fonts.typefaces import report_unprintable, typeface
from printkit.scene.items import Group, Item, Shape, put, reusable
from printkit.scene.paths import ellipse, joined, polar, star
from printkit.scene.text import Passage

_MOST_DOTS = 10
_DOTS_IN_A_ROW = 6
_SMALLEST_TYPE = 5.0


def token_diameter(shown: Property, hex_size: float) -> float:
    """A third of a hex, but enough to cut and pick up, and for words enough to read."""
    return min(40, max(round(hex_size / 3), 19 if shown.type == "text" else 15))


class TokenArtist:
    """Draws a set's tokens. A fault goes to the log, and the token is drawn as far as it can be."""

    def __init__(
        self, tile_set: TileSet, log: Log, hex_size: float | None = None, bleed: float = 0
    ) -> None:
        self._style = TileStyle.of(tile_set, hex_size)
        self._tile_set = tile_set
        self._log = log
        self._bleed = bleed
        self._pieces: dict[tuple[str, Value], Piece] = {}
        self._back = cache(self._paint_back)
        self._icons = {}
        if tile_set.tokens:
            largest = max(self.diameter(each.name) for each in tile_set.tokens)
            self._icons = dict(
                own_icons(tile_set.game, largest / 2, Pictures(tile_set.access, log))
            )

    def diameter(self, name: str) -> float:
        """The size of every token of that property."""
        return token_diameter(self._style.game.property_named[name], self._style.hex_size)

    def piece(self, name: str, value: Value) -> Piece:
        """The token of that property and value, centred on the origin."""
        if (name, value) not in self._pieces:
            badge, size = self._badge(name, value), self.diameter(name)
            title = token_name(badge.shown, value)
            front = _disc(badge, self._face(badge, title), size, self._bleed)
            outline = shapely.Point(0, 0).buffer(size / 2, quad_segs=24)
            back = partial(self._back, name)
            self._pieces[name, value] = Piece(
                title, outline, lambda: front, paint_back=back, token_of=name
            )
        return self._pieces[name, value]

    def _badge(self, name: str, value: Value | None) -> Badge:
        game = self._style.game
        shown = game.property_named[name]
        built_in = icon_name(shown, game)
        icon = icons()[built_in] if built_in else self._icons.get(name)
        return Badge(shown, value, built_in, icon, text_icons(self._icons))

    def _face(self, badge: Badge, title: str) -> list[Item]:
        name = badge.shown.name
        place = next((s.place for s in self._tile_set.tokens if s.name == name), badge.shown.place)
        report_unprintable(badge.passage.spellings, title, place, self._log)
        several = len(self._tile_set.tokens) > 1
        face = _face(badge, self.diameter(name), several)
        if face is None:
            fault = f"A {name} token has no room for {quoted(badge.words or badge.title)}."
            self._log.refuse("no-room", fault, "Use shorter words or larger hexes.", place)
        return face or []

    def _paint_back(self, name: str) -> Group:
        return _back(self._badge(name, None), self.diameter(name), self._bleed)


def _disc(badge: Badge, face: list[Item], size: float, bleed: float) -> Group:
    """The face inside a broad rim, which hides a cut that strays."""
    radius = size / 2
    rim = badge.shown.colour or BRASS
    fine = 0.1 + size / 200
    # A highlighted token has teeth as well as a dark face, so that greyscale shows it.
    ground = [Shape(ellipse(0, 0, radius * 0.85), badge.ground, INK, fine)]
    if badge.highlighted:
        ground = [
            Shape(star(radius * 0.93, radius * 0.82, 24), badge.ground, INK, fine),
            Shape(ellipse(0, 0, radius * 0.78), stroke=PAPER, width=fine),
        ]
    return reusable(
        [
            Shape(ellipse(0, 0, radius + bleed), rim, saving="drop"),
            Group((*ground, *face), solid=True),
            Shape(ellipse(0, 0, radius), stroke=INK, width=0.3),
        ]
    )


def _face(badge: Badge, size: float, several_kinds: bool) -> list[Item] | None:
    """A heading, the value and the dots, one under another, or None if the words don't fit."""
    ink = ink_on(badge.ground)
    dots = _dots(badge, size, ink)
    if not badge.words:
        lift = 0.06 if dots else 0
        heading = _heading(badge, size, -lift, 0.52 - lift, 0.64, ink)
        return heading + dots if heading else None
    heading = []
    if several_kinds or badge.shown.icon:
        # A name that is too long for this is still on the back.
        heading = _heading(badge, size, -0.265, 0.19, 0.44, ink) or []
    top = -0.17 if heading else -0.31 if dots else -0.29
    bottom = 0.11 if dots else 0.22 if heading else 0.29
    value = _value(badge, size, (top + bottom) / 2, bottom - top, ink)
    return heading + value + dots if value else None


def _heading(
    badge: Badge, size: float, y: float, height: float, width: float, ink: Colour
) -> list[Item] | None:
    """The property's icon, or else its name. The measures are shares of the token's size."""
    y, height, width = y * size, height * size, width * size
    if badge.icon:
        return [put([badge.icon.beside(ink)], 0, y, 0, height)]
    title = Passage(badge.title.upper(), typeface("sans"), bold=True)
    points = title.fit(width, height, max(_SMALLEST_TYPE, height * 0.55 / PT), _SMALLEST_TYPE)
    box = -width / 2, y - height / 2, width, height
    return title.set(box, points, ink, 0.5, 0.5) if points else None


def _value(badge: Badge, size: float, y: float, height: float, ink: Colour) -> list[Item] | None:
    y, height = y * size, height * size
    passage = Passage(badge.words, typeface("sans"), bold=True, icons=badge.in_text)
    if badge.shown.type == "text":
        width, room, em = size * 0.68, height, size * (0.24 if len(badge.words) > 2 else 0.4)
    else:
        # Digits are lower than their line, so a number may be set larger than its room.
        width, room, em = size * 0.62, height * 1.6, min(height * 1.16, size * 0.56)
    points = passage.fit(width, room, em / PT, _SMALLEST_TYPE)
    if points is None:
        return None
    items = passage.set((-width / 2, y - height, width, 2 * height), points, ink, 0.5, 0.5)
    return items + underline(badge.words, passage.width(points), points, ink, (0, y))


def _dots(badge: Badge, size: float, ink: Colour) -> list[Item]:
    """A dot for each unit of the token's worth, if that is a small whole number."""
    assert badge.value is not None
    amount = worth(TileHex((0, 0), "", ((badge.shown.name, badge.value),)), [badge.shown])
    if round(amount, 6) not in range(1, _MOST_DOTS + 1):
        return []
    count = round(amount)
    rows = [count] if count <= _DOTS_IN_A_ROW else [count - count // 2, count // 2]
    step = size * (0.082 if len(rows) == 1 else 0.07)
    dots = (
        ellipse((n - (length - 1) / 2) * step, size * 0.245 + row * step, step * 0.36)
        for row, length in enumerate(rows)
        for n in range(length)
    )
    return [Shape(joined(dots), ink)]


def _back(badge: Badge, size: float, bleed: float) -> Group:
    """A rosette round the property's icon or name. No line runs near the cut, to show a drift."""
    colour = badge.shown.colour or BRASS
    field, trim = at_lightness(colour, 0.36), at_lightness(colour, 0.8)
    beads = joined(ellipse(*polar(size * 0.385, 15 * n), size * 0.014) for n in range(24))
    middle = _heading(badge, size, 0, 0.4, 0.54, INK)
    return reusable(
        [
            Shape(ellipse(0, 0, size / 2 + bleed), field, saving="drop"),
            Shape(beads, trim, saving="dark"),
            Shape(ellipse(0, 0, size * 0.325), at_lightness(colour, 0.9, 0.5), trim, size / 50),
            *(middle or [Shape(star(size * 0.24, size * 0.1, 8), field)]),
        ]
    )
