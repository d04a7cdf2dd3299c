"""A board's `legend` and `rows`, changed so that every other sign stays as it was typed."""

import re
from itertools import chain, count
from string import ascii_uppercase, digits
from typing import Any

from printkit.documents.nodes import node_of
from printkit.documents.schema import read_value
from printkit.formats.board.keys import BOARD_KEYS
from printkit.formats.board.signs import DASHES, NO_HEX, typed_rows
from printkit.formats.plain import Plain
from printkit.model.look_names import BLANK_LOOK, hint_in
from printkit.model.names import fold
from printkit.model.problems import NOWHERE, Log

Cell = tuple[int, int]  # a column and a row, from 1
# By look. They make rows that read as a picture.
_USUAL_SIGNS = {"blank": "._", "clear": ".", "water": "~", "ocean": "~", "mountain": "^"}


class SignRows:
    """A board that has only a `size` gets its rows once one of its hexes differs."""

    def __init__(self, keys: Plain) -> None:
        self._keys = keys
        given = keys.get("legend")
        self._legend: Plain = dict(given) if isinstance(given, dict) else {}
        self._rows: list[list[str]] = []
        self._signs: dict[str, str] = {}  # by terrain, as far as they have been sought
        log = Log()
        if keys.get("rows"):
            rows = typed_rows(node_of(keys["rows"], NOWHERE), self._legend, log)
            self._rows = [list(row.signs) for row in rows]
        elif keys.get("size"):
            with log.stage():
                size = node_of(keys["size"], NOWHERE)
                across, down = read_value(BOARD_KEYS["size"].kind, size, log, "size")
            sign = self._sign_for(keys.get("terrain") or BLANK_LOOK)
            self._rows = [[sign] * across for _ in range(down)]
        self._as_typed = [list(row) for row in self._rows]

    def cells(self) -> list[Cell]:
        """Those that have a hex."""
        return [
            (column, row)
            for row, signs in enumerate(self._rows, 1)
            for column, sign in enumerate(signs, 1)
            if sign in self._legend or sign not in DASHES
        ]

    def keys_at(self, cell: Cell) -> Plain:
        """The keys that the sign there gives its hex."""
        sign = self._rows[cell[1] - 1][cell[0] - 1]
        alike = [each for each in self._legend if fold(each) == fold(sign)]
        meaning = self._legend.get(alike[0] if len(alike) == 1 else sign, sign)
        keys = {fold(k): v for k, v in meaning.items()} if isinstance(meaning, dict) else {}
        return keys if "terrain" in keys else {"terrain": meaning}

    def put(self, cell: Cell, terrain: Any) -> None:
        """With no terrain, the cell has no hex. The rows grow to reach it."""
        column, row = cell
        across, down = self._size
        if column > across or row > down:
            self.resize(max(column, across), max(row, down))
        self._rows[row - 1][column - 1] = self._sign_for(terrain) if terrain else NO_HEX

    @property
    def _size(self) -> Cell:
        return len(self._rows[0]) if self._rows else 0, len(self._rows)

    def resize(self, across: int, down: int) -> None:
        """New cells have no hex."""
        rows = [*self._rows, *([] for _ in range(down))][:down]
        self._rows = [[*row, *[NO_HEX] * across][:across] for row in rows]

    def _sign_for(self, terrain: Any) -> str:
        name = fold(str(terrain))
        if name not in self._signs:
            known = (sign for sign, meaning in self._legend.items() if fold(str(meaning)) == name)
            self._signs[name] = next(known, None) or self._new_sign(terrain)
        return self._signs[name]

    def _new_sign(self, terrain: Any) -> str:
        used = dict.fromkeys(sign for row in self._rows for sign in row if sign not in DASHES)
        name = terrain if isinstance(terrain, str) else ""
        if used and not self._legend:
            # The rows name their terrains in full, which a legend would put an end to.
            if re.fullmatch(r"\S{3,}", name) and name != BLANK_LOOK:
                return name
            self._legend = {word: word for word in used}
        # A lone W in the legend stands for w too, so a new sign differs by more than its case.
        taken = {fold(sign) for sign in (*self._legend, *used)}
        wanted = chain(
            _USUAL_SIGNS.get(hint_in(name).look, ""),
            (letter for letter in name.upper() if letter.isalpha()),
            ascii_uppercase + digits,
            filter(str.isupper, map(chr, count(ord("À")))),
        )
        sign = next(each for each in wanted if fold(each) not in taken)
        self._legend[sign] = terrain
        return sign

    def write(self) -> None:
        """Puts any change into the board's keys."""
        keys = self._keys
        if self._rows == self._as_typed:
            return
        typed = keys.get("rows") or ""
        old = typed if isinstance(typed, list) else [t for t in typed.split("\n") if t.strip()]
        was_spaceless = bool(old) and len(str(old[0]).split()) == 1 < len(self._as_typed[0])
        is_spaceless = was_spaceless and {len(sign) for sign in self._legend} == {1}
        new = [
            "".join(signs) if is_spaceless else _like(old[n] if n < len(old) else "", signs)
            for n, signs in enumerate(self._rows)
        ]
        keys["rows"] = new if isinstance(typed, list) else "".join(f"{row}\n" for row in new)
        needed = {*(keys.get("legend") or ()), *chain.from_iterable(self._rows)}
        if legend := {sign: each for sign, each in self._legend.items() if sign in needed}:
            keys["legend"] = legend
        if typed and keys.get("size") and self._size != (len(self._as_typed[0]), len(old)):
            keys["size"] = "{}x{}".format(*self._size)
        elif not typed:
            keys.pop("size", None)


def _like(typed: str | list[str], signs: list[str]) -> str | list[str]:
    """The row with the spacing that it was typed with."""
    if isinstance(typed, list):
        return signs
    gaps = re.findall(r"(\s*)\S+", typed) or [""]
    gaps += [" "] * len(signs)
    return "".join(gap + sign for gap, sign in zip(gaps, signs, strict=False))
