"""The Cards tab's questions: what the deck's rows become, how they look, and whether they print.

Reading is quick, and comes first. The page then asks for the pictures of the cards in view that
it lacks, and once typing pauses for the verdict, which is the one that a build gives.
"""

import secrets
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from printkit.art.cards.boxes import BoxLog
from printkit.art.cards.drawing import draw_cards
from printkit.build.options import BUILD_SETTINGS, Options
from printkit.build.parts import Part
from printkit.build.plan.jobs import plan_parts
from printkit.build.stats import Stats, deck_stats
from printkit.documents import values
from printkit.documents.paths import BUILT_IN_SOURCES
from printkit.documents.schema import Key, list_of
from printkit.editor.cards.drafts import (
    DeckDraft,
    cards_json,
    has_own_size,
    placed_cards,
    read_deck_draft,
    tables_json,
    tabs_json,
)
from printkit.editor.cards.last_good import last_good, lost_columns
from printkit.editor.files.as_typed import typed
from printkit.editor.files.paths import draft_path
from printkit.editor.forms import form_of
from printkit.editor.phrases import rephrased
from printkit.editor.pictures import DRAWING, data_address, piece_pngs
from printkit.editor.problems import kept_json, problem_json
from printkit.editor.project.membership import AS_PART, reading_in_project, without_tabs_of_others
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.workspace import Recent, Workspace
from printkit.formats.deck.settings import DECK_KEYS
from printkit.formats.plain import Plain
from printkit.formats.sources import Source
from printkit.formats.template.reading import open_template
from printkit.model.cards import is_counter
from printkit.model.names import quoted
from printkit.model.printers import FLIPS
from printkit.model.problems import Log, Mention, Place, Problem, Words, mentions_in, parts_of
from printkit.model.problems.repeats import without_repeats
from printkit.scene.fonts.families import BUNDLED
from printkit.tables.column_choices import KNOWN_ROLES
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.reading import settings_in

_PIXELS = 640  # along a card's longer side
_MOST_AT_ONCE = 48
_TURN = 0.02  # seconds for which a check keeps others from drawing

_DRAFT = Key(values.TEXT, "What reading the deck gave.")
_BACKS = Key(values.FLAG, "", False)


# These stand on some card's line, but are about a column or several rows.
_OF_THE_TABLE = (
    *("unused-column", "missing-column", "header", "no-header", "encoding"),
    *("markup", "tags", "left-out", "untitled", "title-pictures"),
)
_READING = {"separator": "Separator", "encoding": "Encoding", "header": "Headings", "sheet": "Tabs"}
_CONTROLS = _READING | {"has_bleed": "Bleed in the pictures"}
# The phrases that this tab has words of its own for, and one more where the rows are on the page.
_PHRASES = {"add-piece": "Add a card"}
_OF_OWN_ROWS = _PHRASES | {"see-lines": "see row{} {}"}


@dataclass
class _RecentDrafts:
    """The drafts that were read last, and those that a later one has taken the place of."""

    drafts: Recent[DeckDraft] = field(default_factory=lambda: Recent(8))
    outdated: Recent[bool] = field(default_factory=lambda: Recent(64))

    def draft(self, token: str) -> DeckDraft:
        if draft := self.drafts.get(token):
            return draft
        raise Declined("The deck has to be read again.", status=410)


_RECENT = _RecentDrafts()


class _Outdated(Exception):
    """The deck has changed while it was being checked."""


def words(workspace: Workspace, request: PageRequest) -> Plain:
    return {
        "form": form_of(DECK_KEYS),
        "fonts": list(BUNDLED),
        "roles": list(KNOWN_ROLES),
        "synonyms": CARD_SYNONYMS,
    }


