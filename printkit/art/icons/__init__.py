"""The built-in icons by name, the icon that a word suggests, and an icon in another colour."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
import shapely

from printkit.art.icons import general, shipped_games, unit_symbols
from printkit.model.colours import INK, WHITE, Colour, at_lightness, lightness
from printkit.model.frozen import frozen
from printkit.model.icon_names import suggested_icon as suggested_icon
from printkit.model.names import fold
from printkit.scene.items import Group, Item, Shape, leaves, placement

# Words in a column's heading that suggest an icon, in English, French, German and Spanish.
_HEADINGS = {
    "bolt": "energie énergie energía initiative speed vitesse tempo velocidad",
    "coin": "gold coins value buy sell coût cout prix kosten preis coste costo precio oro geld",
    "heart": "hp hit toughness vie leben lebenspunkte vida salud",
    "potion": "mp magie magia",
    "shield": "def block défense armure verteidigung abwehr rüstung defensa armadura",
    "star": "points point pts victory vps xp prestige punkte siegpunkte puntos victoire victoria",
    "sword": "atk att damage dmg strength attaque dégâts force angriff schaden stärke ataque daño"
    " fuerza",
    "wood": "bois holz madera",
    "stone": "pierre stein piedra",
}
_MEANINGS = {word: icon for icon, words in _HEADINGS.items() for word in words.split()}
# These icons belong to the shipped games, and would mislead on another's cards.
_NOT_GENERAL = {"air", "base", "capacity", "gas", "ground", "limit", "no", "order", "wing", "yes"}


_DRAWERS = shipped_games.DRAWERS | general.DRAWERS | unit_symbols.DRAWERS


class _Icons(Mapping[str, Group]):
    def __getitem__(self, name: str) -> Group:
        return _drawn(name)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(_DRAWERS))

    def __len__(self) -> int:
        return len(_DRAWERS)


@cache
def _drawn(name: str) -> Group:
    return Group(tuple(_DRAWERS[name]()), placement(scale=0.1), reusable=True, solid=True)


@cache
def icons() -> Mapping[str, Group]:
    """The built-in icons by name, each scaled to be 1 across, and drawn when first asked for."""
    return _Icons()


@frozen
class Icon:
    """An icon that is 1 across, on the origin."""

    plain: Group
    tinted: Callable[[Colour], Group] | None = None  # None if it has several colours


@lru_cache(maxsize=1024)
def icon_for_heading(heading: str) -> str:
    """The icon of the first word that has one, so that "Wood cost" is wood; or else blank."""
    words = re.findall(r"[^\W\d_]+", fold(heading))
    for word in words if len(words) <= 3 else ():
        icon = _MEANINGS.get(word) or suggested_icon(word)
        if icon and icon not in _NOT_GENERAL:
            return icon
    return ""


@lru_cache(maxsize=512)
def tinted(icon: Group, colour: Colour) -> Group:
    """The icon's main colour becomes this one, and its others lighter or darker ones."""
    main = _main_colour(icon)

    def paint(own: Colour) -> Colour:
        if own == main:
            return colour
        if own in (INK, WHITE):
            return own
        return at_lightness(colour, lightness(colour) + (lightness(own) - lightness(main)) * 0.7)

    def repainted(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=tuple(map(repainted, item.items)))
        if not isinstance(item, Shape):
            return item
        fill = paint(item.fill) if isinstance(item.fill, str) else item.fill
        return replace(item, fill=fill, stroke=item.stroke and paint(item.stroke))

    return replace(icon, items=tuple(map(repainted, icon.items)))


def _main_colour(icon: Group) -> Colour:
    """The colour that covers most of the icon, roughly. Ink counts only if there is no other."""
    areas = {INK: 0.0}
    for shape in leaves(icon.items):
        if isinstance(shape, Shape):
            numbers = [number for _, values in shape.path for number in values]
            hull = shapely.MultiPoint(np.reshape(numbers, (-1, 2))).convex_hull
            for paint, area in (
                (shape.fill, hull.area),
                (shape.stroke, hull.length * shape.width / 2),
            ):
                if isinstance(paint, str) and paint != INK:
                    areas[paint] = areas.get(paint, 0) + area + 1e-6
    return max(areas, key=areas.__getitem__)
