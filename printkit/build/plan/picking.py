"""The pieces that `only` picks: by name, pattern, number, condition or game."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase

from printkit.build.parts import Part
from printkit.build.plan.kinds import Candidate, Printable
from printkit.model.conditions import parse_condition
from printkit.model.names import fold, listing, nearest, quoted, suggestion, unaccented
from printkit.model.problems import BadValue, Log, Mention

_RANGE = re.compile(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?")
_GAME = "game"  # the column whose values pick cards with no condition around them
_FOR_PAGES = "For pages of the whole PDF, choose them when you print it, or name their part."


Test = Callable[[Candidate], bool]


class Picker:
    """Reads the entries of `only` against all the parts that share them."""

    def __init__(self, parts: Sequence[Part], only: Sequence[str]) -> None:
        self._only = only
        self._of_projects = [part for part in parts if part.listed]
        # A project's part is picked whole by its name, and may have a choice of pieces of its own.
        self._whole = {part for part in parts if any(map(part.is_called, only))}
        self._own = {
            part: Picker([replace(part, listed=None)], part.own_only)
            for part in parts
            if part.own_only
        }
        picked_from = parts if only else ()
        self._all = [each for part in picked_from for each in part.printable.candidates()]
        self._names = {fold(each.name) for each in self._all}
        self._games = _games(self._all)
        # An exact name wins over any other reading, so a card called 3-7 can be picked. Names are
        # looked up rather than tested, since the editor may give thousands.
        self._named = self._names.intersection(map(fold, only))
        rules = (wanted for wanted in only if fold(wanted) not in self._named)
        self._tests = {wanted: self._test(wanted) for wanted in rules}

    def _test(self, wanted: str) -> Test:
        text = fold(wanted)
        if found := _RANGE.fullmatch(text):
            low, high = sorted([int(found[1]), int(found[2] or found[1])])
            return lambda each: each.number is not None and low <= each.number <= high
        if text in self._games:
            return lambda each: any(fold(row[_GAME]) == text for row in each.rows)
        if re.search("[=<>]", text):
            with suppress(BadValue):
                condition = parse_condition(wanted)
                # A source with no such column would otherwise meet "type != Spell" whole.
                return lambda each: any(
                    condition.column in row and condition.holds(row) for row in each.rows
                )
        # Accents are hard to type, so they count only where that still picks something.
        exact = _by_name(wanted, fold)
        return exact if any(map(exact, self._all)) else _by_name(wanted, unaccented)

    def report_unmatched(self, log: Log) -> None:
        for wanted, test in self._tests.items():
            is_a_part = any(part.is_called(wanted) for part in self._whole)
            if not is_a_part and not any(map(test, self._all)):
                fault, remedy = self._why_none(wanted)
                log.unusable("unknown-piece", (Mention("only"), f": {fault}"), remedy)
            elif self._of_projects and not is_a_part and _RANGE.fullmatch(fold(wanted)):
                self._note_numbered(wanted, test, log)
        for part, picker in self._own.items():
            with part.reporting(log):
                picker.report_unmatched(log)

    def _note_numbered(self, wanted: str, test: Test, log: Log) -> None:
        """A project's cover lists pages, whose numbers are easily taken for those of pieces."""
        picks = []
        for part in self._of_projects:
            own = (each for each in part.printable.candidates() if self._has(part, each))
            if names := dict.fromkeys(quoted(each.name) for each in own if test(each)):
                picks.append(f"{listing(names, most=4)} of {part.title}")
        fact = f" counts within each part, and picks {'; '.join(picks) or 'nothing'}. {_FOR_PAGES}"
        log.note("picked", (Mention("only", wanted), fact))

    def _why_none(self, wanted: str) -> tuple[str, str]:
        numbers = [each.number for each in self._all if each.number is not None]
        if _RANGE.fullmatch(fold(wanted)) and numbers:
            remedy = f"They run from {min(numbers)} to {max(numbers)}."
            if self._of_projects:
                remedy += f" {_FOR_PAGES}"
            return f"no card being printed has the number {wanted}.", remedy
        if re.search("[=<>]", wanted):
            with suppress(BadValue):
                column = parse_condition(wanted).column
                rows = [row for each in self._all for row in each.rows]
                if values := [row[column] for row in rows if row.get(column)]:
                    value = re.split("[=<>]+", wanted, maxsplit=1)[1]
                    return f"nothing being printed has {quoted(wanted)}.", suggestion(value, values)
                columns = (name for row in rows for name in row)
                return f"there is no column {quoted(column)}.", suggestion(column, columns)
        return f"nothing being printed is named {quoted(wanted)}.", self._in_place_of(wanted)

    def _in_place_of(self, name: str) -> str:
        """The remedy for a name that no piece has: it may be a cell's value, or a game."""
        text = fold(name).strip("* ")
        cells = (cell for each in self._all for row in each.rows for cell in row.items())
        for column, value in cells:
            if text and column != "name" and fold(value) == text:
                return f"To pick by a column, write {quoted(f'{column} = {value}')}."
        names = [each.name for each in self._all]
        remedy = suggestion(name, names)
        if titles := list(dict.fromkeys(part.title for part in self._of_projects)):
            meant = nearest(name, titles) or nearest(name, names)
            remedy = f"Name a piece, or one of the parts: {listing(titles, 'or', most=24)}."
            if meant:
                remedy = f"Did you mean {quoted(meant)}?"
        if self._games:
            games = listing(map(quoted, self._games), "or")
            return f"{remedy} For one game's cards, write {games}."
        return remedy

    def narrowed(self, part: Part) -> Printable:
        """As much of what the part holds as is picked."""
        if not part.own_only and (not self._only or part in self._whole):
            return part.printable.with_options(only=()) if self._only else part.printable
        return part.printable.picked(lambda each: self._has(part, each) and self._wants(part, each))

    def _has(self, part: Part, candidate: Candidate) -> bool:
        return part not in self._own or self._own[part].picks(candidate)

    def _wants(self, part: Part, candidate: Candidate) -> bool:
        return not self._only or part in self._whole or self.picks(candidate)

    def choices(self, part: Part) -> dict[str, bool]:
        """The name of each piece that could be picked, and whether one of that name is."""
        picked: dict[str, bool] = {}
        for each in () if part.options.setup_only else part.printable.candidates():
            if self._has(part, each):
                picked[each.name] = picked.get(each.name) or self._wants(part, each)
        return picked

    def picks(self, candidate: Candidate) -> bool:
        if fold(candidate.name) in self._named:
            return True
        return any(test(candidate) for test in self._tests.values())


def pickers_for(parts: Sequence[Part]) -> dict[tuple[str, ...], Picker]:
    """A picker for each value of `only` among the parts, under that value."""
    values = dict.fromkeys(part.options.only for part in parts)
    return {only: Picker([p for p in parts if p.options.only == only], only) for only in values}


def _by_name(wanted: str, form: Callable[[str], str]) -> Test:
    """The test for a name or a pattern, which compares both it and the names in that form."""
    pattern = form(wanted).replace("[", "[[]")
    return lambda each: any(
        fnmatchcase(form(name), pattern) for name in (each.name, *each.other_names)
    )


def _games(candidates: Sequence[Candidate]) -> list[str]:
    """The values of the game column, if every piece has one.

    Otherwise a game's name would seem to ask for its tiles too, and print just a few cards.
    """
    rows = [row for each in candidates for row in each.rows]
    if not all(_GAME in row for row in rows):
        return []
    return sorted({fold(row[_GAME]) for row in rows if row[_GAME]})
