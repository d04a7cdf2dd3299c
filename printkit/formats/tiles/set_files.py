"""A tile set's file and those that it includes, before a game gives their tiles a meaning."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.opening import read_keys
from printkit.documents.paths import built_in_or_path, find_file
from printkit.documents.schema import (
    UNREAD,
    Fields,
    Key,
    naming_a_file,
    offered,
    one_or_more,
    record,
)
from printkit.formats.answers import kept_in
from printkit.formats.assets import ASSET
from printkit.formats.game.keys import GAME, GAME_FILE
from printkit.formats.tiles.tiles import ANY_TILE
from printkit.formats.tiles.tokens import SUPPLIES
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_IN_GAMES, BUILT_IN_TEMPLATES, LAYOUTS
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.hexes import SIDES
from printkit.model.lengths import HEX_SIZES
from printkit.model.names import quoted
from printkit.model.problems import Log, Phrase, Place, unusable
from printkit.tables.reading import AS_FOUND, READING_KEYS, Reading, is_spreadsheet

if TYPE_CHECKING:
    from printkit.tables.table import Table

BUILT_IN_SETS = {name: LAYOUTS / f"{name}.yaml" for name in BUILT_IN_GAMES}
SET_FILE = naming_a_file(ASSET, unless=lambda name: name in BUILT_IN_SETS)
_RULES = replace(GAME_FILE, read=UNREAD.read, schema=UNREAD.schema, under=GAME.under)
_TILES = replace(naming_a_file(UNREAD), items=ANY_TILE)
_BACK = offered(
    naming_a_file(ASSET, unless=lambda name: name in ("plain", *BUILT_IN_TEMPLATES)),
    "back",
    {"plain": "Plain"},
)
TILE_SET_KEYS = {
    **values.header("tiles"),
    "name": Key(
        values.NAME,
        "The title of the sheets; by default the file's or game's name.",
        "",
        label="Set name",
    ),
    "rules": Key(
        _RULES, "The game: a built-in, a game file, or such a file's keys.", None, label="Game"
    ),
    "include": Key(
        offered(one_or_more(SET_FILE, "include"), "sets", list(BUILT_IN_SETS)),
        "Other sets whose tiles it takes in.",
        (),
    ),
    "hex_size": Key(values.length(*HEX_SIZES), "A hex's size across its flats.", 75.0),
    "order_size": Key(
        values.length(0, 100),
        "The size of the place for order tokens; 0 for none.",
        None,
        blank="usual",
    ),
    "water": Key(values.COUNT, "How many loose water hexes the set has.", 0, label="Water hexes"),
    "back": Key(
        _BACK,
        "One back for every tile: a picture, a template or plain.",
        None,
        label="Back of every tile",
        blank="Each tile's own",
    ),
    "tokens": Key(SUPPLIES, "Loose round tokens, under the property that they give a hex.", ()),
    "side_names": Key(
        values.one_of(SIDES),
        "The kind of hex that this file's names for sides refer to. By default, the game's.",
        None,
        label="Sides are named for tops",
        blank="As the game's",
    ),
    "tiles": Key(_TILES, "A list of tiles, or a spreadsheet file with one hex a row.", None),
    **READING_KEYS,
}
TILE_SET = record("tile set", TILE_SET_KEYS)


@frozen(eq=False)
class SetFile:
    path: Path
    fields: Fields
    table: Table | None  # the spreadsheet that has its tiles, if one does
    includes: tuple[SetFile, ...] = ()

    def inherited(self, key: str) -> Any:
        """Its own value for the key, or else that of the first set that it includes."""
        if self.includes and not self.fields.given(key):
            return self.includes[0].inherited(key)
        return self.fields[key]

    def naming_sides(self, game: Game) -> Game:
        """The game, with the tops by which this file's own tiles are read."""
        tops = self.fields["side_names"]
        if tops and tops != game.tops:
            return replace(game, tops=tops, has_sets_tops=True)
        return game

    def all_files(self) -> list[SetFile]:
        """Each file once, after those that it includes. So this one comes last."""
        earlier = (each for included in self.includes for each in included.all_files())
        return [*dict.fromkeys(earlier), self]

    def water_givers(self) -> set[SetFile]:
        """The files whose water counts. A set's own number stands for all that it includes."""
        if self.fields.given("water"):
            return {self}
        return {each for included in self.includes for each in included.water_givers()}


class SetFiles:
    """Opens set files. One that is included by two ways is opened once."""

    def __init__(self, access: Access, log: Log) -> None:
        self._access = access
        self._log = log
        self._done: dict[Path, SetFile] = {}
        self._begun: set[Path] = set()

    def named(self, name: str, folder: Path, place: Place) -> SetFile:
        """The set that a built-in's name or a path stands for."""
        path = built_in_or_path(name, BUILT_IN_SETS, folder, place, self._access, self._log)
        real = path.resolve()
        if real not in self._done:
            if real in self._begun:
                fault = f"Through {quoted(name)}, this set in the end includes itself."
                remedy = (Phrase("end-set-circle", "Remove one include."),)
                raise unusable("circular", fault, remedy, place)
            self._done[real] = self._open(path, place)
        return self._done[real]

    def _open(self, path: Path, place: Place) -> SetFile:
        if is_spreadsheet(path):
            first_line = Place(str(path), 1)
            return self.of_keys(Node({"tiles": Node(path.name, first_line)}, first_line), path)
        return self.of_keys(read_keys(path, "tiles", self._access, self._log, place), path)

    def of_keys(self, node: Node, path: Path, reading: Reading = AS_FOUND) -> SetFile:
        fields = TILE_SET.read(node, self._log)
        tiles = fields["tiles"]
        if tiles is None or not isinstance(tiles.value, str):
            return self._with_includes(SetFile(path, fields, None))
        # Spreadsheets are imported late, to keep the check of a map quick.
        from printkit.tables.column_synonyms import TILE_HEADINGS
        from printkit.tables.opening import read_table

        access, log = self._access, self._log
        file = find_file(tiles.value.strip(), path.parent, tiles.place, access)
        with kept_in(path, access, log):
            table = read_table(file, reading.under(fields), TILE_HEADINGS, access, log, tiles.place)
        return self.of_table(table, path, node)

    def of_table(self, table: Table, path: Path, named_in: Node | None = None) -> SetFile:
        """A spreadsheet's tiles. What the file that names it says goes before its own columns."""
        from printkit.formats.tiles.spreadsheets import set_keys

        node = named_in or Node({}, Place(str(path), 1))
        keys = Node(set_keys(table, self._log) | node.as_dict, node.place)
        return self._with_includes(SetFile(path, TILE_SET.read(keys, self._log), table))

    def _with_includes(self, file: SetFile) -> SetFile:
        def included(named: Asset) -> SetFile:
            return self.named(named.name, file.path.parent, named.place)

        outer = self._access
        self._access = outer.with_encoding(file.fields["encoding"])
        self._begun.add(file.path.resolve())
        try:
            # A missing set might have given the game, so nothing more is read without it.
            with self._log.stage():
                includes = self._log.each(included, file.fields["include"])
        finally:
            self._access = outer
            self._begun.discard(file.path.resolve())
        return replace(file, includes=tuple(includes))
