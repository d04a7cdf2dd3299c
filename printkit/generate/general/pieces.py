"""Tiles as the search sees them: what each side shows, and what it may lie against.

A *face* is all that matters about one side of a hex. Every hex of the table has a *halo*: a number
with one bit for each face that is turned to it from each direction, and one for being taken. So a
hex may lie on a spot if `halo & forbids` is 0, and connects there if `halo & seeks` is not.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from printkit.generate.bitboard import Bitboard
from printkit.generate.general.plan import Plan
from printkit.model.games import Apart, EachTouches, HexFilter, Joined, Reachable
from printkit.model.hexes import Hex, neighbours, offset, opposite, turned
from printkit.model.tiles import Side, Tile, TileHex
from printkit.rules.contact import contact
from printkit.rules.game_checks import is_chosen

TAKEN = 1  # the halo's lowest bit
# The name of a mask of the table's hexes: those that are covered, or loose; of a terrain; chosen
# by a choice, by its number; with a feature in a direction; or with their own tile in a direction.
Layer = tuple[str, str, int]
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


class Pose(NamedTuple):
    """A turned tile. Everything is measured from the spot of its first hex."""

    tile: Tile
    turn: int
    hexes: tuple[tuple[int, Tastes], ...]
    forbids: tuple[tuple[int, int], ...]  # from `hexes`, for the search's innermost loop
    halos: tuple[tuple[int, int], ...]  # the bits that it sets in halos
    layers: tuple[tuple[Layer, int], ...]  # the hexes that it adds to layers, shifted by `bias`
    bias: int


class Kit:
    """The poses of every tile in play."""

    def __init__(self, plan: Plan, tiles: Sequence[Tile], grid: Bitboard) -> None:
        self._plan = plan
        self._grid = grid
        rules = [check.rule for check in plan.checks]
        choices = [each.hexes for each in rules if isinstance(each, Apart | Joined)]
        choices += [c for r in rules if isinstance(r, EachTouches) for c in (r.each, r.touches)]
        self._choices = {choice: n for n, choice in enumerate(dict.fromkeys(choices))}
        game = plan.game
        modes = [game.mode[name] for r in rules if isinstance(r, Reachable) for name in r.moves]
        self._followed = {name for mode in modes for name in mode.along}
        self._barriers = {name for mode in modes for name in mode.not_across}
        usual = game.mode[game.usual_move]  # which decides where bases are cut off
        self._heeded = {*self._followed, *self._barriers, *usual.along, *usual.not_across}
        self._heeded |= game.matching_features | game.connecting_features
        faces = (face for tile in tiles for each in tile.hexes for face in self._faces_of(each, 0))
        self._faces = {face: n for n, face in enumerate(dict.fromkeys(faces))}
        self._tastes = cache(self._tastes_of)
        self.poses = {tile.name: self._distinct_poses(tile) for tile in tiles}

    def chosen(self, choice: HexFilter) -> Layer:
        return "choice", "", self._choices[choice]

    def _faces_of(self, each: TileHex, turn: int) -> list[Face]:
        chosen = frozenset(n for choice, n in self._choices.items() if is_chosen(each, choice))
        sides = (side._replace(features=side.features & self._heeded) for side in each.sides(turn))
        return [Face(side, chosen) for side in sides]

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

    def _distinct_poses(self, tile: Tile) -> list[Pose]:
        """A single hex is turned only if that changes something, so most stay upright."""
        poses: dict[object, Pose] = {}
        for turn in range(6):
            pose = self.pose(tile, turn)
            poses.setdefault(pose.halos if len(tile.hexes) == 1 else turn, pose)
        return list(poses.values())

    def pose(self, tile: Tile, turn: int) -> Pose:
        first = first_hex(tile, turn)
        laid = {offset(first, turned(each.at, turn)): each for each in tile.hexes}
        bias = -min(map(self._grid.stride, laid))
        hexes = []
        halos: defaultdict[int, int] = defaultdict(int)
        layers: defaultdict[Layer, int] = defaultdict(int)
        for at, each in laid.items():
            stride, faces = self._grid.stride(at), self._faces_of(each, turn)
            rim = [way for way, beyond in enumerate(neighbours(at)) if beyond not in laid]
            hexes.append((stride, self._all_round(faces, rim)))
            halos[stride] |= TAKEN
            for way in rim:
                bit = self._field(opposite(way)) + self._faces[faces[way]]
                halos[stride + self._grid.sides[way]] |= 1 << bit
            for layer in _layers_of(faces, rim):
                layers[layer] |= 1 << (stride + bias)
        forbids = tuple((stride, tastes.forbids) for stride, tastes in hexes)
        return Pose(
            tile, turn, tuple(hexes), forbids, tuple(halos.items()), tuple(layers.items()), bias
        )

    def _field(self, way: int) -> int:
        """Where a halo's bits for that direction begin."""
        return 1 + way * len(self._faces)

    def _all_round(self, faces: Sequence[Face], rim: Iterable[int]) -> Tastes:
        masks = [TAKEN, 0, 0, 0]
        for way in rim:
            for n, mask in enumerate(self._tastes(faces[way])):
                masks[n] |= mask << self._field(way)
        return Tastes(*masks)


def _layers_of(faces: Sequence[Face], rim: Sequence[int]) -> Iterator[Layer]:
    side, chosen = faces[0]
    yield COVERED
    yield "terrain", side.terrain, 0
    if side.loose:
        yield LOOSE
    yield from (("choice", "", n) for n in chosen)
    for way, face in enumerate(faces):
        yield from (("feature", name, way) for name in face.side.features)
        if way not in rim:
            yield "inner", "", way


def first_hex(tile: Tile, turn: int) -> Hex:
    """Where a turned tile's first hex is, from the tile's own [0, 0]."""
    return turned(tile.hexes[0].at, turn)
