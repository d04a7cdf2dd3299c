"""The new names in a document, which the files that use the old ones are to follow."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.documents import values
from printkit.documents.schema import Key, list_of, record
from printkit.model.frozen import frozen
from printkit.model.names import fold


@frozen
class Rename:
    part: str  # the key under which the thing is defined
    old: str
    new: str


def new_names_in(renames: Iterable[Rename], *parts: str) -> dict[str, str]:
    """The new name of each thing that is defined under those keys, by its folded old name."""
    return {fold(each.old): each.new for each in renames if each.part in parts}


_PARTS = ("tiles", "terrains", "groups", "properties", "sides")
_KEYS = record(
    "rename",
    {
        "part": Key(values.one_of(_PARTS), "What it is."),
        "old": Key(values.NAME, "The name that other files know it by."),
        "new": Key(values.NAME, "Its name now."),
    },
)
_RENAME = replace(_KEYS, read=lambda node, log: Rename(**_KEYS.read(node, log)))
RENAMES = Key(list_of(_RENAME, "renames"), "They all apply at once, so two names may swap.", ())
