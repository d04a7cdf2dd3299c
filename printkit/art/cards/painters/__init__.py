"""A painter for each kind of box, in a module named for the kind.

Every module here defines PAINTER, and art/cards/boxes.py finds it. The kind's type and keys are in
the module of the same name in formats/template/box_kinds.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from printkit.art.cards.box_context import BoxContext
from printkit.scene.items import Item
from printkit.scene.paths import Point

Content = TypeVar("Content")


class Painter(ABC, Generic[Content]):
    """Paints one kind of box. One is made for each side of a deck, and may keep what it draws."""

    # Whether it reads nothing of a card but the box's columns, so that cards may share its items.
    goes_by_columns = False

    @abstractmethod
    def paint(self, content: Content, context: BoxContext) -> list[Item]:
        """The box on one card, before it is turned. A BadValue is reported as this box's."""

    def must_show(self, content: Content, items: Sequence[Item]) -> Iterable[Point]:
        """The corners of what must stay in the safe zone. A background has none."""
        return ()

    def varies(self, content: Content) -> bool:
        """Whether the box looks different from card to card even if it names no column."""
        return False
