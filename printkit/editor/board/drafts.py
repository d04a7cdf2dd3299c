"""A board as it stands on the page, read as far as it goes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from printkit.build.options import Options
from printkit.documents import values
from printkit.documents.draft import Draft, placed, read_draft
from printkit.documents.edit.data import typed
from printkit.documents.nodes import Node, node_of
from printkit.documents.opening import read_node
from printkit.documents.schema import Fields, Key
from printkit.editor.files.paths import draft_path
from printkit.editor.project.membership import AS_PART, as_printed, options_in_project
from printkit.editor.requests import DOCUMENT, Declined
from printkit.editor.workspace import UNSAVED, Workspace, digest_of
from printkit.formats.board.reading import read_board
from printkit.formats.plain import Plain
from printkit.model.frozen import frozen
from printkit.model.look_names import BLANK_LOOK
from printkit.model.maps import Map
from printkit.model.problems import Failure, KeyPath, Log, Problem
from printkit.rules.board import Board

DRAFT_KEYS = {
    "document": Key(DOCUMENT, "The board's keys."),
    "name": Key(values.TEXT, "Its file, if it has one yet.", UNSAVED),
    **AS_PART,
}
# How long a key path is at most if its value is left out. Half a line would mean another line.
_DEEPEST = {"hexes": 3, "lines": 2, "players": 3, "forces": 2, "laid": 2, "tokens": 2}
# Without these it would be another board.
_NEEDED = ("kind", "format", "rules", "legend", "rows", "size")


@frozen
class BoardDraft:
    keys: Plain
    board: Board | None  # what is left without the faulty values, if that is a board
    problems: tuple[Problem, ...]

    def needed(self) -> Board:
        if self.board is None:
            raise Failure(list(self.problems))
        return self.board


def board_draft(workspace: Workspace, given: Fields) -> BoardDraft:
    return draft_of_keys(workspace, typed(given["document"]), given)


def draft_of_keys(workspace: Workspace, keys: object, given: Fields) -> BoardDraft:
    """The last few are kept, since each move of the pointer may ask about the same board."""
    path = draft_path(workspace, given["name"])
    if not isinstance(keys, dict):
        raise Declined("This is not a board.")
    version = digest_of(keys, path, [given[key] for key in AS_PART], workspace.stamp())
    draft = workspace.boards.recall(
        version, lambda: _read(workspace, keys, path, options_in_project(workspace, given))
    )
    assert isinstance(draft, BoardDraft)
    return draft


def _read(workspace: Workspace, keys: Plain, path: Path, options: Options) -> BoardDraft:
    def read(node: Node, log: Log) -> Map:
        readers = {"board": partial(read_board, reading=options.reading)}
        laid = read_node(node, path, readers, workspace.access, log)
        return replace(laid, tile_set=as_printed(laid.tile_set, options))

    def draft_of(keys: Plain) -> Draft[Map]:
        return read_draft(placed(node_of(keys, workspace.unsaved), path), read, _to_leave_out)

    draft = draft_of(keys)
    paths = (each.place.key_path or () for each in draft.problems if each.level == "error")
    if signs := {way[1]: BLANK_LOOK for way in paths if way[:1] == ("legend",) and way[1:]}:
        # A sign whose terrain the game has lost shows as blank, so that it can be painted over.
        blanked = draft_of(keys | {"legend": keys["legend"] | signs})
        draft = replace(draft, content=blanked.content)
    return BoardDraft(keys, Board(draft.content) if draft.content else None, draft.problems)


def _to_leave_out(errors: Sequence[Problem]) -> set[KeyPath]:
    paths = (each.place.key_path for each in errors)
    faulty = {way[: _DEEPEST.get(str(way[0]), 1)] for way in paths if way}
    return {way for way in faulty if way[0] not in _NEEDED}
