"""What kind of map is wanted, and what it may be made of."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from random import SystemRandom

from printkit.model.lengths import Pair
from printkit.model.maps import USUAL_NAMES, Map, Player
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import Log
from printkit.model.tiles import Game, Tile

SPREAD, RESOURCE_SPREAD = 0.05, 0.35
TABLE = (900.0, 900.0)
PLAYERS = {Game.BATTLEFIELD: range(2, 7), Game.NAVAL: range(2, 5)}


def seed_named(text: str | None) -> int | str:
    """A number or any word. With none, a new number."""
    if not text or not text.strip():
        return SystemRandom().randrange(1, 1_000_000)
    return int(text) if re.fullmatch(r"\s*[0-9]{1,30}\s*", text) else fold(text)


@dataclass(frozen=True)
class Request:
    """`kept` is the part that stays as it is, and names the tile set; it may be empty."""

    kept: Map
    players: int
    seed: int | str
    expansions: bool = False
    table: Pair = TABLE
    chosen: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    spread: float = SPREAD
    resource_spread: float = RESOURCE_SPREAD

    def check(self, log: Log) -> None:
        tile_set, kept = self.kept.tile_set, self.kept
        if self.players not in (allowed := PLAYERS[tile_set.game]):
            fault = f"A {tile_set.game} map is for {allowed[0]} to {allowed[-1]} players."
            log.unusable("bad-option", fault, "Change --players.")
        elif len(kept.players) > self.players:
            fault = f"The part to keep already has {len(kept.players)} players."
            log.unusable("bad-option", fault, "Raise --players, or remove some.", kept.place)
        names = [tile.name for tile in tile_set.tiles if tile.count]
        for name in (*self.chosen, *self.excluded):
            if fold(name) not in map(fold, names):
                log.unusable(
                    "unknown-tile", f"There is no tile {quoted(name)}.", suggestion(name, names)
                )
        for name in (*self.chosen, *(each.tile.name for each in kept.tiles)):
            if fold(name) in map(fold, self.excluded):
                log.unusable(
                    "bad-option", f"{name} is both wanted and excluded.", "Drop it from --without."
                )

    def fits(self, size: Pair) -> bool:
        return size[0] <= self.table[0] and size[1] <= self.table[1]

    def offered(self) -> list[Tile]:
        """The kinds of tile in play, before any is excluded."""
        chosen = set(map(fold, self.chosen))
        tiles = (tile for tile in self.kept.tile_set.tiles if tile.count)
        return [t for t in tiles if self.expansions or not t.expansion or fold(t.name) in chosen]

    def supply(self, most: int) -> list[Tile]:
        """Each piece that is still free to lay, with at most so many of one kind."""
        laid, excluded = (
            Counter(each.tile.name for each in self.kept.tiles),
            set(map(fold, self.excluded)),
        )
        tiles = (tile for tile in self.offered() if fold(tile.name) not in excluded)
        return [tile for tile in tiles for _ in range(min(most, tile.count - laid[tile.name]))]

    def must_lay(self) -> list[Tile]:
        wanted = set(map(fold, self.chosen)) - {fold(each.tile.name) for each in self.kept.tiles}
        return [tile for tile in self.offered() if fold(tile.name) in wanted]

    def seats(self) -> list[Player]:
        """The kept players, and then new ones."""
        taken = {fold(player.name) for player in self.kept.players}
        names = (name for name in USUAL_NAMES[self.kept.tile_set.game] if fold(name) not in taken)
        return [*self.kept.players, *map(Player, islice(names, self.players - len(taken)))]
