"""Drawing a tile or a water hex as a piece: bleed, bands, terrain, marks and borders.

Sheets, map pictures and the editor all draw a set's tiles through `TileArtist`.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.icons.unknown import icon_meant, no_icon
from printkit.art.lattice import grown
from printkit.art.pictures.loading import Pictures
from printkit.art.piece import Piece
from printkit.art.tiles import border
from printkit.art.tiles.backs import TemplateBack, other_side_back, tile_back
from printkit.art.tiles.badges import (
    OwnIcons,
    badge_size,
    badges_on,
    own_icons,
    text_icons,
    token_size,
)
from printkit.art.tiles.layout import TERRAIN_NAME, Wanted, lay_out, needs_terrain_name
from printkit.art.tiles.looks import home_look
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.own_art import NO_COVER, Cover, OwnTerrains, tile_pictures
from printkit.art.tiles.palettes import KINGDOM, PALETTES
from printkit.art.tiles.parts import Part, parts_of
from printkit.art.tiles.side_features.drawing import FeaturePlan
from printkit.art.tiles.stops import stop_marks
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.whole_tile import Landscape
from printkit.art.tiles.tokens import token_diameter
from printkit.model.cards import Template
from printkit.model.games import WATER_TERRAIN, Game
from printkit.model.hexes import Hex
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import Failure, Log, Place
from printkit.model.tile_copies import home_terrains, other_side, owners
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.scene.fonts.typefaces import report_unprintable
from printkit.scene.items import Group, Item, clipped, placement, put, reusable
from printkit.scene.lazy_items import LazyItems
from printkit.scene.paths import from_geometry
from printkit.scene.text import Passage

# Copies of a tile differ in their scenery, up to this many ways.
VARIANTS = 3
# Terrain is painted this far into a bleed, so that its scenery is the same with any usual one.
_PAINTED_BLEED = 3.2
_WIDEST_CLEARING = 0.56  # of a hex, for a loose token: the rest must show the terrain


class TileArtist:
    """Draws a set's tiles. A fault goes to the log, and the tile is drawn as far as it can be.

    So one run reports every tile's faults, and the editor can show a tile beside its fault.
    """

    def __init__(
        self, tile_set: TileSet, log: Log, hex_size: float | None = None, bleed: float = 0
    ) -> None:
        self.style = TileStyle.of(tile_set, hex_size)
        self._tile_set = tile_set
        self._log = log
        self._bleed = bleed
        self._art_bleed = bleed if self.style.bleeds else 0
        self._pictures = Pictures(tile_set.access, log)
        self._icons = own_icons(tile_set.game, badge_size(self.style) * 0.75, self._pictures)
        self._own_terrains = OwnTerrains(tile_set, self.style, self._art_bleed, self._pictures, log)
        self._marks: dict[Tile, list[Mark]] = {}
        self._backs: dict[Template, TemplateBack] = {}

    def marks(self, tile: Tile) -> list[Mark]:
        if tile not in self._marks:
            cover = self._own_terrains.cover(tile)
            try:
                self._marks[tile] = tile_marks(tile, self.style, self._log, self._icons, cover)
            except Failure as failure:
                self._log.add(*failure.problems)
                self._marks[tile] = []
        return self._marks[tile]

    def lettering(self, tile: Tile) -> BaseGeometry:
        """Where the tile has something to read: its names, labels and badges."""
        marks = [] if tile.is_loose else self.marks(tile)
        read = [each.footprint for each in marks if each.name not in ("order hexagon", "ramp")]
        return shapely.union_all([*read, self._own_terrains.cover(tile).words])

    def front(self, tile: Tile, variant: int = 0, *, hairline: bool = True) -> Piece:
        """`hairline` shows where to cut a tile with no border, for when nothing else does."""
        cover = self._own_terrains.cover(tile)
        if tile.is_loose:
            return draw_water(self.style, self._bleed, variant, cover, hairline)
        marks = self.marks(tile)
        pictures = tile_pictures(tile, self.style.grid, self._art_bleed, self._pictures)
        return draw_tile(
            _paintable(tile), marks, self.style, self._bleed, variant, pictures, cover, hairline
        )

    def back(self, tile: Tile, variant: int = 0, *, hairline: bool = True) -> Callable[[], Group]:
        """The painter of the tile's back. Only another tile there has variants."""
        tile_set, grid = self._tile_set, self.style.grid
        if other := other_side(tile, tile_set):
            front = self.front(other, variant_of(other, variant, tile_set.game), hairline=hairline)
            return other_side_back(tile, front, grid)
        template = tile.back if isinstance(tile.back, Template) else tile_set.back
        if not template:
            return tile_back(_paintable(tile), tile_set.name, self.style, self._bleed, self._log)
        if template not in self._backs:
            self._backs[template] = TemplateBack(template, tile_set, grid, self._bleed, self._log)
        return self._backs[template].painter(tile)


