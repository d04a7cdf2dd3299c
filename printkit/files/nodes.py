"""A file's content before it has a meaning: text, lists and mappings, each with its place."""

from __future__ import annotations

from dataclasses import dataclass

from printkit.model.problems import Place


@dataclass(frozen=True)
class Node:
    """Scalars stay as typed, so that NO, 007 and 1.10 are never retyped behind a user's back."""

    value: str | list[Node] | dict[str, Node]
    place: Place
    # Where its key stands, for a value in a mapping: a long value starts on a later line.
    key_place: Place | None = None

    @property
    def blank(self) -> bool:
        return isinstance(self.value, str) and not self.value.strip()
