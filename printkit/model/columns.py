"""The columns of a table of cards, each with the part that it plays on a card."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from printkit.model.names import listing, quoted

Role = Literal[
    "name",  # the title; at most one column
    "type",  # a short word that sorts the cards into kinds; the first such column leads
    "cost",
    "text",  # sentences; there may be several such columns
    "flavour",
    "image",
    "colour",  # of the frame
    "stat",  # any other short value, printed with its heading
    "footer",  # small print, such as a number, a set or an artist
    # These three choose something, and are not printed.
    "count",
    "back",
    "template",
]


@dataclass(frozen=True)
class Column:
    key: str  # its name in a card's cells, and so after $ in a template
    heading: str  # as the user typed it
    role: Role
    values: tuple[str, ...]  # one for each card, blank ones too


def copies_line(count_columns: Iterable[str]) -> list[str]:
    """A line that says which columns gave the copies, if any did."""
    names = list(dict.fromkeys(map(quoted, count_columns)))
    noun = "columns" if len(names) > 1 else "column"
    return [f"The number of copies comes from the {noun} {listing(names)}."] if names else []
