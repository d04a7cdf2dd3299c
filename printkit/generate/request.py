"""What kind of map is wanted, and what it may be made of."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import SystemRandom

from printkit.generate.defaults import RESOURCE_SPREAD, SPREAD, TABLE
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.lengths import Pair
from printkit.model.maps import Map, Placement, Player
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import Log, Mention, Phrase, Words
from printkit.model.tile_copies import layable_tiles, pieces_showing
from printkit.model.tiles import Tile


def player_counts(game: Game) -> range:
    """How many players a map can be generated for."""
    return range(2 if needs_players(game) else 1, len(game.seats) + 1)


def needs_players(game: Game) -> bool:
    """Whether the number of players decides which tiles are laid, so that it must be given."""
    return bool(game.parts)


def new_seed() -> int:
    return SystemRandom().randrange(1, 1_000_000)


def seed_named(text: str | None) -> int | str:
    """The seed that a user typed, which is a number or any word. With none, a new number."""
    if not text or not text.strip():
        return new_seed()
    return int(text) if re.fullmatch(r"\s*[0-9]{1,30}\s*", text) else fold(text)


@frozen
class Request:
    """`kept` is the part that stays as it is, and names the tile set; it may be empty.

    With 0 `players`, no base is placed. `typed` names the limits that the user gave, of `table`,
    `spread` and `resource_spread`: those always bind, where a default may give way.
    """

    kept: Map
    players: int
    seed: int | str
    expansions: bool = False
    table: Pair = TABLE
    chosen: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    spread: float = SPREAD
    resource_spread: float = RESOURCE_SPREAD
    tiles: int | None = None
    typed: frozenset[str] = frozenset()
    given: Map | None = None  # the map to rebalance, of which only the `locked` tiles are kept
    locked: tuple[str, ...] = ()

    @property
    def game(self) -> Game:
        return self.kept.tile_set.game

    @property
    def spare_water(self) -> int:
        return max(0, self.kept.tile_set.water - len(self.kept.water))

    def check(self, log: Log) -> None:
        """Logs whatever makes the request itself unusable."""
        self._check_players(log)
        self._check_tiles(log)
        self._check_choices(log)

    def _check_players(self, log: Log) -> None:
        kept, allowed = self.kept, player_counts(self.game)
        if not self.players and not needs_players(self.game):
            for limit in sorted(self.typed - {"table"}):
                idle = (Mention(limit), " compares the players' bases, and there are none.")
                log.unusable("bad-option", idle, ("Give ", Mention("players"), " too."))
        elif not allowed:
            fault = f"A {self.game.name} map is for 2 or more players, and the game names one."
            remedy: Words = (Phrase("more-players", "List more under players."),)
            log.unusable("bad-option", fault, remedy, self.game.place)
        elif self.players not in allowed:
            fault = f"A {self.game.name} map is for {allowed[0]} to {allowed[-1]} players."
            verb = "Change " if self.players else "Give "
            log.unusable("bad-option", fault, (verb, Mention("players"), "."))
        elif len(kept.players) > self.players:
            fault = f"The part to keep already has {len(kept.players)} players."
            remedy = ("Raise ", Mention("players"), ", or remove some.")
            log.unusable("bad-option", fault, remedy, kept.place)

    def _check_tiles(self, log: Log) -> None:
        kept = self.kept
        if self.tiles is not None and needs_players(self.game):
            fault = f"The number of players decides how many tiles a {self.game.name} map has."
            log.unusable("bad-option", fault, ("Drop ", Mention("tiles"), "."))
        elif self.tiles is not None and self.tiles < 1:
            remedy = ("Raise ", Mention("tiles"), ", or drop it to lay them all.")
            log.unusable("bad-option", "A map has at least one tile.", remedy)
        if self.expansions and not any(tile.expansion for tile in kept.tile_set.tiles):
            fact = "The set has no tiles of an expansion, so none is added."
            log.note("no-expansion", fact, kept.tile_set.place)

    def _check_choices(self, log: Log) -> None:
        kept = self.kept
        names = [tile.name for tile in layable_tiles(kept.tile_set)]
        for name in (*self.chosen, *self.excluded):
            if fold(name) not in map(fold, names):
                fault, remedy = f"There is no tile {quoted(name)}.", suggestion(name, names)
                if any(fold(name) == fold(tile.name) for tile in kept.tile_set.tiles):
                    fault, remedy = f"The set has no copies of {name}.", "Raise its count."
                log.unusable("unknown-tile", fault, remedy)
        for tile, piece in zip(self.must_lay(), self._pieces()[len(kept.tiles) :], strict=True):
            if piece is None:
                fault = f"Every piece that has {tile.name} is wanted for its other side."
                log.unusable("bad-option", fault, "Choose or keep fewer, or raise its count.")
        for name in (*self.chosen, *(each.tile.name for each in kept.tiles)):
            if fold(name) in map(fold, self.excluded):
                fault = f"{name} is both wanted and excluded."
                log.unusable("bad-option", fault, ("Drop it from ", Mention("without"), "."))

    def fits(self, size: Pair) -> bool:
        return size[0] <= self.table[0] and size[1] <= self.table[1]

    def offered(self) -> list[Tile]:
        """The kinds of tile in play, before any is excluded. A back is so only if it is chosen."""
        chosen = set(map(fold, self.chosen))
        tiles = (t for t in layable_tiles(self.kept.tile_set) if t.count or fold(t.name) in chosen)
        return [t for t in tiles if self.expansions or not t.expansion or fold(t.name) in chosen]

    def supply(self, most: int) -> list[Tile]:
        """Each piece that is still free to lay, with at most so many of one kind."""
        taken = Counter(piece.name for piece in self._pieces() if piece)
        # A chosen tile is yet to be laid, on whichever piece has been found for it.
        taken.subtract(tile.name for tile in self.must_lay())
        excluded = set(map(fold, self.excluded))
        tiles = (tile for tile in self.offered() if fold(tile.name) not in excluded)
        return [tile for tile in tiles for _ in range(min(most, tile.count - taken[tile.name]))]

    def _pieces(self) -> list[Tile | None]:
        """The pieces that show the kept tiles, and then the chosen ones."""
        chosen = (Placement(tile, (0, 0)) for tile in self.must_lay())
        return pieces_showing(replace(self.kept, tiles=(*self.kept.tiles, *chosen)))

    def pool(self, most: int) -> list[Tile]:
        """The supply, less one of each tile that must be laid."""
        tiles = self.supply(most)
        for chosen in self.must_lay():
            tiles.pop(next(n for n, tile in enumerate(tiles) if tile is chosen))
        return tiles

    def must_lay(self) -> list[Tile]:
        """The chosen tiles that are not on the table yet."""
        wanted = set(map(fold, self.chosen)) - {fold(each.tile.name) for each in self.kept.tiles}
        return [tile for tile in self.offered() if fold(tile.name) in wanted]

    def seats(self) -> list[Player]:
        """The kept players, and then new ones."""
        taken = {fold(player.name) for player in self.kept.players}
        names = (seat.name for seat in self.game.seats if fold(seat.name) not in taken)
        return [*self.kept.players, *map(Player, islice(names, max(0, self.players - len(taken))))]
