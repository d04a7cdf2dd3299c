"""Dealing loose tokens: in the search, in rebalancing, and anew over a map that is laid."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from random import Random

from printkit.generate.feasibility import too_wide
from printkit.generate.layout import SECOND, Effort, Layout, Room, rise
from printkit.generate.plan import Plan, Share, own_shares
from printkit.generate.poses import Kit, token_worth
from printkit.generate.request import Request
from printkit.generate.scoring import FAULT, Judge, Verdict
from printkit.model.games import Cost
from printkit.model.hexes import Hex
from printkit.model.maps import Map, Token
from printkit.model.problems import refusal
from printkit.model.tiles import compared
from printkit.rules.board import Board
from printkit.rules.fairness import spread, worth
from printkit.rules.registry import parts_of

_SHUFFLE = 1.0  # seconds of effort
_HOT, _COLD = 6.0, 0.3  # the rise in cost that is often put up with, at its start and at its end
_UNFAIR = 5 * FAULT  # the cost of a spread that is too wide by 1


class Dealer:
    """Lays the tokens that aren't kept, and changes where they lie."""

    def __init__(self, plan: Plan, kit: Kit, effort: Effort, rng: Random) -> None:
        self._grid = grid = kit.grid
        self._effort = effort
        self._rng = rng
        kept = plan.request.kept.tokens
        self._kept = {
            name: grid.mask(each.at for each in kept if each.name == name) for name in plan.supplies
        }

    def free_hexes(self, layout: Layout, name: str) -> int:
        """The mask of the hexes that take such a token, other than those with a kept one."""
        return layout.layers["takes", name, 0] & ~self._kept[name]

    def fill(self, layout: Layout) -> None:
        """Deals to every hex that can take a token, beginning with those whose hex has gone."""
        grid, rng = self._grid, self._rng
        for name in self._kept:
            takers, lying = layout.layers["takes", name, 0], layout.layers["token", name, 0]
            self._effort.sweep(1)
            if takers == lying:
                continue
            strays = [layout.swap_token(name, spot, None) for spot in grid.spots(lying & ~takers)]
            spare = [each for each in layout.spare_tokens if each.name == name]
            others = [each for each in layout.spare_tokens if each.name != name]
            vacant = grid.spots(takers & ~lying)
            rng.shuffle(spare)
            rng.shuffle(vacant)
            spare += filter(None, strays)
            self._effort.spent += 3 * (len(spare) + len(vacant))
            while spare and vacant:
                layout.swap_token(name, vacant.pop(), spare.pop())
            layout.spare_tokens = (*others, *spare)

    def changed(self, layout: Layout, focus: int) -> Layout | None:
        """A token changes places with another, a gap or a spare one, mostly within `focus`."""
        rng, name = self._rng, self._rng.choice(list(self._kept))
        self._effort.spent += 45 + len(layout.tokens) // 8
        if not (hexes := self.free_hexes(layout, name)):
            return None
        first = hexes & focus if hexes & focus and rng.random() < 0.7 else hexes
        one = self._grid.nth(first, rng.randrange(first.bit_count()))
        spare = [n for n, each in enumerate(layout.spare_tokens) if each.name == name]
        number = rng.randrange(-len(spare), hexes.bit_count())
        if number < 0:
            return self.exchanged(layout, one, spare[number])
        return self.swapped(layout, name, one, self._grid.nth(hexes, number))

    def every_change(self, layout: Layout) -> Iterator[Layout]:
        for name in self._kept:
            spots = self._grid.spots(self.free_hexes(layout, name))
            spare = {each: n for n, each in enumerate(layout.spare_tokens) if each.name == name}
            exchanges = (self.exchanged(layout, spot, n) for spot in spots for n in spare.values())
            yield from filter(None, exchanges)
            swaps = (self.swapped(layout, name, *two) for two in combinations(spots, 2))
            yield from filter(None, swaps)

    def swapped(self, layout: Layout, name: str, one: int, two: int) -> Layout | None:
        """The layout with two spots' tokens swapped, unless they are alike."""
        if layout.tokens.get((name, one)) is layout.tokens.get((name, two)):
            return None
        other = layout.for_new_tokens()
        lifted = other.swap_token(name, one, layout.tokens.get((name, two)))
        other.swap_token(name, two, lifted)
        return other

    def exchanged(self, layout: Layout, spot: int, number: int) -> Layout | None:
        """The layout with that spare token in place of the spot's own, unless they are alike."""
        spare, other = list(layout.spare_tokens), layout.for_new_tokens()
        token = spare[number]
        lifted = other.swap_token(token.name, spot, token)
        if lifted is None or lifted is token:
            return None
        spare[number] = lifted
        other.spare_tokens = tuple(spare)
        return other

    def listed(self, layout: Layout) -> tuple[Token, ...]:
        """The tokens that aren't kept, row by row."""
        return tuple(
            Token(self._grid.hex_at(spot), name, layout.tokens[name, spot].value)
            for name, spot in sorted(layout.tokens)
            if not self._kept[name] >> spot & 1
        )


