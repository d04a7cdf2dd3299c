"""A file's keys as they were typed, with every path in them fit for another folder."""

from collections.abc import Callable, Container, Mapping
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import retyped as retyped
from printkit.formats.tiles.set_files import BUILT_IN_SETS, TILE_SET_KEYS
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_IN_GAMES, DEFAULT_GAME
from printkit.model.names import fold
from printkit.model.problems import Place
from printkit.model.tiles import TileSet
from printkit.tables.reading import READING_KEYS

Refer = Callable[[Asset], str]
Way = Callable[[Any], Any]  # gives a value back with its paths referred to anew
# The tiles are written out, so how their spreadsheet was read no longer matters.
_LEFT_OUT = ("kind", "format", "name", "tiles", *READING_KEYS)


def typed_keys(tile_set: TileSet, refer: Refer) -> dict[str, Any]:
    """Only the keys that the file gives, so that the others are still inherited."""
    typed = {key: value for key, value in tile_set.as_typed.items() if value != ""}
    keys: dict[str, Any] = _Paths(tile_set.place, refer).tile_set(typed)
    rules = keys.get("rules")
    if isinstance(rules, str) and fold(rules) not in BUILT_IN_GAMES:
        # The name may have been typed in a spreadsheet in another folder, so the game is asked.
        place = tile_set.game.place
        keys["rules"] = refer(Asset(Path(place.file or "").name, place))
    elif not rules and not keys.get("include") and tile_set.game.name != DEFAULT_GAME:
        # A spreadsheet's terrains imply its game, but a YAML file's don't.
        keys["rules"] = tile_set.game.name
    kept = (key for key in TILE_SET_KEYS if key in keys and key not in _LEFT_OUT)
    return {key: retyped(keys[key]) for key in kept}


def repointed(
    keys: dict[str, Any], place: Place, refer: Refer, is_there: Callable[[Asset], bool]
) -> dict[str, Any]:
    """The keys of a file of any kind, which needn't be valid. Its paths start from `place`."""
    paths = _Paths(place, refer, is_there)
    ways: dict[str, Way] = {
        "map": paths.laid,
        "tiles": paths.tile_set,
        "game": paths.game,
        "cards": paths.deck,
        "template": paths.template,
    }
    return dict(ways.get(keys["kind"], dict)(keys))


def _under(value: Any, ways: Mapping[str, Way]) -> Any:
    """A mapping, or a list of them, with the values of those keys changed."""
    if isinstance(value, list):
        return [_under(each, ways) for each in value]
    if not isinstance(value, dict):
        return value
    return {key: ways[fold(key)](v) if fold(key) in ways else v for key, v in value.items()}


def _named(way: Way) -> Way:
    """For values under names that the user chooses: a mapping, or a list of mappings and names."""

    def each_one(value: Any) -> Any:
        if isinstance(value, list):
            return [each_one(each) for each in value]
        return {k: way(v) for k, v in value.items()} if isinstance(value, dict) else value

    return each_one


class _Paths:
    """Each method is a Way. A value of the wrong shape comes back as it is."""

    def __init__(
        self, place: Place, refer: Refer, is_there: Callable[[Asset], bool] = lambda _: False
    ) -> None:
        self._place = place
        self._refer = refer
        self._is_there = is_there

    def laid(self, keys: Any) -> Any:
        return _under(keys, {"tileset": self._sets})

    def tile_set(self, keys: Any) -> Any:
        def rules(value: Any) -> Any:
            return self.game(self._file(value, BUILT_IN_GAMES))

        def tiles(value: Any) -> Any:
            return _under(self._file(value), {"image": self._file, "hexes": tiles})

        def back(name: Any) -> Any:
            return self._look(name, "plain")

        return _under(keys, {"rules": rules, "include": self._sets, "back": back, "tiles": tiles})

    def game(self, keys: Any) -> Any:
        ways: dict[str, Way] = {"image": self._file, "template": self._look, "icon": self._icon}
        records = _named(lambda record: _under(record, ways))
        listed = dict.fromkeys(("terrains", "properties", "sides"), records)
        return _under(keys, {"like": lambda name: self._file(name, BUILT_IN_GAMES), **listed})

    def deck(self, keys: Any) -> Any:
        ways: dict[str, Way] = {
            "template": lambda name: self._unless_column(name, self._look(name, "auto")),
            "back": self._look,
            "cards": lambda cards: self._cells(self._file(cards)),
            "by": _named(_named(self._cells)),
        }
        return _under(keys, ways | self._assets())

    def template(self, keys: Any) -> Any:
        ways: dict[str, Way] = {"like": self._look, "boxes": self._boxes, "back": self._boxes}
        return _under(keys, ways | self._assets())

    def _boxes(self, boxes: Any) -> Any:
        ways: dict[str, Way] = {
            "image": lambda name: self._unless_column(name, self._file(name)),
            "icon": lambda name: self._unless_column(name, self._icon(name)),
            "stack": self._boxes,
        }
        return _under(boxes, ways)

    def _assets(self) -> dict[str, Way]:
        def font(name: Any) -> Any:
            """Its name may be an installed font's instead."""
            return _named(font)(self._file(name) if self._finds(name) else name)

        return {"fonts": _named(font), "icons": _named(self._file)}

    def _cells(self, cards: Any) -> Any:
        if isinstance(cards, list):
            return [self._cells(each) for each in cards]
        if not isinstance(cards, dict):
            return cards
        return {heading: self._cell(heading, cell) for heading, cell in cards.items()}

    def _cell(self, heading: str, cell: Any) -> Any:
        """A card's words are taken for a path only if there is such a file."""
        from printkit.tables.cell_kinds import is_picture
        from printkit.tables.headings import hinted_role

        if not isinstance(cell, str):
            return cell
        role = hinted_role(heading)
        if role in ("back", "template"):
            found = next(filter(self._finds, (f"{cell}.yaml", cell)), None)
            return self._file(found) if found and self._look(cell, "auto") != cell else cell
        may_be_picture = role == "image" or is_picture(cell.strip())
        return self._file(cell) if may_be_picture and self._finds(cell) else cell

    def _finds(self, name: Any) -> bool:
        return _may_be_path(name) and self._is_there(Asset(name.strip(), self._place))

    def _file(self, name: Any, built_ins: Container[str] = ()) -> Any:
        if not _may_be_path(name) or fold(name) in built_ins:
            return name
        return self._refer(Asset(name.strip(), self._place))

    def _sets(self, names: Any) -> Any:
        if isinstance(names, list):
            return [self._sets(each) for each in names]
        return self._file(names, BUILT_IN_SETS)

    def _look(self, name: Any, *words: str) -> Any:
        # Imported late, to keep the check of a map quick.
        from printkit.formats.template.reading import BUILT_IN_TEMPLATES

        return self._file(name, (*words, *BUILT_IN_TEMPLATES))

    def _icon(self, name: Any) -> Any:
        return self._file(name) if _may_be_path(name) and Path(name).suffix else name

    @staticmethod
    def _unless_column(name: Any, moved: Any) -> Any:
        """A path that starts with a column starts from the cards' folder."""
        return name if str(name).lstrip().startswith("$") else moved


def _may_be_path(name: Any) -> bool:
    return isinstance(name, str) and bool(name.strip()) and "\0" not in name and "://" not in name
