"""Reading a game's moves."""

from collections.abc import Collection, Mapping, Sequence

from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, record
from printkit.formats.game.inherit import merged
from printkit.formats.game.keys import MOVE_KEYS
from printkit.formats.game.names import ANY, TerrainWords, known_name, known_names
from printkit.model.assets import Reference
from printkit.model.frozen import frozen
from printkit.model.games import Cost, Mode
from printkit.model.names import quoted
from printkit.model.problems import Log, Place

_MOVE = record("move", MOVE_KEYS)


@frozen
class MoveReader:
    """Holds the names, from the rest of the game, that its moves may use."""

    words: TerrainWords
    features: Collection[str]
    tags: Collection[str]
    flags: Collection[str]
    log: Log

    def modes(self, moves: Mapping[str, Fields], place: Place) -> tuple[Mode, ...]:
        """A game with no moves has the one mode walk, which goes anywhere."""
        moves = moves or {"walk": _MOVE.read(Node({}, place), self.log)}
        return tuple(self._mode(name, self._whole(name, moves)) for name in moves)

    def _whole(self, name: str, moves: Mapping[str, Fields]) -> Fields:
        """The move's keys, with those of the moves that it is like."""
        node = Node(dict(moves[name].nodes), moves[name].place)
        chain = [name]
        while model := known_name("move", moves[chain[-1]]["like"], moves, self.log):
            if model in chain:
                fault = f"The move {quoted(name)} is in the end like itself."
                place = moves[name].place_of("like")
                self.log.unusable("bad-value", fault, "Remove one like.", place)
                break
            chain.append(model)
            # What another mover is called would be wrong for this one.
            inherited = {key: each for key, each in moves[model].nodes.items() if key != "who"}
            node = merged(Node(inherited, node.place), node)
        fields: Fields = _MOVE.read(node, self.log)
        return fields

    def _mode(self, name: str, fields: Fields) -> Mode:
        words, log = self.words, self.log
        enter = words.all if fields["enter"] is None else words.terrains(fields["enter"])
        stop = enter if fields["stop"] is None else words.terrains(fields["stop"])
        start = stop if fields["start"] is None else words.terrains(fields["start"])
        article = "an" if name.startswith(tuple("aeiou")) else "a"
        return Mode(
            name,
            who=fields["who"] or f"{article} {name} move",
            enter=enter,
            stop=stop & enter,
            start=start,
            costs=self._costs(fields["costs"]),
            steps=fields["steps"],
            crossings=fields["crossings"],
            across=fields["across"],
            along=tuple(known_names("side feature", fields["along"], self.features, log)),
            not_across=tuple(known_names("side feature", fields["not_across"], self.features, log)),
            hops=words.terrains(fields["hops"]),
            halted_by=fields["halted_by"],
            only_tagged=known_name("unit tag", fields["only_tagged"], self.tags, log),
            except_on=words.terrains(fields["except_on"]),
            barred_by=known_name("player flag", fields["barred_by"], self.flags, log),
            lost_to=known_name("unit tag", fields["lost_to"], self.tags, log),
            loss=fields["loss"],
            rides=fields["rides"],
            escorted=fields["escorted"],
            by=self._of_features(fields["by"]),
            tolls=self._of_features(fields["tolls"]),
        )

    def _of_features(self, given: Sequence[tuple[Reference, Cost]]) -> tuple[tuple[str, Cost], ...]:
        names = known_names("side feature", (word for word, _ in given), self.features, self.log)
        return tuple((word.name, cost) for word, cost in given if word.name in names)

    def _costs(self, given: Sequence[tuple[Reference, Cost]]) -> tuple[tuple[str, Cost], ...]:
        """A terrain's own cost goes before a group's, and that before `any`.

        Of two groups that share a terrain, the later one counts.
        """

        def narrowness(entry: tuple[Reference, Cost]) -> int:
            word, _ = entry
            if word.name == ANY:
                return 0
            return 2 if word.name in self.words.all else 1

        costs: dict[str, Cost] = {}
        for word, cost in sorted(given, key=narrowness):
            costs |= dict.fromkeys(self.words.terrains([word]), cost)
        return tuple(sorted(costs.items()))
