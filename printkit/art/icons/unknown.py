"""What is said of a name that is no icon's, on a card, a tile or a page of rules."""

from collections.abc import Iterable

from printkit.model.names import nearest, quoted


def no_icon(name: str, owner: str = "") -> str:
    """The fault, which starts with the piece that has it if that is given."""
    if owner:
        return f"{owner}: there is no icon {quoted(name)}."
    return f"There is no icon {quoted(name)}."


def icon_meant(name: str, known: Iterable[str]) -> str | None:
    """The icon that the name seems a misspelling of. It must be close, or {T} would be one."""
    return nearest(name, known, cutoff=0.7)
