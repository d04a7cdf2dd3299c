"""The battlefield's generator: two planets a player, and water between them."""

from printkit.generate import scoring
from printkit.generate.battlefield.back_yards import back_yards
from printkit.generate.battlefield.planning import conditions, find
from printkit.generate.battlefield.rebalancing import rebalance
from printkit.generate.generator import Generator

GENERATOR = Generator(
    find, conditions, scoring.shares, scoring.standing, back_yards=back_yards, rebalance=rebalance
)
