"""Finding a column whose cells name built-in icons or terrains' looks, to stand for pictures."""

from collections.abc import Callable, Sequence
from typing import Literal

from printkit.formats.auto_layout.kind_styles import NEUTRAL, distinct
from printkit.model.cards import Column
from printkit.model.frozen import frozen
from printkit.model.icon_names import ICON_NAMES, suggested_icon, unit_symbol_named
from printkit.model.look_names import LOOK_NAMES, hint_in
from printkit.model.names import fold
from printkit.tables.cell_kinds import is_picture, share
from printkit.tables.heading_words import hinted_role, words_of

ArtKind = Literal["icon", "look"]

_OF_SIGNS = {"icon", "icons", "symbol", "icone", "icono", "symbole", "simbolo"}
_OF_GOODS = {"resource", "resources", "good", "goods", "commodity", "ressource", "rohstoff"}
_OF_LOOKS = {"look", "scene", "scenery", "landscape"}
_OF_LAND = {"terrain", "land", "biome"}
# A column of only these words is more likely of elements, levels or answers than of art.
_EVERYDAY = {"yes", "no", "air", "ground", "base", "order", "limit", "melee", "speed", "strength"}
_EVERYDAY |= {"high", "low", "clear", "blank", "objective", "water", "ice", "victory", "points"}
_COLOURS = {
    "#3a7d44": "wood leaf gas",
    "#b5532f": "brick house",
    "#a9c654": "wool",
    "#eab832": "grain sun star victory points",
    "#69727d": "ore gear sword",
    "#a39e93": "stone",
    "#b98620": "gold coin key crown",
    "#2b66a8": "drop fish anchor ship shield minerals",
    "#b8392f": "heart flame food flag",
    "#71479c": "gem potion moon",
    "#e8873a": "bolt worker person",
    "#33323a": "skull",
    "#8cc6e8": "snow",
}


@frozen
class Art:
    kind: ArtKind
    column: Column
    names: dict[str, str]  # for each value, its icon or look, or blank if it has none
    is_printed: bool  # its words too, as a resource's name is and a picture's isn't

    @property
    def cell(self) -> str:
        """The cell that the template fills in with the icon or the look."""
        return f"{self.kind} for {self.column.key}"

    @property
    def word_cell(self) -> str:
        """The cell for a value that names no art, and so prints as typed."""
        return f"word for {self.column.key}"

    @property
    def unknown_words(self) -> Column:
        return Column(self.word_cell, self.column.heading, "footer", ())


def icon_in(value: str) -> str:
    word = fold(value).strip("{}")
    return suggested_icon(word) or unit_symbol_named(word) or ""


def look_in(value: str) -> str:
    return hint_in(value).look if len(value.split()) <= 3 and not is_picture(value) else ""


def colour_of_icon(icon: str) -> str:
    return next((colour for colour, icons in _COLOURS.items() if icon in icons.split()), NEUTRAL)


def names_art(values: Sequence[str]) -> bool:
    """Whether cells that name no picture files are mostly icons or looks."""
    return _mostly(icon_in, values) or _mostly(look_in, values)


def art_of(columns: Sequence[Column]) -> Art | None:
    """The first column of icons or looks, in a table with no pictures of its own."""
    if any(each.role == "image" for each in columns):
        return None
    others = [each for each in columns if each.role in ("type", "stat", "footer")]
    # Titles count only where they are all that the cards say, as in a list of goods.
    is_list = not any(each.role in ("text", "flavour") for each in columns)
    titles = [each for each in columns if each.role == "name"]
    found = (_art_in(each, is_list) for each in (*others, *titles))
    return next(filter(None, found), None)


def _art_in(column: Column, is_list: bool) -> Art | None:
    values, words = distinct(column.untranslated), set(words_of(column.heading))
    if not values or len(words) > 2:
        return None
    is_of_pictures = hinted_role(column.heading) == "image"
    is_printed = column.role == "name" or not (is_of_pictures or words & (_OF_SIGNS | _OF_LOOKS))
    kind = _kind_of_art(column, values, words, is_list)
    if not kind:
        return None
    name_in = icon_in if kind == "icon" else look_in
    return Art(kind, column, {each: name_in(each) for each in values}, is_printed)


def _kind_of_art(
    column: Column, values: Sequence[str], words: set[str], is_list: bool
) -> ArtKind | None:
    """`values` are the column's, each once, and `words` are those of its heading."""
    is_of_pictures = hinted_role(column.heading) == "image"
    if words & (_OF_SIGNS | _OF_GOODS) and _mostly(icon_in, values):
        return "icon"
    if is_of_pictures and _are_all(ICON_NAMES, values):
        return "icon"
    if (is_of_pictures or words & (_OF_LOOKS | _OF_LAND)) and _mostly(look_in, values):
        return "look"
    if is_of_pictures and _mostly(icon_in, values):
        return "icon"
    if len(values) < 2 or set(map(fold, values)) <= _EVERYDAY:
        return None
    if column.role != "name" and _are_all(LOOK_NAMES, values):
        return "look"
    if is_list and share(lambda value: _are_all(ICON_NAMES, [value]), values) > 0.5:
        return "icon" if all(map(icon_in, values)) else None
    return None


def _mostly(name_in: Callable[[str], str], values: Sequence[str]) -> bool:
    return share(lambda value: bool(name_in(value)), distinct(values)) > 0.5


def _are_all(names: Sequence[str], values: Sequence[str]) -> bool:
    return all(fold(each) in names or fold(each).removesuffix("s") in names for each in values)
