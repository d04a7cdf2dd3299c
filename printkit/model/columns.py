"""The columns of a table of cards, each with the part that it plays on a card."""

from dataclasses import dataclass
from typing import Literal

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
