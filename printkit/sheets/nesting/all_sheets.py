"""Dealing tiles out over as few sheets as possible, and centring them on each."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.art.tiles.border import CUT_LINE
from printkit.model.hexes import Hex, offset, shape_of, turned
from printkit.model.problems import Tracker, untracked
from printkit.scene.items import apply, placement
from printkit.sheets.nesting.footprints import Footprint, Nest
from printkit.sheets.nesting.one_sheet import fill_at_tilt, fill_sheet, fits_at
from printkit.sheets.nesting.pairing import pair_up, share_sheet
from printkit.sheets.sheet import Area, Laid, Sheet, Spot

_CLEARANCE = 0.1  # keeps rounding from ever joining two bleeds or crossing the margin


def footprint(hexes: Sequence[Hex], hex_size: float, bleed: float) -> Footprint:
    return Footprint(shape_of(hexes), hex_size, max(bleed, CUT_LINE / 2) + _CLEARANCE)


def nest(
    section: str,
    tiles: Sequence[Piece],
    hex_size: float,
    area: Area,
    bleed: float,
    track: Tracker = untracked,
) -> list[Sheet]:
    """Lays the tiles on sheets, in their own order where it can. Each must fit a sheet alone."""
    queues: defaultdict[Footprint, deque[int]] = defaultdict(deque)
    for number, tile in enumerate(tiles):
        queues[footprint(tile.hexes, hex_size, bleed)].append(number)
    counts = Counter({shape: len(queue) for shape, queue in queues.items()})
    nests = _paired(_filled(counts, area, iter(track(tiles, "Nesting tiles")), fill_sheet), area)
    nests = [_spread(nested, area) for nested in nests]
    if any(tile.tops == "flat" and len(tile.hexes) == 1 for tile in tiles):
        nests = _flat_topped(counts, area, len(nests)) or nests
    sheets = []
    for nested in nests:
        spots = {queues[shape].popleft(): (shape, spot) for shape, spot in _centred(nested, area)}
        laid = tuple(_lay(tiles[number], *spots[number]) for number in sorted(spots))
        sheets.append((min(spots), Sheet(section, laid)))
    # Fuller sheets stay in the order in which they were filled.
    if all(len(sheet.pieces) <= 2 for _, sheet in sheets):
        sheets.sort(key=lambda each: each[0])
    return [sheet for _, sheet in sheets]


def _flat_topped(counts: Counter[Footprint], area: Area, most_sheets: int) -> list[Nest]:
    """Sheets on which every hex has a flat top, or none if that takes more than so many."""
    tilt = Grid(1, "flat").tilt
    if not all(fits_at(shape, area, [tilt]) for shape in counts):
        return []
    nests = _filled(counts, area, iter(()), partial(fill_at_tilt, tilt=tilt))
    return nests if len(nests) <= most_sheets else []


def _filled(
    counts: Counter[Footprint],
    area: Area,
    progress: Iterator[Piece],
    fill: Callable[[Counter[Footprint], Area], Nest],
) -> list[Nest]:
    """Sheet after sheet, each filled from the tiles still waiting, the largest first."""
    waiting = Counter({s: counts[s] for s in sorted(counts, key=lambda s: -len(s.hexes))})
    nests = []
    while waiting:
        nested = fill(waiting, area)
        used = Counter(shape for shape, _ in nested)
        # A layout is repeated for as long as there are tiles for it.
        while used <= waiting:
            nests.append(nested)
            waiting -= used
            # The bar moves on by one for each tile taken from it, and ends with the last sheet.
            list(islice(progress, len(nested) if waiting else None))
    return nests


def _paired(nests: list[Nest], area: Area) -> list[Nest]:
    """Deal the tiles of the emptiest sheets out again in pairs, if that saves paper."""
    sparse = [nested for nested in nests if len(nested) <= 2]
    if sum(len(nested) == 1 for nested in sparse) < 2:
        return nests
    shapes = [shape for nested in sparse for shape, _ in nested]
    dealt = pair_up(_large_beside_small(shapes), area)
    if len(dealt) >= len(sparse):
        return nests
    return [nested for nested in nests if len(nested) > 2] + [
        fill_sheet(Counter([each]), area) if isinstance(each, Footprint) else each for each in dealt
    ]


def _large_beside_small(shapes: list[Footprint]) -> list[Footprint]:
    """The shapes, large and small by turns, so that each batch has partners for large ones."""
    ranked = sorted(shapes, key=lambda shape: (len(shape.hexes), shape.hexes))
    return [ranked[n // 2] if n % 2 else ranked[-1 - n // 2] for n in range(len(ranked))]


def _spread(nested: Nest, area: Area) -> Nest:
    """Moves a pair of tiles apart, since the gap is room for the scissors."""
    if len(nested) != 2:
        return nested
    (first, _), (second, _) = nested
    return share_sheet(first, second, area) or nested


def _centred(nested: Nest, area: Area) -> Nest:
    # For each tile, the top left and bottom right corners of its bounds.
    corners = np.array(
        [
            np.concatenate(shape.bounds(np.array([s.turn]))) + np.array([s.x, s.y])
            for shape, s in nested
        ]
    )
    middle = (corners[:, 0].min(axis=0) + corners[:, 1].max(axis=0)) / 2
    dx = area.x + area.width / 2 - float(middle[0])
    dy = area.y + area.height / 2 - float(middle[1])
    if area.clear:
        dx, dy = _short_of_corners(nested, area, dx - area.x, dy - area.y)
    return [(shape, Spot(spot.x + dx, spot.y + dy, spot.turn)) for shape, spot in nested]


def _short_of_corners(nested: Nest, area: Area, dx: float, dy: float) -> tuple[float, float]:
    """The shift onto the page, with as much of dx, dy as keeps the tiles out of its corners."""
    moves = np.array([(1, 1), (1, 0), (0, 1), (0.5, 0.5)]) * (dx, dy)
    gaps = [
        shape.corner_gaps(moves[None] + (spot.x, spot.y), np.array([spot.turn]), area)[0]
        for shape, spot in nested
    ]
    x, y = next(iter(moves[np.min(gaps, axis=0) > -1e-6]), (0, 0))
    return area.x + float(x), area.y + float(y)


def _lay(tile: Piece, shape: Footprint, spot: Spot) -> Laid:
    """Of the turns that put the tile on its footprint, the one that leaves it most upright."""
    options = []
    # A footprint has pointed tops, and a flat-topped tile is drawn with part of its turn done.
    drawn = Grid(shape.hex_size, tile.tops).tilt
    for turn in range(6):
        hexes = sorted(turned(at, turn) for at in tile.hexes)
        if tuple(offset(hexes[0], at) for at in hexes) == shape.hexes:
            origin = Grid(shape.hex_size).centre(offset(hexes[0], (0, 0)))
            x, y = apply(placement(spot.x, spot.y, spot.turn), origin)
            options.append(Laid(tile, x, y, (spot.turn + 60 * turn - drawn + 180) % 360 - 180))
    return min(options, key=lambda laid: abs(laid.turn))
