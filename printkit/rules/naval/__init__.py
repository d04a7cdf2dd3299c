"""Naval units for WarCraft: The Board Game."""

from printkit.rules.naval.checks import joins, problems
from printkit.rules.naval.movement import MODES
from printkit.rules.naval.movement import NavalMover as mover

__all__ = ["MODES", "joins", "mover", "problems"]
