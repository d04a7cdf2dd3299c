"""Moving a board's joins off its numbers and names, as far as the paper has room to spare."""

from collections.abc import Sequence

import numpy as np

_STEP = 0.5  # between the places that are tried, in mm
_CLEAR = 0.8  # how far a join keeps from lettering, so that a knife which strays cuts none
_NARROWEST = 20.0  # of a part, unless it was narrower to begin with
_PRICE_OF_MOVING = 1e-3  # for each mm. It only decides between places that are equally clear


def clear_of(edges: Sequence[float], spans: np.ndarray, most: float, reach: float) -> list[float]:
    """The edges along one axis, with each inner one moved by up to `reach` to cross the least.

    Each row of `spans` has where some lettering starts and ends, and the price of crossing it.
    No two edges end up more than `most` apart.
    """
    starts, ends, prices = spans.T
    moves = np.arange(-(steps := int(reach / _STEP)), steps + 1) * _STEP
    # For each place of the latest edge: the cheapest edges that lead to it, and their price.
    ways, totals = np.array([[edges[0]]]), np.zeros(1)
    for n, edge in enumerate(edges[1:], 1):
        places = edge + moves if n < len(edges) - 1 else np.array([edge])
        own = [prices[(starts - _CLEAR < at) & (at < ends + _CLEAR)].sum() for at in places]
        widths = places[:, None] - ways[:, -1]
        least = min(_NARROWEST, edge - edges[n - 1])
        options = np.where((least - 1e-6 <= widths) & (widths <= most + 1e-6), totals, np.inf)
        totals = options.min(axis=1) + own + _PRICE_OF_MOVING * abs(places - edge)
        ways = np.column_stack([ways[options.argmin(axis=1)], places])
    return [float(edge) for edge in ways[0]]
