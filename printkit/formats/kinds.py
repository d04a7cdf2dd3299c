"""Every kind of file that printkit has, by the word after `kind:`.

The table names each kind's code and doesn't import it, so that a map doesn't wait for the
readers of decks, nor a deck for those of games.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from printkit.documents.nodes import Node
from printkit.documents.schema import Key
from printkit.model.access import Access
from printkit.model.frozen import frozen
from printkit.model.problems import Log
from printkit.tables.reading import AS_FOUND, Reading

if TYPE_CHECKING:
    from printkit.formats.starters import NewProject


@frozen
class FileKind:
    """The fields that end in _at say where something is defined, as module:name."""

    keys_at: str
    reader_at: str
    schema_at: str
    starter_at: str = ""  # only for a kind that `init --from` makes of the user's own file
    is_source: bool = False  # whether it can be built
    takes_reading: bool = False  # whether it may name a spreadsheet, and so needs those options

    @property
    def keys(self) -> Mapping[str, Key]:
        keys: Mapping[str, Key] = resolve_name(self.keys_at)
        return keys

    def read(
        self, node: Node, path: Path, access: Access, log: Log, reading: Reading = AS_FOUND
    ) -> Any:
        """What a file of this kind holds. A game is read as samples of its tiles."""
        reader = resolve_name(self.reader_at)
        if self.takes_reading:
            return reader(node, path, access, log, reading)
        return reader(node, path, access, log)

    def schema(self) -> Mapping[str, Any]:
        schema: Mapping[str, Any] = resolve_name(self.schema_at)()
        return schema

    def start(
        self, path: Path, folder: Path, reading: Reading, access: Access, log: Log
    ) -> NewProject:
        """The files of a new project in `folder`, made from the user's own file at `path`."""
        project: NewProject = resolve_name(self.starter_at)(path, folder, reading, access, log)
        return project


FILE_KINDS = {
    "tiles": FileKind(
        "printkit.formats.tiles.set_files:TILE_SET_KEYS",
        "printkit.formats.tiles.reading:read_tile_set",
        "printkit.formats.json_schemas:tile_set_schema",
        "printkit.formats.starters:own_game",
        is_source=True,
        takes_reading=True,
    ),
    "cards": FileKind(
        "printkit.formats.deck.settings:DECK_KEYS",
        "printkit.formats.deck:read_deck",
        "printkit.formats.json_schemas:deck_schema",
        "printkit.formats.starters:own_deck",
        is_source=True,
        takes_reading=True,
    ),
    "map": FileKind(
        "printkit.formats.map.reading:MAP_KEYS",
        "printkit.formats.map.reading:read_map",
        "printkit.formats.json_schemas:map_schema",
        is_source=True,
    ),
    "board": FileKind(
        "printkit.formats.board.keys:BOARD_KEYS",
        "printkit.formats.board.reading:read_board",
        "printkit.formats.json_schemas:board_schema",
        "printkit.formats.starters:own_board",
        is_source=True,
        takes_reading=True,
    ),
    "game": FileKind(
        "printkit.formats.game.keys:GAME_KEYS",
        "printkit.formats.game.samples:read_samples",
        "printkit.formats.json_schemas:game_schema",
        is_source=True,
    ),
    "project": FileKind(
        "printkit.build.projects.reading:PROJECT_KEYS",
        "printkit.build.projects.reading:read_project",
        "printkit.build.projects.reading:project_schema",
        is_source=True,
    ),
    "template": FileKind(
        "printkit.formats.template.reading:TEMPLATE_KEYS",
        "printkit.formats.template.reading:read_template",
        "printkit.formats.json_schemas:template_schema",
    ),
    "printer": FileKind(
        "printkit.formats.printers:PRINTER_KEYS",
        "printkit.formats.printers:read_printer",
        "printkit.formats.json_schemas:printer_schema",
    ),
}
SOURCE_KINDS = {name: kind for name, kind in FILE_KINDS.items() if kind.is_source}
