"""The user's own pictures and card templates on a tile, in place of the built-in terrain art."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.cards.assets import CardAssets
from printkit.art.cards.boxes import TemplateBoxes
from printkit.art.lattice import Grid, grown
from printkit.art.pictures.loading import MUCH_CROPPED, Pictures
from printkit.art.tiles.parts import Part, parts_of, with_bleed
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.edges import edges_of, painted_edges, united
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.cards import DECK_COLUMN, VERSION_COLUMN, Card, Template
from printkit.model.colours import WHITE
from printkit.model.frozen import frozen
from printkit.model.games import Terrain
from printkit.model.hexes import Hex
from printkit.model.names import column_name, listing, nearest, quoted
from printkit.model.problems import Log, Place, Problem
from printkit.model.tiles import Tile, TileSet
from printkit.scene.geometry import transformed
from printkit.scene.items import CardFace, Group, Item, Shape, Text, clipped, put
from printkit.scene.paths import from_geometry

_FIELDS = ("name", "tile", "terrain", "label", DECK_COLUMN)
_ROUND_WORDS = 1.2  # how much of its own ground a template keeps round its words, in a split hex


def tile_pictures(tile: Tile, grid: Grid, bleed: float, pictures: Pictures) -> list[Item]:
    """The tile's picture, then each hex's. They need a bleed only where no band makes one."""
    wanted = [(tile.image, list(tile.terrain)), *((each.image, [each.at]) for each in tile.hexes)]
    items: list[Item] = []
    for asset, hexes in wanted:
        if asset:
            area: BaseGeometry = grid.outline(hexes)
            if bleed:
                area = united([with_bleed(at, tile.terrain, grid, bleed) for at in hexes])
                area &= grown(grid.outline(tile.terrain), bleed)
            with pictures.log.carrying_on():
                art = picture_over(area, asset, tile.name, pictures)
                items.append(clipped([art], from_geometry(area)))
    return items


def picture_over(area: BaseGeometry, asset: Asset, owner: str, pictures: Pictures) -> Item:
    """The picture cropped to cover the area."""
    left, top, right, bottom = area.bounds
    box = left, top, right - left, bottom - top
    picture = pictures.open(asset, owner, asset.place)
    if (lost := picture.share_lost(box)) > MUCH_CROPPED:
        fault = f"{picture.subject} loses {lost:.0%} when it is cropped to fit."
        remedy = f"To choose what shows, crop it to the shape of {box[2]:.0f} × {box[3]:.0f} mm."
        pictures.log.add(Problem("cropped", "note", fault, remedy, asset.place))
    return pictures.covering(picture, box, None)


class HexTemplate:
    """A card template on a hex. It is stretched over the box round the hex, and cut to shape."""

    def __init__(
        self, template: Template, grid: Grid, bleed: float, access: Access, log: Log
    ) -> None:
        hexagon = grid.outline([(0, 0)])
        left, top, right, bottom = hexagon.bounds
        assets = CardAssets(template.fonts, template.icons, access, log)
        self._boxes = TemplateBoxes(
            template,
            (right - left, bottom - top),
            affinity.translate(hexagon, -left, -top),
            # A hex's point reaches further into the bleed than its sides do.
            bleed * 1.3,
            assets,
            log,
            piece="hex",
        )
        self._template = template
        self._face = CardFace(hexagon, on_paper=False)
        self._corner = left, top
        self._log = log
        self._drawn: dict[tuple[str, ...], Group] = {}

    def drawn(self, fields: Mapping[str, str], place: Place) -> Group:
        """The template filled in, on the origin. A box that fails is logged and left out."""
        cells = {column_name(name): text for name, text in fields.items()}
        card = Card(self._template.fillings.filled(cells), place=place)
        key = tuple(card.cells.get(column, "") for column in self._template.columns)
        if key not in self._drawn:
            items: list[Item] = []
            for box in self._template.boxes:
                if box.shows_on(card):
                    with self._log.carrying_on():
                        items += self._boxes.paint(box, card)
            self._drawn[key] = Group((put(items, *self._corner),), reusable=True, face=self._face)
        return self._drawn[key]


def report_unknown_fields(template: Template, known: Collection[str], what: str, log: Log) -> None:
    """Reports each field that nothing fills. `what` is what has the fields, as in "A hex"."""
    fields = {column_name(name) for name in known} | {VERSION_COLUMN, *template.optional}
    for box in template.boxes:
        tested = (each.column for each in box.conditions if each.as_column not in fields)
        for column in (*box.columns, *tested):
            if column not in fields:
                remedy = f"Use {listing((f'${name}' for name in known), 'or', most=24)}."
                if meant := nearest(column, known):
                    remedy = f"Did you mean {quoted(meant)}?"
                fault = f"{what} has no field {quoted(column)}."
                log.unusable("missing-column", fault, remedy, box.place)


@frozen
class Cover:
    """What a tile's own terrains print over its landscape."""

    items: tuple[Item, ...]
    hidden: frozenset[Hex]  # the hexes whose landscape can't show at all
    labelled: frozenset[Hex]  # the hexes whose template prints their label
    words: BaseGeometry  # where the templates' text is
    parts: BaseGeometry  # what the art covers of split hexes, where it would slice scenery


NO_COVER = Cover((), frozenset(), frozenset(), Polygon(), Polygon())


