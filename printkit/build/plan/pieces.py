"""A source's pieces, for an output that has no use for sheets of paper."""

from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.plan.kinds.decks import card_pieces
from printkit.build.plan.kinds.maps import checked_map, tiles_to_print
from printkit.build.plan.kinds.tile_sets import tile_pieces
from printkit.formats.sources import Content
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.problems import Log


def pieces_of(content: Content, options: Options, log: Log) -> list[Piece]:
    """Every copy of each tile or card that the options want, drawn with its bleed."""
    if isinstance(content, Deck):
        return card_pieces(content, options.bleed, options, log)
    if isinstance(content, Map):
        checked_map(content, log)
        return tile_pieces(tiles_to_print(content, options, log), options, log)
    return tile_pieces(content, options, log)
