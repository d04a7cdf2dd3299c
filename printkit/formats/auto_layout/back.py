"""The back of an auto card. No line runs near its edge, where a printer's drift would show."""

from printkit.formats.auto_layout.kinds import NEUTRAL
from printkit.formats.auto_layout.measures import Measures
from printkit.formats.auto_layout.writing import entry, written


def back(card: Measures) -> list[str]:
    width, height = card.width, card.height
    plate = width * 0.76, max(card.mm(12), min(9, height * 0.4))
    overlap = plate[1] * 0.3
    across = min(width * 0.7, height * 0.62, height - 2 * card.edge - plate[1] + overlap)
    top = (height - across - plate[1] + overlap) / 2
    left, below = (width - plate[0]) / 2, top + across - overlap
    inset = card.mm(1.2)
    return [
        "# The same on every card, so that it gives nothing away. $deck is the deck's name.",
        "back:",
        entry(2, drawing="trellis", colour=NEUTRAL),
        entry(
            2,
            shape="ellipse",
            at=((width - across) / 2, top),
            size=(across, across),
            fill="white",
            stroke=NEUTRAL,
            line=max(0.1, card.mm(0.6)),
        ),
        entry(
            2,
            drawing="medallion",
            at=((width - across) / 2 + inset, top + inset),
            size=(across - 2 * inset, across - 2 * inset),
            colour=NEUTRAL,
        ),
        entry(
            2,
            shape="rectangle",
            at=(left, below),
            size=plate,
            radius=card.mm(3),
            fill=NEUTRAL,
            stroke=NEUTRAL,
        ),
        f"  - at: {written((left + inset, below + inset))}",
        f"    size: {written((plate[0] - 2 * inset, plate[1] - 1.2 * inset))}",
        "    stack:",
        entry(
            6, text="$deck", bold=True, font_size=card.type_size(15), colour="white", align="centre"
        ),
    ]