class GivenTokens:
    """Where the tokens of a map to rebalance lay, rightly or not."""

    def __init__(self, given: Map, kit: Kit, dealer: Dealer, bare: Layout) -> None:
        self._dealer = dealer
        self._bare = bare
        self._order = {(each.at, each.name): n for n, each in enumerate(given.tokens)}
        self._were = {
            (each.name, kit.grid.spot(each.at)): kit.token(each.name, each.value)
            for each in given.tokens
            if kit.grid.bit(each.at) and (each.name, compared(each.value)) in kit.tokens
        }

    def laid_on(self, layout: Layout) -> Layout:
        """The layout with these tokens in place of its own. The dealer moves any that stray."""
        layout, spare = layout.for_new_tokens(), list(self._bare.spare_tokens)
        for name, spot in layout.tokens.keys() - self._bare.tokens.keys():
            layout.swap_token(name, spot, None)
        for (name, spot), token in self._were.items():
            if (name, spot) not in layout.tokens and token in spare:
                layout.swap_token(name, spot, token)
                spare.remove(token)
        layout.spare_tokens = tuple(spare)
        return layout

    def changes(self, layout: Layout) -> list[tuple[str, int]]:
        """Each property and spot that has another token than it had."""
        return [key for key, token in layout.tokens.items() if self._were.get(key) is not token]

    def put_back(self, layout: Layout, name: str, spot: int) -> list[Layout]:
        """Each way to give the spot the token that it had, without moving one that has stayed."""
        token, dealer = self._were.get((name, spot)), self._dealer
        holding = (key[1] for key in self.changes(layout) if layout.tokens[key] is token)
        others = [dealer.swapped(layout, name, spot, at) for at in holding]
        if token and token in layout.spare_tokens:
            others.append(dealer.exchanged(layout, spot, layout.spare_tokens.index(token)))
        return list(filter(None, others))

    def in_order(self, tokens: Iterable[Token]) -> tuple[Token, ...]:
        """The tokens, listed as those on their hexes were."""
        last = len(self._order)
        return tuple(sorted(tokens, key=lambda each: self._order.get((each.at, each.name), last)))


def has_all_tokens(plan: Plan, laid: Map) -> bool:
    """Whether no tile of the map is without a token that the set could still give it."""
    hexes = [each for placed in laid.tiles for each in placed.tile.hexes]
    lying = Counter(each.name for each in laid.tokens)
    return all(
        lying[name] >= min(len(supply.values), sum(plan.takes_token(name, each) for each in hexes))
        for name, supply in plan.supplies.items()
    )


