"""The keys by which a game file chooses among printkit's own art: looks, palettes and landmarks."""

from collections.abc import Callable, Sequence

from printkit.documents.nodes import Node
from printkit.documents.schema import Kind
from printkit.formats.game.kinds import REFERENCE
from printkit.model.assets import Reference
from printkit.model.looks import LANDMARK_NAMES, LOOK_NAMES, PALETTE_NAMES, hint_in
from printkit.model.names import listing, nearest, quoted, suggestion
from printkit.model.problems import BadValue, Log
from printkit.model.side_looks import SIDE_LOOK_NAMES, suggested_side_look


def _named(
    what: str, names: Sequence[str], remedy: Callable[[str, Sequence[str]], str] = suggestion
) -> Kind:
    def read(node: Node, log: Log) -> Reference:
        given: Reference = REFERENCE.read(node, log)
        if given.name not in names:
            raise BadValue(f"There is no {what} {quoted(given.name)}.", remedy(given.name, names))
        return given

    return Kind(read, {"enum": list(names)})


def _look_remedy(word: str, names: Sequence[str]) -> str:
    hint = hint_in(word)
    if hint.colour and not hint.look:
        return f"For a colour, write colour: {quoted(word)}."
    if meant := hint.look or nearest(word, names, cutoff=0.7):
        return f"Did you mean {quoted(meant)}?"
    return f"Use {listing(sorted(names), 'or', most=len(names))}."


def _side_look_remedy(word: str, names: Sequence[str]) -> str:
    if meant := suggested_side_look(word):
        return f"Did you mean {quoted(meant)}?"
    if hint_in(word).colour:
        return f"For a line of that colour, write look: line and colour: {quoted(word)}."
    return suggestion(word, names)


SIDE_LOOK = _named("side look", SIDE_LOOK_NAMES, _side_look_remedy)
LOOK = _named("look", LOOK_NAMES, _look_remedy)
PALETTE = _named("palette", PALETTE_NAMES)
LANDMARK = _named("landmark", LANDMARK_NAMES)
