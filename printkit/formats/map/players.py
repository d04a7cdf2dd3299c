"""Reading the players and forces of a map or a board."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol, TypeVar

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key, Kind, list_of, located, read_value, record
from printkit.model.games import Game, Unit
from printkit.model.maps import Force, Player
from printkit.model.names import fold, nearest, quoted, suggestion
from printkit.model.problems import BadValue, Log, Place, unknown_name

_UNIT_LIST = list_of(located(values.NAME), "units")


def _units(node: Node, log: Log) -> object:
    """People try {infantry: 3}, with or without a list round it."""
    entries = node.as_list
    if any(isinstance(each.value, dict) for each in entries):
        remedy = "List a unit once for each that there is, as in [infantry, infantry, tank]."
        raise BadValue("A unit takes no count.", remedy)
    return _UNIT_LIST.read(node, log)


PLAYER_KEYS = {
    "name": Key(values.NAME, "The player's name."),
    "base": Key(values.HEX, "The hex of the starting base or town.", None),
}
FORCE_KEYS = {
    "player": Key(values.NAME, "The name of one of the players."),
    "at": Key(values.HEX, "The hex that the force is on."),
    "units": Key(replace(_UNIT_LIST, read=_units), "Its units; list one twice for two.", ()),
    "base": Key(values.FLAG, "Whether a further base or an outpost is there.", False),
}
_MOST_HINTS = 50  # looking for a near match is slow


class _Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=_Named)


def player_keys(game: Game, a_hex: Kind = values.HEX) -> dict[str, Key]:
    flags = {
        flag.name: Key(values.FLAG, f"Whether the player has the {flag.called}.", False)
        for flag in game.player_flags
    }
    return PLAYER_KEYS | {"base": replace(PLAYER_KEYS["base"], kind=a_hex)} | flags


def player_list(game: Game, a_hex: Kind = values.HEX) -> Kind:
    return list_of(record("player", player_keys(game, a_hex)), "players")


def force_list(a_hex: Kind = values.HEX) -> Kind:
    keys = FORCE_KEYS | {"at": replace(FORCE_KEYS["at"], kind=a_hex)}
    return list_of(record("force", keys), "forces")


def read_players_and_forces(
    fields: Fields, game: Game, a_hex: Kind, log: Log
) -> tuple[tuple[Player, ...], tuple[Force, ...]]:
    """`a_hex` reads a hex as that kind of file names one."""

    def entries(key: str, kind: Kind) -> tuple[Fields, ...]:
        with log.carrying_on():
            return tuple(read_value(kind, fields[key], log, key)) if fields[key] else ()
        return ()

    players = _players(entries("players", player_list(game, a_hex)), game, log)
    forces = _forces(entries("forces", force_list(a_hex)), players, game, log)
    return tuple(players.values()), forces


def find_named(what: str, name: str, known: Mapping[str, T], place: Place, log: Log) -> T:
    """The tile, player or unit of that name. `known` has them by folded name."""
    if fold(name) not in known:
        choices = [each.name for each in known.values()] if log.errors < _MOST_HINTS else []
        remedy = suggestion(name, choices) if choices else f"Check the spelling, or add the {what}."
        fault, meant = f"There is no {what} {quoted(name)}.", nearest(name, choices) or ""
        raise unknown_name(f"unknown-{what}", fault, remedy, place, name, meant)
    return known[fold(name)]


def _players(entries: tuple[Fields, ...], game: Game, log: Log) -> dict[str, Player]:
    """The players by folded name."""
    players: dict[str, Player] = {}
    for each in filter(lambda each: each["name"], entries):
        flags = frozenset(flag.name for flag in game.player_flags if each[flag.name])
        player = Player(each["name"], each["base"], flags, each.place)
        if players.setdefault(fold(player.name), player) is not player:
            fault = f"There are two players named {player.name}."
            log.unusable("duplicate-player", fault, "Rename one.", each.place)
    return players


def _forces(
    entries: tuple[Fields, ...], players: Mapping[str, Player], game: Game, log: Log
) -> tuple[Force, ...]:
    def unit(named: tuple[str, Place]) -> Unit:
        name, place = named
        return find_named("unit", name, game.unit, place, log) if game.units else Unit(name)

    def force(entry: Fields) -> Force:
        place = entry.place_of("player")
        player, units = log.both(
            lambda: find_named("player", entry.needed("player"), players, place, log),
            lambda: log.each(unit, entry["units"]),
        )
        return Force(player, entry["at"], tuple(units), entry["base"], entry.place)

    return tuple(log.each(force, entries))
