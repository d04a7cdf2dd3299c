"""What a template asks of a drawing."""

from collections.abc import Iterable
from dataclasses import dataclass

from printkit.scene.items import Colour, Item, put


@dataclass(frozen=True)
class Commission:
    width: float
    height: float
    colour: Colour | None
    style: str
    level: str
    look: int

    def cover(self, items: Iterable[Item], width: float, height: float) -> list[Item]:
        """Scale a picture of that size until it fills the box."""
        return self._centred(items, width, height, max(self.width / width, self.height / height))

    def contain(self, items: Iterable[Item], width: float, height: float) -> list[Item]:
        return self._centred(items, width, height, min(self.width / width, self.height / height))

    def _centred(
        self, items: Iterable[Item], width: float, height: float, scale: float
    ) -> list[Item]:
        return [
            put(
                items,
                (self.width - width * scale) / 2,
                (self.height - height * scale) / 2,
                0,
                scale,
            )
        ]
