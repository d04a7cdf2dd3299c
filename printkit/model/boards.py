"""A board: a map that is printed in one piece, with its hexes in numbered columns and rows."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import field
from typing import Literal

from printkit.model.assets import Asset
from printkit.model.frozen import frozen
from printkit.model.hexes import DIRECTIONS, Hex, Tops, distance, shifted
from printkit.model.problems import Place

NUMBERINGS = ("0101", "A1", "none")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# A spreadsheet saves 0101 as 101, and perhaps as 101.0.
_DIGITS = re.compile(r"'?(\d{1,2})(\d\d)(?:[.,]0)?", re.ASCII)
_LETTERED = re.compile(r"([A-Z]{1,2})[ -]?(\d{1,2})", re.ASCII)


@frozen
class Numbering:
    """How columns and rows lie on the grid, and what a hex is called. 0101 is always [0, 0]."""

    style: str = "0101"  # one of NUMBERINGS
    tops: Tops = "flat"
    # The columns that lie half a hex lower or, with pointed tops, the rows further right.
    shifted: Literal["even", "odd"] = "even"

    def at(self, column: int, row: int) -> Hex:
        if self.tops == "flat":
            return column - 1, row - 1 - self._drift(column)
        return column - 1 - self._drift(row), row - 1

    def column_and_row(self, at: Hex) -> tuple[int, int]:
        q, r = at
        if self.tops == "flat":
            return q + 1, r + 1 + self._drift(q + 1)
        return q + 1 + self._drift(r + 1), r + 1

    def _drift(self, line: int) -> int:
        """How many whole hexes the grid's slanting axis has drifted by that column or row."""
        return (line - (self.shifted == "even")) // 2

    def number(self, at: Hex) -> str:
        """Such as 0402 or D2. Where no number reaches, it is the hex's coordinates."""
        column, row = self.column_and_row(at)
        if not (0 <= column <= 99 and 0 <= row <= 99):
            return str(list(at))
        if self.style != "A1" or not column:
            return f"{column:02}{row:02}"
        before, last = divmod(column - 1, len(_LETTERS))
        return f"{_LETTERS[before - 1] if before else ''}{_LETTERS[last]}{row}"

    def find(self, number: str) -> Hex | None:
        """The hex of that number, in either style, whether or not a board has it."""
        text = unicodedata.normalize("NFKC", number).strip().upper()
        if found := _DIGITS.fullmatch(text):
            return self.at(int(found[1]), int(found[2]))
        if found := _LETTERED.fullmatch(text):
            column = 0
            for letter in found[1]:
                column = column * len(_LETTERS) + _LETTERS.index(letter) + 1
            return self.at(column, int(found[2]))
        return None


@frozen
class BoardPlan:
    """What a board has beside its map, which is one tile laid at [0, 0] with no turn."""

    numbering: Numbering
    image: Asset | None = None  # the user's own picture, which the grid is laid over
    has_title: bool = True
    has_key: bool = True
    # The line that says most about each hex.
    places: Mapping[Hex, Place] = field(default_factory=dict, compare=False)


def straight_line(start: Hex, end: Hex, tops: Tops, among: Collection[Hex] = ()) -> list[Hex]:
    """The hexes from one to the other, with both ends.

    Where it could go either way it takes the upper or left hex, unless only the other is `among`.
    """
    steps = distance(start, end)
    line = [start]
    for step in range(1, steps + 1):
        # Scaled by the number of steps, so that ties are exact.
        goal = [
            first * (steps - step) + last * step for first, last in zip(start, end, strict=True)
        ]

        def rank(at: Hex, goal: list[int] = goal) -> tuple[int, bool, int, int]:
            q, r = at[0] * steps - goal[0], at[1] * steps - goal[1]
            down = at[0] + 2 * at[1] if tops == "flat" else at[1]
            return q * q + q * r + r * r, at not in among, down, at[0]

        line.append(min((shifted(line[-1], way) for way in DIRECTIONS), key=rank))
    return line
