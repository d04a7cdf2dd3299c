"""A deck as sheets."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.art.cards.drawing import draw_cards
from printkit.art.piece import Piece
from printkit.build.options import Options
from printkit.build.plan.paper import packer_for, room_name, too_large_remedy
from printkit.build.plan.paper_advice import sections_of
from printkit.model.cards import Card, Deck
from printkit.model.problems import Log, Mention, refusal
from printkit.sheets.sheet import Paper, Sheet
from printkit.sheets.splitting import split

Drawn = tuple[Card, Piece]


def card_sheets(deck: Deck, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    """Each section of the deck starts on a sheet of its own."""
    sections: dict[str, list[Drawn]] = {}
    for card, piece in _drawn(deck, options.bleed, options, log):
        sections.setdefault(card.section, []).append((card, piece))
    return [
        sheet
        for section, drawn in sections.items()
        for sheet in _section_sheets(deck, section, drawn, paper, options)
    ]


def _section_sheets(
    deck: Deck, section: str, drawn: Sequence[Drawn], paper: Paper, options: Options
) -> list[Sheet]:
    copies = _copies(drawn)
    # An outline that is given corner by corner may be intricate, and scissors need room for that.
    roomy = all((card.template or deck.template).corners for card, _ in drawn)
    packer = replace(packer_for(deck.size, paper, options), roomy=roomy)
    if runs := packer.pack(copies):
        return [sheet for run in runs for sheet in run.sheets(section)]
    if options.split:
        return [
            replace(part, section=" · ".join(filter(None, [section, part.section])))
            for card in copies
            for part in split(card, paper.area, options.bleed)
        ]
    size = "{:g} × {:g} mm".format(*deck.size)
    fault = f"The cards of {deck.name} are {size}, too large for {room_name(paper, options)}."
    remedy = too_large_remedy(["less ", Mention("margin"), " or ", Mention("bleed")], options)
    raise refusal("too-large", fault, remedy, deck.place)


def repacked(deck: Deck, sheets: Sequence[Sheet], paper: Paper, options: Options) -> list[Sheet]:
    """The same cards on a machine's other paper, without drawing them again. None may fit."""
    packer = packer_for(deck.size, paper, options)
    runs = {section: packer.pack(pieces) for section, pieces in sections_of(sheets).items()}
    if not all(runs.values()):
        return []
    return [sheet for section in runs for run in runs[section] for sheet in run.sheets(section)]


def card_pieces(deck: Deck, bleed: float, options: Options, log: Log) -> list[Piece]:
    """Every copy of each card that the options want."""
    return _copies(_drawn(deck, bleed, options, log))


def _copies(drawn: Sequence[Drawn]) -> list[Piece]:
    return [piece for card, piece in drawn for _ in range(card.count)]


def _drawn(deck: Deck, bleed: float, options: Options, log: Log) -> list[Drawn]:
    """Each card that the options want, with the one piece that stands for all of its copies."""
    cards = [card for card in deck.cards if card.count and options.wants(card.name)]
    pieces = draw_cards(deck, cards, bleed, log, options.with_backs)
    return list(zip(cards, pieces, strict=True))
