"""Tiles as the search sees them: what each side shows, and what it may lie against.

A *face* is all that matters about one side of a hex. Every hex of the table has a *halo*: a number
with one bit for each face that is turned to it from each direction, and one for being taken. So a
hex may lie on a spot if `halo & forbids` is 0, and connects there if `halo & seeks` is not.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from printkit.generate.bitboard import Bitboard
from printkit.generate.plan import Plan
from printkit.model.games import Apart, EachTouches, HexFilter, Joined, Mode, Reachable
from printkit.model.hexes import Hex, groups, neighbours, offset, opposite, turned
from printkit.model.maps import Placement
from printkit.model.tiles import Side, Tile, TileHex
from printkit.rules.choices import is_chosen
from printkit.rules.contact import contact
from printkit.rules.fairness import worth

TAKEN = 1  # the halo's lowest bit
# The name of a mask of the table's hexes: those that are covered, or loose; of a terrain; chosen
# by a choice, by its number; with a feature in a direction; with their own tile in a direction;
# or with so much worth in a share.
Layer = tuple[str, str, float]
COVERED: Layer = ("covered", "", 0)
LOOSE: Layer = ("loose", "", 0)


class Face(NamedTuple):
    side: Side
    chosen: frozenset[int]  # the numbers of the choices that take in its hex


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


@dataclass(frozen=True, eq=False, slots=True)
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


Position = tuple[int, Pose]  # the spot of a piece's first hex, and how it is turned


class Kit:
    """The poses of every tile in play."""

    def __init__(self, plan: Plan, tiles: Sequence[Tile], grid: Bitboard) -> None:
        self._plan = plan
        self.grid = grid
        rules = [check.rule for check in plan.checks]
        choices = [each.hexes for each in rules if isinstance(each, Apart | Joined)]
        choices += [c for r in rules if isinstance(r, EachTouches) for c in (r.each, r.touches)]
        self._choices = {choice: n for n, choice in enumerate(dict.fromkeys(choices))}
        game = plan.game
        modes = [game.mode[name] for r in rules if isinstance(r, Reachable) for name in r.moves]
        self._followed = {name for mode in modes for name in mode.along}
        self._barriers = {name for mode in modes for name in mode.not_across}
        modes += [game.mode[game.usual_move], *(share.move for share in plan.shares)]
        # Only the features that walks depend on need layers. Matching is left to the halos.
        self._walked = {name for mode in modes for name in (*mode.along, *mode.not_across)}
        self._walked |= game.connecting_features
        self._heeded = self._walked | game.matching_features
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
        # By share, the layers of its worths.
        layers = {layer for poses in self.poses.values() for layer, _ in poses[0].layers}
        self.worth_layers = [
            sorted(layer for layer in layers if layer[:2] == ("worth", share.name))
            for share in plan.shares
        ]

    def position(self, placed: Placement) -> Position:
        first = self.grid.spot(placed.on_map(placed.tile.hexes[0].at))
        return first, self._turns[placed.tile.name][placed.turn % 6]

    def placement(self, first: int, pose: Pose) -> Placement:
        at = offset(_first_hex(pose.tile, pose.turn), self.grid.hex_at(first))
        return Placement(pose.tile, at, pose.turn)

    def _sides_in(self, faces: int) -> list[int]:
        """The strides to the neighbours that these bits of a halo come from."""
        one_way = (1 << len(self._faces)) - 1
        ways = (way for way in range(6) if faces >> self._field(way) & one_way)
        return [self.grid.sides[way] for way in ways]

    def chosen(self, choice: HexFilter) -> Layer:
        return "choice", "", self._choices[choice]

    def _turned_faces(self, each: TileHex, turn: int) -> list[Face]:
        chosen = frozenset(n for choice, n in self._choices.items() if is_chosen(each, choice))
        return [
            Face(Side(terrain, features & self._heeded, loose), chosen)
            for terrain, features, loose in each.sides(turn)
        ]

    def _tastes_of(self, face: Face) -> Tastes:
        """The masks for the first direction. The others are the same, shifted."""
        reactions = [self._reaction(face, other) for other in self._faces]
        columns = zip(*reactions, strict=True)
        return Tastes(*(sum(on << n for n, on in enumerate(column)) for column in columns))

    def _reaction(self, one: Face, other: Face) -> Tastes:
        connects, clashes = contact(self._plan.game, one.side, other.side)
        both = one.chosen & other.chosen
        forbids = bool(clashes)
        likes = bool(one.side.features & other.side.features & self._followed)
        dislikes = bool((one.side.features | other.side.features) & self._barriers)
        for check in self._plan.checks:
            match check.rule:
                case Apart(hexes) if self._choices[hexes] in both:
                    forbids |= check.level == "error"
                    dislikes = True
                case Joined(hexes) if self._choices[hexes] in both:
                    likes = True
                case EachTouches(each, touches):
                    needy, needed = self._choices[each], self._choices[touches]
                    likes |= needy in one.chosen and needed in other.chosen
                    likes |= needy in other.chosen and needed in one.chosen
        return Tastes(forbids, connects, likes, dislikes)

    def _every_turn(self, tile: Tile) -> list[Pose]:
        """A single hex is turned only if that changes something, so most stay upright."""
        distinct: dict[object, Pose] = {}
        poses = (self._pose(tile, turn) for turn in range(6))
        is_single = len(tile.hexes) == 1
        return [distinct.setdefault(pose.halos if is_single else pose, pose) for pose in poses]

    def _pose(self, tile: Tile, turn: int) -> Pose:
        first = _first_hex(tile, turn)
        laid = {offset(first, turned(each.at, turn)): each for each in tile.hexes}
        bias = -min(map(self.grid.stride, laid))
        hexes = []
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
            for layer in (*_layers_of(faces, rim, self._walked), *self._worth_layers(each)):
                layers[layer] |= 1 << (stride + bias)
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
        )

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
        for (other, _), n in self._faces.items():
            is_open = walk.across == "touch" or contact(self._plan.game, side, other).connects
            if is_open and other.terrain in walk.enter and _lets_by(walk, side, other):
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


def _layers_of(faces: Sequence[Face], rim: Sequence[int], features: set[str]) -> Iterator[Layer]:
    side, chosen = faces[0]
    yield COVERED
    yield "terrain", side.terrain, 0
    if side.loose:
        yield LOOSE
    yield from (("choice", "", n) for n in chosen)
    for way, face in enumerate(faces):
        yield from (("feature", name, way) for name in face.side.features & features)
        if way not in rim:
            yield "inner", "", way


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
