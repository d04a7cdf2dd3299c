"""From a game file's keys to the game's frozen description."""

from collections.abc import Collection

from printkit.files.games.keys import GAME
from printkit.files.games.kinds import Reference
from printkit.files.games.moves import MoveReader
from printkit.files.games.vocabulary import TerrainWords, known_name, known_names
from printkit.files.nodes import Node
from printkit.files.schema import Fields
from printkit.model.games import Game, PlayerFlag, Property, Seat, Style, Terrain, Unit
from printkit.model.problems import Log
from printkit.rules.registry import PARTS

_Pair = tuple[tuple[Reference, ...], tuple[Reference, ...]]


def describe_game(node: Node, usual_name: str, log: Log) -> Game:
    """The game that the keys give. Every fault in them is logged before that fails."""
    with log.stage():
        fields = GAME.read(node, log)
        terrains = fields.needed("terrains")
        words = TerrainWords(terrains, fields["groups"], log)
        tags = sorted({tag for unit in fields["units"] for tag in unit["tags"]})
        reader = MoveReader(words, tags, fields["player_flags"], log)
        moves = reader.modes(fields["moves"], fields.place)
        modes = [mode.name for mode in moves]
        return Game(
            name=fields["name"] or usual_name,
            terrains=tuple(_terrain(name, each) for name, each in terrains.items()),
            connects=_connects(fields["connects"], words),
            moves=moves,
            groups=tuple(words.groups.items()),
            properties=tuple(_property(*each) for each in fields["properties"].items()),
            joined_by=fields["joined_by"],
            usual_move=known_name("move", fields["usual_move"], modes, log) or modes[0],
            units=tuple(_unit(each, modes, log) for each in fields["units"] if each["name"]),
            seats=tuple(Seat(each["name"], each["colour"]) for each in fields["players"]),
            player_flags=tuple(PlayerFlag(*each) for each in fields["player_flags"].items()),
            style=_style(fields["style"], terrains, log),
            parts=known_name("set of parts", fields["parts"], PARTS, log),
            place=fields.place,
        )


def _terrain(name: str, fields: Fields) -> Terrain:
    return Terrain(
        name,
        look=fields["look"],
        called=fields["called"],
        loose=fields["loose"],
        place=fields.place,
    )


def _connects(pairs: tuple[_Pair, ...] | None, words: TerrainWords) -> frozenset[tuple[str, str]]:
    sides = [(words.all, words.all)]
    if pairs is not None:
        sides = [(words.terrains(one), words.terrains(other)) for one, other in pairs]
    one_way = {(a, b) for ones, others in sides for a in ones for b in others}
    return frozenset(one_way | {(b, a) for a, b in one_way})


def _property(name: str, fields: Fields) -> Property:
    return Property(
        name,
        type=fields["type"],
        title=fields["title"] or name.capitalize(),
        least=fields["min"],
        most=fields["max"],
        worth=fields["worth"],
        counts_as=fields["counts_as"],
        icon=fields["icon"],
        shown=fields["shown"],
        landmark=fields["landmark"],
        columns=fields["columns"],
        place=fields.place,
    )


def _unit(fields: Fields, modes: Collection[str], log: Log) -> Unit:
    moves = known_name("move", fields["moves"], modes, log)
    return Unit(fields["name"], moves, frozenset(fields["tags"]), fields["icon"])


def _style(fields: Fields | None, terrains: Collection[str], log: Log) -> Style:
    if fields is None:
        return Style()
    return Style(
        font=fields["font"],
        name_size=fields["name_size"],
        palette=fields["palette"],
        back=fields["back"],
        order_hexagon=fields["order_hexagon"],
        ramps=tuple(known_names("terrain", fields["ramps"], terrains, log)),
        place=fields.place,
    )