def _paintable(tile: Tile) -> Tile:
    """The tile without a palette that doesn't exist, which `marks` reports."""
    return tile if fold(tile.palette) in PALETTES else replace(tile, palette="")


def variant_of(tile: Tile, copy: int, game: Game) -> int:
    """Which of the tile's drawings that copy has."""
    return copy % (len(owners(tile, game)) or VARIANTS)


def tile_marks(
    tile: Tile, style: TileStyle, log: Log, icons: OwnIcons | None = None, cover: Cover = NO_COVER
) -> list[Mark]:
    """The tile's marks. Everything that can fail in drawing a tile fails here, before painting."""
    name = Passage(tile.title, style.face, bold=True)
    badges = {each.at: badges_on(each, style.game, icons or {}) for each in tile.hexes}
    in_text = text_icons(icons or {})
    captions = {
        each.at: Passage(each.label, style.face, bold=True, icons=in_text)
        for each in tile.hexes
        if each.label and each.at not in cover.labelled
    }
    on_badges = [badge.passage for shown in badges.values() for badge in shown]
    with log.stage():
        if tile.palette and fold(tile.palette) not in PALETTES:
            fault = f"{tile.name}: there is no palette {quoted(tile.palette)}."
            log.unusable("bad-value", fault, suggestion(tile.palette, PALETTES), tile.place)
        for passage in (name, *captions.values(), *on_badges):
            report_unprintable(passage.spellings, tile.name, tile.place, log)
            report_misspelt_icons(passage, in_text, tile.name, tile.place, log)
    features = _features(tile, style, icons)
    keep_off = features.footprint.union(cover.words)
    if places := _token_places(tile, style):
        keep_off = keep_off.union(places)
    wanted = Wanted(
        name if style.game.style.names else None, badges, captions, keep_off, features.stops
    )
    marks, left_out = lay_out(tile, wanted, style)
    _note_left_out(tile, left_out, style, log)
    _note_crowding(tile, marks, keep_off, style, log)
    return marks


def report_misspelt_icons(
    passage: Passage, known: OwnIcons, owner: str, place: Place, log: Log
) -> None:
    """Any word in braces that is no icon prints as typed. This warns of those that seem one."""
    for name in passage.unknown_icons:
        if meant := icon_meant(name, known):
            fault = f"{no_icon(name, owner)} It prints as typed."
            log.warn("unknown-icon", fault, f"Did you mean {{{meant}}}?", place)


def _features(tile: Tile, style: TileStyle, icons: OwnIcons | None = None) -> FeaturePlan:
    """The tile's side features, which run into its stops, and go round its tokens if they can."""
    with_tokens = [
        each.at
        for each in tile.hexes
        if any(badge.shown.badge == "token" for badge in badges_on(each, style.game, {}))
    ]
    radius = token_size(style.hex_size) / 2 + 0.55 + style.scale
    kept = dict.fromkeys(with_tokens, radius) | _clearings(tile, style)
    return FeaturePlan(tile, style, kept, stop_marks(tile, style, icons or {}))


def _clearings(tile: Tile, style: TileStyle) -> dict[Hex, float]:
    """The radius of the middle that each hex keeps clear, if a loose token may lie there."""
    found = {}
    for each in tile.hexes:
        tokens = [
            token_diameter(style.game.property_named[supply.name], style.hex_size)
            for supply in style.tokens
            if each.terrain in supply.terrains and each.value(supply.name) is None
        ]
        if tokens:
            found[each.at] = min(max(tokens) + 1, _WIDEST_CLEARING * style.hex_size) / 2
    return found


def _token_places(tile: Tile, style: TileStyle) -> BaseGeometry:
    clearings = _clearings(tile, style).items()
    return shapely.union_all(
        [shapely.Point(style.grid.centre(at)).buffer(r) for at, r in clearings]
    )


def _note_left_out(tile: Tile, left_out: Sequence[str], style: TileStyle, log: Log) -> None:
    if left_out and log.first_time(f"without {listing(left_out)}", tile.place.file):
        fact = f"On hexes of {style.hex_size:g} mm, {tile.name} is printed without its "
        fact += f"{listing(left_out)}, as is any other tile with so little room."
        log.note("crowded", fact, tile.place)


def _note_crowding(
    tile: Tile, marks: Sequence[Mark], keep_off: BaseGeometry, style: TileStyle, log: Log
) -> None:
    covering = [mark.name for mark in marks if mark.footprint.intersects(keep_off)]
    effects = []
    if covering:
        names = listing(dict.fromkeys(covering))
        effects.append(f"some of what is drawn on it lies under its {names}")
    named = sum(mark.name == TERRAIN_NAME for mark in marks)
    if named < sum(needs_terrain_name(tile, each, style) for each in tile.hexes):
        effects.append("a terrain shows without its name")
    if effects and log.first_time("crowded", tile.place.file):
        fact = f"{tile.name} is crowded on hexes of {style.hex_size:g} mm, so "
        fact += f"{', and '.join(effects)}. Larger hexes have more room."
        log.note("crowded", fact, tile.place)


