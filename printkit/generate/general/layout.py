"""Tiles on the table during the search. No two of them overlap, clash or break an `apart`."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from printkit.generate.general.pieces import Layer, Pose
from printkit.model.tiles import Tile


@dataclass(slots=True)
class Layout:
    halos: list[int]  # by spot
    layers: defaultdict[Layer, int]
    laid: dict[int, Pose]  # the pieces that may be moved, by the spot of their first hex
    owners: dict[int, int]  # for each hex of those, that first spot
    hand: list[Tile]  # the tiles that have found no place yet
    spare: list[Tile]  # and those that are left in the box

    def copy(self) -> "Layout":
        return Layout(
            self.halos.copy(),
            self.layers.copy(),
            self.laid.copy(),
            self.owners.copy(),
            self.hand.copy(),
            self.spare.copy(),
        )

    def toggle(self, pose: Pose, spot: int) -> None:
        """Marks the piece on the table, or wipes it off again."""
        halos, layers, shift = self.halos, self.layers, spot - pose.bias
        for stride, bits in pose.halos:
            halos[spot + stride] ^= bits
        for layer, mask in pose.layers:
            layers[layer] ^= mask << shift

    def lay(self, pose: Pose, spot: int) -> None:
        self.toggle(pose, spot)
        self.laid[spot] = pose
        for stride, _ in pose.hexes:
            self.owners[spot + stride] = spot

    def lift(self, spot: int) -> None:
        """Takes the piece on this spot into the hand, unless there is none or it is kept."""
        if spot in self.owners:
            first = self.owners[spot]
            pose = self.laid.pop(first)
            self.toggle(pose, first)
            for stride, _ in pose.hexes:
                del self.owners[first + stride]
            self.hand.append(pose.tile)

    def of(self, terrains: Iterable[str]) -> int:
        """The mask of the hexes of these terrains."""
        return sum(self.layers["terrain", name, 0] for name in terrains)
