"""Who stands in a move's way."""

from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.modes import Mode
from printkit.rules.board import Board


class Enemies:
    """Every player but the mover, as one mode meets them. With no mover, that is everyone."""

    def __init__(self, board: Board, mode: Mode, mover: Player | None) -> None:
        self._board = board
        self._mode = mode
        self._mover = mover

    def halting(self, at: Hex) -> list[str]:
        """What lets a move end on this hex but not pass it, as in "Kerrigan's Hydralisk"."""
        board, mode = self._board, self._mode
        found = []
        if "enemy units" in mode.halted_by and board.terrain(at) not in mode.except_on:
            found += self._units(at, mode.only_tagged)
        if "enemy base" in mode.halted_by:
            found += [f"{owner.name}'s base" for owner in self._base_owners(at)]
        if "enemy outpost" in mode.halted_by:
            owners = [force.player for force in board.forces_on(at) if force.base]
            found += [f"{owner.name}'s outpost" for owner in owners if owner != self._mover]
        return found

    def barring(self, at: Hex) -> list[Player]:
        """The owners of bases that keep a move off this hex altogether."""
        return [owner for owner in self._base_owners(at) if self._mode.barred_by in owner.flags]

    def destroy(self, at: Hex) -> bool:
        """Whether they destroy a mover that ends on this hex."""
        return bool(self._mode.lost_to and self._units(at, self._mode.lost_to))

    def _base_owners(self, at: Hex) -> list[Player]:
        return [owner for owner in self._board.bases_on(at) if owner != self._mover]

    def _units(self, at: Hex, tag: str) -> list[str]:
        """Their units on the hex: those with the tag, or all if it is blank."""
        return [
            f"{force.player.name}'s {unit.name}"
            for force in self._board.forces_on(at)
            for unit in force.units
            if force.player != self._mover and (not tag or tag in unit.tags)
        ]
