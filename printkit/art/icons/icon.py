"""An icon, whether built in or the user's own."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.model.colours import Colour
from printkit.scene.items import Group


@dataclass(frozen=True)
class Icon:
    """An icon that is 1 across, on the origin."""

    plain: Group
    tinted: Callable[[Colour], Group] | None = None  # None if it has several colours
