"""The units that a map may name."""

import csv
from functools import cache

from printkit.model.bundled import LAYOUTS
from printkit.model.maps import Unit
from printkit.model.names import fold
from printkit.model.tiles import Game
from printkit.rules.naval.movement import UNITS


@cache
def units_of(game: Game) -> dict[str, Unit]:
    """By folded name."""
    if game is Game.NAVAL:
        return {unit.name: unit for unit in UNITS}
    rows = csv.DictReader((LAYOUTS / "data" / "units.csv").read_text("utf-8-sig").splitlines())
    return {
        fold(row["unit"]): Unit(row["unit"], row["moves"] == "air", row["attacks_air"] == "yes")
        for row in rows
    }
