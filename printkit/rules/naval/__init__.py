"""The Python parts of the naval units for WarCraft: The Board Game."""

from printkit.rules.naval import checks, movement
from printkit.rules.parts import Parts

PARTS = Parts(
    mover=movement.mover,
    problems=checks.problems,
    route_problems=checks.split_land,
    needs_moves=("ship", "ground"),
    needs_groups=("open land",),
    has_ships=True,
)
