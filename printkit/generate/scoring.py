"""How far a layout is from a legal, close-knit map, and where its troubles lie."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.generate.bitboard import union
from printkit.generate.choices import Layer, having
from printkit.generate.layout import Effort, Layout, Room
from printkit.generate.plan import Plan
from printkit.generate.poses import COVERED, LOOSE, Kit
from printkit.generate.walks import Group, Walks
from printkit.model.games import (
    Apart,
    Check,
    Corners,
    EachTouches,
    Edge,
    Faces,
    HexFilter,
    Joined,
    Network,
    Reachable,
)
from printkit.model.hexes import opposite
from printkit.model.tiles import WATER
from printkit.rules.fairness import worth

# What a layout can miss: a check, a place for every tile, one connected whole, or room for bases.
Aim = Check | Literal["laid", "connected", "bases"]
# An aim, how badly it is missed, and the mask of the hexes that are at fault.
Finding = tuple[Aim, int, int]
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
    # On the aims that no token can change, and on the others.
    of_tiles: Sequence[Finding] = ()
    of_tokens: Sequence[Finding] = ()

    @property
    def are_tiles_legal(self) -> bool:
        """Whether any error that it has is one that other tokens might mend."""
        return not any(amount and is_binding(aim) for aim, amount, _ in self.of_tiles)

    @property
    def rank(self) -> tuple[bool, int, int, int]:
        """The lower the better. Any number of warnings is better than one error."""
        return not self.are_tiles_legal, self.errors, self.warnings, self.looseness


def is_binding(aim: Aim) -> bool:
    return not isinstance(aim, Check) or aim.level == "error"


_NOTHING = Verdict(0, 0, 0, 0, (), 0, 0, 0)


def _summed(shape: Verdict, of_tiles: Sequence[Finding], of_tokens: Sequence[Finding]) -> Verdict:
    errors = warnings = troubles = 0
    missed = []
    for aim, amount, hexes in (*of_tiles, *of_tokens):
        if amount:
            missed.append(aim)
            troubles |= hexes
            if is_binding(aim):
                errors += amount
            else:
                warnings += amount
    return shape._replace(
        errors=errors,
        warnings=warnings,
        missed=tuple(missed),
        troubles=troubles,
        of_tiles=of_tiles,
        of_tokens=of_tokens,
    )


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

        self._tile_checks = [each for each in plan.checks if each not in plan.token_checks]
        rules = (check.rule for check in plan.checks)
        summed = (rule.name for rule in rules if isinstance(rule, Corners))
        self._corner_worths = {name: self._worths_by_value(name) for name in summed}

    def _worths_by_value(self, name: str) -> list[tuple[Layer, float]]:
        """Layers, and what each adds to a hex's worth. A table may give none a worth too."""
        counted = [self._plan.game.property_named[name]]
        least = worth(having(name, None), counted)
        values = self._kit.choices.values[name]
        added = [(("value", name, v), worth(having(name, v), counted) - least) for v in values]
        return [(layer, each) for layer, each in [(COVERED, least), *added] if each]

    def first_look(self, layout: Layout) -> Verdict:
        """The verdict on the shape and the hand alone. The whole verdict is never better."""
        self._effort.sweep(8)
        unlaid = 2 * FAULT * len(layout.hand)
        sprawl, gaps, outliers = self._room.sprawl(layout.layers[COVERED])
        return Verdict(unlaid, 0, self.looseness(layout), sprawl, (), 0, gaps, outliers)

    def verdict(self, layout: Layout) -> Verdict:
        return self.token_verdict(layout, self.tile_verdict(layout))

    def tile_verdict(self, layout: Layout) -> Verdict:
        """The verdict on all that no token can change."""
        shape = self.first_look(layout)
        walks = Walks(self._plan.game, self._grid, layout, self._effort)
        findings: list[Finding] = [
            ("laid", shape.errors, 0),
            ("connected", *self._scatter(walks.connected_groups())),
            ("bases", 2 * FAULT * self._bases_lacking(layout), 0),
            *((each, *self._broken(each, layout, walks)) for each in self._tile_checks),
        ]
        self._effort.sweep(4 + 2 * len(findings))
        return _summed(shape, findings, ())

    def token_verdict(self, layout: Layout, before: Verdict = _NOTHING) -> Verdict:
        """The verdict on a layout that differs only in its tokens from one that was judged."""
        if not self._plan.token_checks:
            return before
        walks = Walks(self._plan.game, self._grid, layout, self._effort)
        findings = [(each, *self._broken(each, layout, walks)) for each in self._plan.token_checks]
        self._effort.sweep(4 * len(findings))
        return _summed(before, before.of_tiles, findings)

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
        layers, choices = layout.layers, self._kit.choices
        match check.rule:
            case Apart(hexes, same):
                return self._too_close(layout, hexes, same)
            case EachTouches(each, touches):
                gates = walks.meeting(choices.sides(layers, each), choices.sides(layers, touches))
                wrong = choices.hexes(layers, each) & ~union(gates)
                return FAULT * wrong.bit_count(), wrong
            case Joined(hexes):
                return self._scatter(self._joined(layout, hexes, walks))
            case Edge(hexes, outside):
                return self._misplaced(layout, choices.hexes(layers, hexes), outside)
            case Faces(feature, hexes):
                return self._badly_facing(layout, feature, hexes)
            case Network(feature):
                return self._scatter(walks.strand_groups(feature))
            case Corners(name, most):
                return self._rich_corners(layout, name, most)
            case Reachable(moves, among):
                modes = [self._plan.game.mode[name] for name in moves]
                return self._scatter(walks.reachable_groups(modes, layout.of(among)))
        return 0, 0  # `bases_on` is a matter of which sites there are

    def _too_close(self, layout: Layout, hexes: HexFilter, same: str) -> tuple[int, int]:
        layers, choices = layout.layers, self._kit.choices
        sides = choices.sides(layers, hexes)
        if same in choices.compared:
            alike = [[layers["value", same, each]] * 6 for each in choices.values[same]]
        elif same:
            alike = [layout.showing([terrain]) for terrain in self._plan.game.terrain]
        else:
            alike = [sides]
        self._effort.sweep(len(alike) - 1)
        pairs = wrong = 0
        for way, stride in enumerate(self._grid.sides[:3]):  # each pair is seen from its first hex
            firsts = union([each[way] & each[way + 3] >> stride for each in alike])
            firsts &= sides[way] & sides[way + 3] >> stride
            pairs += firsts.bit_count()
            wrong |= firsts | firsts << stride
        return FAULT * pairs, wrong

    def _joined(self, layout: Layout, hexes: HexFilter, walks: Walks) -> list[Group]:
        layers, choices = layout.layers, self._kit.choices
        mask, sides = choices.hexes(layers, hexes), choices.sides(layers, hexes)
        if sides.count(mask) == 6:
            return walks.touching_groups(mask)
        return walks.groups_through(mask, walks.meeting(sides, sides))

    def _badly_facing(self, layout: Layout, feature: str, hexes: HexFilter) -> tuple[int, int]:
        self._effort.sweep(3)
        layers, facing = layout.layers, self._grid.facing
        sides = self._kit.choices.sides(layers, hexes)
        wrongs = [
            layers["feature", feature, way] & ~facing(sides[opposite(way)], way) for way in range(6)
        ]
        return FAULT * sum(map(int.bit_count, wrongs)), union(wrongs)

    def _misplaced(self, layout: Layout, chosen: int, outside: bool) -> tuple[int, int]:
        """A hex counts for more the deeper it is buried, or the more of it is laid bare."""
        around, covered = self._grid.around, layout.layers[COVERED]
        bare = around(covered) & ~covered
        rim = around(bare)
        self._effort.sweep(3)
        if outside:
            wrong = chosen & ~rim
            far = wrong & ~around(rim)
        else:
            wrong = chosen & rim
            far = bare & around(wrong)
        return FAULT * wrong.bit_count() + _STRAY_STEP * far.bit_count(), wrong

    def _rich_corners(self, layout: Layout, name: str, most: float) -> tuple[int, int]:
        # Each corner is the south one of some spot, numbered 2 × spot, or the next one
        # anticlockwise, numbered 1 more. `own` leads from a hex to its six.
        east, south_east, south_west = self._grid.sides[:3]
        own = (0, -2 * south_east, -2 * south_west, 1, 1 - 2 * east, 1 - 2 * south_east)
        sums: defaultdict[int, float] = defaultdict(float)
        for layer, each in self._corner_worths[name]:
            for spot in self._grid.spots(layout.layers[layer]):
                for step in own:
                    sums[2 * spot + step] += each
        self._effort.spent += 2 * len(sums)
        rich = [corner for corner, total in sums.items() if total > most + 1e-9]
        wrong = 0
        for corner in rich:
            spot, is_next = divmod(corner, 2)
            wrong |= (1 | 1 << south_east | 1 << (east if is_next else south_west)) << spot
        return FAULT * len(rich), wrong & layout.layers[COVERED]

    def _scatter(self, groups: Sequence[Group]) -> tuple[int, int]:
        """The fault of groups that should be one, and the hexes where they might be joined."""
        if len(groups) < 2:
            return 0, 0
        main = max(groups, key=lambda each: each.hexes.bit_count())
        strays = [each for each in groups if each is not main]
        hexes = union(each.hexes for each in strays)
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
