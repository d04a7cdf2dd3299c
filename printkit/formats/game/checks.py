"""Reading the entries of a game's `checks`."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, one_or_more, read_value
from printkit.formats.game.names import ANY, TerrainWords, known_name, known_names
from printkit.formats.game.properties import value_to_match
from printkit.formats.game.values import TERRAIN, WORD
from printkit.model.assets import Reference
from printkit.model.frozen import frozen
from printkit.model.games import (
    Apart,
    BasesOn,
    Check,
    Corners,
    EachTouches,
    Edge,
    Faces,
    HexFilter,
    Joined,
    Network,
    Property,
    Reachable,
    Rule,
    Terrains,
    Wanted,
)
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import BadValue, Log, unknown_name, unusable

_RULES = (
    *("reachable", "apart", "each", "joined", "outside", "inside"),
    *("side", "network", "corners", "bases_on"),
)
# Keys that belong to one of those, each with its rule.
_DETAILS = {
    "among": "reachable",
    "same": "apart",
    "touches": "each",
    "faces": "side",
    "most": "corners",
}
# The details that a rule can't do without, each with what it says.
_NEEDED = {
    "touches": "what each of those hexes must touch",
    "faces": "what those sides must face",
    "most": "how much a corner may be worth",
}
_SOME = "some"
_TERRAINS = one_or_more(TERRAIN, "terrain")


@frozen
class CheckReader:
    """Holds the names, from the rest of the game, that its checks may use."""

    words: TerrainWords
    properties: Mapping[str, Property]
    features: Collection[str]
    moves: Collection[str]
    log: Log

    def check(self, fields: Fields) -> Check:
        return Check(self._rule(fields), fields["level"], fields["message"], fields.place)

    def _rule(self, fields: Fields) -> Rule:
        which = _which_rule(fields)
        given = fields.needed(which)
        match which:
            case "reachable":
                among = fields["among"]
                terrains = self.words.all if among is None else self.words.terrains(among)
                return Reachable(self._moves(fields), terrains)
            case "apart":
                same = known_name(
                    "property", fields["same"], ["terrain", *self.properties], self.log
                )
                return Apart(self._choice(given), same)
            case "each":
                return EachTouches(
                    *self.log.both(
                        lambda: self._choice(given), lambda: self._choice(fields.needed("touches"))
                    )
                )
            case "joined":
                return Joined(self._choice(given))
            case "outside" | "inside":
                return Edge(self._choice(given), outside=which == "outside")
            case "side":
                return Faces(self._feature(given), self._choice(fields.needed("faces")))
            case "network":
                return Network(self._feature(given))
            case "corners":
                return Corners(self._with_a_worth(given), fields.needed("most"))
        return BasesOn(self.words.terrains(given))

    def _feature(self, given: Reference) -> str:
        return known_name("side feature", given, self.features, self.log)

    def _with_a_worth(self, given: Reference) -> str:
        """A property with no worth would quietly pass every map."""
        name = known_name("property", given, self.properties, self.log)
        if name and not (self.properties[name].worth or self.properties[name].worths):
            fault = f"Corners add up the worth of {name}, and it has none."
            remedy = "Give that property a worth: 1 to add up its numbers, or one for each value."
            raise unusable("missing-key", fault, remedy, given.place)
        return name

    def _moves(self, fields: Fields) -> tuple[str, ...]:
        if not fields["reachable"]:
            remedy = f"Name {listing(self.moves, 'or')}."
            raise unusable("bad-value", "reachable names no move.", remedy, fields.place)
        names = known_names("move", fields["reachable"], [*self.moves, ANY], self.log)
        return tuple(self.moves if ANY in names else dict.fromkeys(names))

    def _choice(self, node: Node) -> HexFilter:
        if not isinstance(node.value, dict):
            raise unusable(
                "bad-value", "This must be a choice of hexes.", self._how_to(node), node.place
            )
        terrains, wanted, features = self.words.all, [], []
        for key, given in node.value.items():
            with self.log.carrying_on():
                if key == "terrain":
                    terrains = self._terrains(given)
                elif key in self.features:
                    features.append((key, _has_or_lacks(key, given, self.log)))
                else:
                    wanted.append(self._wanted(key, given))
        return HexFilter(terrains, tuple(wanted), tuple(features))

    def _how_to(self, node: Node) -> str:
        """The remedy for a bare word where a choice belongs, which uses that word if it can."""
        word = fold(node.value) if isinstance(node.value, str) else ""
        if word in self.properties or word in self.features:
            return f"Write it as {{{word}: {_SOME}}}."
        if word not in self.words.all and word not in self.words.groups:
            word = min(self.words.all, default="NAME")
        return f"Write it as {{terrain: {word}}}."

    def _terrains(self, node: Node) -> Terrains:
        given = read_value(_TERRAINS, node, self.log, "terrain")
        if any(each.name == _SOME and _SOME not in self.words.all for each in given):
            return self.words.all
        return self.words.terrains(given)

    def _wanted(self, name: str, node: Node) -> Wanted:
        if name not in self.properties:
            fault = (
                f"Hexes are chosen by terrain, a property or a side feature, not by {quoted(name)}."
            )
            remedy = suggestion(name, ["terrain", *self.properties, *self.features])
            raise unknown_name(
                "unknown-property", fault, remedy, node.key_place or node.place, name
            )
        given = node.as_list
        plain = [each for each in given if fold(str(each.value)) != _SOME]
        meant = (value_to_match(self.properties[name], each, self.log) for each in plain)
        return Wanted(name, tuple(meant), some=len(plain) < len(given))


def _has_or_lacks(feature: str, node: Node, log: Log) -> bool:
    """Tiles turn, so a choice can't ask for a feature on one side."""
    words = {_SOME: True, "any": True, "none": False}
    with suppress(BadValue):
        word = WORD.read(node, log)
        return words[word] if word in words else bool(values.FLAG.read(node, log))
    fault = f"A choice can only ask whether a hex has a {feature}."
    raise unusable("bad-value", fault, f"Write {_SOME} or none.", node.place)


def _which_rule(fields: Fields) -> str:
    """The one key that says what the entry checks."""
    named = [key for key in _RULES if fields.given(key)]
    for detail, rule in _DETAILS.items():
        if fields.given(detail) and rule not in named:
            fault = f"{detail} belongs with {rule}, which this check lacks."
            remedy = f"Add {rule} to the same entry, with no dash between the two."
            raise unusable("missing-key", fault, remedy, fields.place_of(detail))
    if len(named) > 1:
        fault = f"This entry has both {named[0]} and {named[1]}."
        remedy = 'Start each check on a line of its own with "- ".'
        raise unusable("bad-value", fault, remedy, fields.place_of(named[1]))
    if not named:
        if fields.faults:
            # A misspelt key has been reported already.
            fields.needed(_RULES[0])
        remedy = f"Give it one of {listing(_RULES, 'or', most=len(_RULES))}."
        raise unusable("missing-key", "This check doesn't say what to check.", remedy, fields.place)
    for detail, what in _NEEDED.items():
        if named == [_DETAILS[detail]] and not fields.given(detail) and not fields.faults:
            remedy = f"Add {detail} to the same entry."
            raise unusable("missing-key", f"This check doesn't say {what}.", remedy, fields.place)
    return named[0]
