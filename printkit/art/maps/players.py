"""How players and their forces look on a map."""

from collections import Counter, defaultdict

from printkit.art.icons import icons
from printkit.model.colours import Colour
from printkit.model.games import PLAYER_COLOURS, Unit
from printkit.model.hexes import Hex
from printkit.model.maps import Force, Map, Player
from printkit.model.names import fold
from printkit.rules.board import Board

_ANY_UNIT = "ground"  # the icon of a unit that has none of its own


def player_colours(map: Map) -> dict[Player, Colour]:
    """A player with a colour's name, or a usual one of the game's, gets that colour."""
    seats = {player: map.tile_set.game.seat_of(player.name) for player in map.players}
    named = {player: (seat and seat.colour) or fold(player.name) for player, seat in seats.items()}
    spare = [name for name in PLAYER_COLOURS if name not in named.values()] or list(PLAYER_COLOURS)
    others = [player for player in map.players if named[player] not in PLAYER_COLOURS]
    named |= {player: spare[n % len(spare)] for n, player in enumerate(others)}
    return {player: PLAYER_COLOURS[name] for player, name in named.items()}


def stands(board: Board) -> dict[Hex, list[tuple[str, Colour, str]]]:
    """The tokens on each hex: an icon, its player's colour, and how many if more than one."""
    colours = player_colours(board.map)
    rows: defaultdict[Hex, list[tuple[str, Colour, str]]] = defaultdict(list)
    for player, at in board.all_bases():
        rows[at].append(("base", colours[player], ""))
    for force in board.map.forces:
        for icon, count in Counter(map(unit_icon, force.units)).items():
            rows[force.at].append((icon, colours[force.player], str(count) if count > 1 else ""))
    return rows


def unit_icon(unit: Unit) -> str:
    """The unit's own icon, or else one that has the name of the unit or of its move."""
    return next((name for name in (unit.icon, unit.name, unit.moves) if name in icons()), _ANY_UNIT)


def force_words(force: Force) -> str:
    units = Counter(unit.name for unit in force.units)
    words = [name if count == 1 else f"{count} × {name}" for name, count in units.items()]
    if force.base:
        words.append("base")
    return ", ".join(words)
