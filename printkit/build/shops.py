"""What a print shop must be told, since its files can't show it."""

from printkit.formats.sources import Content
from printkit.model.cards import Deck
from printkit.model.problems import Log, Mention, Problem


def note_shapes(content: Content, log: Log) -> None:
    if not isinstance(content, Deck):
        return
    templates = {card.template or content.template for card in content.cards if card.count}
    if any(each.shaped or each.folds for each in templates):
        fact = f"These files don't show where to cut or fold the pieces of {content.name}."
        remedy = (
            "Order pieces of that shape, or also send the shop an ordinary build with ",
            Mention("cut", "svg"),
            ".",
        )
        log.add(Problem("shop-shape", "note", fact, remedy, content.place))
