"""How far a naval board's hexes are on foot, and what they are worth, as masks."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from printkit.generate.bitboard import Bitboard
from printkit.model.games import Game
from printkit.model.maps import Placement
from printkit.rules.fairness import worth

_FAR = 20  # steps, beyond which a hex adds too little to a score to steer by


class Walks:
    def __init__(self, game: Game, grid: Bitboard) -> None:
        self._game = game
        self._grid = grid
        self._costs = dict(game.mode["ground"].costs)
        self._worths: dict[str, list[tuple[int, float]]] = {}

    def rings(self, base: int, land: int, terrain: Mapping[str, int], most: int) -> list[int]:
        """The hexes at each cost from the base, up to `most`."""
        if not self._costs:
            return self._grid.rings(base, land, most + 1)
        rings = [base] + [0] * most
        for spent in range(most):
            beside = self._grid.around(rings[spent]) & land & ~sum(rings)
            for kind, hexes in terrain.items():
                if (total := spent + self._costs.get(kind, 1)) <= most:
                    rings[total] |= beside & hexes
        return rings

    def scores(
        self,
        bases: Sequence[int],
        land: int,
        terrain: Mapping[str, int],
        pieces: Iterable[Placement],
    ) -> list[float]:
        """Each base's score, under a house rule that gives hexes a worth."""
        by_worth: defaultdict[float, int] = defaultdict(int)
        for piece in pieces:
            for number, value in self._worths_on(piece):
                by_worth[value] |= self._grid.bit(piece.on_map(piece.tile.hexes[number].at))
        return [
            math.fsum(
                value * (ring & hexes).bit_count() / (1 << cost)
                for cost, ring in enumerate(self.rings(base, land, terrain, _FAR))
                for value, hexes in by_worth.items()
            )
            for base in bases
        ]

    def _worths_on(self, piece: Placement) -> list[tuple[int, float]]:
        """The index and worth of each of the tile's hexes that has any."""
        tile = piece.tile
        if tile.name not in self._worths:
            values = (worth(each, self._game.counted) for each in tile.hexes)
            self._worths[tile.name] = [(n, value) for n, value in enumerate(values) if value]
        return self._worths[tile.name]
