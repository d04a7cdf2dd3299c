"""What the land itself says to one step of a move, whoever is on the board."""

from printkit.model.hexes import Hex
from printkit.model.modes import Mode
from printkit.model.names import listing
from printkit.rules.board import Board
from printkit.rules.search import RULE, Obstacle

# A reason names the cheapest set of broken rules. A player would sooner hear of a missing road
# than of terrain that the mover can never enter, so the more basic the rule, the dearer it is.
_TERRAIN, _SIDE = RULE * 5 // 2, RULE * 3 // 2


class Land:
    """The board as one mode finds it: terrain, connections and the features on sides."""

    def __init__(self, board: Board, mode: Mode) -> None:
        self._board = board
        self._cells = board.cells
        self._mode = mode
        self._costs = dict(mode.costs)

    def cost(self, to: Hex) -> int:
        return self._costs.get(self._cells[to].terrain, 1)

    def crosses(self, at: Hex, to: Hex) -> bool:
        """Whether the step uses up a crossing. A hop is one, counted on leaving the tile."""
        here, mode = self._cells[at], self._mode
        # A reason for a mover that can't enter loose water at all treats it as a hop too.
        waded = here.hex.loose and here.terrain not in mode.enter and here.terrain not in mode.start
        return here.piece != self._cells[to].piece and not (here.terrain in mode.hops or waded)

    def barrier(self, at: Hex, to: Hex) -> Obstacle | None:
        """What forbids the step, if anything does."""
        here, there, mode = self._cells[at].terrain, self._cells[to].terrain, self._mode
        if there not in mode.enter:
            return Obstacle("terrain", at, to, _TERRAIN)
        if here in mode.hops and there in mode.hops:
            return Obstacle("long-hop", at, to)
        if here not in mode.enter and here not in mode.start:
            # The step onto this hex was the fault, and leaving it needs no second reason.
            return None
        return self.side_barrier(at, to)

    def side_barrier(self, at: Hex, to: Hex) -> Obstacle | None:
        """What forbids passing the side between the two hexes, if anything does."""
        mode = self._mode
        if mode.along or mode.not_across:
            one, other = self._board.facing(at, to)
            if not (one.features | other.features).isdisjoint(mode.not_across):
                return Obstacle("not-across", at, to, _SIDE)
            if mode.along and (one.features & other.features).isdisjoint(mode.along):
                return Obstacle("not-along", at, to, _SIDE)
        leaves_tile = self._cells[at].piece != self._cells[to].piece
        if leaves_tile and mode.across == "connection" and not self._board.contact(at, to).connects:
            return Obstacle("no-connection", at, to, _SIDE)
        return None

    def explain(self, obstacle: Obstacle) -> str:
        """One of its own obstacles, in words."""
        rule, start, end, _ = obstacle
        name, describe, mode = self._board.name, self._board.describe, self._mode
        if rule == "terrain":
            return f"{mode.who} can't enter {describe(end)}"
        if rule == "long-hop":
            hopped = self._cells[end].terrain
            return f"a hop crosses one {hopped} hex only, and {name(end)} is a second"
        if rule == "not-across":
            one, other = self._board.facing(start, end)
            found = [each for each in mode.not_across if each in one.features | other.features]
            return f"{mode.who} can't cross the {found[0]} between {name(start)} and {name(end)}"
        if rule == "not-along":
            ways = listing(mode.along, "or")
            return f"{mode.who} keeps to a {ways}, and none joins {name(start)} to {name(end)}"
        return f"there is no connection between {describe(start)} and {describe(end)}"
