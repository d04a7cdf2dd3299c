"""Reading the entries of a game's `checks`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, one_or_more, read_value
from printkit.formats.game.names import ANY, TerrainWords, known_names
from printkit.formats.game.properties import value_to_match
from printkit.formats.game.values import TERRAIN
from printkit.model.games import (
    Apart,
    BasesOn,
    Check,
    EachTouches,
    HexFilter,
    Joined,
    Property,
    Reachable,
    Rule,
    Terrains,
    Wanted,
)
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import Log, unknown_name, unusable

_RULES = ("reachable", "apart", "each", "joined", "bases_on")
# Keys that belong to one of those, each with its rule.
_DETAILS = {"among": "reachable", "touches": "each"}
_SOME = "some"
_TERRAINS = one_or_more(TERRAIN, "terrain")


@dataclass(frozen=True)
class CheckReader:
    """Holds the names, from the rest of the game, that its checks may use."""

    words: TerrainWords
    properties: Mapping[str, Property]
    moves: Collection[str]
    log: Log

    def check(self, fields: Fields) -> Check:
        return Check(self._rule(fields), fields["level"], fields["message"], fields.place)

    def _rule(self, fields: Fields) -> Rule:
        which = _which_rule(fields)
        given = fields.needed(which)
        if which == "reachable":
            among = fields["among"]
            terrains = self.words.all if among is None else self.words.terrains(among)
            return Reachable(self._moves(fields), terrains)
        if which == "each":
            return EachTouches(
                *self.log.both(
                    lambda: self._choice(given), lambda: self._choice(fields.needed("touches"))
                )
            )
        if which == "bases_on":
            return BasesOn(self.words.terrains(given))
        return Apart(self._choice(given)) if which == "apart" else Joined(self._choice(given))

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
        terrains, wanted = self.words.all, []
        for key, given in node.value.items():
            with self.log.carrying_on():
                if key == "terrain":
                    terrains = self._terrains(given)
                else:
                    wanted.append(self._wanted(key, given))
        return HexFilter(terrains, tuple(wanted))

    def _how_to(self, node: Node) -> str:
        """The remedy for a bare word where a choice belongs, which uses that word if it can."""
        word = fold(node.value) if isinstance(node.value, str) else ""
        if word in self.properties:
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
            fault = f"Hexes are chosen by terrain or by a property, and {quoted(name)} is neither."
            remedy = suggestion(name, ["terrain", *self.properties])
            raise unknown_name(
                "unknown-property", fault, remedy, node.key_place or node.place, name
            )
        given = node.value if isinstance(node.value, list) else [node]
        plain = [each for each in given if fold(str(each.value)) != _SOME]
        values = (value_to_match(self.properties[name], each, self.log) for each in plain)
        return Wanted(name, tuple(values), some=len(plain) < len(given))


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
        remedy = f"Give it one of {listing(_RULES, 'or')}."
        raise unusable("missing-key", "This check doesn't say what to check.", remedy, fields.place)
    if named == ["each"] and not fields.given("touches") and not fields.faults:
        fault = "This check doesn't say what each of those hexes must touch."
        raise unusable("missing-key", fault, "Add touches to the same entry.", fields.place)
    return named[0]
