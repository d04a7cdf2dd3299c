"""The hexes that a game's checks choose, as masks.

What is printed on a hex moves with its tile, so it is worked out once for each pose. What a choice
asks of a property that tokens may give has to be looked up on each layout.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from printkit.generate.plan import Plan
from printkit.model.games import Apart, Corners, HexFilter, Wanted, filters_of
from printkit.model.tiles import TileHex, Value, compared
from printkit.rules.choices import is_chosen

# The name of a mask of the table's hexes: a kind, a name, and a direction or a value. For example,
# ("terrain", "forest", 0) has the forests, and ("feature", "road", 1) has the roads that leave
# a hex in direction 1.
Layer = tuple[str, str, Value | float]
Layers = Mapping[Layer, int]
SPLIT: Layer = ("split", "", 0)  # the hexes of several terrains


def having(name: str, value: Value | None) -> TileHex:
    """A hex with just this value, or none, to ask the rules about."""
    return TileHex((0, 0), "", () if value is None else ((name, value),))


def meets(value: Value | None, wanted: Wanted) -> bool:
    return is_chosen(having(wanted.name, value), HexFilter(frozenset({""}), (wanted,)))


def as_printed(plan: Plan, choice: HexFilter) -> HexFilter:
    """The choice, less what it asks of properties that tokens may give."""
    wanted = (each for each in choice.wanted if each.name not in plan.supplies)
    return replace(choice, wanted=tuple(wanted))


class Choices:
    """Every choice in a plan's checks. Each is known by its number."""

    def __init__(self, plan: Plan, hexes: Sequence[TileHex]) -> None:
        rules = [check.rule for check in plan.checks]
        every = dict.fromkeys(choice for rule in rules for choice in filters_of(rule))
        self.number = {choice: n for n, choice in enumerate(every)}
        self._printed = [as_printed(plan, choice) for choice in every]
        # Those that no token can change.
        self.settled = {n for n, choice in enumerate(every) if choice == self._printed[n]}
        self.compared = sorted({r.same for r in rules if isinstance(r, Apart)} - {"", "terrain"})
        summed = [rule.name for rule in rules if isinstance(rule, Corners)]
        # For each property that has a layer for each of its values, those values.
        self.values: dict[str, list[Value]] = {}
        for name in (*self.compared, *summed, *plan.supplies):
            values = [each.value(name) for each in hexes]
            values += plan.supplies[name].values if name in plan.supplies else ()
            self.values[name] = list(dict.fromkeys(filter(None, map(compared, values))))
        self._tests = [
            [self._test(wanted) for wanted in choice.wanted if wanted.name in plan.supplies]
            for choice in every
        ]

    def _test(self, wanted: Wanted) -> tuple[bool, list[Layer]]:
        """Whether a hex without the property passes, and the layers of the hexes that differ."""
        passes = meets(None, wanted)
        others = (each for each in self.values[wanted.name] if meets(each, wanted) != passes)
        return passes, [("value", wanted.name, each) for each in others]

    def of_sides(self, each: TileHex, terrains: Iterable[str]) -> list[frozenset[int]]:
        """For sides of the hex that show these terrains, the choices in which each counts."""
        chosen = [(n, choice) for n, choice in enumerate(self._printed) if is_chosen(each, choice)]
        return [
            frozenset(n for n, choice in chosen if terrain in choice.terrains)
            for terrain in terrains
        ]

    def layers_of(self, each: TileHex, sides: Sequence[frozenset[int]]) -> Iterator[Layer]:
        """The layers of a hex whose sides count in these choices."""
        for n in frozenset().union(*sides):
            yield "choice", "", n
            yield from (("uncounted", str(n), way) for way in range(6) if n not in sides[way])
        for name in self.values:
            if value := compared(each.value(name)):
                yield "value", name, value

    def hexes(self, layers: Layers, choice: HexFilter) -> int:
        n = self.number[choice]
        mask = layers["choice", "", n]
        for passes, others in self._tests[n]:
            differing = sum([layers[each] for each in others])
            mask &= ~differing if passes else differing
        return mask

    def sides(self, layers: Layers, choice: HexFilter) -> list[int]:
        """For each direction, the chosen hexes whose side counts as touching there."""
        mask, n = self.hexes(layers, choice), str(self.number[choice])
        if not layers[SPLIT]:
            return [mask] * 6
        return [mask & ~layers["uncounted", n, way] for way in range(6)]
