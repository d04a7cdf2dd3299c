"""How far a layout is from a legal, close-knit map, and where its troubles lie."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.generate.layout import Effort, Layout, Room
from printkit.generate.plan import Plan
from printkit.generate.poses import COVERED, LOOSE, Kit
from printkit.generate.walks import Group, Walks
from printkit.model.games import Apart, BasesOn, Check, EachTouches, Joined, Reachable
from printkit.model.tiles import WATER

# What a layout can miss: a check, a place for every tile, one connected whole, or room for bases.
Aim = Check | Literal["laid", "connected", "bases"]
# One fault counts for FAULT. Lesser amounts show the way while it lasts: a group that is cut off
# counts for more the more hexes it has, and the further off it lies.
FAULT, _STRAY_HEX, _STRAY_STEP = 20, 3, 5
_WATER = 2  # the looseness that a water hex must save to be worth laying


class Verdict(NamedTuple):
    errors: int
    warnings: int
    looseness: int
    sprawl: int
    missed: tuple[Aim, ...]
    # Masks of the hexes that are at fault, that should be covered, and that stick out.
    troubles: int
    gaps: int
    outliers: int

    @property
    def rank(self) -> tuple[int, int, int]:
        """The lower the better. Any number of warnings is better than one error."""
        return self.errors, self.warnings, self.looseness


class Judge:
    def __init__(self, plan: Plan, room: Room, kit: Kit, effort: Effort) -> None:
        self._plan = plan
        self._room = room
        self._grid = room.grid
        self._kit = kit
        self._effort = effort
        kept = plan.request.kept
        self._usual_water = len(kept.water) + plan.least_water
        tiles = (*plan.musts, *plan.pool, WATER)
        self._bases = {tile.name: plan.room_for_bases(tile) for tile in tiles}
        self._bases_wanted = plan.request.players - sum(
            plan.room_for_bases(each.tile) for each in (*kept.tiles, *kept.water)
        )

    def first_look(self, layout: Layout) -> Verdict:
        """The verdict on the shape and the hand alone. The whole verdict is never better."""
        self._effort.sweep(8)
        unlaid = 2 * FAULT * len(layout.hand)
        sprawl, gaps, outliers = self._room.sprawl(layout.layers[COVERED])
        return Verdict(unlaid, 0, self.looseness(layout), sprawl, (), 0, gaps, outliers)

    def verdict(self, layout: Layout) -> Verdict:
        shape = self.first_look(layout)
        walks = Walks(self._plan.game, self._grid, layout, self._effort)
        faults: list[tuple[Aim, int, int]] = [
            ("laid", shape.errors, 0),
            ("connected", *self._scatter(walks.connected_groups())),
            ("bases", 2 * FAULT * self._bases_lacking(layout), 0),
            *((each, *self._broken(each, layout, walks)) for each in self._plan.checks),
        ]
        errors = warnings = troubles = 0
        for aim, amount, hexes in faults:
            troubles |= hexes
            if isinstance(aim, Check) and aim.level != "error":
                warnings += amount
            else:
                errors += amount
        missed = tuple(aim for aim, amount, _ in faults if amount)
        self._effort.sweep(4 + 2 * len(faults))
        return shape._replace(errors=errors, warnings=warnings, missed=missed, troubles=troubles)

    def looseness(self, layout: Layout) -> int:
        water = max(0, layout.layers[LOOSE].bit_count() - self._usual_water)
        return self._room.looseness(layout.layers[COVERED]) + _WATER * water

    def pockets(self, layout: Layout) -> int:
        """The mask of where the usual move can stand, but is cut off from the largest part."""
        game = self._plan.game
        mode = game.mode[game.usual_move]
        walks = Walks(game, self._grid, layout, self._effort)
        groups = [each.hexes for each in walks.reachable_groups([mode], layout.of(mode.start))]
        return sum(groups) - max(groups, key=int.bit_count, default=0)

    def _bases_lacking(self, layout: Layout) -> int:
        lacking = self._bases_wanted
        for pose in layout.laid.values():
            if lacking <= 0:
                break
            lacking -= self._bases[pose.tile.name]
        return max(0, lacking)

    def _broken(self, check: Check, layout: Layout, walks: Walks) -> tuple[int, int]:
        """How badly the check is broken, and the mask of the hexes that break it."""
        layers, chosen, around = layout.layers, self._kit.chosen, self._grid.around
        match check.rule:
            case Apart(hexes):
                mask = layers[chosen(hexes)]
                pairs = sum((mask & self._grid.facing(mask, way)).bit_count() for way in range(3))
                return FAULT * pairs, mask & around(mask)
            case EachTouches(each, touches):
                wrong = layers[chosen(each)] & ~around(layers[chosen(touches)])
                return FAULT * wrong.bit_count(), wrong
            case Joined(hexes):
                return self._scatter(walks.touching_groups(layers[chosen(hexes)]))
            case Reachable(moves, among):
                modes = [self._plan.game.mode[name] for name in moves]
                return self._scatter(walks.reachable_groups(modes, layout.of(among)))
            case BasesOn():
                return 0, 0

    def _scatter(self, groups: Sequence[Group]) -> tuple[int, int]:
        """The fault of groups that should be one, and the hexes where they might be joined."""
        if len(groups) < 2:
            return 0, 0
        main = max(groups, key=lambda each: each.hexes.bit_count())
        strays = [each for each in groups if each is not main]
        hexes = sum(each.hexes for each in strays)
        fault = FAULT * len(strays) + _STRAY_HEX * hexes.bit_count()
        near = self._grid.around(main.reach) | main.reach
        for each in strays:
            hexes |= self._grid.around(each.reach) & near
        for _ in range(12):
            self._effort.sweep()
            if not (strays := [each for each in strays if not each.reach & near]):
                break
            fault += _STRAY_STEP * len(strays)
            near |= self._grid.around(near)
        return fault, hexes
