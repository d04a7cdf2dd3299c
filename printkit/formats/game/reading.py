"""Reading a game file's keys into a `Game`."""

from collections.abc import Collection, Mapping
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.schema import Fields
from printkit.formats.game.checks import CheckReader
from printkit.formats.game.keys import GAME
from printkit.formats.game.moves import MoveReader
from printkit.formats.game.names import TerrainWords, known_name, known_names, refuse_taken_names
from printkit.formats.game.properties import read_property
from printkit.formats.game.values import colour_of
from printkit.model.access import Access
from printkit.model.assets import Asset, Reference
from printkit.model.cards import Template
from printkit.model.games import (
    PLAYER_COLOURS,
    WATER_TERRAIN,
    Feature,
    Game,
    Mode,
    PlayerFlag,
    Seat,
    Style,
    Terrain,
    Unit,
)
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Log, Phrase, unusable
from printkit.rules.registry import PARTS, parts_of

_Pair = tuple[tuple[Reference, ...], tuple[Reference, ...]]


def describe_game(node: Node, usual_name: str, access: Access, log: Log) -> Game:
    """The game that the keys give. Every fault in them is logged before that fails."""
    with log.stage():
        with log.stage():
            # A faulty entry is left out, and whatever names it would be reported in vain.
            fields = GAME.read(node, log)
            refuse_taken_names(fields, log)
        game = _game(fields, usual_name, access, log)
        _check_parts(game, fields, log)
    return game


def _game(fields: Fields, usual_name: str, access: Access, log: Log) -> Game:
    terrains = tuple(_terrain(name, each, access, log) for name, each in fields["terrains"].items())
    if all(each.loose for each in terrains):
        remedy = (Phrase("add-terrains", "List some, as in terrains: [lava, ice, forest]."),)
        fault = "The game has no terrain for its tiles."
        raise unusable("bad-value", fault, remedy, fields.place_of("terrains"))
    words = TerrainWords(fields["terrains"], fields["groups"], log)
    properties = {
        name: read_property(name, each, fields["properties"], log)
        for name, each in fields["properties"].items()
    }
    reader = MoveReader(words, fields["sides"], _tags(fields), fields["player_flags"], log)
    moves = reader.modes(fields["moves"], fields.place)
    modes = [mode.name for mode in moves]
    return Game(
        name=fields["name"] or usual_name,
        terrains=terrains,
        connects=_connects(fields["connects"], words),
        moves=moves,
        groups=tuple(words.groups.items()),
        properties=tuple(properties.values()),
        features=tuple(_feature(name, each, moves, log) for name, each in fields["sides"].items()),
        checks=tuple(
            log.each(
                CheckReader(words, properties, fields["sides"], modes, log).check, fields["checks"]
            )
        ),
        joined_by=fields["joined_by"],
        usual_move=known_name("move", fields["usual_move"], modes, log) or modes[0],
        units=tuple(_unit(each, modes, log) for each in fields["units"]),
        seats=_seats(fields["players"], log),
        player_flags=tuple(PlayerFlag(*each) for each in fields["player_flags"].items()),
        style=_style(fields["style"], fields["terrains"], log),
        parts=known_name("set of parts", fields["parts"], PARTS, log),
        credit=fields["credit"],
        tops=fields["tops"],
        place=fields.place,
    )


def _tags(fields: Fields) -> list[str]:
    """The units' tags. Where new units replace a game's, its moves may still name the old tags."""
    named = (move[key] for move in fields["moves"].values() for key in ("only_tagged", "lost_to"))
    of_units = fields.place_of("units").file
    inherited = {tag.name for tag in named if tag and tag.place.file != of_units}
    return sorted(inherited.union(*(unit["tags"] for unit in fields["units"])))


def _terrain(name: str, fields: Fields, access: Access, log: Log) -> Terrain:
    if fields["loose"] and name != WATER_TERRAIN:
        fault = f"Only {WATER_TERRAIN} comes as loose hexes, and this is {quoted(name)}."
        remedy = (
            Phrase("not-loose", "Leave loose out"),
            ", and give the set a tile of one such hex, with a count.",
        )
        log.unusable("bad-value", fault, remedy, fields.place_of("loose"))
    return Terrain(
        name,
        look=fields["look"],
        colour=colour_of(fields, log),
        image=fields["image"],
        template=_template(fields["template"], access, log),
        worth=fields["worth"],
        called=fields["called"],
        loose=fields["loose"],
        must_match=fields["must_match"],
        formerly=fields["formerly"],
        place=fields.place,
    )


