"""Following a name through a game's text when it is changed or taken away.

The text is edited where it stands, so its comments and its layout stay.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from printkit.documents.edit.styles import scalar
from printkit.documents.yaml_files import LOADER
from printkit.formats.game.sections import lines_of
from printkit.model.names import fold

_CHOICES = "checks/*/apart|each|touches|joined"
_OF_TERRAINS = {
    "groups/*": 0,
    "connects/*/*": 2,
    "style/ramps/*": 2,
    "moves/*/enter|stop|start": 2,
    "moves/*/hops|except_on": 3,
    "moves/*/costs/KEY": 4,
    "checks/*/among|bases_on": 2,
    f"{_CHOICES}/terrain": 2,
}
# Where the names of each part of a game are used. * is any entry, and KEY a name used as a key.
# The number is how many of those steps lead to what makes no sense once its last name has gone:
# without its road, `moves/cart/along` takes `moves/cart` with it. At 0, an empty list is left.
_USES = {
    "terrains": _OF_TERRAINS,
    "groups": _OF_TERRAINS,
    "properties": {"properties/*/counts_as": 3, f"{_CHOICES}/KEY": 2},
    "sides": {"moves/*/along": 2, "moves/*/not_across": 3},
    "moves": {"moves/*/like": 2, "checks/*/reachable": 2, "units/*/moves": 3, "usual_move": 1},
    "player_flags": {"moves/*/barred_by": 3},
}
PARTS = tuple(_USES)
_BY_NAME = ("moves",)  # a list of these holds mappings of names, and not the entries themselves


@dataclass(frozen=True)
class _Step:
    """An entry of a list or a mapping. A lone value that stands for a list has no parent."""

    parent: yaml.CollectionNode | None
    key: yaml.Node | None
    value: yaml.Node

    @property
    def first(self) -> yaml.Node:
        return self.key or self.value


@dataclass(frozen=True)
class _Use:
    word: yaml.Node
    among: _Step | None  # its place in a list of several names
    needing: _Step | None  # what can't do without it


def renamed(text: str, part: str, old: str, new: str) -> str:
    """The text with every use of that terrain, property or the like under its new name."""
    # An alias is the same node as its anchor, which must be changed only once.
    spans = {_span(text, use.word) for use in _uses(text, part, old)}
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + _anchor(text[start:end]) + scalar(new) + text[end:]
    return text


def without(text: str, part: str, name: str, inherited_moves: Collection[str] = ()) -> str:
    """The text with no use of the name. A line that has to go is turned into a comment."""
    if next(_uses(text, part, name), None):
        text = _without_aliases(text)
    moves = _moves(text)
    while use := next(_uses(text, part, name), None):
        if step := use.among or use.needing:
            text = _cut(text, step)
        else:
            start, end = _span(text, use.word)
            is_listed = text[:start].rstrip().endswith("[")
            text = text[:start] + ("" if is_listed else "[]") + text[end:]
    for move in sorted(moves - _moves(text) - set(inherited_moves)):
        text = without(text, "moves", move, inherited_moves)
    return text


def _without_aliases(text: str) -> str:
    """Each alias written out, since what is cut from one place may have to stay in another."""
    events = list(yaml.parse(text, Loader=LOADER))
    anchored: dict[str, str] = {}
    spans = []
    for number, event in enumerate(events):
        if isinstance(event, yaml.AliasEvent):
            spans.append((*_span(text, event), anchored[str(event.anchor)]))
        elif isinstance(event, yaml.NodeEvent) and event.anchor:
            anchored[event.anchor] = _on_one_line(iter(events[number:]), anchored) or ""
    for start, end, value in reversed(spans):
        text = text[:start] + value + text[end:]
    return text


def _on_one_line(events: Iterator[yaml.Event], anchored: dict[str, str]) -> str | None:
    """The next value, in brackets if it needs them. None at the end of a list or a mapping."""
    event = next(events)
    if isinstance(event, yaml.AliasEvent):
        return anchored[str(event.anchor)]
    if isinstance(event, yaml.ScalarEvent):
        return event.value if event.value.isalnum() else scalar(event.value)
    if isinstance(event, yaml.CollectionEndEvent):
        return None
    values = list(iter(lambda: _on_one_line(events, anchored), None))
    if isinstance(event, yaml.SequenceStartEvent):
        return f"[{', '.join(values)}]"
    pairs = zip(values[::2], values[1::2], strict=True)
    return "{" + ", ".join(f"{key}: {value}" for key, value in pairs) + "}"


def _moves(text: str) -> set[str]:
    trails = _trails(yaml.compose(text, Loader=LOADER), ["moves", "*"])
    return {fold(str(trail[-1].first.value)) for trail in trails}


def _uses(text: str, part: str, name: str) -> Iterator[_Use]:
    root = yaml.compose(text, Loader=LOADER)
    for pattern, depth in _USES[part].items():
        for trail in _trails(root, pattern.split("/")):
            needing = trail[depth - 1] if depth else None
            if needing and needing.parent is None:
                needing = trail[depth - 2]
            last = trail[-1]
            words: list[tuple[yaml.Node, _Step | None]]
            words = [(last.first if pattern.endswith("KEY") else last.value, None)]
            if isinstance(last.value, yaml.SequenceNode) and not pattern.endswith("KEY"):
                steps = _steps(last.value)
                words = [(each.value, each if len(steps) > 1 else None) for each in steps]
            for word, among in words:
                if isinstance(word, yaml.ScalarNode) and fold(word.value) == fold(name):
                    yield _Use(word, among, needing)


def _trails(node: yaml.Node | None, pattern: list[str], under: str = "") -> Iterator[list[_Step]]:
    """Each way down from the node that fits the pattern."""
    if not pattern:
        yield []
        return
    wanted, *rest = pattern
    for step in _entries(node, under) if wanted == "*" else _steps(node):
        key = fold(str(step.key.value)) if step.key else ""
        if wanted == "*" or (key and (wanted == "KEY" or key in wanted.split("|"))):
            yield from ([step, *trail] for trail in _trails(step.value, rest, wanted))


def _entries(node: yaml.Node | None, under: str) -> list[_Step]:
    if under in ("checks", "units") and isinstance(node, yaml.MappingNode):
        return [_Step(None, None, node)]
    if under in _BY_NAME and isinstance(node, yaml.SequenceNode):
        return [step for each in _steps(node) for step in _steps(each.value) or [each]]
    return _steps(node)


def _steps(node: yaml.Node | None) -> list[_Step]:
    if isinstance(node, yaml.MappingNode):
        return [_Step(node, key, value) for key, value in node.value]
    if isinstance(node, yaml.SequenceNode):
        return [_Step(node, None, each) for each in node.value]
    return []


def _cut(text: str, step: _Step) -> str:
    assert step.parent
    start, end = _span(text, step.first)[0], _end(text, step.value)
    if step.parent.flow_style:
        after = text[end:].lstrip()
        if after.startswith(","):
            return text[:start] + after[1:].lstrip(" ")
        return text[:start].rstrip(" ").removesuffix(",") + text[end:]
    if step.key is None:
        start = text.rindex("-", 0, start)
    line_start = text.rfind("\n", 0, start) + 1
    if text[line_start:start].strip():
        # It shares its line with a list's dash, which the entry's other keys still need.
        return text[:start] + text[end:]
    margin = start - line_start
    lines = text[line_start:end].split("\n")
    comment = "\n".join(f"{' ' * margin}# {line.removeprefix(' ' * margin)}" for line in lines)
    return text[:line_start] + comment + text[end:]


def _end(text: str, node: yaml.Node) -> int:
    """Where the node's last value ends. A block's own end is at the start of whatever follows."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return max(_end(text, step.value) for step in _steps(node))
    return _span(text, node)[1]


def _span(text: str, node: Any) -> tuple[int, int]:
    lines = lines_of(text)
    start, end = (
        sum(map(len, lines[: mark.line])) + mark.column for mark in (node.start_mark, node.end_mark)
    )
    return start, end


def _anchor(typed: str) -> str:
    """The anchor that a value starts with, if any, as in `&dry sand`."""
    return f"{typed.split()[0]} " if typed.startswith("&") else ""
