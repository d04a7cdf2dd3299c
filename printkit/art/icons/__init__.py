"""Icons for badges and for text."""

from functools import cache

from printkit.art.icons import goods, signs, stock
from printkit.scene.items import Group, placement

# Other words for what an icon shows. A property of that name gets the icon.
_ALSO_CALLED = {
    "anchor": "port harbour harbor dock",
    "bolt": "energy power lightning",
    "brick": "clay",
    "coin": "money cash income cost price treasure tax",
    "crown": "king queen capital throne",
    "drop": "water oasis well rain",
    "flag": "start goal banner control",
    "flame": "fire ember heat",
    "food": "apple fruit supply supplies",
    "gear": "industry production factory tool",
    "gem": "jewel diamond crystal",
    "grain": "wheat corn barley harvest crop",
    "heart": "life lives health",
    "house": "home village settlement inn shelter",
    "leaf": "herb plant nature",
    "moon": "night",
    "ore": "iron metal steel ingot",
    "person": "people population",
    "potion": "magic mana science",
    "shield": "defence defense armour armor cover",
    "skull": "danger death haunted poison curse cursed",
    "snow": "cold frost ice frozen",
    "star": "score vp fame glory bonus",
    "stone": "rock",
    "sun": "day",
    "sword": "attack combat battle",
    "wood": "lumber timber log",
    "wool": "sheep",
}


@cache
def icons() -> dict[str, Group]:
    """The built-in icons by name, each scaled to be 1 across."""
    drawers = stock.DRAWERS | goods.DRAWERS | signs.DRAWERS
    return {
        name: Group(tuple(drawers[name]()), placement(scale=0.1), reusable=True, solid=True)
        for name in sorted(drawers)
    }


@cache
def suggested_icon(name: str) -> str | None:
    """The icon that a name such as "lumber" or "gems" suggests, if any does."""
    meanings = {word: icon for icon, words in _ALSO_CALLED.items() for word in words.split()}
    meanings |= {icon: icon for icon in icons()}
    return meanings.get(name) or meanings.get(name.removesuffix("s"))
