"""The Cards tab's questions: what the deck's rows become, how they look, and whether they print.

Reading is quick, and comes first. The page then asks for the pictures of the cards in view that
it lacks, and once typing pauses for the verdict, which is the one that a build gives.
"""

import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from printkit.art.cards.drawing import draw_cards
from printkit.build.options import Options
from printkit.build.plan.jobs import plan_sources
from printkit.documents import values
from printkit.documents.schema import Key, list_of
from printkit.documents.text_files import USUAL_ENCODINGS
from printkit.editor.as_typed import typed
from printkit.editor.cards.problems import problems_json, worded
from printkit.editor.cards.reading import Draft, path_of, read_draft
from printkit.editor.cards.tables import cards_json, tables_json, tabs_json
from printkit.editor.pictures import DRAWING, data_address, piece_pngs
from printkit.editor.project import Project
from printkit.editor.questions import kept_json
from printkit.editor.recent import Recent
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.formats.plain import Plain
from printkit.formats.sources import Source
from printkit.formats.template.reading import BUILT_IN_TEMPLATES
from printkit.model.lengths import CARD_SIZES
from printkit.model.printers import FLIPS
from printkit.model.problems import Log
from printkit.scene.font_files import BUNDLED
from printkit.tables.column_choices import KNOWN_ROLES
from printkit.tables.known_columns import CARD_SYNONYMS
from printkit.tables.reading import SEPARATORS

_PIXELS = 640  # along a card's longer side
_MOST_AT_ONCE = 48
_TURN = 0.02  # seconds for which a check keeps others from drawing

_DRAFT = Key(values.TEXT, "What reading the deck gave.")
_BACKS = Key(values.FLAG, "", False)


@dataclass
class _Desk:
    """The drafts that were read last, and those that a later one has taken the place of."""

    drafts: Recent[Draft] = field(default_factory=lambda: Recent(8))
    outdated: Recent[bool] = field(default_factory=lambda: Recent(64))

    def draft(self, token: str) -> Draft:
        if draft := self.drafts.get(token):
            return draft
        raise Declined("The deck has to be read again.", status=410)


_desks: WeakKeyDictionary[Project, _Desk] = WeakKeyDictionary()


def _desk(project: Project) -> _Desk:
    return _desks.setdefault(project, _Desk())


class _Outdated(Exception):
    """The deck has changed while it was being checked."""


def words(project: Project, request: PageRequest) -> Plain:
    return {
        "sizes": CARD_SIZES,
        "templates": [name for name in BUILT_IN_TEMPLATES if "back" not in name],
        "fonts": list(BUNDLED),
        "separators": list(SEPARATORS),
        "encodings": USUAL_ENCODINGS,
        "roles": list(KNOWN_ROLES),
        "synonyms": CARD_SYNONYMS,
    }


def sent_draft(project: Project, request: PageRequest, **keys: Key) -> tuple[Draft, dict[str, Any]]:
    """The deck in the request, and its other keys."""
    given = request.read(
        name=Key(values.TEXT, "", ""), document=Key(DOCUMENT, "The deck's keys."), **keys
    )
    document = typed(given["document"])
    if not isinstance(document, dict):
        raise Declined("This is not a deck.")
    return read_draft(project, document, path_of(project, given["name"])), given


def read(project: Project, request: PageRequest) -> Plain:
    """`after` is the draft that this one replaces, whose check may as well stop."""
    desk = _desk(project)
    if isinstance(request.sent, dict):
        desk.outdated.put(str(request.sent.get("after")), True)
    draft, given = sent_draft(project, request, after=Key(values.TEXT, "", ""))
    token = secrets.token_hex(8)
    desk.drafts.put(token, draft)
    return {
        "draft": token,
        "size": draft.deck and draft.deck.size,
        "tables": tables_json(draft),
        "answers": kept_json(project, draft.path, draft.keys) if given["name"] else [],
        "tabs": tabs_json(project, draft),
        "cards": cards_json(project, draft),
        **problems_json(project, draft, draft.problems),
    }


def art(project: Project, request: PageRequest) -> Plain:
    """The picture of each of the `cards`, with what is wrong on it."""
    given = request.read(
        draft=_DRAFT, cards=Key(list_of(values.COUNT, "cards"), "Their indexes."), backs=_BACKS
    )
    draft = _desk(project).draft(given["draft"])
    deck, wanted = draft.deck, given["cards"]
    if deck is None or len(wanted) > _MOST_AT_ONCE or any(n >= len(deck.cards) for n in wanted):
        raise Declined("The deck has no such cards.")
    # Each has a line of its own here, to know its problems by.
    cards = [
        replace(deck.cards[n], place=replace(deck.cards[n].place, line=-1 - n)) for n in wanted
    ]
    log = Log()
    with DRAWING:
        pieces = draw_cards(deck, cards, 0, log, given["backs"])
        sides = [each.back if given["backs"] else each for each in pieces]
        pngs = piece_pngs(sides, _PIXELS / max(deck.size))
    answers = []
    for card, png in zip(cards, pngs, strict=True):
        own = (each for each in log.problems if each.place == card.place and not each.answers)
        # A build never draws a card of count 0, so nothing on it is a fault yet.
        told = (each if card.count else replace(each, level="note") for each in own)
        problems = [worded(project, draft, each) | {"file": None, "line": None} for each in told]
        answers.append({"picture": data_address(png), "problems": problems})
    return {"art": answers}


def check(project: Project, request: PageRequest) -> Plain:
    """Every problem that a build would report. It gives way to drawing, and stops if outdated."""
    given = request.read(draft=_DRAFT, backs=_BACKS)
    desk = _desk(project)
    draft = desk.draft(given["draft"])

    def taking_turns(items: Sequence[Any], label: str) -> Iterator[Any]:
        since = time.monotonic()
        for item in items:
            if time.monotonic() - since > _TURN:
                DRAWING.release()
                time.sleep(0.001)
                DRAWING.acquire()
                since = time.monotonic()
            if desk.outdated.get(given["draft"]):
                raise _Outdated
            yield item

    log = Log(taking_turns)
    log.add(*draft.problems)
    options = Options(backs=FLIPS[0]) if given["backs"] else Options()
    try:
        with DRAWING, log.carrying_on():
            if draft.deck:
                plan_sources([Source(draft.path, draft.deck)], options, log)
    except _Outdated:
        raise Declined("The deck has changed.", status=409) from None
    # How many sheets it takes is for Print to say, which knows the paper.
    found = [each for each in log.problems if each.code not in ("fewer-sheets", "more-sheets")]
    return problems_json(project, draft, found)


ROUTES: Routes = {
    "GET /cards/words": words,
    "POST /cards/read": read,
    "POST /cards/art": art,
    "POST /cards/check": check,
}
