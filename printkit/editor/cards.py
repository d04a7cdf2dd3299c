"""A deck as it will print, with each card's problems."""

import math

from printkit.art.cards.drawing import draw_cards
from printkit.editor.pictures import DRAWING, data_address, piece_pngs
from printkit.editor.problems import problem_json
from printkit.editor.project import Project
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.schema import Key
from printkit.model.cards import Deck

_PER_PAGE = 24
_PIXELS = 640  # along a card's longer side


def cards(project: Project, request: PageRequest) -> Plain:
    given = request.read(
        name=Key(values.TEXT, "The deck's file."),
        page=Key(values.COUNT, "", 0),
        backs=Key(values.FLAG, "", False),
    )
    deck = project.open(given["name"], request.log).content
    if not isinstance(deck, Deck):
        raise Declined(f"{given['name']} is not a deck.")
    pages = max(1, math.ceil(len(deck.cards) / _PER_PAGE))
    page = min(given["page"], pages - 1)
    span = slice(page * _PER_PAGE, (page + 1) * _PER_PAGE)
    with DRAWING:
        pieces = draw_cards(deck, deck.cards, 0, request.log, backs=True)[span]
        pngs = piece_pngs(
            [p.back if given["backs"] else p for p in pieces], _PIXELS / max(deck.size)
        )
    # Reversed, so that of several cards on one line the first gets the line's problems.
    numbers = {card.place: n for n, card in reversed(list(enumerate(deck.cards)))}
    return {
        "name": deck.name,
        "size": deck.size,
        "copies": sum(card.count for card in deck.cards),
        "page": page,
        "pages": pages,
        "per_page": _PER_PAGE,
        "cards": [
            {"name": card.name, "count": card.count, "art": data_address(png)}
            for card, png in zip(deck.cards[span], pngs, strict=True)
        ],
        "problems": [
            problem_json(project, each) | {"card": numbers.get(each.place)}
            for each in request.log.problems
        ],
    }


ROUTES: Routes = {
    "GET /cards": cards,
}