class OwnTerrains:
    """Draws the terrains that are the user's own picture or card template."""

    def __init__(
        self, tile_set: TileSet, style: TileStyle, bleed: float, pictures: Pictures, log: Log
    ) -> None:
        self._tile_set = tile_set
        self._game = style.game
        self._style = style
        self._grid = style.grid
        self._hexagon: BaseGeometry = self._grid.outline([(0, 0)])
        self._bleed = bleed
        self._pictures = pictures
        self._log = log
        self._templates: dict[str, HexTemplate] = {}
        fields = [*_FIELDS, *(each.name for each in self._game.properties)]
        for terrain in self._game.terrains:
            if terrain.template:
                report_unknown_fields(terrain.template, fields, "A hex", log)
                self._templates[terrain.name] = HexTemplate(
                    terrain.template, self._grid, bleed, tile_set.access, log
                )

    def cover(self, tile: Tile) -> Cover:
        items: list[Item] = []
        hidden, labelled, words, covered = set(), set(), [], []
        # The main terrain is last, since its words may reach over the others.
        for part in sorted(parts_of(tile, self._grid, self._bleed), key=lambda part: part.main):
            each, terrain = part.hex, self._game.terrain[part.terrain]
            if not terrain.image and not terrain.template:
                continue
            art, text = self._art(tile, part, terrain)
            centre = self._grid.centre(each.at)
            items.append(put([art], *centre))
            words.append(affinity.translate(text, *centre))
            if part.main and terrain.template and "label" in terrain.template.columns:
                labelled.add(each.at)
            if each.split:
                covered.append(part.bled)
            elif not terrain.look.name:
                hidden.add(each.at)
        all_words, all_covered = shapely.union_all(words), shapely.union_all(covered)
        if covered:
            # The art has hidden its own half of each edge, such as a shore.
            window = from_geometry(all_covered.buffer(0.1) - all_words.buffer(_ROUND_WORDS))
            items.append(clipped([self._edges(tile)], window))
        return Cover(tuple(items), frozenset(hidden), frozenset(labelled), all_words, all_covered)

    def _art(self, tile: Tile, part: Part, terrain: Terrain) -> tuple[Item, BaseGeometry]:
        """The terrain's art on its part of a hex at the origin, and where its words are."""
        art = self._picture(terrain, part)
        text: BaseGeometry = Polygon()
        if terrain.template:
            filled = self._templates[terrain.name].drawn(self._fields(tile, part), tile.place)
            art.append(filled if part.main else _without_text(filled))
            text = _text_area(art[-1])
        area = self._hexagon
        if part.hex.split or self._bleed:
            x, y = self._grid.centre(part.hex.at)
            area = affinity.translate(part.bled, -x, -y) | (text.buffer(_ROUND_WORDS) & area)
        window = from_geometry(grown(area, 0.05))
        # A look that is asked for by name shows through wherever the art is clear.
        if not terrain.look.name:
            art.insert(0, Shape(window, terrain.colour or WHITE, saving="panel"))
        return clipped(art, window), text

    def _edges(self, tile: Tile) -> Item:
        scale = self._style.terrain_scale
        parts = parts_of(tile, self._style.terrain_grid, self._bleed / scale)
        return put(painted_edges(edges_of(parts), self._style.looks), scale=scale)

    def _picture(self, terrain: Terrain, part: Part) -> list[Item]:
        """The picture on a hex at the origin. On a part of one, its middle moves to that part's."""
        if not terrain.image:
            return []
        whole = grown(self._hexagon, 1.1 * self._bleed) if self._bleed else self._hexagon
        with self._log.carrying_on():
            art = picture_over(whole, terrain.image, f"The terrain {terrain.name}", self._pictures)
            if not part.hex.split:
                return [art]
            x, y = self._grid.centre(part.hex.at)
            left, top, right, bottom = part.bled.bounds
            _, _, half_across, half_down = whole.bounds
            scale = max((right - left) / half_across, (bottom - top) / half_down) / 2
            return [put([art], (left + right) / 2 - x, (top + bottom) / 2 - y, scale=scale)]
        return []

    def _fields(self, tile: Tile, part: Part) -> dict[str, str]:
        each = part.hex
        texts = (tile.title, tile.title, part.terrain, each.label, self._tile_set.name)
        values = {name: "yes" if value is True else str(value) for name, value in each.values}
        version = {VERSION_COLUMN: self._tile_set.version}
        return version | dict(zip(_FIELDS, texts, strict=True)) | values


def _without_text(group: Group) -> Group:
    """A template's drawing for a part of a hex, whose edge would cut through words."""
    kept = (
        _without_text(item) if isinstance(item, Group) else item
        for item in group.items
        if not (isinstance(item, Text) or (isinstance(item, Shape) and item.saving == "halo"))
    )
    return replace(group, items=tuple(kept))


def _text_area(item: Item) -> BaseGeometry:
    """The boxes round the lines of text in a drawing."""
    if isinstance(item, Text):
        right = item.x + item.width
        return shapely.box(item.x, item.y - item.size * 0.8, right, item.y + item.size / 4)
    if not isinstance(item, Group):
        return Polygon()
    return transformed(shapely.union_all([_text_area(each) for each in item.items]), item.matrix)
