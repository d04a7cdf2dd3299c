"""What stands on the page's map, as tokens that can be told apart."""

from collections import Counter, defaultdict
from collections.abc import Collection

from printkit.art.maps.players import player_colours, unit_icon
from printkit.formats.plain import Plain
from printkit.model.hexes import Hex
from printkit.rules.board import Board

_SHORTEST = 3  # letters in a unit's short name


def stands_json(board: Board) -> list[Plain]:
    """Its type is Stand in static/map/types.js."""
    colours = player_colours(board.map)
    rows: defaultdict[Hex, list[Plain]] = defaultdict(list)
    heeded = {mode.barred_by for mode in board.game.moves}
    for player, at in board.all_bases():
        flags = [each for each in board.game.player_flags if each.name in heeded & player.flags]
        words = " with the ".join([f"{player.name}'s base", *(flag.called for flag in flags)])
        label = ", ".join(flag.name.replace("_", "-") for flag in flags)
        token = {"icon": "base", "colour": colours[player], "label": label, "words": words}
        rows[at].append(token | {"guarded": bool(flags)})
    names = {unit.name for force in board.map.forces for unit in force.units}
    short = {name: _short_name(name, names) for name in names}
    for force in board.map.forces:
        for unit, count in Counter(force.units).items():
            words = unit.name if count == 1 else f"{count} × {unit.name}"
            token = {"icon": unit_icon(unit), "colour": colours[force.player]}
            named = {"label": short[unit.name], "words": f"{force.player.name}'s {words}"}
            rows[force.at].append(token | named | {"count": count})
    return [{"at": at, "tokens": row, "raised": _has_token(board, at)} for at, row in rows.items()]


def _short_name(name: str, names: Collection[str]) -> str:
    """The initials of several words or the start of one, as far as no other name shares them."""
    others = [other for other in names if other != name]
    if " " in name and _initials(name) not in map(_initials, others):
        return _initials(name)
    starts = (name[:length] for length in range(_SHORTEST, len(name)))
    unshared = (each for each in starts if not any(other.startswith(each) for other in others))
    return next(unshared, name)


def _initials(name: str) -> str:
    return "".join(word[0].upper() for word in name.split())


def _has_token(board: Board, at: Hex) -> bool:
    """Whether a number token is printed on the hex, which a base in the middle would hide."""
    tokens = (each.name for each in board.game.properties if each.badge == "token")
    return at in board.cells and any(board.cells[at].hex.value(name) is not None for name in tokens)