def draw_tile(
    tile: Tile,
    marks: Sequence[Mark],
    style: TileStyle,
    bleed: float,
    variant: int = 0,
    pictures: Sequence[Item] = (),
    cover: Cover = NO_COVER,
    hairline: bool = True,
) -> Piece:
    """Draws the tile. Only one that has no border gets the `hairline`."""
    outline = style.grid.outline(tile.terrain)

    def paint() -> Group:
        window = from_geometry(grown(outline, bleed if style.bleeds else -style.band))
        features = _features(tile, style)
        taken: list[BaseGeometry] = [mark.footprint for mark in marks]
        kept = (features.footprint, cover.words, cover.parts, _token_places(tile, style))
        taken += [area for area in kept if not area.is_empty]
        land = _land(tile, taken, cover.hidden, style, bleed, variant)
        items = (
            clipped([land, *cover.items], window),
            *pictures,
            border.seam_lines(tile, style.looks, style.grid, window),
            *_bands(tile, style, bleed),
            *features.paint(bleed),
            *(item for mark in marks for item in mark.items),
            *_lines(outline, style, bleed, hairline),
        )
        return Group(items, reusable=tile.count > VARIANTS)

    return Piece(tile.name, outline, paint, tuple(tile.terrain), tops=style.game.tops)


def _bands(tile: Tile, style: TileStyle, bleed: float) -> list[Item]:
    if style.bleeds:
        return []
    items = border.bands(tile, style.looks, style.grid, style.band, bleed)
    if style.game.style.border == "double":
        items += border.motifs(tile, style.looks, style.grid)
        items += border.rims(tile, style.looks, style.grid)
    return items


def _lines(outline: Polygon, style: TileStyle, bleed: float, hairline: bool) -> list[Item]:
    if style.bleeds:
        return border.hairline(outline, bleed) if hairline else []
    lines = [border.cut_line(outline, style.hex_size)]
    if style.game.style.border == "double":
        lines.append(border.inner_line(outline, style.hex_size))
    return lines


def _land(
    tile: Tile,
    occupied: Sequence[BaseGeometry],
    hidden: Collection[Hex],
    style: TileStyle,
    bleed: float,
    variant: int,
) -> Item:
    """The terrain, painted on hexes of the usual size and then scaled."""
    grid, zoom = style.grid, 1 / style.terrain_scale
    seams = [LineString(grid.side(at, way)) for at, way, _ in border.seams(tile.terrain)]
    taken = shapely.union_all([*occupied, *shapely.buffer(seams, 0.3)])
    inside: BaseGeometry = grown(grid.outline(tile.terrain), -style.band)
    inside, taken = (affinity.scale(each, zoom, zoom, origin=(0, 0)) for each in (inside, taken))
    parts = tuple(part for part in _parts(tile, style, bleed) if part.hex.at not in hidden)
    looks = style.looks
    if seats := owners(tile, style.game):
        homes = home_terrains(style.game)
        looks = looks | {name: home_look(looks[name], seats[variant]) for name in homes}
    cleared = frozenset(_clearings(tile, style))
    seed, palette = f"{tile.title} {variant}", style.palette(tile)
    land = Landscape(
        parts,
        style.terrain_grid,
        style.game,
        tuple(looks.items()),
        palette,
        seed,
        inside,
        taken,
        cleared,
    )
    return Group(LazyItems(land), placement(scale=style.terrain_scale))


def _parts(tile: Tile, style: TileStyle, bleed: float) -> tuple[Part, ...]:
    """The tile's parts as they are painted, before they are scaled."""
    reach = max(bleed, _PAINTED_BLEED) / style.terrain_scale if style.bleeds else 0
    return tuple(parts_of(tile, style.terrain_grid, reach))


def draw_water(
    style: TileStyle,
    bleed: float,
    variant: int = 0,
    cover: Cover = NO_COVER,
    hairline: bool = True,
) -> Piece:
    """Draws a loose water hex, which has a single border at most, and no marks."""
    outline = style.grid.outline(WATER.terrain)

    def paint() -> Group:
        grid, looks = style.terrain_grid, tuple(style.looks.items())
        parts, whole = _parts(WATER, style, bleed), grid.outline(WATER.terrain)
        seed = f"{WATER.name} {variant}"
        sea = Landscape(parts, grid, style.game, looks, KINGDOM, seed, whole, Polygon())
        items = [put(sea(), scale=style.terrain_scale), *cover.items]
        if style.bleeds:
            art = clipped(items, from_geometry(grown(outline, bleed)))
            return reusable([art, *_lines(outline, style, bleed, hairline)])
        colour = style.looks[WATER_TERRAIN].band.colour
        return reusable([*items, *border.water_border(outline, colour, style.hex_size, bleed)])

    return Piece(WATER.name, outline, paint, tuple(WATER.terrain), tops=style.game.tops)
