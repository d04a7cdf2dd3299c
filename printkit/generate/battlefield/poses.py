"""How any two turned tiles can meet, worked out once from the rules and then only looked up."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.generate.battlefield.spots import Spots
from printkit.model.games import Game
from printkit.model.hexes import Hex, groups, neighbours, offset, opposite, turned
from printkit.model.tiles import Side, Sides, Tile, TileHex
from printkit.rules.contact import contact

# The pairs of regions, one of each tile, that a unit can walk between.
Links = tuple[tuple[int, int], ...]
NO_REGION = -1


class Meeting(NamedTuple):
    """Where another tile's first hex may lie, as steps from this one's first hex.

    `links` has every step at which the two touch. The other three are masks of steps, and
    `overlaps` also has those at which sides clash.
    """

    links: dict[int, Links]
    overlaps: int
    touches: int
    connects: int


def _is_barred(game: Game, side: Side) -> bool:
    return bool(side.features) and not side.features.isdisjoint(game.mode["ground"].not_across)


class Kind:
    """A tile as the search sees it.

    Its ground falls into *regions*, within which a unit walks without a crossing. Most tiles have
    one, and a tile that an island splits has more.
    """

    def __init__(self, tile: Tile, game: Game, spots: Spots) -> None:
        self.tile = tile
        self.game = game
        self.spots = spots
        ground = {each.at: each for each in tile.hexes if each.terrain in game.mode["ground"].stop}

        def steps_from(at: Hex) -> list[Hex]:
            sides = zip(neighbours(at), ground[at].sides(), strict=True)
            return [to for to, side in sides if not _is_barred(game, side)]

        self.regions: list[list[TileHex]] = [
            [ground[at] for at in region] for region in groups(ground, steps_from)
        ]
        # The hexes that only flyers reach, and whether a flyer can stop anywhere on the tile.
        pads = [each for each in tile.hexes if each.terrain in game.mode["air"].stop]
        self.aloft = [each for each in pads if each.at not in ground]
        self.has_pad = bool(pads)
        self.poses = [Pose(self, turn) for turn in range(6)]


class PosedHex(NamedTuple):
    spot: int  # from the tile's first hex
    sides: Sides
    region: int


class Pose:
    """A turned tile. It lies by its first hex, wherever the tile's own [0, 0] is."""

    def __init__(self, kind: Kind, turn: int) -> None:
        self.kind = kind
        self.turn = turn
        self.meetings: dict[Pose, Meeting] = {}
        self.first = turned(kind.tile.hexes[0].at, turn)
        region = {each.at: n for n, hexes in enumerate(kind.regions) for each in hexes}
        laid = {offset(self.first, turned(each.at, turn)): each for each in kind.tile.hexes}
        self.hexes = [
            PosedHex(kind.spots.spot(at), each.sides(turn), region.get(each.at, NO_REGION))
            for at, each in laid.items()
        ]
        # Left, top, right and bottom: across in half hexes, and down in rows.
        across = [2 * q + r for q, r in laid]
        rows = [r for _, r in laid]
        self.bounds = min(across), min(rows), max(across), max(rows)

    def meet(self, other: "Pose") -> Meeting:
        """Works the meeting out and keeps it in `meetings`, where the search looks first."""
        game, sides = self.kind.game, self.kind.spots.sides
        links: dict[int, Links] = {}
        covered, connecting = set(), set()
        for own in self.hexes:
            for theirs in other.hexes:
                # At this step their hex lies on ours, and one hex further it touches ours.
                step = own.spot - theirs.spot
                covered.add(step)
                for way, side in enumerate(sides):
                    links.setdefault(step + side, ())
                    one, facing = own.sides[way], theirs.sides[opposite(way)]
                    connects, clashes = contact(game, one, facing)
                    if clashes:
                        covered.add(step + side)
                    if connects:
                        connecting.add(step + side)
                        barred = _is_barred(game, one) or _is_barred(game, facing)
                        if not barred and NO_REGION not in (own.region, theirs.region):
                            links[step + side] += ((own.region, theirs.region),)
        meeting = Meeting(links, self._mask(covered), self._mask(links), self._mask(connecting))
        self.meetings[other] = meeting
        return meeting

    def _mask(self, steps: Iterable[int]) -> int:
        return sum(1 << (step + self.kind.spots.near) for step in steps)
