"""A file's content before it has a meaning: text, lists and mappings, each with its place."""

from __future__ import annotations

from printkit.model import limits
from printkit.model.frozen import frozen
from printkit.model.problems import BadValue, Place


@frozen
class Node:
    """Scalars stay as typed, so that NO, 007 and 1.10 are never retyped behind a user's back."""

    value: str | list[Node] | dict[str, Node]
    place: Place
    # Where its key stands, for a value in a mapping: a long value starts on a later line.
    key_place: Place | None = None
    key: str = ""  # as it was typed, since a mapping's keys are folded
    heading: str = ""  # of the column that it stands in, where messages should call it that
    whole: str = ""  # the whole number in a workbook's cell that shows it otherwise: 3 for 3x
    is_run_together: bool = False  # it was typed on several lines, which YAML made into one

    @property
    def blank(self) -> bool:
        return isinstance(self.value, str) and not self.value.strip() and not self.whole

    @property
    def as_list(self) -> list[Node]:
        """Its entries, where a single value will do for a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    @property
    def as_dict(self) -> dict[str, Node]:
        """Its keys and their values. Anything but a mapping has none."""
        return self.value if isinstance(self.value, dict) else {}

    def plain(self) -> object:
        """The content without its places, as strings, lists and dictionaries."""
        if isinstance(self.value, dict):
            return {key: each.plain() for key, each in self.value.items()}
        if isinstance(self.value, list):
            return [each.plain() for each in self.value]
        return self.value


def node_of(value: object, place: Place, depth: int = 0) -> Node:
    """Plain data as a file's content, so that it goes through the same checks as a file."""
    if depth > limits.YAML_DEPTH:
        raise BadValue("Lists are nested past the limit.", "Remove the extra levels.")
    if isinstance(value, dict):
        return Node({str(k): node_of(v, place, depth + 1) for k, v in value.items()}, place)
    if isinstance(value, list | tuple):
        return Node([node_of(each, place, depth + 1) for each in value], place)
    if isinstance(value, bool):
        return Node("true" if value else "false", place)
    return Node("" if value is None else str(value).encode(errors="replace").decode(), place)
