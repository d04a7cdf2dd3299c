"""One card as the draft draws it, and the check of all the others."""

import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import shapely
from shapely import Polygon, affinity

from printkit.art.cards.boxes import BoxLog
from printkit.art.cards.drawing import draw_cards
from printkit.documents import values
from printkit.documents.schema import Fields, Key, names_for
from printkit.editor.pictures import DRAWING, box_json, data_address, piece_pngs
from printkit.editor.problems import problem_json
from printkit.editor.project.membership import AS_PART, reading_in_project
from printkit.editor.requests import DOCUMENT, PageRequest, Routes
from printkit.editor.settings import SIZE_AND_SHAPE
from printkit.editor.template.decks import PreviewDeck, preview_deck
from printkit.editor.template.drafts import SIDES, TemplateDraft, read_template_draft, template_name
from printkit.editor.workspace import Workspace
from printkit.formats.answers import kept_in
from printkit.formats.plain import Plain
from printkit.model.cards import DECK_COLUMN, VERSION_COLUMN, Box, Card, Template
from printkit.model.lengths import Pair
from printkit.model.problems import Problem
from printkit.scene.fonts.families import BUNDLED

_LONGEST_CHECK = 0.4  # seconds for which one request may keep others from drawing
_EDIT_WAITS = threading.Event()  # a check gives way after the card that it is on
_KEYS = {
    "name": Key(values.TEXT, "The template's file.", ""),
    "document": Key(DOCUMENT, "The template."),
    "deck": Key(values.TEXT, "The deck to show it on.", ""),
    "cells": Key(names_for(values.TEXT), "Those of the sample card.", {}),
    "card": Key(values.COUNT, "The card to show, or the first to check.", 0),
    "side": Key(values.one_of(SIDES), "", "boxes"),
    "pixels": Key(values.number(50, 2400), "Along the card's longer side.", 700),
    **SIZE_AND_SHAPE,
    **AS_PART,
}


def _read(workspace: Workspace, request: PageRequest) -> tuple[Fields, TemplateDraft, PreviewDeck]:
    given = request.read(**_KEYS)
    draft = read_template_draft(workspace, given["name"], given["document"], request.log)
    reading = reading_in_project(workspace, given)
    reading = replace(reading, size=given["size"], shape=given["shape"] or "")
    deck = preview_deck(workspace, given["deck"], reading, draft, given["cells"], request.log)
    return given, draft, deck


def preview(workspace: Workspace, request: PageRequest) -> Plain:
    _EDIT_WAITS.set()
    try:
        return _preview(workspace, request)
    finally:
        _EDIT_WAITS.clear()


def _preview(workspace: Workspace, request: PageRequest) -> Plain:
    given, draft, shown_on = _read(workspace, request)
    template, deck = draft.template, shown_on.deck
    side = "boxes" if shown_on.use == "back" else given["side"]
    is_back = "back" in (side, shown_on.use)
    index = min(given["card"], len(deck.cards) - 1)
    (card,) = shown_on.cards(template, side, slice(index, index + 1))
    log = BoxLog()
    with DRAWING, kept_in(Path(deck.place.file or ""), workspace.access, log):
        (piece,) = draw_cards(deck, [card], 0, log, backs=is_back)
        (png,) = piece_pngs([piece.back if is_back else piece], given["pixels"] / max(deck.size))
    outline = piece.outline
    if is_back:
        outline = affinity.scale(outline, -1, 1, origin=(deck.size[0] / 2, 0))
    shown = (card.back if shown_on.use == "back" else card.template) or template
    filled_card = replace(card, cells=shown.fillings.filled(card.cells))
    boxes = template.boxes if side == "boxes" else template.back
    zone = template.safe_zone * min(1, *template.stretched((1, 1), deck.size))
    found = sorted((*request.log.problems, *log.problems), key=lambda each: each.level != "error")
    problems = [_problem(workspace, each, log) for each in found]
    return {
        "art": data_address(png),
        "art_box": box_json(outline.bounds),
        "side": side,
        "use": shown_on.use,
        "size": template.size,
        "card_size": deck.size,
        "cut": _rings(outline, deck.size, template)[0],
        "safe": _rings(outline.buffer(-zone), deck.size, template),
        "card": index,
        "names": [each.name for each in deck.cards],
        "cells": card.cells,
        "columns": _columns(shown_on, shown),
        "pictures": shown_on.pictures,
        "fonts": list(dict.fromkeys([*BUNDLED, *template.fonts, *deck.fonts])),
        "icons": list({**template.icons, **deck.icons}),
        "inherited": [_inherited(workspace, *each, filled_card) for each in draft.inherited[side]],
        "hidden": [
            box.place.key_path[1]
            for box in boxes
            if box.place.key_path and not box.shows_on(filled_card)
        ],
        "has_other_back": not (deck.cards[index].back or deck.back).by_default,
        "problems": problems,
    }


