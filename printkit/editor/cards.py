"""A deck as it will print, with each card's problems."""

from flask import Blueprint

from printkit.art.cards.drawing import draw_cards
from printkit.editor.asking import asked, log, problem_json, refuse, source
from printkit.editor.pictures import DRAWING, data_address, piece_pngs
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.schema import Key
from printkit.model.cards import Deck

routes = Blueprint("cards", __name__)
_PER_PAGE = 24
_PIXELS = 640  # along a card's longer side


@routes.get("/cards")
def cards() -> Plain:
    given = asked(
        name=Key(values.TEXT, "The deck's file."),
        page=Key(values.COUNT, "", 0),
        backs=Key(values.FLAG, "", False),
    )
    deck = source(given["name"]).content
    if not isinstance(deck, Deck):
        raise refuse(f"{given['name']} is not a deck.", "")
    pages = max(1, -(-len(deck.cards) // _PER_PAGE))
    page = min(given["page"], pages - 1)
    span = slice(page * _PER_PAGE, (page + 1) * _PER_PAGE)
    with DRAWING:
        pieces = draw_cards(deck, deck.cards, 0, log(), backs=True)[span]
        pngs = piece_pngs(
            [p.back if given["backs"] else p for p in pieces], _PIXELS / max(deck.size)
        )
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
            problem_json(each) | {"card": numbers.get(each.place)} for each in log().problems
        ],
    }
