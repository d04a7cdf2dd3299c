"""A quick count through a large YAML or JSON file, to refuse it before the slow work of reading."""

from dataclasses import dataclass
from functools import lru_cache

from printkit.documents import limits
from printkit.model.problems import BadValue, Failure, Place, unusable

_LISTS_OF_PIECES = ("", "cards", "tiles")  # by their keys; the blank is a file that is one list
# A value that is over the limit is refused only if it gets used, since other programs' files hold
# whole pictures. One of this length would take seconds even to pass over.
_HUGE_VALUE = 1_000_000


class OverLimit(BadValue):
    """Too many rows or pieces, or too long a value."""


def refusal_at(error: BadValue, place: Place) -> Failure:
    code = "over-limit" if isinstance(error, OverLimit) else "syntax"
    return unusable(code, error.fault, error.remedy, place)


def is_bulky(text: str) -> bool:
    """Whether the count is worth making. Nearly every value follows one of these signs."""
    return len(text) > 2 * limits.PIECES and (
        len(text) > _HUGE_VALUE or sum(map(text.count, ",:-[{")) > limits.PIECES
    )


def may_have_too_many_values(text: str) -> bool:
    return 2 * text.count(":") + sum(map(text.count, ",-[{")) > limits.YAML_VALUES


def too_deep() -> BadValue:
    fault = f"Lists are nested past the limit of {limits.YAML_DEPTH} levels."
    return BadValue(fault, "Remove the extra brackets or indents.")


def too_many_values() -> BadValue:
    fault = f"With any aliases written out, the file is over {limits.YAML_VALUES:,} values."
    return BadValue(fault, "That is the limit: split it into smaller files.")


@dataclass(slots=True)
class _Collection:
    is_list: bool
    holds_pieces: bool
    # The tally's own numbers as the collection opened.
    values_before: int
    copies_before: int
    entries_before: int


class Tally:
    """Is told of each value in turn, and raises BadValue at the first one that passes a limit."""

    def __init__(self) -> None:
        self._open: list[_Collection] = []
        self._values = 0
        self._entries = 0  # in the innermost collection
        self._copies = 0  # how many more pieces than entries there are, by their counts
        self._previous = ""

    def scalar(self, text: str, values: int = 1) -> None:
        """An alias is told as a scalar that stands for several values."""
        if len(text) > _HUGE_VALUE:
            fault = f"A value is over the limit of {limits.CELL_CHARACTERS:,} characters."
            raise OverLimit(fault, "Shorten it, or look for a quote that is never closed.")
        if text == "0" or self._previous == "count":
            self._count_copies(text)
        self._previous = text
        self._values += values
        self._entries += 1
        if self._values > limits.YAML_VALUES:
            raise too_many_values()
        if self._entries > limits.PIECES:
            self._check_length()

    def open(self, is_list: bool) -> None:
        depth = len(self._open)
        if depth > limits.YAML_DEPTH:
            raise too_deep()
        is_top = depth == 0 or (depth == 1 and not self._open[0].is_list)
        holds_pieces = is_list and is_top and self._previous.lower() in _LISTS_OF_PIECES
        # In a list of rows, the first is a header, and no key says which cell is a count.
        if is_list and depth and self._open[-1].is_list:
            self._open[-1].holds_pieces = False
        self._open.append(
            _Collection(is_list, holds_pieces, self._values, self._copies, self._entries)
        )
        self._values += 1
        self._entries = 0

    def close(self) -> int:
        """Gives the number of values in the collection that has ended."""
        if not self._open:
            return 0
        if self._open[-1].holds_pieces:
            self._check_length()
        closed = self._open.pop()
        self._entries = closed.entries_before
        self.scalar("-", values=0)
        return self._values - closed.values_before

    def _count_copies(self, text: str) -> None:
        """Errs towards too few, since the exact number is checked before anything is drawn."""
        if len(self._open) < 2 or not self._open[-2].holds_pieces:
            return
        if self._previous == "count" and text.isdecimal() and len(text) < 6:
            self._copies += int(text) - 1
        elif self._previous == "count" or _may_be_a_count(self._previous):
            self._copies -= 1

    def _check_length(self) -> None:
        if not self._open:
            return
        inner = self._open[-1]
        # A mapping has a key and a value for each entry.
        entries = self._entries if inner.is_list else self._entries // 2
        if entries > limits.ROWS:
            fault = f"The file is over the limit of {limits.ROWS:,} rows."
        elif inner.holds_pieces and entries + self._copies - inner.copies_before > limits.PIECES:
            fault = f"The file is over the limit of {limits.PIECES:,} pieces."
        else:
            return
        raise OverLimit(fault, "Split it into smaller files.")


@lru_cache(maxsize=256)
def _may_be_a_count(key: str) -> bool:
    from printkit.tables.headings import hinted_role

    return len(key) < 100 and hinted_role(key) in ("count", None)