def _columns(shown_on: PreviewDeck, template: Template) -> dict[str, list[str]]:
    """Each with some of its values. Those that the user has typed come before those filled in."""
    filled_in = (*template.fillings.columns, DECK_COLUMN, VERSION_COLUMN)
    names = dict.fromkeys((*shown_on.columns, *template.fillings.columns))
    ordered = sorted(names, key=lambda name: name in filled_in)
    return {name: shown_on.columns.get(name, []) for name in ordered}


def _inherited(workspace: Workspace, box: Box, keys: Plain, card: Card) -> Plain:
    return {
        "keys": keys,
        "from": template_name(workspace, box.place.file or ""),
        "measured_on": box.measured_on,
        "hidden": not box.shows_on(card),
    }


def _rings(area: Polygon, card_size: Pair, template: Template) -> list[Any]:
    """The edge of each of its parts, in the template's own measure."""
    across, down = template.stretched((1, 1), card_size)
    measured = affinity.scale(area, 1 / across, 1 / down, origin=(0, 0))
    return [shapely.get_coordinates(part).round(3).tolist() for part in shapely.get_parts(measured)]


def _problem(workspace: Workspace, problem: Problem, log: BoxLog) -> Plain:
    """`ways` are the key paths of whatever is at fault in the draft."""
    places = [problem.place, *(box.place for box, _ in log.blamed.get(problem, ()))]
    ways = dict.fromkeys(place.key_path for place in places if place.key_path)
    in_draft = {"file": None} if problem.place.is_in_draft else {}
    return problem_json(workspace, problem) | in_draft | {"ways": list(ways)}


def check(workspace: Workspace, request: PageRequest) -> Plain:
    """The faults of some of the cards, from the one asked for. `next` is where to go on."""
    given, draft, shown_on = _read(workspace, request)
    first = given["card"]
    cards = shown_on.cards(draft.template, span=slice(first, first + 2000))
    done = 0

    def until_needed(items: Sequence[Any], label: str) -> Iterator[Any]:
        nonlocal done
        end = time.monotonic() + _LONGEST_CHECK
        for item in items:
            if _EDIT_WAITS.is_set() or (done and time.monotonic() > end):
                return
            yield item
            done += 1

    log = BoxLog(until_needed)
    with DRAWING, kept_in(Path(shown_on.deck.place.file or ""), workspace.access, log):
        draw_cards(shown_on.deck, cards, 0, log, backs=True)
    # Reversed, so that of several cards on one line the first gets the line's problems.
    by_place = {card.place: first + n for n, card in reversed(list(enumerate(cards)))}
    by_name = {(card.place, card.name): first + n for n, card in enumerate(cards)}
    problems = []
    for problem in (each for each in log.problems if each.level != "note"):
        blamed = [card for _, card in log.blamed.get(problem, ())]
        number = (
            by_name.get((blamed[0].place, blamed[0].name))
            if blamed
            else by_place.get(problem.place)
        )
        if number is not None:
            problems.append(_problem(workspace, problem, log) | {"card": number})
    is_last = first + done >= len(shown_on.deck.cards)
    return {"problems": problems, "next": None if is_last else first + done}


ROUTES: Routes = {
    "POST /template/preview": preview,
    "POST /template/check": check,
}
