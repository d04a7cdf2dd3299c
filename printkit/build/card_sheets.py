"""A deck as sheets."""

from printkit.art.cards import draw_cards
from printkit.build.options import Options
from printkit.model.cards import Deck
from printkit.model.problems import Log
from printkit.sheets.grid import best_grid, grid_sheets
from printkit.sheets.sheet import Paper, Sheet


def card_sheets(deck: Deck, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    cards = [card for card in deck.cards if card.count and options.wants(card.name)]
    pieces = draw_cards(deck, cards, options.bleed, log)
    grid = best_grid(deck.size, paper.area, options.bleed, shaped=bool(deck.template.outline))
    if cards and not grid.capacity:
        fault = "The cards of {} are {:g} × {:g} mm,".format(deck.name, *deck.size)
        remedy = "Use a larger --paper, or less --margin or --bleed."
        log.refuse("too-large", f"{fault} too large for {paper}.", remedy, deck.place)
    copies = [piece for card, piece in zip(cards, pieces, strict=True) for _ in range(card.count)]
    return grid_sheets(copies, grid) if grid.capacity else []