def dealt(laid: Map, seed: int) -> Map:
    """The map with the set's tokens dealt anew, so that it meets the checks and is fair.

    If that can't be done, it comes as near as it can. Nothing else on the map changes.
    """
    bare = replace(laid, tokens=())
    if not (any(each.values for each in laid.tile_set.tokens) and (laid.tiles or laid.water)):
        return bare
    board, rng = Board(bare), Random(seed)
    if too_wide(board):
        fault = "The map's tiles are too far apart to deal tokens over."
        raise refusal("no-map", fault, "Bring them together.", laid.place)
    if board.overlaps:
        first, second = (board.names[piece] for piece in next(iter(board.overlaps)))
        fault = f"No tokens can be dealt while {second} overlaps {first}."
        raise refusal("overlap", fault, "Mend the overlap first.", laid.place)
    pieces = Map(laid.name, laid.tile_set, laid.tiles, laid.water)
    plan = Plan(Request(pieces, 0, seed), (), (), 0, board.game.checks, None)
    plan = replace(plan, checks=plan.token_checks)
    room = Room(plan, (), 0)
    effort = Effort(room.grid.size)
    kit = Kit(plan, room.grid)
    judge, dealer = Judge(plan, room, kit, effort), Dealer(plan, kit, effort, rng)
    fairness = _Fairness(plan, board, kit, effort)

    def weighed(layout: Layout, verdict: Verdict) -> tuple[int, int, float]:
        return verdict.errors, verdict.warnings, fairness.excess(layout)

    def cost(rank: tuple[int, int, float]) -> float:
        return rank[0] + 0.7 * rank[1] + _UNFAIR * rank[2]

    best = now = Layout.of_kept(plan, room, kit)
    dealer.fill(now)
    verdict = judge.token_verdict(now)
    best_rank = rank = weighed(now, verdict)
    until = _SHUFFLE * SECOND * min(4, max(1, len(now.tokens) / 30))
    while any(best_rank) and effort.spent < until:
        if other := dealer.changed(now, verdict.troubles):
            # It cools three times over, in case the first ends where no swap helps.
            heat = _HOT * (_COLD / _HOT) ** (3 * effort.spent / until % 1)
            other_verdict = judge.token_verdict(other)
            other_rank = weighed(other, other_verdict)
            if other_rank < best_rank:
                best, best_rank = other, other_rank
            if cost(other_rank) <= cost(rank) + rise(heat, rng):
                now, verdict, rank = other, other_verdict, other_rank
    return replace(laid, tokens=dealer.listed(best))


class _Fairness:
    """The players' shares on a board whose tiles and bases stay, so that distances do too."""

    def __init__(self, plan: Plan, board: Board, kit: Kit, effort: Effort) -> None:
        self._plan = plan
        self._effort = effort
        distances = parts_of(board.game).distances(board) if board.game.counted else {}
        self._shares = own_shares(board.game) if len(distances) > 1 else ()
        self._worths = {
            token: [token_worth(token.name, token.value, share) for share in self._shares]
            for token in kit.tokens.values()
        }
        # By player: how much of each spot's worth counts, and each share of the printed hexes.
        self._weights = [
            {kit.grid.spot(at): 0.5**far for at, far in hexes.items()}
            for hexes in distances.values()
        ]
        self._printed = [
            [_printed_share(board, hexes, share) for hexes in distances.values()]
            for share in self._shares
        ]

    def excess(self, layout: Layout) -> float:
        """By how much the spreads pass their limits. The score's counts most."""
        total, tokens = 0.0, layout.tokens.items()
        for n, share in enumerate(self._shares):
            worths = [(at, value) for (_, at), each in tokens if (value := self._worths[each][n])]
            self._effort.spent += 10 + len(tokens) // 3 + len(worths) * len(self._weights) // 3
            amounts = (
                printed + math.fsum([value * weights.get(at, 0) for at, value in worths])
                for printed, weights in zip(self._printed[n], self._weights, strict=True)
            )
            over = max(0, spread(amounts) - self._plan.limit_on(share)[1])
            total += over if share.is_main else over / 6
        return total


def _printed_share(board: Board, distances: Mapping[Hex, Cost | float], share: Share) -> float:
    cells = board.cells
    return math.fsum(
        worth(cells[at].hex, share.counted) * 0.5**far for at, far in distances.items()
    )