def sent_draft(
    workspace: Workspace, request: PageRequest, **keys: Key
) -> tuple[DeckDraft, dict[str, Any]]:
    """The deck in the request, and its other keys."""
    given = request.read(
        name=Key(values.TEXT, "", ""), document=Key(DOCUMENT, "The deck's keys."), **AS_PART, **keys
    )
    document = typed(given["document"])
    if not isinstance(document, dict):
        raise Declined("This is not a deck.")
    path = BUILT_IN_SOURCES.get(given["name"]) or draft_path(workspace, given["name"])
    draft = read_deck_draft(workspace, document, path, reading_in_project(workspace, given))
    if draft.deck:
        own = Part(Source(path, draft.deck), Options())
        problems = without_tabs_of_others(workspace, given, own, draft.problems)
        draft = replace(draft, problems=tuple(problems))
    return draft, given


def read(workspace: Workspace, request: PageRequest) -> Plain:
    """`after` is the draft that this one replaces, whose check may as well stop."""
    if isinstance(request.sent, dict):
        _RECENT.outdated.put(str(request.sent.get("after")), True)
    draft, given = sent_draft(workspace, request, after=Key(values.TEXT, "", ""))
    old = last_good(workspace, draft)
    lost = lost_columns(draft, old)
    if old:
        draft = replace(old, problems=draft.problems, is_last_good=True)
    token = secrets.token_hex(8)
    _RECENT.drafts.put(token, draft)
    return {
        "draft": token,
        "is_last_good": draft.is_last_good,
        "lost": lost,
        "size": draft.deck and draft.deck.size,
        "noun": "counter" if draft.deck and is_counter(draft.deck.size) else "card",
        "tables": tables_json(draft),
        "answers": kept_json(workspace, draft.path, draft.keys) if given["name"] else [],
        "tabs": tabs_json(workspace, draft),
        "of_project": _labels(settings_in(draft.of_project).keys() - {"template"}),
        "cards": cards_json(workspace, draft),
        "stats": draft.deck and _stats_json(deck_stats(draft.deck, "")),
        **_problems_json(workspace, draft, draft.problems),
    }


def _labels(names: Collection[str]) -> list[str]:
    controls = (each.control for name, each in BUILD_SETTINGS.items() if name in names)
    return [quoted(each.label) for each in controls if each]


def _stats_json(stats: Stats) -> Plain:
    return {"summary": stats.summary, "charts": list(map(asdict, stats.charts))}


def template_size(workspace: Workspace, request: PageRequest) -> Plain:
    """Whether a deck that takes this template should take its size too."""
    given = request.read(
        name=Key(values.TEXT, "", ""), template=Key(values.TEXT, "As it is named.")
    )
    folder = draft_path(workspace, given["name"]).parent
    template = open_template(given["template"], folder, Place(), workspace.access, Log())
    return {"has_own_size": has_own_size(template)}


def art(workspace: Workspace, request: PageRequest) -> Plain:
    """The picture of each of the `cards`, with what is wrong on it."""
    given = request.read(
        draft=_DRAFT, cards=Key(list_of(values.COUNT, "cards"), "Their indexes."), backs=_BACKS
    )
    draft = _RECENT.draft(given["draft"])
    deck, wanted = draft.deck, given["cards"]
    if deck is None or len(wanted) > _MOST_AT_ONCE or any(n >= len(deck.cards) for n in wanted):
        raise Declined("The deck has no such cards.")
    # Several cards may share a line of their file, so each gets a key path to know its problems by.
    cards = [
        replace(deck.cards[n], place=replace(deck.cards[n].place, key_path=("cards", n)))
        for n in wanted
    ]
    log = BoxLog()
    with DRAWING:
        pieces = draw_cards(deck, cards, 0, log, given["backs"])
        sides = [each.back if given["backs"] else each for each in pieces]
        pngs = piece_pngs(sides, _PIXELS / max(deck.size))
    answers = []
    for card, png in zip(cards, pngs, strict=True):
        own = (each for each in log.problems if each.place == card.place and not each.answers)
        # A build never draws a card of count 0, so nothing on it is a fault yet.
        told = (each if card.count else replace(each, level="note") for each in own)
        problems = [worded(workspace, draft, each) | {"file": None, "line": None} for each in told]
        answers.append({"picture": data_address(png), "problems": problems})
    return {"art": answers}


