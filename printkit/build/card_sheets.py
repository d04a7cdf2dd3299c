"""A deck as sheets."""

from printkit.art.cards.drawing import draw_cards
from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.paper import fold_or_not, room_name, rooms, too_large_remedy
from printkit.model.cards import Deck
from printkit.model.problems import Log, Mention, refusal
from printkit.sheets.grid import best_grid, grid_sheets
from printkit.sheets.sheet import Paper, Sheet
from printkit.sheets.splitting import split


def card_sheets(deck: Deck, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    copies = card_pieces(deck, options.bleed, options, log)
    # A beam with a width can't share a cut: it would shave the neighbour.
    apart = bool(options.kerf) or any(
        (each.template or deck.template).shaped for each in deck.cards
    )
    grids = [best_grid(deck.size, room, options.bleed, apart) for room in rooms(paper, options)]
    grid = max(grids, key=lambda each: each.capacity)
    if grid.capacity:
        return fold_or_not(grid_sheets(copies, grid), grid.area, paper)
    if options.split:
        return [sheet for card in copies for sheet in split(card, paper.area, options.bleed)]
    if not copies:
        return []
    size = "{:g} × {:g} mm".format(*deck.size)
    fault = f"The cards of {deck.name} are {size}, too large for {room_name(paper, options)}."
    remedy = too_large_remedy(["less ", Mention("margin"), " or ", Mention("bleed")], options)
    raise refusal("too-large", fault, remedy, deck.place)


def card_pieces(deck: Deck, bleed: float, options: Options, log: Log) -> list[Piece]:
    """Every copy of each card that the options want."""
    cards = [card for card in deck.cards if card.count and options.wants(card.name)]
    pieces = draw_cards(deck, cards, bleed, log, options.with_backs)
    return [piece for card, piece in zip(cards, pieces, strict=True) for _ in range(card.count)]
