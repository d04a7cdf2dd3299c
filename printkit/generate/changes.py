"""What rebalancing has changed, in words that can be followed at the table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printkit.model.maps import Map, Placement
from printkit.model.names import listing
from printkit.rules.board import Board


def paired(before: Map, after: Map) -> list[tuple[Placement | None, Placement | None]]:
    """Each tile as it was and as it is. One that was swapped is paired with its replacement."""
    old, new = list(before.tiles), list(after.tiles)
    pairs: list[tuple[Placement | None, Placement | None]] = []
    for belong in (lies_alike, _same_tile, _share_a_hex, lambda was, now: True):
        for was in old.copy():
            if now := next((each for each in new if belong(was, each)), None):
                pairs.append((was, now))
                old.remove(was)
                new.remove(now)
    return [*pairs, *((was, None) for was in old), *((None, now) for now in new)]


def lies_alike(was: Placement, now: Placement) -> bool:
    return _same_tile(was, now) and (was.at, was.turn) == (now.at, now.turn)


def _same_tile(was: Placement, now: Placement) -> bool:
    return was.tile.name == now.tile.name


def _share_a_hex(was: Placement, now: Placement) -> bool:
    return not was.terrain.keys().isdisjoint(now.terrain)


def changes(before: Map, after: Map) -> list[str]:
    """A line for each change: to the tiles, then the bases, the water and the rest."""
    pairs = paired(before, after)
    lines = [*_tiles(pairs), *_bases(before, after), *_water(before, after)]
    stayed = [(was, now) for was, now in pairs if was and now]
    if any(before.tiles.index(was) != after.tiles.index(now) for was, now in stayed):
        lines.append("listed the tiles in a new laying order")
    names = [player.name for player in after.players]
    if names[: len(before.players)] != [player.name for player in before.players]:
        lines.append(f"put the players in the order {listing(names)}")
    if before.forces and not after.forces:
        lines.append("left out the forces")
    return lines


def _tiles(pairs: Sequence[tuple[Placement | None, Placement | None]]) -> Iterator[str]:
    for was, now in pairs:
        if was and now and not _same_tile(was, now):
            yield f"swapped {was.tile.name} for {now.tile.name}, at {_spot(now)}"
        elif was and now and was.at != now.at:
            yield f"moved {was.tile.name} from {_spot(was)} to {_spot(now)}"
        elif was and now and was.turn != now.turn:
            yield f"turned {was.tile.name} at {list(was.at)} from turn {was.turn} to {now.turn}"
        elif was and not now:
            yield f"removed {was.tile.name} from {list(was.at)}"
        elif now and not was:
            yield f"added {now.tile.name} at {_spot(now)}"


def _spot(placed: Placement) -> str:
    return f"{list(placed.at)} turn {placed.turn}"


def _bases(before: Map, after: Map) -> Iterator[str]:
    board, bases = Board(after), {player.name: player.base for player in before.players}
    for player in after.players:
        was = bases.get(player.name)
        if player.base and player.base != was:
            now = f"{board.name(player.base)} at {list(player.base)}"
            if was:
                yield f"moved {player.name}'s base from {list(was)} to {now}"
            else:
                yield f"gave {player.name} a base on {now}"


def _water(before: Map, after: Map) -> Iterator[str]:
    old, new = (Counter(each.at for each in laid.water) for laid in (before, after))
    for verb, hexes in (("removed", old - new), ("added", new - old)):
        if hexes:
            yield f"{verb} water at {listing(str(list(at)) for at in hexes)}"
