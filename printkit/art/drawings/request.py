"""What a template asks of a drawing."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.model.colours import Colour
from printkit.scene.items import Item, put


class DrawingRequest(NamedTuple):
    """The size of a drawing's box, and the options that the template gives it."""

    width: float
    height: float
    colour: Colour | None
    style: str
    level: str
    variant: int  # which variation, of a drawing that varies from card to card

    def cover(self, items: Iterable[Item], width: float, height: float) -> list[Item]:
        """A picture of that size, scaled until it fills the box."""
        return self._centred(items, width, height, max(self.width / width, self.height / height))

    def contain(self, items: Iterable[Item], width: float, height: float) -> list[Item]:
        """A picture of that size, scaled until it just fits inside the box."""
        return self._centred(items, width, height, min(self.width / width, self.height / height))

    def _centred(
        self, items: Iterable[Item], width: float, height: float, scale: float
    ) -> list[Item]:
        x = (self.width - width * scale) / 2
        y = (self.height - height * scale) / 2
        return [put(items, x, y, scale=scale)]
