"""How players and their forces look on a map."""

from collections import Counter, defaultdict

from printkit.model.hexes import Hex
from printkit.model.maps import Force, Map, Player
from printkit.model.names import fold
from printkit.rules.board import Board
from printkit.scene.items import Colour

_COLOURS = {
    "blue": "#2f7fe0",
    "red": "#d6382e",
    "yellow": "#f5cf2e",
    "purple": "#8a4fc0",
    "green": "#2f9a4d",
    "orange": "#f08a24",
    "pink": "#f08fc0",
    "brown": "#8a5a34",
}
_RACES = {"human": "blue", "orc": "red", "undead": "purple", "night elf": "green"}
_ICONS = {
    "Transport": "transport",
    "ship": "ship",
    "worker": "worker",
    "flying": "wing",
    "melee": "melee",
    "ranged": "melee",
}


def player_colours(map: Map) -> dict[Player, Colour]:
    """A player named for a colour or a race gets that colour, and the others what is left."""
    named = {player: _RACES.get(fold(player.name), fold(player.name)) for player in map.players}
    spare = [name for name in _COLOURS if name not in named.values()] or list(_COLOURS)
    others = [player for player in map.players if named[player] not in _COLOURS]
    named |= {player: spare[n % len(spare)] for n, player in enumerate(others)}
    return {player: _COLOURS[name] for player, name in named.items()}


def stands(board: Board) -> dict[Hex, list[tuple[str, Colour, str]]]:
    """The tokens on each hex: an icon, its player's colour, and how many if more than one."""
    colours = player_colours(board.map)
    rows: defaultdict[Hex, list[tuple[str, Colour, str]]] = defaultdict(list)
    for player, at in board.all_bases():
        rows[at].append(("base", colours[player], ""))
    for force in board.map.forces:
        counts = _force_icons(force).items()
        rows[force.at] += [(icon, colours[force.player], str(n) * (n > 1)) for icon, n in counts]
    return rows


def _force_icons(force: Force) -> Counter[str]:
    return Counter(_ICONS.get(unit.name, "air" if unit.flies else "ground") for unit in force.units)


def force_words(force: Force) -> str:
    units = Counter(unit.name for unit in force.units)
    words = [name if count == 1 else f"{count} × {name}" for name, count in units.items()]
    return ", ".join(words + ["base"] * force.base)