def check(workspace: Workspace, request: PageRequest) -> Plain:
    """Every problem that a build would report. It gives way to drawing, and stops if outdated."""
    given = request.read(draft=_DRAFT, backs=_BACKS)
    draft = _RECENT.draft(given["draft"])

    def taking_turns(items: Sequence[Any], label: str) -> Iterator[Any]:
        since = time.monotonic()
        for item in items:
            if time.monotonic() - since > _TURN:
                DRAWING.release()
                time.sleep(0.001)
                DRAWING.acquire()
                since = time.monotonic()
            if _RECENT.outdated.get(given["draft"]):
                raise _Outdated
            yield item

    log = Log(taking_turns)
    log.add(*draft.problems)
    options = Options(backs=FLIPS[0]) if given["backs"] else Options()
    try:
        with DRAWING, log.carrying_on():
            if draft.deck and not draft.is_last_good:
                plan_parts([Part(Source(draft.path, draft.deck), options)], log)
    except _Outdated:
        raise Declined("The deck has changed.", status=409) from None
    # How many sheets it takes is for Print to say, which knows the paper.
    found = [each for each in log.problems if each.code not in ("fewer-sheets", "more-sheets")]
    return _problems_json(workspace, draft, found)


def _problems_json(workspace: Workspace, draft: DeckDraft, problems: Sequence[Problem]) -> Plain:
    """`problems` lists them with repeats folded, and `marks` has every card's own."""
    cards: defaultdict[Place, list[int]] = defaultdict(list)
    for index, (_, _, each) in enumerate(placed_cards(draft)):
        cards[each.place].append(index)
    names = [card.name for _, _, card in placed_cards(draft)]

    def card_of(problem: Problem) -> int | None:
        is_of_a_column = problem.code == "missing-picture" and problem.level != "error"
        if problem.answers or problem.code in _OF_THE_TABLE or is_of_a_column or draft.is_last_good:
            return None
        # In JSON, all the cards may be on one line.
        on_line = cards.get(problem.place, [])
        named = (n for n in on_line if names[n] == problem.subject)
        return on_line[0] if len(on_line) == 1 else next(named, None)

    # The table itself shows what the columns have become.
    told = [each for each in problems if each.code != "columns"]
    told.sort(key=lambda each: ("error", "warning", "note").index(each.level))
    marks: defaultdict[int, list[Plain]] = defaultdict(list)
    for problem in told:
        if (card := card_of(problem)) is not None:
            marks[card].append(worded(workspace, draft, problem))
    listed = [
        worded(workspace, draft, each) | {"card": card_of(each)} for each in without_repeats(told)
    ]
    return {"problems": listed, "marks": dict(marks)}


def worded(workspace: Workspace, draft: DeckDraft, problem: Problem) -> Plain:
    if problem.code == "no-backs":
        remedy_here = 'To print it, choose "Backs" in Print, or in its "Settings" in a project.'
        problem = replace(problem, remedy=remedy_here)
    is_on_page = problem.place.file == str(draft.path)
    phrases = _OF_OWN_ROWS if is_on_page else _PHRASES
    fault, remedy = (_for_here(each, phrases) for each in (problem.fault, problem.remedy))
    keys = problem_json(workspace, replace(problem, fault=fault, remedy=remedy))
    mentions = mentions_in(problem.fault) + mentions_in(problem.remedy)
    keys["doubts_reading"] = any(each.setting in _READING for each in mentions)
    return keys | {"file": None, "line": None} if is_on_page else keys


def _for_here(words: Words, phrases: dict[str, str]) -> Words:
    parts = parts_of(rephrased(words, phrases))
    return tuple(_control(each) if isinstance(each, Mention) else each for each in parts)


def _control(mention: Mention) -> str | Mention:
    if mention.setting not in _CONTROLS:
        return mention
    label = quoted(_CONTROLS[mention.setting])
    return f"{label} set to {mention.value}" if mention.value else label


ROUTES: Routes = {
    "GET /cards/words": words,
    "POST /cards/read": read,
    "GET /cards/template-size": template_size,
    "POST /cards/art": art,
    "POST /cards/check": check,
}
