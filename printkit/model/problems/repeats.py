"""Shortening a report: problems that repeat row after row become one, which counts the rest."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import groupby

from printkit.model.names import listing, quoted
from printkit.model.problems.problem import Problem
from printkit.model.problems.words import Phrase, as_text, parts_of

# Fewer than these are each worth a line: of problems that are the same, and that are only alike.
_SAME, _ALIKE = 4, 6
_QUOTED = re.compile(r'"[^"]*"')
# Letters as a message names them: U+0E01 (thai character ko kai), U+0E34 (…)
_LETTERS = re.compile(r"U\+[0-9A-F]+( \([^)]*\))?(, )?")
Group = list[Problem]


def without_repeats(problems: Sequence[Problem]) -> list[Problem]:
    """The problems in their order, with each run of repeats as one that counts the rest."""
    groups = _merged([[each] for each in problems], _cause, _SAME)
    return [_as_one(group) for group in _merged(groups, _general_cause, _ALIKE)]


def _merged(groups: list[Group], key: Callable[[Problem], Hashable], least: int) -> list[Group]:
    """Wherever so many groups have one key, they become one, in the place of the first."""
    alike: defaultdict[Hashable, list[Group]] = defaultdict(list)
    # A problem of a map has its own hexes and its own remedy, and stays by itself.
    keys = [number if each[0].hexes else key(each[0]) for number, each in enumerate(groups)]
    for found, group in zip(keys, groups, strict=True):
        alike[found].append(group)
    merged = []
    for found, group in zip(keys, groups, strict=True):
        if len(alike[found]) < least:
            merged.append(group)
        elif group is alike[found][0]:
            merged.append([problem for each in alike[found] for problem in each])
    return merged


def _fault(problem: Problem) -> str:
    """The fault, without the name of the card that has it."""
    fault = as_text(problem.fault)
    return fault.replace(quoted(problem.subject), "", 1) if problem.subject else fault


def _cause(problem: Problem) -> Hashable:
    if problem.answers:  # questions are the same if one answer settles them all
        return problem.code, problem.file, tuple(each.settings for each in problem.answers)
    return problem.code, problem.level, problem.file, _fault(problem), problem.remedy


def _general_cause(problem: Problem) -> Hashable:
    """As `_cause`, whatever the values, letters and figures that it names."""
    if problem.answers:
        return _cause(problem)
    outline = re.sub(r"\d+(\.\d+)?", "", _QUOTED.sub("", _LETTERS.sub("", _fault(problem))))
    return problem.code, problem.level, problem.file, outline


def _as_one(group: Group) -> Problem:
    first, *rest = group
    if not rest:
        return first
    more = f"This is the first of {len(group):,} like it"
    own = set(_QUOTED.findall(_fault(first)))
    values = (value for each in rest for value in _QUOTED.findall(_fault(each)) if value not in own)
    if others := list(dict.fromkeys(values)):
        more += f", which also name {listing(others, most=6)}"
    lines = sorted({each.line for each in rest if each.line} - {first.line})
    if not lines:
        return replace(first, fault=(*parts_of(first.fault), f" {more}."))
    plural, numbers = "s" if len(lines) > 1 else "", listing(_runs(lines))
    where = Phrase("see-lines", f"see line{plural} {numbers}", (plural, numbers))
    return replace(first, fault=(*parts_of(first.fault), f" {more}: ", where, "."))


def _runs(lines: Sequence[int]) -> list[str]:
    """Such as "4 to 61" and "70"."""
    words: list[str] = []
    for _, pairs in groupby(enumerate(lines), key=lambda pair: pair[1] - pair[0]):
        run = [line for _, line in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else map(str, run)
    return words
