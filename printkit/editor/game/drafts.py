"""A game as it stands on the page: read as far as it can be, each fault traced to its entry."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from printkit.documents import values
from printkit.documents.draft import placed, read_draft
from printkit.documents.edit.sections import read_section
from printkit.documents.nodes import Node
from printkit.documents.opening import read_node
from printkit.documents.schema import UNREAD, Fields, Key, Kind
from printkit.editor.files.paths import draft_path
from printkit.editor.problems import problem_json
from printkit.editor.requests import DOCUMENT, Declined
from printkit.editor.workspace import UNSAVED, Workspace
from printkit.formats.game.inherit import with_mappings
from printkit.formats.game.keys import SECTIONS
from printkit.formats.game.opening import inherited_keys, read_game
from printkit.formats.plain import Plain
from printkit.model.games import Game
from printkit.model.problems import BadValue, Failure, KeyPath, Log, Problem


def _texts(node: Node, log: Log) -> dict[str, str]:
    given = node.value
    if not isinstance(given, dict) or not all(isinstance(v.value, str) for v in given.values()):
        raise BadValue("These are not texts.", "Reload the page.")
    return {key: str(given[key].value) for key in SECTIONS if key in given}


TEXTS = Key(Kind(_texts, UNREAD.schema), "The moves and the checks, as they are typed.", {})
DRAFT_KEYS = {
    "document": Key(DOCUMENT, "The game's keys."),
    "name": Key(values.TEXT, "Its file, if it has one yet.", UNSAVED),
    "texts": TEXTS,
}
# How long a key path is at most if its value is left out. Half a check would mean nothing.
_DEEPEST = {"checks": 2, "connects": 2, "style": 2}
# Without these there is no game.
_NEEDED = ((), ("kind",), ("format",), ("like",), ("terrains",))


class GameDraft:
    """`game` is what is left without the faulty values, or None if that is no game."""

    def __init__(self, workspace: Workspace, given: Fields) -> None:
        self._workspace = workspace
        self.path = draft_path(workspace, given["name"])
        self.sections: dict[str, Node] = {}  # the values of the texts that parse
        self.unparsed: list[str] = []
        self._text_problems: list[Problem] = []
        for key, text in given["texts"].items():
            self._read_text(key, text)
        self.keys = self._with_sections(given["document"])
        self.inherited = self._inherited()
        draft = read_draft(self.keys, self._read, _to_leave_out)
        self.game, self.problems = draft.content, draft.problems

    def _read_text(self, key: str, text: str) -> None:
        log = Log()
        with log.carrying_on():
            self.sections[key] = read_section(key, text, self.path, log)
        if key not in self.sections:
            self.unparsed.append(key)
        self._text_problems += (
            replace(each, place=replace(each.place, key_path=(key,))) for each in log.problems
        )

    def _with_sections(self, document: Node) -> Node:
        node = placed(document, self.path)
        if not isinstance(node.value, dict):
            raise Declined("This is not a game.")
        # Once its lists are mappings, each entry's key path has its name and not its index.
        whole = with_mappings(replace(node, value=node.value | self.sections), Log())
        return placed(whole, self.path)

    def _inherited(self) -> Node | None:
        try:
            return inherited_keys(self.keys, self.path, self._workspace.access, Log())
        except Failure:
            return None  # reading the game says why

    def _read(self, keys: Node, log: Log) -> Game:
        return read_node(keys, self.path, {"game": read_game}, self._workspace.access, log)

    def text_problems_json(self) -> list[Plain]:
        """What is wrong with the YAML of the moves and the checks."""
        return [self._json(each) for each in self._text_problems]

    def problems_json(self, problems: Iterable[Problem]) -> list[Plain]:
        # The keys of a text that doesn't parse are those of an earlier text, and not on the page.
        stale = [(key,) for key in self.unparsed]
        on_page = (each for each in problems if (each.place.key_path or ())[:1] not in stale)
        return [self._json(each) for each in dict.fromkeys(on_page)]

    def _json(self, problem: Problem) -> Plain:
        """`at` is the problem's key path. A `line` without a file is in one of the texts."""
        found = problem_json(self._workspace, problem) | {"at": problem.place.key_path or ()}
        return found | {"file": None} if problem.place.is_in_draft else found


def _to_leave_out(errors: Sequence[Problem]) -> set[KeyPath]:
    """The faulty values, or none if the game can't do without one of them."""
    paths = (each.place.key_path for each in errors if each.place.key_path is not None)
    faulty = {path and path[: _DEEPEST.get(str(path[0]), 3)] for path in paths}
    return set() if faulty.intersection(_NEEDED) else faulty
