"""The card sizes of print services, and the names of the images made for them."""

import re
import unicodedata
from dataclasses import dataclass, replace

from printkit.model.cards import Deck
from printkit.model.problems import Log

DPI = 300
_PIXEL = 25.4 / DPI
_NEAR = 2.0  # a card within this many mm of a product is stretched to it
# After the cut, in pixels.
_CARDS = {"poker": (750, 1050), "bridge": (675, 1050), "tarot": (825, 1425), "mini": (525, 750)}


@dataclass(frozen=True)
class Service:
    name: str
    bleed_pixels: float
    products: dict[str, tuple[int, int]]

    @property
    def bleed(self) -> float:
        return self.bleed_pixels * _PIXEL

    def fit(self, deck: Deck, log: Log) -> Deck:
        """The deck at the size of the service's nearest product, or else at whole pixels."""
        own = sorted(deck.size)
        for product, pixels in self.products.items():
            if all(abs(side * _PIXEL - mm) <= _NEAR for side, mm in zip(pixels, own, strict=True)):
                width, height = (side * _PIXEL for side in pixels)
                fact = f"Made for {self.name}'s {product} cards, {width:.1f} × {height:.1f} mm."
                log.note("service-size", fact, deck.place)
                return replace(
                    deck, size=(width, height) if own[0] == deck.size[0] else (height, width)
                )
        fault = f"printkit knows no card of {own[0]:g} × {own[1]:g} mm at {self.name}."
        remedy = (
            f"The images keep that size, with its usual bleed. It has: {', '.join(self.products)}."
        )
        log.warn("service-size", fault, remedy, deck.place)
        width, height = (round(side / _PIXEL) * _PIXEL for side in deck.size)
        return replace(deck, size=(width, height))


SERVICES = {
    "gamecrafter": Service("The Game Crafter", 37.5, _CARDS | {"3.5x5.5in": (1050, 1650)}),
    "makeplayingcards": Service("MakePlayingCards", 36, _CARDS),
}


def image_name(deck: str, number: int, last: int, card: str, back: bool) -> str:
    """The folder and the number keep names apart, and the card's name only helps the eye."""
    letters = unicodedata.normalize("NFKD", card).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:40].strip("-") or "card"
    return (
        f"{deck}-cards/{number:0{max(3, len(str(last)))}}-{'back' if back else 'front'}-{slug}.png"
    )
