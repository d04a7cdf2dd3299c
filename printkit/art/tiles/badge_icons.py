"""Which icon each of a game's properties has: a built-in one, the user's picture, or none."""

from collections.abc import Mapping
from pathlib import Path

from printkit.art.icons import icons, suggested_icon
from printkit.art.icons.own import own_icon
from printkit.art.pictures.loading import Pictures
from printkit.model.assets import Asset
from printkit.model.games import Game, Property
from printkit.model.names import fold, nearest, quoted
from printkit.model.problems import unusable
from printkit.scene.items import Group

# The user's own pictures, each 1 across, by the name of their property.
OwnIcons = Mapping[str, Group]


def icon_name(shown: Property, game: Game) -> str | None:
    """The property's built-in icon. One that is only suggested must not be another's as well."""
    if shown.icon:
        return fold(shown.icon.name) if fold(shown.icon.name) in icons() else None
    suggested = suggested_icon(shown.name)
    others = (
        fold(other.icon.name) if other.icon else suggested_icon(other.name)
        for other in game.properties
        if other is not shown and other.badge != "none"
    )
    return None if suggested in others else suggested


def text_icons(own: OwnIcons) -> OwnIcons:
    """The icons that a hex's words may name in braces. A picture goes by its property's name."""
    return {**icons(), **own}


def own_icons(game: Game, printed_size: float, pictures: Pictures) -> OwnIcons:
    """The pictures that the game names as icons. One that can't be used is logged and left out."""
    found = {}
    for shown in game.properties:
        if shown.icon and shown.badge != "none" and not icon_name(shown, game):
            with pictures.log.carrying_on():
                found[shown.name] = _picture(shown.name, shown.icon, printed_size, pictures)
    return found


def _picture(name: str, asset: Asset, printed_size: float, pictures: Pictures) -> Group:
    if not Path(asset.name).suffix and not pictures.finder.matches(asset):
        remedy = f"Name a picture with its ending, such as {name}.png, or use one of: "
        remedy += f"{', '.join(icons())}."
        if meant := nearest(asset.name, icons(), cutoff=0.7) or suggested_icon(fold(asset.name)):
            remedy = f"Did you mean {quoted(meant)}?"
        raise unusable("bad-value", f"There is no icon {quoted(asset.name)}.", remedy, asset.place)
    picture = pictures.open(asset, f"The icon of {name}", asset.place)
    return own_icon(picture, printed_size, pictures).plain