def _template(named: Asset | None, access: Access, log: Log) -> Template | None:
    if named:
        # Imported late, to keep the check of a map quick.
        from printkit.formats.template.reading import open_template

        with log.carrying_on():
            folder = Path(named.place.file or "").parent
            return open_template(named.name, folder, named.place, access, log)
    return None


def _connects(pairs: tuple[_Pair, ...] | None, words: TerrainWords) -> frozenset[tuple[str, str]]:
    sides = [(words.all, words.all)]
    if pairs is not None:
        sides = [(words.terrains(one), words.terrains(other)) for one, other in pairs]
    one_way = {(a, b) for ones, others in sides for a in ones for b in others}
    return frozenset(one_way | {(b, a) for a, b in one_way})


def _feature(name: str, fields: Fields, moves: Collection[Mode], log: Log) -> Feature:
    # What is only ever paid for in crossing lies between hexes, and leads nowhere.
    is_crossed = any(name in dict(mode.tolls) for mode in moves)
    is_followed = any(name in mode.follows for mode in moves)
    along_sides = fields["along_sides"]
    return Feature(
        name,
        look=fields["look"],
        colour=colour_of(fields, log),
        must_match=fields["must_match"],
        connects=fields["connects"],
        along_sides=is_crossed and not is_followed if along_sides is None else along_sides,
        says_how_it_lies=along_sides is not None,
        formerly=fields["formerly"],
        place=fields.place,
    )


def _unit(fields: Fields, modes: Collection[str], log: Log) -> Unit:
    moves = known_name("move", fields["moves"], modes, log)
    return Unit(fields["name"], moves, frozenset(fields["tags"]), fields["icon"])


def _seats(players: tuple[Fields, ...], log: Log) -> tuple[Seat, ...]:
    seats: dict[str, Seat] = {}
    for each in players:
        if fold(each["name"]) in seats:
            fault = f"There are two players named {each['name']}."
            log.unusable("duplicate-player", fault, "Rename one.", each.place)
        seats[fold(each["name"])] = Seat(each["name"], each["colour"], each["home"])
    return tuple(seats.values()) or tuple(Seat(name.capitalize()) for name in PLAYER_COLOURS)


def _style(fields: Fields | None, terrains: Mapping[str, Fields], log: Log) -> Style:
    if fields is None:
        return Style()
    return Style(
        names=fields["names"],
        labels=fields["labels"],
        font=fields["font"],
        name_size=fields["name_size"],
        large_names=fields["large_names"],
        palette=fields["palette"],
        back=fields["back"],
        border=fields["border"],
        order_hexagon=fields["order_hexagon"],
        ramps=tuple(known_names("terrain", fields["ramps"], terrains, log)),
        place=fields.place,
    )


def _check_parts(game: Game, fields: Fields, log: Log) -> None:
    """Python parts look some names up in the game, and some keys work only with such parts."""
    parts = parts_of(game)
    lacking = [f"the move {name}" for name in parts.needs_moves if name not in game.mode]
    lacking += [f"the group {name}" for name in parts.needs_groups if name not in game.group]
    if lacking:
        fault = f"The {game.parts} parts need {listing(lacking)}."
        start = Phrase("start-from", f"Write like: {game.parts}", (quoted(game.parts or ""),))
        remedy = start, " instead, which brings all that they need."
        log.unusable("missing-key", fault, remedy, fields.place_of("parts"))
    for name, move in fields["moves"].items():
        for key in ("rides", "escorted"):
            if move[key] and not parts.has_ships:
                fault = f"The move {quoted(name)} has {key}, but this game has no ships."
                owners = listing((name for name, each in PARTS.items() if each.has_ships), "or")
                like = Phrase("make-like", f"make the game like: {owners}", (owners,))
                log.unusable(
                    "bad-value", fault, ("Leave it out, or ", like, "."), move.place_of(key)
                )
