"""A deck as sheets."""

from printkit.art.cards.drawing import draw_cards
from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.paper import fold_or_not, room_name, rooms, too_large_remedy
from printkit.build.services import SERVICES
from printkit.model.cards import Deck
from printkit.model.problems import Log
from printkit.sheets.grid import best_grid, grid_sheets
from printkit.sheets.sheet import Paper, Sheet
from printkit.sheets.singles import single_sheets
from printkit.sheets.splitting import split


def card_sheets(deck: Deck, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    if options.service:
        service = SERVICES[options.service]
        deck = service.fit(deck, log)
        upright = 90 * (deck.size[0] > deck.size[1])
        copies = _copies(deck, service.bleed, options, log)
        return list(single_sheets(copies, service.bleed, options.with_backs, upright))
    copies = _copies(deck, options.bleed, options, log)
    if options.one_per_page:
        return list(single_sheets(copies, options.bleed, options.with_backs))
    # A beam with a width can't share a cut: it would shave the neighbour.
    apart = bool(deck.template.outline or options.kerf)
    grids = [best_grid(deck.size, room, options.bleed, apart) for room in rooms(paper, options)]
    grid = max(grids, key=lambda each: each.capacity)
    if grid.capacity:
        return fold_or_not(grid_sheets(copies, grid), grid.area, paper)
    if options.split:
        return [sheet for card in copies for sheet in split(card, paper.area, options.bleed)]
    if copies:
        fault = "The cards of {} are {:g} × {:g} mm,".format(deck.name, *deck.size)
        remedy = too_large_remedy("less --margin or --bleed", options)
        log.refuse(
            "too-large", f"{fault} too large for {room_name(paper, options)}.", remedy, deck.place
        )
    return []


def _copies(deck: Deck, bleed: float, options: Options, log: Log) -> list[Piece]:
    cards = [card for card in deck.cards if card.count and options.wants(card.name)]
    pieces = draw_cards(deck, cards, bleed, log, options.with_backs)
    return [piece for card, piece in zip(cards, pieces, strict=True) for _ in range(card.count)]
