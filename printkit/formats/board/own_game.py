"""A board's game: the one that its hexes imply if it names none, and what a board changes in it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from printkit.documents.nodes import Node, node_of
from printkit.formats.board.lines import Line, look_of
from printkit.formats.game.inferring import Cells, property_keys, terrains_typed, type_of
from printkit.formats.game.names import HEX_WORDS
from printkit.model.games import Feature, Game, Terrain, Terrains
from printkit.model.look_names import BLANK_LOOK, WATERWAY_LOOKS, hint_in
from printkit.model.names import letters_of, quoted, slip_for
from printkit.model.problems import Log, Place


def implied_rules(hexes: Sequence[Cells], lines: Iterable[Line], place: Place, log: Log) -> Node:
    """The keys of a game with flat tops. Hexes that share their keys need be given only once."""
    terrains = [(part.name, part.place) for part in terrains_typed(hexes)]
    _refuse_slips(terrains, log)
    columns: defaultdict[str, list[Node]] = defaultdict(list)
    for name, cell in (each for keys in hexes for each in keys.items()):
        if name not in HEX_WORDS and not cell.blank:
            columns[name].append(cell)
    features = {line.feature.name: line.feature.place for line in lines}
    properties = {}
    for name, cells in columns.items():
        kind = "sides" if name in features else type_of(name, cells, "flat", Log())
        where = cells[0].key_place or cells[0].place
        if meant := slip_for(name, ("terrain", "label", "image")):
            fault = f"A hex has no key {quoted(name)}."
            log.unusable("unknown-key", fault, f"Did you mean {quoted(meant)}?", where)
        if kind == "sides":
            features.setdefault(name, where)
        else:
            properties[name] = node_of(property_keys(name, kind, cells), where)
    named: dict[str, Node] = {}
    for name, where in terrains or [(BLANK_LOOK, place)]:
        named.setdefault(name, Node({}, where))
    keys = {
        "tops": Node("flat", place),
        "terrains": Node(named, place),
        "properties": Node(properties, place),
        "sides": Node({name: Node({}, where) for name, where in features.items()}, place),
    }
    return Node(keys, place)


def for_a_board(game: Game, lines: Iterable[Line], has_blanks: bool) -> Game:
    """The game with a terrain for blank hexes, and with its rivers where a board has them."""
    if has_blanks and BLANK_LOOK not in game.terrain:
        everywhere = frozenset(game.terrain)

        def widened(terrains: Terrains) -> Terrains:
            return terrains | {BLANK_LOOK} if terrains == everywhere else terrains

        moves = (
            replace(m, enter=widened(m.enter), stop=widened(m.stop), start=widened(m.start))
            for m in game.moves
        )
        game = replace(game, terrains=(*game.terrains, Terrain(BLANK_LOOK)), moves=tuple(moves))
    running = {line.feature.name for line in lines}
    running.update(name for mode in game.moves for name in (*mode.along, *dict(mode.by)))

    def laid(feature: Feature) -> Feature:
        """Unless the game says otherwise, a river that no line has lies along sides."""
        if feature.says_how_it_lies:
            return feature
        may_lie = feature.along_sides or look_of(feature) in WATERWAY_LOOKS
        return replace(feature, along_sides=may_lie and feature.name not in running)

    return replace(game, features=tuple(map(laid, game.features)))


def _refuse_slips(terrains: Sequence[tuple[str, Place]], log: Log) -> None:
    """With no game to say, a mistyped terrain would print as a new one."""
    counts = Counter(name for name, _ in terrains)
    familiar = [name for name, count in counts.most_common() if count > 1 or hint_in(name).look]
    # Of two that differ only by a stray sign, such as a full stop, the shorter is meant.
    spelt = {letters_of(name): name for name in sorted(counts, key=len, reverse=True)}
    for name, place in dict(reversed(terrains)).items():
        meant = spelt[letters_of(name)] if name in familiar else slip_for(name, familiar)
        if meant and meant != name:
            fault = f"Is {quoted(name)} a slip for {quoted(meant)}?"
            remedy = "Correct it or, if it is a terrain of its own, list the terrains under rules."
            log.unusable("likely-typo", fault, remedy, place)
