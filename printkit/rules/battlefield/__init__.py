"""The Python parts of the hex battlefield for StarCraft: The Board Game."""

from printkit.rules.battlefield import checks, fairness, setup
from printkit.rules.parts import Parts

PARTS = Parts(
    problems=checks.problems,
    route_problems=checks.route_problems,
    setup_problems=setup.setup_problems,
    laying_turns=setup.laying_turns,
    tile_problems=checks.tile_problems,
    distances=fairness.distances,
    needs_moves=("ground", "air"),
    needs_groups=("walkable",),
)
