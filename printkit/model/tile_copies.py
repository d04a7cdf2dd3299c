"""Which copy of a tile is which. To the rules they are all alike, but their art differs.

A copy is known by a number from 0. Where a game's players have homes, the copies of a tile with a
home hex are those players' in turn.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain, cycle, islice, takewhile

from printkit.model.games import Game, Property, Seat
from printkit.model.look_names import HOME_LOOK
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.tiles import Tile, TileSet, TokenSupply, Value, compared

_LONGEST_CHAIN = 100  # of two-sided pieces that each turn over to free the next


def home_terrains(game: Game) -> list[str]:
    """The terrains that show players' homes. One with a colour or art of its own keeps that."""
    return [
        each.name
        for each in game.terrains
        if each.look.name == HOME_LOOK and not (each.colour or each.image or each.template)
    ]


def owners(tile: Tile, game: Game) -> list[Seat]:
    """The players whose homes the tile's copies show. For most tiles there are none."""
    seats = [seat for seat in game.seats if seat.home]
    return seats if seats and set(home_terrains(game)) & set(tile.terrain.values()) else []


def copies_in_set(tile: Tile, tile_set: TileSet) -> tuple[int, ...]:
    """The copies to print. Homes run on from tile to tile, so that four such tiles are all four."""
    if tile.copies:
        return tile.copies
    first = 0
    if owners(tile, tile_set.game):
        earlier = takewhile(lambda other: other.name != tile.name, tile_set.tiles)
        first = sum(other.count for other in earlier if owners(other, tile_set.game))
    return tuple(range(first, first + tile.count))


def copies_on_map(laid: Map) -> list[int]:
    """The copy that each of the map's tiles is, and then each of its loose hexes.

    A base of one of the game's usual players gets that player's home. The homes left over go in
    order.
    """
    game, pieces = laid.tile_set.game, (*laid.tiles, *laid.water)
    numbers = {seat: n for n, seat in enumerate(s for s in game.seats if s.home)}
    homes = [n for n, piece in enumerate(pieces) if owners(piece.tile, game)]
    owned = {
        n: numbers[seat]
        for n in homes
        for player in laid.players
        if (seat := game.seat_of(player.name))
        and seat in numbers
        and player.base in pieces[n].terrain
    }
    unused = (number for number in numbers.values() if number not in owned.values())
    spare = chain(unused, cycle(numbers.values()))
    chosen = {n: owned[n] if n in owned else next(spare) for n in homes}
    seen: Counter[str] = Counter()
    copies = []
    for n, piece in enumerate(pieces):
        copies.append(chosen.get(n, seen[piece.tile.name]))
        seen[piece.tile.name] += 1
    return copies


def token_name(shown: Property, value: Value) -> str:
    """What a loose token is called among a build's pieces, such as "roll token 6"."""
    return f"{shown.name} token" if shown.type == "flag" else f"{shown.name} token {value}"


def pieces_showing(laid: Map) -> list[Tile | None]:
    """For each of the map's tiles, the set's tile whose piece shows it, or None if none is left.

    That is the tile itself while its copies last, and then one that has it on its back.
    """
    tile_set = laid.tile_set
    fronts: defaultdict[str, list[Tile]] = defaultdict(list)
    for tile in tile_set.tiles:
        if isinstance(tile.back, str):
            fronts[tile_set.own_name(tile.back)].append(tile)
    showing: list[Tile | None] = [None] * len(laid.tiles)
    users: defaultdict[str, list[int]] = defaultdict(list)

    def take(number: int, tried: set[str]) -> bool:
        """Finds a piece for that tile of the map, though another may have to give one up."""
        tile = laid.tiles[number].tile
        for piece in (each for each in (tile, *fronts[tile.name]) if each.name not in tried):
            tried.add(piece.name)
            holders = users[piece.name]
            if len(holders) >= piece.count:
                # Copies that show the same tile are alike, so one of each will do.
                yielding = {laid.tiles[n].tile.name: n for n in holders}.values()
                may_ask = len(tried) < _LONGEST_CHAIN
                if (
                    freed := next((n for n in yielding if may_ask and take(n, tried)), None)
                ) is None:
                    continue
                holders.remove(freed)
            holders.append(number)
            showing[number] = piece
            return True
        return False

    for number, placed in enumerate(laid.tiles):
        if len(users[placed.tile.name]) < placed.tile.count:
            users[placed.tile.name].append(number)
            showing[number] = placed.tile
    for number in (n for n, piece in enumerate(showing) if fronts and piece is None):
        take(number, set())
    return showing


def other_side(tile: Tile, tile_set: TileSet) -> Tile | None:
    """The tile that is on this one's back, if any is."""
    return tile_set.by_name.get(fold(tile.back)) if isinstance(tile.back, str) else None


def layable_tiles(tile_set: TileSet) -> list[Tile]:
    """The tiles that are on the front or the back of some piece."""
    backs = {back.name for t in tile_set.tiles if t.count and (back := other_side(t, tile_set))}
    return [tile for tile in tile_set.tiles if tile.count or tile.name in backs]


def pieces_used(laid: Map) -> TileSet:
    """The map's set, with just the copies of each piece that the map has.

    The side that the map shows is always the front. So a tile may be listed several times, with
    different backs. One that is only on a back has no copies.
    """
    tile_set = laid.tile_set
    copies: defaultdict[str, list[int]] = defaultdict(list)
    fronts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for laid_tile, copy, piece in zip(
        laid.tiles, copies_on_map(laid), pieces_showing(laid), strict=False
    ):
        copies[laid_tile.tile.name].append(copy)
        fronts[laid_tile.tile.name][(piece or laid_tile.tile).name] += 1
    tiles = []
    for tile in (each for each in tile_set.tiles if each.name in copies):
        numbers = iter(sorted(copies[tile.name]))
        for front, count in fronts[tile.name].items():
            face_up = tile if front == tile.name else replace(tile, back=front)
            tiles.append(face_up.just(list(islice(numbers, count))))
    backs = {back.name for tile in tiles if (back := other_side(tile, tile_set))} - set(copies)
    tiles += [tile.just(()) for tile in tile_set.tiles if tile.name in backs]
    tokens = tuple(_laid_of(supply, laid) for supply in tile_set.tokens)
    return replace(tile_set, tiles=tuple(tiles), water=len(laid.water), tokens=tokens)


def _laid_of(supply: TokenSupply, laid: Map) -> TokenSupply:
    """Those of the tokens that are on the map, in the set's order."""
    used = Counter(compared(token.value) for token in laid.tokens if token.name == supply.name)
    as_in_set = {compared(value): value for value in supply.values}
    values = (value for key, value in as_in_set.items() for _ in range(used[key]))
    return replace(supply, values=tuple(values))
