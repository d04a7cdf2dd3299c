"""The cards that each print service makes, and which of them a deck is to be.

The sizes come from the product lists of open-source uploaders for the two services.
"""

from printkit.model.frozen import frozen
from printkit.model.lengths import INCH, Pair

DPI = 300
PIXEL = INCH / DPI
NEAR = 2.0  # a card within this many mm of a product is stretched to it
Pixels = tuple[int, int]

# The card after the cut, in pixels, with the shorter side first.
TRIMS: dict[str, Pixels] = {
    "poker": (750, 1050),
    "euro-poker": (744, 1038),
    "us-game": (660, 1029),
    "bridge": (675, 1050),
    "skat": (696, 1074),
    "business": (600, 1050),
    "mint-tin": (615, 1029),
    "domino": (525, 1050),
    "divider": (900, 1050),
    "tarot": (825, 1425),
    "jumbo": (1050, 1500),
    "3.5x5.5in": (1050, 1650),
    "mini": (525, 750),
    "mini-american": (483, 744),
    "mini-european": (519, 792),
    "micro": (375, 525),
    "square": (825, 825),
    "small-square": (750, 750),
    "large-square": (1050, 1050),
}
PRODUCT_NAMES = list(TRIMS)
# printkit's poker size is nearest to this one, but whoever prints at it means to order poker.
_ONLY_BY_NAME = ("euro-poker",)


@frozen
class Product:
    name: str  # blank for a size that the service is not known to make
    trim: Pixels
    image: Pixels  # with the bleed, which is not the same on every product or on every side

    @property
    def size(self) -> Pair:
        return self.trim[0] * PIXEL, self.trim[1] * PIXEL

    @property
    def bleed(self) -> float:
        """The wider of its two bleeds, in mm."""
        return max(self.image[0] - self.trim[0], self.image[1] - self.trim[1]) / 2 * PIXEL

    def misfit(self, card: Pair) -> float:
        """The most by which a side of the card differs from the product's, in mm."""
        return max(abs(own - side) for own, side in zip(self.size, sorted(card), strict=True))


@frozen
class Service:
    name: str
    usual_bleeds: int  # in pixels, of both edges together
    trims: dict[str, Pixels]  # by product
    images: dict[str, Pixels]

    def product(self, name: str) -> Product:
        return Product(name, self.trims[name], self.images[name])

    def nearest(self, card: Pair) -> Product | None:
        products = (self.product(name) for name in self.images if name not in _ONLY_BY_NAME)
        best = min(products, key=lambda each: each.misfit(card))
        return best if best.misfit(card) <= NEAR else None

    def made_to_measure(self, card: Pair) -> Product:
        short, long = (round(side / PIXEL) for side in sorted(card))
        return Product("", (short, long), (short + self.usual_bleeds, long + self.usual_bleeds))


_GAME_CRAFTER = {
    "poker": (825, 1125),
    "euro-poker": (825, 1125),
    "us-game": (750, 1125),
    "bridge": (750, 1125),
    "business": (675, 1125),
    "mint-tin": (750, 1125),
    "domino": (600, 1125),
    "divider": (975, 1125),
    "tarot": (900, 1500),
    "3.5x5.5in": (1125, 1725),
    "mini": (600, 825),
    "micro": (450, 600),
    "square": (900, 900),
    "small-square": (825, 825),
    "large-square": (1125, 1125),
}
# Its Small Square is 2 in, where The Game Crafter's is 2.5 in.
_MAKE_PLAYING_CARDS_TRIMS = TRIMS | {"small-square": (600, 600)}
# This service has 36 pixels of bleed on every edge of every product.
_MAKE_PLAYING_CARDS = {
    name: (short + 72, long + 72)
    for name, (short, long) in _MAKE_PLAYING_CARDS_TRIMS.items()
    if name not in ("mint-tin", "divider", "3.5x5.5in")
}
SERVICES = {
    "gamecrafter": Service("The Game Crafter", 75, TRIMS, _GAME_CRAFTER),
    "makeplayingcards": Service(
        "MakePlayingCards", 72, _MAKE_PLAYING_CARDS_TRIMS, _MAKE_PLAYING_CARDS
    ),
}


# The shapes of photographs and screens, which say nothing about bleed.
_COMMON_SHAPES = 1, 4 / 5, 3 / 4, 2 / 3, 9 / 16


def is_common_shape(size: Pair) -> bool:
    return any(abs(min(size) / max(size) - common) < 0.002 for common in _COMMON_SHAPES)


def product_of_picture(pixels: Pair, card: Pair) -> Product | None:
    """The product whose image has that size, either way up, at 300 dpi or a multiple of that.

    Any picture may be 900 × 1200, so a common shape counts only on a card of the product's size.
    """
    short, long = sorted(pixels)
    products = [
        service.product(name)
        for service in SERVICES.values()
        for name, (across, down) in service.images.items()
        if short % across == 0 and long == down * (short // across)
    ]
    products.sort(key=lambda each: (each.name in _ONLY_BY_NAME, each.misfit(card)))
    best = next(iter(products), None)
    return best if best and (best.misfit(card) <= NEAR or not is_common_shape(pixels)) else None
