"""A game as it stands on the page: read as far as it can be, each fault traced to its entry."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.documents import values
from printkit.documents.edit.sections import read_section
from printkit.documents.nodes import Node
from printkit.documents.opening import read_node
from printkit.documents.schema import UNREAD, Fields, Key, Kind
from printkit.editor.problems import problem_json
from printkit.editor.project import UNSAVED, Project
from printkit.editor.requests import DOCUMENT, Declined
from printkit.formats.game.inherit import with_mappings
from printkit.formats.game.keys import SECTIONS
from printkit.formats.game.opening import inherited_keys, read_game
from printkit.formats.plain import Plain
from printkit.model.games import Game
from printkit.model.names import fold, quoted
from printkit.model.problems import BadValue, Failure, Log, Place, Problem

Trail = tuple[str | int, ...]  # the keys and indices that lead to a value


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
# How long a trail is at most when a faulty value is left out. Half a check would mean nothing.
_DEEPEST = {"checks": 2, "connects": 2, "style": 2}
_NEEDED = ((), ("kind",), ("format",), ("like",), ("terrains",))


@dataclass(frozen=True)
class _Spot:
    trail: Trail
    line: int | None = None  # within its section's text


class Draft:
    """`game` is what is left without the faulty values, or None if that is no game.

    The readers say where a fault is by its line, so each value is given a line of its own.
    """

    def __init__(self, project: Project, given: Fields) -> None:
        self._project = project
        self.path: Path = project.folder / given["name"]
        if "\0" in given["name"] or not project.access.allows(self.path):
            raise Declined("The editor opens only what is inside its folder.", status=403)
        self._spots: list[_Spot] = []
        self.problems: list[Plain] = []
        self.sections: dict[str, Node] = {}  # the values of the texts that parse
        self.unparsed: list[str] = []
        self._read_texts(given["texts"])
        self.keys = self._placed(self._assembled(given["document"]), ())
        self.inherited = self._inherited()
        self.game = self._read()

    def _read_texts(self, texts: dict[str, str]) -> None:
        for key, text in texts.items():
            log = Log()
            with log.carrying_on():
                self.sections[key] = read_section(key, text, self.path, log)
            if key not in self.sections:
                self.unparsed.append(key)
            self.problems += [self._json(each, _Spot((key,), each.line)) for each in log.problems]

    def _assembled(self, document: Node) -> Node:
        if not isinstance(document.value, dict):
            raise Declined("This is not a game.")
        keys = {fold(key): _folded(each) for key, each in document.value.items()}
        # The texts come last, so that typing in them moves no line that a sample is known by.
        keys = {key: each for key, each in keys.items() if key not in self.sections}
        return with_mappings(replace(document, value=keys | self.sections), Log())

    def _placed(self, node: Node, trail: Trail) -> Node:
        def place(old: Place) -> Place:
            self._spots.append(_Spot(trail, old.line))
            return Place(str(self.path), len(self._spots))

        node = replace(node, place=place(node.place), key_place=place(node.key_place or node.place))
        if isinstance(node.value, dict):
            named = {key: self._placed(each, (*trail, key)) for key, each in node.value.items()}
            return replace(node, value=named)
        if isinstance(node.value, list):
            listed = [self._placed(each, (*trail, n)) for n, each in enumerate(node.value)]
            return replace(node, value=listed)
        return node

    def _inherited(self) -> Node | None:
        try:
            return inherited_keys(self.keys, self.path, self._project.access, Log())
        except Failure:
            return None  # reading the game says why

    def _read(self) -> Game | None:
        """Leaves out whatever is faulty and tries again, until the rest makes a game."""
        left_out: set[Trail] = set()
        while True:
            log, game = Log(), None
            with log.carrying_on():
                keys = _pruned(self.keys, (), left_out)
                game = read_node(keys, self.path, {"game": read_game}, self._project.access, log)
            for problem in log.problems:
                if not self._follows_from(problem, left_out):
                    self.add(problem)
            if game:
                return game
            errors = (self._spot(each) for each in log.problems if each.level == "error")
            faulty = {_shortened(spot.trail) for spot in errors if spot}
            if faulty <= left_out or faulty.intersection(_NEEDED):
                return None
            left_out |= faulty

    def _follows_from(self, problem: Problem, left_out: set[Trail]) -> bool:
        """Whether it is only about the lack of something that was left out."""
        spot = self._spot(problem)
        if problem.code == "missing-key":
            return bool(spot) and any(spot and trail[:-1] == spot.trail for trail in left_out)
        names = (quoted(str(trail[1])) for trail in left_out if len(trail) == 2)
        return problem.code.startswith("unknown-") and any(n in str(problem.fault) for n in names)

    def _spot(self, problem: Problem) -> _Spot | None:
        if problem.place.file == str(self.path) and problem.line:
            return self._spots[problem.line - 1]
        return None

    def add(self, problem: Problem) -> None:
        spot = self._spot(problem)
        # The keys of a text that doesn't parse are those of an earlier text, and not on the page.
        if spot and spot.trail and spot.trail[0] in self.unparsed:
            return
        if (found := self._json(problem, spot)) not in self.problems:
            self.problems.append(found)

    def _json(self, problem: Problem, spot: _Spot | None) -> Plain:
        """As the page shows it. `at` is its trail, and a `line` without a file is in a text."""
        found: dict[str, Any] = problem_json(self._project, problem)
        if spot is None:
            return found | {"at": []}
        return found | {"at": list(spot.trail), "file": None, "line": spot.line}


def _folded(node: Node) -> Node:
    """The page's keys as a file's would be read."""
    if isinstance(node.value, dict):
        keys = {fold(key): replace(_folded(each), key=key) for key, each in node.value.items()}
        return replace(node, value=keys)
    if isinstance(node.value, list):
        return replace(node, value=[_folded(each) for each in node.value])
    return node


def _shortened(trail: Trail) -> Trail:
    return trail[: _DEEPEST.get(str(trail[0]), 3)] if trail else trail


def _pruned(node: Node, trail: Trail, left_out: set[Trail]) -> Node:
    def kept(entries: Any) -> list[tuple[Any, Node]]:
        trails = ((key, (*trail, key), each) for key, each in entries)
        return [
            (key, _pruned(each, to, left_out)) for key, to, each in trails if to not in left_out
        ]

    if isinstance(node.value, dict):
        return replace(node, value=dict(kept(node.value.items())))
    if isinstance(node.value, list):
        return replace(node, value=[each for _, each in kept(enumerate(node.value))])
    return node
