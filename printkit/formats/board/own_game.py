"""A board's game: the one that its hexes imply if it names none, and what a board changes in it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from printkit.documents.nodes import Node, node_of
from printkit.formats.board.lines import Line, look_of
from printkit.formats.game.inferring import Cells, property_keys, terrains_typed, type_of
from printkit.formats.game.names import HEX_WORDS
from printkit.formats.game.slips import feature_slips, terrain_slips
from printkit.model.games import Feature, Game, Terrain, Terrains
from printkit.model.look_names import BLANK_LOOK, WATERWAY_LOOKS
from printkit.model.names import quoted, slip_for
from printkit.model.problems import Log, Phrase, Place

# By look: other names for a waterway, which are drawn the same.
_OTHER_NAMES = {"river": ("stream", "river", "brook", "creek"), "canal": ("channel", "canal")}


def implied_rules(hexes: Sequence[Cells], lines: Sequence[Line], place: Place, log: Log) -> Node:
    """The keys of a game with flat tops. Hexes that share their keys need be given only once."""
    terrains = [(part.name, part.place) for part in terrains_typed(hexes)]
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
    rules = Node(keys, place)
    uses = [line.feature.name for line in lines]
    uses += [name for name in features for _ in columns.get(name, ())]
    slips = terrain_slips(name for name, _ in terrains)
    _refuse_slips("terrain", slips, dict(reversed(terrains)), rules, log)
    _refuse_slips("feature", feature_slips(uses), features, rules, log)
    return rules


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
    running = game.followed_features | {line.feature.name for line in lines}

    def laid(feature: Feature) -> Feature:
        """Unless the game says otherwise, a river that no line has lies along sides."""
        if feature.says_how_it_lies:
            return feature
        return replace(feature, along_sides=_may_lie(feature) and feature.name not in running)

    return replace(game, features=tuple(map(laid, game.features)))


def _may_lie(feature: Feature) -> bool:
    return feature.along_sides or look_of(feature) in WATERWAY_LOOKS


def refuse_both_ways(
    game: Game, hexes: Sequence[Cells], lines: Sequence[Line], has_rules: bool, log: Log
) -> None:
    """A feature is drawn one way, so one line would move a river off all the sides it is on."""
    for feature in filter(_may_lie, game.features):
        name = feature.name
        line = next((each.feature for each in lines if each.feature.name == name), None)
        cell = next((keys[name] for keys in hexes if name in keys and not keys[name].blank), None)
        if not (line and cell) or feature.says_how_it_lies or name in game.followed_features:
            continue
        where = f"on line {cell.place.line}" if cell.place.line else "under hexes"
        if cell.place.file != line.place.file:
            where += f" of {cell.place.file}"
        fault = f"This {name} runs from hex to hex, but the {name} {where} lies along sides."
        others = _OTHER_NAMES.get(look_of(feature) or "", ())
        taken = {each.name for each in game.features}
        other = next((each for each in others if each not in taken), f"small {name}")
        remedy = f"To print both, give this one another name, such as {other}"
        more: tuple[str | Phrase, ...] = ()
        if has_rules:
            runs = Phrase("runs-across", f"give the game's {name} along_sides: false")
            more = ", and add that to the game's sides. If both run from hex to hex, ", runs
        log.unusable("conflict", fault, (remedy, *more, "."), line.place)


def _refuse_slips(
    what: str, slips: Mapping[str, str], places: Mapping[str, Place], rules: Node, log: Log
) -> None:
    """With no game to say, a mistyped name would print as a new terrain or feature."""
    for name, meant in slips.items():
        fault = f"The {what} {quoted(name)} looks like a slip."
        remedy = f"Did you mean {quoted(meant)}? To keep it, add this line to the board's file:"
        log.unusable("likely-typo", fault, f"{remedy} rules: {_on_one_line(rules)}", places[name])


def _on_one_line(node: Node) -> str:
    """A game's keys as YAML, in which names that have no keys of their own make a list."""

    def word(text: object) -> str:
        return str(text) if re.fullmatch(r"\w[\w ]*", str(text)) else json.dumps(text)

    if not isinstance(node.value, dict):
        return word(node.value)
    given = [f"{word(key)}: {_on_one_line(each)}" for key, each in node.value.items() if each.value]
    return f"{{{', '.join(given)}}}" if given else f"[{', '.join(map(word, node.value))}]"
