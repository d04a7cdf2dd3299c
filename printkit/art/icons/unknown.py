"""What is said of a name that is no icon's, on a card, a tile or a page of rules."""

import re
from collections.abc import Iterable

from printkit.model.icon_names import suggested_icon
from printkit.model.names import fold, nearest, quoted


def no_icon(name: str, owner: str = "") -> str:
    """The fault, which starts with the piece that has it if that is given."""
    if owner:
        return f"{owner}: there is no icon {quoted(name)}."
    return f"There is no icon {quoted(name)}."


def icon_meant(name: str, known: Iterable[str]) -> str | None:
    """The icon that the name is another word for, or else is a close misspelling of."""
    return suggested_icon(fold(name)) or nearest(name, known, cutoff=0.7)


def is_a_word(name: str) -> bool:
    """Whether what is in braces could be an icon's or a file's name. {T} and {2} are just text."""
    return len(name) >= 3 and bool(re.fullmatch(r"[^\W\d][\w -]*", name))
