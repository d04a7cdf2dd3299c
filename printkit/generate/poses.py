"""Tiles as the search sees them: what each side shows, and what it may lie against.

A *face* is all that matters about one side of a hex. Every hex of the table has a *halo*: a number
with one bit for each face that is turned to it from each direction, and one for being taken. So a
hex may lie on a spot if `halo & forbids` is 0, and connects there if `halo & seeks` is not.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from printkit.generate.bitboard import Bitboard
from printkit.generate.choices import SPLIT, Choices, Layer, having
from printkit.generate.plan import Plan, Share
from printkit.model.frozen import frozen
from printkit.model.games import Apart, EachTouches, Edge, Faces, Joined, Mode, Network, Reachable
from printkit.model.hexes import Hex, groups, neighbours, offset, opposite, turned
from printkit.model.maps import Placement
from printkit.model.tiles import Side, Tile, TileHex, Value, compared
from printkit.rules.contact import contact
from printkit.rules.fairness import worth

TAKEN = 1  # the halo's lowest bit
COVERED: Layer = ("covered", "", 0)
LOOSE: Layer = ("loose", "", 0)


class Face(NamedTuple):
    side: Side
    chosen: frozenset[int]  # the numbers of the choices in which it counts, tokens aside
    values: tuple[Value | None, ...]  # its hex's, of the properties that an `apart` compares
    ground: str  # its hex's main terrain, where distances are in crossings


class Tastes(NamedTuple):
    """Masks for a halo: the faces that break a rule, connect, help a check, or bring a warning."""

    forbids: int
    seeks: int
    likes: int
    dislikes: int


class Region(NamedTuple):
    """Hexes of one tile that are no crossing apart, where distances are in crossings."""

    hexes: tuple[tuple[int, int], ...]  # each with the mask of the faces that it can cross to
    worths: tuple[float, ...]  # by share


@frozen(eq=False, slots=True)
class Pose:
    """A turned tile. Everything is measured from the spot of its first hex."""

    tile: Tile
    turn: int
    hexes: tuple[tuple[int, Tastes], ...]
    forbids: tuple[tuple[int, int], ...]  # from `hexes`, for the search's innermost loop
    halos: tuple[tuple[int, int], ...]  # the bits that it sets in halos
    layers: tuple[tuple[Layer, int], ...]  # the hexes that it adds to layers, shifted by `bias`
    bias: int
    # For each hex that can take a base, the one that is used of those that are no distance apart.
    site_of: Mapping[int, int]
    sites: tuple[int, ...]
    # Where distances are in crossings: its ground, and the worths that only flyers get to. Those
    # are None if a flyer can stop nowhere on it.
    regions: tuple[Region, ...]
    aloft: tuple[float, ...] | None
    # The spots beside it that a check wants covered.
    needs: tuple[int, ...]
    # For each hex that must be on the outside, the spots of which one must stay bare.
    outlooks: tuple[tuple[int, ...], ...]
    inner: tuple[int, ...]  # its hexes that must be on the inside,
    outer: tuple[int, ...]  # and on the outside


@frozen(eq=False, slots=True)
class LooseToken:
    """A kind of token. Those with the same value are one object."""

    name: str  # its property's
    value: Value
    layers: tuple[Layer, ...]  # those that it adds its hex to
    worths: tuple[float, ...]  # by share


def token_worth(name: str, value: Value, share: Share) -> float:
    """What a token adds to its hex's worth."""
    return worth(having(name, value), share.counted) - worth(having(name, None), share.counted)


Position = tuple[int, Pose]  # the spot of a piece's first hex, and how it is turned


