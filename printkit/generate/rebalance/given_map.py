"""The map to rebalance in the search's terms, and how far another layout is from it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from printkit.generate.balancing import Trial
from printkit.generate.layout import Layout
from printkit.generate.layout_changes import MOST_SPARE, Bases
from printkit.generate.plan import Plan
from printkit.generate.poses import Position
from printkit.generate.search import Search
from printkit.generate.summary import lies_alike
from printkit.generate.tokens import GivenTokens
from printkit.model.hexes import Hex, distance
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER
from printkit.rules.board import Board, table_size

_FURTHEST = 100  # steps from the middle, for a tile that is to stay
_BASE_COST = 0.25  # what moving a base costs, where changing a tile costs 1
TOKEN_COST = 0.2  # and what a hex with another token costs


def within_reach(plan: Plan, given: Map) -> list[Placement]:
    """The given pieces, less any that are off the table or beyond any chain of the others."""

    def first_hex(piece: Placement) -> Hex:
        return piece.on_map(piece.tile.hexes[0].at)

    pieces, locked = [*given.tiles, *(given.water if plan.spare_water else ())], plan.request.kept
    if not pieces:
        return []
    sample = [first_hex(each) for each in pieces[:: 1 + len(pieces) // 50]]
    central = min(sample, key=lambda at: sum(distance(at, other) for other in sample))
    centre = first_hex(locked.tiles[0]) if locked.tiles else central
    chain = min(sum(len(each.tile.hexes) for each in pieces), _FURTHEST)
    near, hexes = [], list(Board(locked).cells)
    for piece in sorted(pieces, key=lambda each: distance(centre, first_hex(each))):
        more = [*hexes, *piece.terrain]
        hex_size, tops = given.tile_set.hex_size, given.tile_set.game.tops
        fits = not plan.table or plan.request.fits(table_size(more, hex_size, tops))
        if fits and distance(centre, first_hex(piece)) <= chain:
            near.append(piece)
            hexes = more
    return near


class GivenMap:
    """`positions` has its pieces that may move, and `bases` the spots of its bases."""

    def __init__(self, given: Map, near: Sequence[Placement], search: Search, rng: Random) -> None:
        """`near` are the pieces that are `within_reach`, for which the search has room."""
        self.map = given
        self._search = search
        self._plan = plan = search.plan
        self._rng = rng
        kit, locked = search.kit, plan.request.kept.tiles
        usable = [each for each in near if each.tile.name in kit.poses]
        loose = [each for each in usable if not any(lies_alike(each, lock) for lock in locked)]
        self.positions = {kit.position(each): each for each in loose}
        self._water = sum(each.tile is WATER for each in self.positions.values())
        # Each given base that may stay, as its site and the piece under it.
        bases = [player.base for player in given.players if player.base]
        self.bases = [kit.grid.spot(at) for at in bases if kit.grid.bit(at)]
        self._were_bases: dict[tuple[int, Position], Hex] = {}
        for each in usable:
            first, pose = kit.position(each)
            for base in (at for at in bases if at in each.terrain):
                if (site := pose.site_of.get(kit.grid.spot(base) - first)) is not None:
                    self._were_bases[first + site, (first, pose)] = base
        self.tokens = GivenTokens(given, kit, search.dealer, search.paver.bare())

    def as_it_lies(self) -> Layout:
        """The given pieces that can stay, with the rest in the hand. Of two that clash, any may."""
        plan, layout = self._plan, self._search.paver.bare()
        musts, pool = (Counter(tile.name for tile in tiles) for tiles in (plan.musts, plan.pool))
        slots, water = plan.drawn, 0
        for first, pose in self._rng.sample(list(self.positions), len(self.positions)):
            name = pose.tile.name
            if not layout.fits(pose, first):
                continue
            if pose.tile is WATER:
                if water == plan.spare_water:
                    continue
                water += 1
            elif musts[name]:
                musts[name] -= 1
            elif slots and pool[name]:
                slots, pool[name] = slots - 1, pool[name] - 1
            else:
                continue
            layout.lay(pose, first)
        tiles = {tile.name: tile for tile in (*plan.musts, *plan.pool)}
        spare = [tiles[name] for name in pool.elements()]
        self._rng.shuffle(spare)
        # A tile that was on the map comes back before another does.
        lifted = Counter(each.tile.name for each in self.map.tiles)
        lifted -= Counter(pose.tile.name for _, pose in layout.pieces())
        spare.sort(key=lambda tile: not lifted[tile.name])
        layout.hand = [*(tiles[name] for name in musts.elements()), *spare[:slots]]
        layout.hand += [WATER] * (plan.least_water - water)
        layout.spare = spare[slots:][:MOST_SPARE]
        self._search.effort.spent += 40 * len(self.positions) + len(spare)
        return self.tokens.laid_on(layout)

    def staying(self, layout: Layout) -> Bases:
        """The given bases whose tiles lie as they did."""
        pieces = {**layout.kept, **layout.laid}
        return tuple(spot for spot, (first, pose) in self._were_bases if pieces.get(first) is pose)

    def changed_pieces(self, layout: Layout) -> list[Position]:
        return [each for each in layout.laid.items() if each not in self.positions]

    def changes(self, layout: Layout) -> int:
        """How many pieces lie otherwise, are still in the hand, or are water that has gone."""
        water = sum([pose.tile is WATER for pose in layout.laid.values()]) if self._water else 0
        return len(self.changed_pieces(layout)) + len(layout.hand) + max(0, self._water - water)

    def extras(self, layout: Layout, bases: Bases) -> float:
        """What the changes of bases and tokens cost, where changing a tile costs 1."""
        moved = set(bases).difference(self.staying(layout))
        return _BASE_COST * len(moved) + TOKEN_COST * len(self.tokens.changes(layout))

    def upheaval(self, trial: Trial) -> tuple[float, int]:
        """How much else moves, and how far the changed tiles lie from where others have left."""
        layout, grid = trial.survey.layout, trial.survey.grid
        left = [each for each in self.positions if layout.laid.get(each[0]) is not each[1]]
        gaps = [first + stride for first, pose in left for stride, _ in pose.hexes]
        changed = self.changed_pieces(layout)
        spots = (first + stride for first, pose in changed for stride, _ in pose.hexes)
        shift = sum(min((grid.steps(spot, gap) for gap in gaps), default=0) for spot in spots)
        return self.extras(layout, trial.bases), shift
