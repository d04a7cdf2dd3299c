"""A deck's problems in the words of the Cards tab, each with the card that it is about."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from printkit.editor.cards.reading import Draft
from printkit.editor.cards.tables import placed_cards
from printkit.editor.problems import problem_json
from printkit.editor.project import Project
from printkit.formats.plain import Plain
from printkit.model.names import quoted
from printkit.model.problems import Mention, Place, Problem, Words, as_text
from printkit.model.repeated_problems import without_repeats

# These stand on some card's line, but are about a column or several rows.
_OF_THE_TABLE = (
    *("unused-column", "missing-column", "header", "no-header", "encoding"),
    *("markup", "tags", "left-out", "untitled"),
)
_READING = {"separator": "Separator", "encoding": "Encoding", "header": "Headings", "sheet": "Tabs"}
_CONTROLS = _READING | {"has_bleed": "Bleed in the pictures"}
# What is said to someone who types the deck file, and what to say here instead.
_REWORDED = {
    r"are not under sheet|is not under sheet": 'not ticked under "Tabs"',
    r"Give it a piece with": "Add a card with",
}


def problems_json(project: Project, draft: Draft, problems: Sequence[Problem]) -> Plain:
    """`problems` lists them with repeats folded, and `marks` has every card's own."""
    cards: defaultdict[Place, list[int]] = defaultdict(list)
    for index, (_, _, each) in enumerate(placed_cards(draft)):
        cards[each.place].append(index)
    names = [card.name for _, _, card in placed_cards(draft)]

    def card_of(problem: Problem) -> int | None:
        is_of_a_column = problem.code == "missing-picture" and problem.level != "error"
        if problem.answers or problem.code in _OF_THE_TABLE or is_of_a_column:
            return None
        # In JSON, all the cards may be on one line.
        on_line = cards.get(problem.place, [])
        named = (n for n in on_line if quoted(names[n]) in as_text(problem.fault))
        return on_line[0] if len(on_line) == 1 else next(named, None)

    # The table itself shows what the columns have become.
    told = [each for each in problems if each.code != "columns"]
    told.sort(key=lambda each: ("error", "warning", "note").index(each.level))
    marks: defaultdict[int, list[Plain]] = defaultdict(list)
    for problem in told:
        if (card := card_of(problem)) is not None:
            marks[card].append(worded(project, draft, problem))
    listed = [
        worded(project, draft, each) | {"card": card_of(each)} for each in without_repeats(told)
    ]
    return {"problems": listed, "marks": dict(marks)}


def worded(project: Project, draft: Draft, problem: Problem) -> Plain:
    mentions = (
        part.setting
        for words in (problem.fault, problem.remedy)
        for part in words
        if isinstance(part, Mention)
    )
    own = replace(problem, fault=_for_here(problem.fault), remedy=_for_here(problem.remedy))
    keys = problem_json(project, own)
    keys["doubts_reading"] = not _READING.keys().isdisjoint(mentions)
    for pattern, words in _REWORDED.items():
        keys["message"] = re.sub(pattern, words, keys["message"])
    if problem.place.file != str(draft.path):
        return keys
    # The page's own deck has rows, and no lines.
    message = re.sub(r"like it(.*): see line", r"like it\1: see row", keys["message"])
    return keys | {"message": message, "file": None, "line": None}


def _for_here(words: Words) -> Words:
    if isinstance(words, str):
        return words
    return tuple(_control(each) if isinstance(each, Mention) else each for each in words)


def _control(mention: Mention) -> str | Mention:
    if mention.setting not in _CONTROLS:
        return mention
    label = quoted(_CONTROLS[mention.setting])
    return f"{label} set to {mention.value}" if mention.value else label