class Kit:
    """The poses of every tile in play, and the tokens."""

    def __init__(self, plan: Plan, grid: Bitboard) -> None:
        self._plan = plan
        self.grid = grid
        game, tiles, rules = plan.game, plan.kinds, [check.rule for check in plan.checks]
        self.choices = Choices(plan, [each for tile in tiles for each in tile.hexes])
        modes = [game.mode[name] for r in rules if isinstance(r, Reachable) for name in r.moves]
        networks = {rule.feature for rule in rules if isinstance(rule, Network)}
        self._followed = networks | {name for mode in modes for name in mode.along}
        self._barriers = {name for mode in modes for name in mode.not_across}
        self._facing = {rule.feature for rule in rules if isinstance(rule, Faces)}
        self._inside, self.outside = (self._choices_on(edge) for edge in (False, True))
        self.has_edges = bool(self._facing or self._inside or self.outside)
        # A line is a feature that may not end at the bare table, and that the next tile carries on.
        lines = self._facing & (game.matching_features | networks)
        self.needs_only_lines = bool(lines) and lines == self._facing and not self._inside
        modes += [game.mode[game.usual_move], *(share.move for share in plan.shares)]
        # Only the features that walks and checks depend on need layers. Halos see to matching.
        self._layered = {name for mode in modes for name in _features_in(mode)}
        self._layered |= game.connecting_features | networks | self._facing
        self._heeded = self._layered | game.matching_features
        self._faces_of = cache(self._turned_faces)
        faces = (face for tile in tiles for each in tile.hexes for face in self._faces_of(each, 0))
        self._faces = {face: n for n, face in enumerate(dict.fromkeys(faces))}
        self._tastes = cache(self._tastes_of)
        self._crossable = cache(self._crossable_from)
        self._worths = cache(self._worths_of)
        self._turns = {tile.name: self._every_turn(tile) for tile in tiles}
        self.poses = {name: list(dict.fromkeys(poses)) for name, poses in self._turns.items()}
        self.sides_in = cache(self._sides_in)
        self.meeting = cache(_meeting)
        # A mask for a halo: the faces that want the spot covered.
        needy = sum(1 << n for face, n in self._faces.items() if self._is_needy(face))
        self.needy = sum(needy << self._field(way) for way in range(6))
        self.tokens = {
            (name, compared(value)): self._new_token(name, value)
            for name, supply in plan.supplies.items()
            for value in dict.fromkeys(supply.values)
        }
        # By share, the layers of its worths, each with the worth.
        layers = {layer for poses in self.poses.values() for layer, _ in poses[0].layers}
        layers |= {layer for token in self.tokens.values() for layer in token.layers}
        self.worth_layers = [
            sorted(
                (float(layer[2]), layer)
                for layer in layers
                if layer[0].startswith("worth") and layer[1] == share.name
            )
            for share in plan.shares
        ]

    def position(self, placed: Placement) -> Position:
        first = self.grid.spot(placed.on_map(placed.tile.hexes[0].at))
        return first, self._turns[placed.tile.name][placed.turn % 6]

    def placement(self, first: int, pose: Pose) -> Placement:
        at = offset(_first_hex(pose.tile, pose.turn), self.grid.hex_at(first))
        return Placement(pose.tile, at, pose.turn)

    def token(self, name: str, value: Value) -> LooseToken:
        return self.tokens[name, compared(value)]

    def _sides_in(self, faces: int) -> list[int]:
        """The strides to the neighbours that these bits of a halo come from."""
        one_way = (1 << len(self._faces)) - 1
        ways = (way for way in range(6) if faces >> self._field(way) & one_way)
        return [self.grid.sides[way] for way in ways]

    def _choices_on(self, outside: bool) -> set[int]:
        """The choices that must be on the outside, or else on the inside, whatever the tokens."""
        rules = (check.rule for check in self._plan.checks)
        edges = (rule for rule in rules if isinstance(rule, Edge) and rule.outside == outside)
        return {self.choices.number[rule.hexes] for rule in edges} & self.choices.settled

    def _is_needy(self, face: Face) -> bool:
        return bool(face.side.features & self._facing or face.chosen & self._inside)

    def _new_token(self, name: str, value: Value) -> LooseToken:
        shares = self._plan.shares
        worths = tuple(token_worth(name, value, share) for share in shares)
        layers: list[Layer] = [("token", name, 0)]
        layers += [("value", name, key)] if (key := compared(value)) else []
        if not self._plan.crossings_by:
            added = zip(shares, worths, strict=True)
            layers += [(f"worth of {name}", share.name, each) for share, each in added if each]
        return LooseToken(name, value, tuple(layers), worths)

    def _turned_faces(self, each: TileHex, turn: int) -> list[Face]:
        sides = each.sides(turn)
        chosen = self.choices.of_sides(each, (side.terrain for side in sides))
        values = tuple(compared(each.value(name)) or None for name in self.choices.compared)
        ground = each.terrain if self._plan.crossings_by else ""
        return [
            Face(side._replace(features=side.features & self._heeded), counted, values, ground)
            for side, counted in zip(sides, chosen, strict=True)
        ]

    def _tastes_of(self, face: Face) -> Tastes:
        """The masks for the first direction. The others are the same, shifted."""
        reactions = [self._reaction(face, other) for other in self._faces]
        columns = zip(*reactions, strict=True)
        return Tastes(*(sum(on << n for n, on in enumerate(column)) for column in columns))

    def _reaction(self, one: Face, other: Face) -> Tastes:
        connects, clashes = contact(self._plan.game, one.side, other.side)
        number, both = self.choices.number, one.chosen & other.chosen & self.choices.settled
        forbids = bool(clashes)
        likes = bool(one.side.features & other.side.features & self._followed)
        dislikes = bool((one.side.features | other.side.features) & self._barriers)
        for check in self._plan.checks:
            breaks = False
            match check.rule:
                case Apart(hexes, same):
                    breaks = number[hexes] in both and self._are_alike(one, other, same)
                case Joined(hexes):
                    likes |= number[hexes] in both
                case EachTouches(each, touches):
                    needy, needed = number[each], number[touches]
                    likes |= needy in one.chosen and needed in other.chosen
                    likes |= needy in other.chosen and needed in one.chosen
                case Faces(feature, hexes):
                    for own, faced in ((one, other), (other, one)):
                        if feature in own.side.features:
                            likes |= number[hexes] in faced.chosen
                            breaks |= number[hexes] not in faced.chosen
            forbids |= breaks and check.level == "error"
            dislikes |= breaks
        return Tastes(forbids, connects, likes, dislikes)

    def _are_alike(self, one: Face, other: Face, same: str) -> bool:
        if same in self.choices.compared:
            n = self.choices.compared.index(same)
            return one.values[n] is not None and one.values[n] == other.values[n]
        return not same or one.side.terrain == other.side.terrain

    def _every_turn(self, tile: Tile) -> list[Pose]:
        """A single hex is turned only if that changes something, so most stay upright."""
        distinct: dict[object, Pose] = {}
        poses = (self._pose(tile, turn) for turn in range(6))
        is_single = len(tile.hexes) == 1
        return [
            distinct.setdefault((pose.halos, frozenset(pose.layers)) if is_single else pose, pose)
            for pose in poses
        ]

    def _pose(self, tile: Tile, turn: int) -> Pose:
        first = _first_hex(tile, turn)
        laid = {offset(first, turned(each.at, turn)): each for each in tile.hexes}
        bias = -min(map(self.grid.stride, laid))
        hexes, needs, outlooks = [], [], []
        halos: defaultdict[int, int] = defaultdict(int)
        layers: defaultdict[Layer, int] = defaultdict(int)
        for at, each in laid.items():
            stride, faces = self.grid.stride(at), self._faces_of(each, turn)
            rim = [way for way, beyond in enumerate(neighbours(at)) if beyond not in laid]
            hexes.append((stride, self._all_round(faces, rim)))
            halos[stride] |= TAKEN
            for way in rim:
                bit = self._field(opposite(way)) + self._faces[faces[way]]
                halos[stride + self.grid.sides[way]] |= 1 << bit
            for layer in self._layers_of(each, turn, rim):
                layers[layer] |= 1 << (stride + bias)
            if self.has_edges:
                beyond = {stride + self.grid.sides[way]: faces[way] for way in rim}
                chosen = frozenset().union(*(face.chosen for face in faces))
                is_inside = bool(chosen & self._inside)
                needs += [at for at, face in beyond.items() if is_inside or self._is_needy(face)]
                outlooks += [tuple(beyond)] if chosen & self.outside else []
        ground = self._ground(laid, turn)
        site_of = self._sites(tile, laid, ground or [[at] for at in laid])
        return Pose(
            tile,
            turn,
            tuple(hexes),
            forbids=tuple((stride, tastes.forbids) for stride, tastes in hexes),
            halos=tuple(halos.items()),
            layers=tuple(layers.items()),
            bias=bias,
            site_of=site_of,
            sites=tuple(dict.fromkeys(site_of.values())),
            regions=tuple(self._region(laid, each, turn) for each in ground),
            aloft=self._aloft(tile),
            needs=tuple(needs),
            outlooks=tuple(outlooks),
            inner=self._strides_in(laid, self._inside),
            outer=self._strides_in(laid, self.outside),
        )

    def _strides_in(self, laid: Mapping[Hex, TileHex], choices: set[int]) -> tuple[int, ...]:
        return tuple(
            self.grid.stride(at)
            for at, each in laid.items()
            if choices and any(face.chosen & choices for face in self._faces_of(each, 0))
        )

    def _layers_of(self, each: TileHex, turn: int, rim: Sequence[int]) -> Iterator[Layer]:
        faces, plan = self._faces_of(each, turn), self._plan
        yield COVERED
        yield "terrain", each.terrain, 0
        if each.loose:
            yield LOOSE
        if each.split:
            yield SPLIT
            yield from (("shows", face.side.terrain, way) for way, face in enumerate(faces))
        for way, face in enumerate(faces):
            yield from (("feature", name, way) for name in face.side.features & self._layered)
            if way not in rim:
                yield "inner", "", way
        for name, strands in each.separate:
            if name in self._layered:
                yield "separate", name, 0
                for one, other in (pair for ways in strands for pair in permutations(ways, 2)):
                    yield "strand", name, (one + turn) % 6 * 6 + (other + turn) % 6
        yield from (("takes", name, 0) for name in plan.supplies if plan.takes_token(name, each))
        yield from self.choices.layers_of(each, [face.chosen for face in faces])
        yield from self._worth_layers(each)

    def _worths_of(self, each: TileHex) -> list[float]:
        return [worth(each, share.counted) for share in self._plan.shares]

    def _worth_layers(self, each: TileHex) -> list[Layer]:
        if self._plan.crossings_by:  # its regions hold the worths
            return []
        worths = zip(self._plan.shares, self._worths(each), strict=True)
        return [("worth", share.name, value) for share, value in worths if value]

    def _sum_of_worths(self, hexes: Sequence[TileHex]) -> tuple[float, ...]:
        shares = range(len(self._plan.shares))
        return tuple(math.fsum(self._worths(each)[n] for each in hexes) for n in shares)

    def _sites(
        self, tile: Tile, laid: Mapping[Hex, TileHex], alike: Sequence[Sequence[Hex]]
    ) -> dict[int, int]:
        plan, stride = self._plan, self.grid.stride
        site_of: dict[int, int] = {}
        for hexes in alike if plan.request.players else ():
            if allowed := [at for at in hexes if plan.takes_base(tile, laid[at])]:
                best = max(allowed, key=lambda at: plan.site_merit(laid[at]))
                site_of |= dict.fromkeys(map(stride, allowed), stride(best))
        return site_of

    def _ground(self, laid: Mapping[Hex, TileHex], turn: int) -> list[list[Hex]]:
        """The hexes of each region. Most tiles have one, and one that an island splits has two."""
        if not self._plan.crossings_by:
            return []
        walk = self._plan.crossings_by[0]
        sides = {at: each.sides(turn) for at, each in laid.items() if each.terrain in walk.enter}

        def steps_from(at: Hex) -> Iterator[Hex]:
            for way, to in enumerate(neighbours(at)):
                if to in sides and _lets_by(walk, sides[at][way], sides[to][opposite(way)]):
                    yield to

        return groups(sides, steps_from)

    def _region(self, laid: Mapping[Hex, TileHex], hexes: Sequence[Hex], turn: int) -> Region:
        assert self._plan.crossings_by
        walk, crossings = self._plan.crossings_by[0], []
        for at in hexes:
            faces = enumerate(self._faces_of(laid[at], turn))
            crossable = sum(self._crossable(face.side) << self._field(way) for way, face in faces)
            crossings.append((self.grid.stride(at), crossable))
        stops = [laid[at] for at in hexes if laid[at].terrain in walk.stop]
        return Region(tuple(crossings), self._sum_of_worths(stops))

    def _crossable_from(self, side: Side) -> int:
        """The faces of other tiles that a walk leads to from this side."""
        assert self._plan.crossings_by
        walk, mask = self._plan.crossings_by[0], 0
        for (other, _, _, ground), n in self._faces.items():
            is_open = walk.across == "touch" or contact(self._plan.game, side, other).connects
            if is_open and ground in walk.enter and _lets_by(walk, side, other):
                mask |= 1 << n
        return mask

    def _aloft(self, tile: Tile) -> tuple[float, ...] | None:
        if not self._plan.crossings_by:
            return None
        walk, flight = self._plan.crossings_by
        pads = [each for each in tile.hexes if each.terrain in flight.stop]
        beyond_walks = [each for each in pads if each.terrain not in walk.stop]
        return self._sum_of_worths(beyond_walks) if pads else None

    def _field(self, way: int) -> int:
        """Where a halo's bits for that direction begin."""
        return 1 + way * len(self._faces)

    def _all_round(self, faces: Sequence[Face], rim: Iterable[int]) -> Tastes:
        masks = [TAKEN, 0, 0, 0]
        for way in rim:
            for n, mask in enumerate(self._tastes(faces[way])):
                masks[n] |= mask << self._field(way)
        return Tastes(*masks)


def _features_in(mode: Mode) -> list[str]:
    return [*mode.along, *mode.not_across, *(name for name, _ in (*mode.by, *mode.tolls))]


def _lets_by(mode: Mode, one: Side, other: Side) -> bool:
    """Whether the features on two touching sides let the move pass."""
    follows = not mode.along or not (one.features & other.features).isdisjoint(mode.along)
    return follows and (one.features | other.features).isdisjoint(mode.not_across)


def _meeting(host: Pose, pose: Pose) -> tuple[int, int]:
    """Where the pose connects to the host, or for water touches it: a mask, and a shift.

    With the host's spot added to the shift, the mask has the spots of the pose's lowest hex.
    """
    steps = {
        theirs - own - pose.bias
        for own, tastes in pose.hexes
        for theirs, faces in host.halos
        if pose.tile.is_loose or faces & tastes.seeks
    }
    lowest = min(steps, default=0)
    return sum(1 << (step - lowest) for step in steps), lowest


def _first_hex(tile: Tile, turn: int) -> Hex:
    """Where a turned tile's first hex is, from the tile's own [0, 0]."""
    return turned(tile.hexes[0].at, turn)
