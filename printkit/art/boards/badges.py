"""A board's properties as small badges, tokens and stops, each within its own hex."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.features import BoardFeatures
from printkit.art.lattice import grown
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.badges import (
    Badge,
    badge_mark,
    badge_size,
    badges_on,
    own_icons,
    token_mark,
    token_size,
)
from printkit.art.tiles.free_space import first_fit
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.side_features.shapes import xy
from printkit.art.tiles.stops import stop_disc, stop_marks
from printkit.art.tiles.style import TileStyle
from printkit.model.boards import BoardPlan
from printkit.model.frozen import frozen
from printkit.model.problems import Log, Place
from printkit.model.tiles import Tile, TileHex
from printkit.scene.fonts.typefaces import report_unprintable
from printkit.scene.items import Item, put
from printkit.scene.paths import Point

_ORIGIN = 0, 0
_SHARES = (1, 0.88, 0.77, 0.67, 0.58, 0.5)  # of their size, at which a hex's badges are tried
_WIDEST_STOP = 0.27  # as a radius, in hexes
_GAP = 0.1  # in mm


@frozen(eq=False)
class HexMarks:
    """What lies on a hex's ground, as it would on the hex [0, 0]. Like hexes share one."""

    items: tuple[Item, ...]  # its badges, tokens and stops
    stop: Polygon | None  # the footprint of its stops, before they are put in their place
    lettering: BaseGeometry  # where its number and its items are
    footprint: BaseGeometry  # the same, with its roads, rivers and walls


class BadgeArtist:
    """Lays out each hex's badges. A fault goes to the log, and the rest is drawn."""

    def __init__(
        self, style: TileStyle, features: BoardFeatures, number: Polygon, pictures: Pictures
    ) -> None:
        """`number` is the footprint of the number on the hex [0, 0]."""
        self._style = replace(style, squeeze=0.82)
        self._features = features
        self._number = number
        self._log: Log = pictures.log
        self.icons = own_icons(style.game, badge_size(style) * 0.75, pictures)
        self._inside = grown(style.grid.outline([_ORIGIN]), -0.02 * style.hex_size)
        self._laid: dict[object, HexMarks] = {}

    def on(self, each: TileHex, plan: BoardPlan) -> HexMarks:
        key = each.values, each.features, each.separate, bool(each.label)
        if key not in self._laid:
            number, place = plan.numbering.number(each.at), plan.places[each.at]
            self._laid[key] = self._lay(replace(each, at=_ORIGIN, terrain=""), number, place)
        return self._laid[key]

    def mark(self, badge: Badge) -> Mark:
        """One badge, token or stop by itself, about the origin."""
        style = self._style
        if badge.shown.badge == "token":
            return token_mark(badge, style.game, 0.85 * token_size(style.hex_size))
        if badge.shown.badge == "icon":
            return badge_mark(badge, style)
        return stop_disc(badge, style.game, style.hex_size)

    def _lay(self, each: TileHex, number: str, place: Place) -> HexMarks:
        badges = badges_on(each, self._style.game, self.icons)
        for badge in badges:
            report_unprintable(badge.passage.spellings, number, place, self._log)
        stop = self._stop(each)
        bare = TileHex(_ORIGIN, "", features=each.features, separate=each.separate)
        features, spot = _features_on(bare, stop.footprint if stop else None, self._features)
        marks = [stop.moved(*spot)] if stop else []
        loose = [badge for badge in badges if badge.shown.badge != "stop"]
        if loose:
            marks += self._placed(loose, each, marks, features, number, place)
        lettering = shapely.union_all([self._number, *(mark.footprint for mark in marks)])
        items = tuple(item for mark in marks for item in mark.items)
        return HexMarks(items, stop.footprint if stop else None, lettering, lettering | features)

    def _stop(self, each: TileHex) -> Mark | None:
        stop = stop_marks(Tile("", (each,)), self._style, self.icons).get(_ORIGIN)
        if stop is None:
            return None
        radius = shapely.minimum_bounding_radius(stop.footprint)
        return _scaled(stop, min(1, _WIDEST_STOP * self._style.hex_size / radius))

    def _placed(
        self,
        badges: Sequence[Badge],
        each: TileHex,
        stops: Sequence[Mark],
        features: BaseGeometry,
        number: str,
        place: Place,
    ) -> list[Mark]:
        size = self._style.hex_size
        taken = shapely.union_all([self._number, *(stop.footprint for stop in stops)])
        # A token is in the middle. A badge is at the foot, unless the hex's name needs that.
        by_the_rim = (0.3 * size, -0.08 * size) if each.label else (0, 0.5 * size)
        wanted = [
            (self.mark(badge), _ORIGIN if badge.shown.badge == "token" else by_the_rim)
            for badge in sorted(badges, key=lambda badge: badge.shown.badge != "token")
        ]
        for share in _SHARES:
            marks = list(self._fitting(wanted, share, self._inside - taken, features))
            if len(marks) == len(wanted):
                if share < 1 and self._log.first_time("small badges", place.file):
                    fact = f"On hexes of {size:g} mm, the badges of {number} are made smaller to"
                    fact += " fit, as are any others with so little room."
                    self._log.note("crowded", fact, place)
                return marks
        fault = f"{number} has no room for its badges on a hex of {size:g} mm."
        self._log.refuse("no-room", fault, "Use a larger hex size, or fewer badges.", place)
        return marks

    def _fitting(
        self,
        wanted: Sequence[tuple[Mark, Point]],
        share: float,
        free: BaseGeometry,
        features: BaseGeometry,
    ) -> Iterator[Mark]:
        """Each mark as near to its best spot as it has room. One alone keeps off the roads too."""
        for whole, best in wanted:
            mark = _scaled(whole, share)
            avoided = features if len(wanted) == 1 else Polygon()
            spot = _nearest_spot(mark.footprint, best, free, avoided, self._style.hex_size)
            if spot is None:
                return
            mark = mark.moved(*spot)
            free -= mark.footprint.buffer(_GAP, quad_segs=1)
            yield mark


# These two are kept, since the editor draws a board afresh after every stroke.
@lru_cache(maxsize=512)
def _features_on(
    each: TileHex, stop: Polygon | None, features: BoardFeatures
) -> tuple[BaseGeometry, Point]:
    """The footprint of the hex's features, and where a stop of that shape stands among them."""
    laid = features.lay([each], {each.at: stop} if stop else {})
    return features.footprint(each, laid), xy(laid.stops.get(each.at, 0))


@lru_cache(maxsize=512)
def _nearest_spot(
    footprint: Polygon, best: Point, free: BaseGeometry, avoided: BaseGeometry, hex_size: float
) -> Point | None:
    """The free spot that is nearest to the best one, and if possible off what is `avoided`."""
    steps = [n * hex_size / 24 for n in range(-11, 12)]
    spots = sorted(product(steps, steps), key=lambda spot: round(math.dist(spot, best), 6))
    return first_fit(footprint, spots, free - avoided) or first_fit(footprint, spots, free)


def _scaled(mark: Mark, share: float) -> Mark:
    footprint = affinity.scale(mark.footprint, share, share, origin=_ORIGIN)
    return Mark(mark.name, footprint, (put(mark.items, scale=share),))
