"""Looking up the names by which one part of a game file refers to another."""

from collections.abc import Collection, Iterable, Mapping

from printkit.model.assets import Reference
from printkit.model.modes import Terrains
from printkit.model.names import quoted, suggestion
from printkit.model.problems import Log

ANY = "any"


def known_names(
    what: str, given: Iterable[Reference | None], choices: Collection[str], log: Log
) -> list[str]:
    """Those of the names that are among the choices. Each other one is logged."""
    found = []
    for name, place in filter(None, given):
        if name in choices:
            found.append(name)
            continue
        remedy = suggestion(name, choices) if choices else f"Give the game that {what}."
        code = f"unknown-{what.split()[-1]}"
        log.unusable(code, f"The game has no {what} {quoted(name)}.", remedy, place)
    return found


def known_name(what: str, given: Reference | None, choices: Collection[str], log: Log) -> str:
    """The name, or blank if none is given. An unknown one is logged, and counts as none."""
    return "".join(known_names(what, [given], choices, log))


class TerrainWords:
    """Wherever a game wants terrains, it takes a terrain, a group, `any`, or a list of those."""

    def __init__(
        self, terrains: Iterable[str], groups: Mapping[str, Iterable[Reference]], log: Log
    ) -> None:
        self._log = log
        self.all = frozenset(terrains := list(terrains))
        self._meanings = {name: frozenset([name]) for name in terrains} | {ANY: self.all}
        # Every group is read before any is a word, since groups don't nest.
        self.groups = {name: self._group(members, groups) for name, members in groups.items()}
        self._meanings = self.groups | self._meanings

    def _group(self, members: Iterable[Reference], groups: Collection[str]) -> Terrains:
        plain = []
        for name, place in members:
            if name in groups and name not in self.all:
                fault = f"{quoted(name)} is a group, and a group can't hold another."
                self._log.unusable("bad-value", fault, "List its terrains instead.", place)
            else:
                plain.append(Reference(name, place))
        return self.terrains(plain)

    def terrains(self, given: Iterable[Reference]) -> Terrains:
        names = known_names("terrain", given, self._meanings, self._log)
        return frozenset(terrain for name in names for terrain in self._meanings[name])
