"""The hex battlefield for StarCraft: The Board Game."""

from printkit.rules.battlefield.checks import problems
from printkit.rules.battlefield.movement import MODES
from printkit.rules.battlefield.movement import BattlefieldMover as mover
from printkit.rules.terrain import connects as joins

__all__ = ["MODES", "joins", "mover", "problems"]
