"""A source's pieces in groups: maps, decks, stacks and bags, which each get room on the table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from PIL import Image as Pillow
from shapely import Polygon, affinity

from printkit.art.lattice import Grid
from printkit.art.maps.view import player_colours
from printkit.art.piece import Piece
from printkit.build.online.decks import DeckMaker, card_shape, deck
from printkit.build.online.objects import TILE_TAG, Assets, Keys, base_object, model
from printkit.build.online.sides import (
    RIM,
    Design,
    Rasteriser,
    as_jpeg,
    designs_of,
    pixels,
)
from printkit.build.online.solids import (
    THICKNESS,
    Solid,
    block,
    board_solid,
    tent_solid,
    tile_solid,
    token_solid,
)
from printkit.build.outputs.rendering import Rendering
from printkit.model import limits
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.tile_copies import copies_on_map, token_name
from printkit.rules.board import Board
from printkit.scene.items import Group, Shape, apply, clipped, placement, put
from printkit.scene.paths import Point, from_geometry

_TEXTURE_PER_MM = 8
_HIGHEST_STACK = 20  # a higher one would topple
_MOST_STACKS = 40  # of one source. More would crowd the table.
_CARD_THICKNESS = 0.3
_BAG = shapely.Point(0, 0).buffer(40)
_BAG_COLOUR = "#8a6a45"
_MARKER = 0.12  # the radius of a base's marker, as a share of a hex's size


@frozen
class PlacedObject:
    """An object in a group. Lengths are in mm, and `height` is that of its origin."""

    keys: Keys
    footprint: Polygon  # about its origin
    top_view: Group  # for the save's thumbnail
    height: float
    at: Point = (0, 0)
    turn: float = 0

    @property
    def covers(self) -> Polygon:
        return affinity.translate(affinity.rotate(self.footprint, self.turn, (0, 0)), *self.at)


@frozen
class SnapPoint:
    at: Point
    is_for_tiles: bool  # and otherwise for anything, such as a counter on a board


@frozen
class ObjectGroup:
    objects: Sequence[PlacedObject]
    snap_points: Sequence[SnapPoint] = ()


@frozen
class _Model:
    keys: Keys
    solid: Solid
    top_view: Group


class GroupMaker:
    """Makes one source's groups. It pauses after each picture, so that none has to be kept."""

    def __init__(self, rendering: Rendering, assets: Assets, deck_maker: DeckMaker) -> None:
        assert rendering.job.part
        self.made: list[ObjectGroup] = []
        self._printable = rendering.job.part.printable
        self._rendering = rendering
        self._assets = assets
        self._deck_maker = deck_maker
        self._rasteriser = Rasteriser(rendering.options.ink_saver)
        self._models: dict[Piece, _Model] = {}

    def make(self) -> Iterator[None]:
        decks: defaultdict[object, list[Design]] = defaultdict(list)
        others = []
        board = None
        for design in designs_of(self._rendering.job.sheets):
            if design.piece.is_board:
                board = design.piece
                continue
            is_card = not (design.piece.hexes or design.piece.token_of)
            shape = card_shape(design.piece) if is_card else None
            if shape is None or tent_solid(design.piece):
                others.append(design)
            else:
                decks[design.deck, shape, design.piece.size].append(design)
        for designs in self._rendering.log.track(list(decks.values()), "Making decks"):
            yield from self._make_deck(designs)
        yield from self._make_models([design.piece for design in others])
        laid = self._printable.map
        if laid and board:
            self.made += self._board(laid, board, others)
        elif laid and not self._printable.is_board:
            self.made.append(self._map(laid))
        else:
            self.made += self._stacks(others)

    def _make_deck(self, designs: Sequence[Design]) -> Iterator[None]:
        cards: list[Keys] = []
        for some in self._deck_maker.cards(designs, self._rasteriser):
            cards += some
            yield
        back = designs[0].piece.back
        x, y = back.outline.envelope.centroid.coords[0]
        footprint = affinity.translate(back.outline, -x, -y)
        height = 3 + len(cards) * _CARD_THICKNESS / 2
        pile = PlacedObject(
            deck(designs[0].deck, cards), footprint, self._top_view(back, (x, y)), height
        )
        self.made.append(ObjectGroup([pile]))

    def _make_models(self, pieces: Sequence[Piece]) -> Iterator[None]:
        shots = []
        for piece in pieces:
            width, height = (side + 2 * RIM for side in piece.size)
            # A token is looked at from nearer than a tile.
            wanted = _TEXTURE_PER_MM if piece.hexes else 1.5 * _TEXTURE_PER_MM
            size = pixels(
                (width, height),
                min(
                    wanted,
                    limits.ONLINE_PICTURE_SIDE / 2 / width,
                    limits.ONLINE_PICTURE_SIDE / height,
                ),
            )
            shots += [(piece, size), (piece.back, size)]
        pictures = self._rasteriser.pictures(shots, RIM)
        for piece in self._rendering.log.track(pieces, "Making models"):
            front, back = next(pictures), next(pictures)
            both = Pillow.new("RGB", (2 * front.width, front.height))
            both.paste(front)
            both.paste(back, (front.width, 0))
            solid = self._solid(piece)
            texture = self._assets.add(piece.name, as_jpeg(both), "jpg")
            keys = model(piece.name, solid, texture, self._assets)
            if piece.hexes:
                keys["Tags"] = [TILE_TAG]
            top_view = clipped([self._top_view(piece, solid.pivot)], from_geometry(solid.footprint))
            self._models[piece] = _Model(keys, solid, top_view)
            yield

    def _top_view(self, piece: Piece, origin: Point) -> Group:
        art = clipped([self._rasteriser.art(piece)], from_geometry(piece.outline))
        return put([art], -origin[0], -origin[1])

    @property
    def _hex_size(self) -> float:
        assert self._printable.hex_size
        return self._printable.hex_size

    def _solid(self, piece: Piece) -> Solid:
        if piece.hexes:
            return tile_solid(piece, self._hex_size)
        return tent_solid(piece) or token_solid(piece)

    def _stacks(self, designs: Sequence[Design]) -> list[ObjectGroup]:
        """A stack for each name, and for each property's tokens. A tile's copies may differ."""
        stacks: defaultdict[tuple[str, Piece | None], list[_Model]] = defaultdict(list)
        for design in designs:
            piece = design.piece
            name = f"{piece.token_of} tokens" if piece.token_of else piece.name
            stacks[name, None if piece.hexes or piece.token_of else piece] += [
                self._models[piece]
            ] * design.count
        if len(stacks) > _MOST_STACKS:
            return [
                _bag(self._rendering.job.title, [each for pile in stacks.values() for each in pile])
            ]
        return [_stack(name, pile) for (name, _), pile in stacks.items()]

    def _copies(self) -> defaultdict[str, list[Piece]]:
        """The pieces by folded name. A tile's are in the order of the numbers of its copies."""
        copies: defaultdict[str, list[Piece]] = defaultdict(list)
        for sheet in self._rendering.job.sheets:
            for piece in sheet.fronts:
                copies[fold(piece.name)].append(piece)
        return copies

    def _board(self, laid: Map, piece: Piece, tokens: Sequence[Design]) -> list[ObjectGroup]:
        """The board with what starts on it, and then stacks of its other tokens."""
        width, height = (side + 2 * RIM for side in piece.size)
        size = pixels(
            (width, height),
            min(1.5 * _TEXTURE_PER_MM, limits.ONLINE_PICTURE_SIDE / max(width, height)),
        )
        (picture,) = self._rasteriser.pictures([(piece, size)], RIM)
        solid = board_solid(piece)
        texture = self._assets.add(piece.name, as_jpeg(picture), "jpg")
        keys = model(piece.name, solid, texture, self._assets, board=True)
        keys |= {"Locked": True, "Tooltip": False}
        flat = PlacedObject(keys, solid.footprint, self._top_view(piece, (0, 0)), THICKNESS / 2)
        grid, spare = Grid(self._hex_size, laid.tile_set.game.tops), self._copies()
        hexes = list(Board(laid).cells)
        objects = [flat, *self._on_hexes(laid, hexes, spare, grid)]
        left = (
            replace(each, fronts=each.fronts[: len(spare[fold(each.piece.name)])])
            for each in tokens
        )
        snap_points = [SnapPoint(grid.centre(at), is_for_tiles=False) for at in hexes]
        stacks = self._stacks([each for each in left if each.count])
        return [ObjectGroup(objects, snap_points), *stacks]

    def _map(self, laid: Map) -> ObjectGroup:
        grid, spare = Grid(self._hex_size, laid.tile_set.game.tops), self._copies()
        pairs = zip(copies_on_map(laid), (*laid.tiles, *laid.water), strict=True)
        objects = []
        hexes: list[Hex] = []
        for _, each in sorted(pairs, key=lambda pair: pair[0]):
            if not spare[fold(each.tile.name)]:
                continue  # it wasn't picked
            made = self._models[spare[fold(each.tile.name)].pop(0)]
            turn = 60 * each.turn
            at = apply(placement(*grid.centre(each.at), turn), made.solid.pivot)
            keys = made.keys | {"Locked": True}
            objects.append(
                PlacedObject(keys, made.solid.footprint, made.top_view, THICKNESS / 2, at, turn)
            )
            hexes += each.terrain
        objects += self._on_hexes(laid, hexes, spare, grid)
        return ObjectGroup(objects, [SnapPoint(grid.centre(at), is_for_tiles=True) for at in hexes])

    def _on_hexes(
        self, laid: Map, hexes: Sequence[Hex], spare: defaultdict[str, list[Piece]], grid: Grid
    ) -> Iterator[PlacedObject]:
        """The laid tokens, which it takes out of `spare`, and a marker on each base."""
        on_hexes: defaultdict[Hex, list[PlacedObject]] = defaultdict(list)
        for token in laid.tokens:
            name = fold(token_name(laid.tile_set.game.property_named[token.name], token.value))
            if spare[name]:
                made = self._models[spare[name].pop()]
                on_hexes[token.at].append(
                    PlacedObject(made.keys, made.solid.footprint, made.top_view, 1.52 * THICKNESS)
                )
        colours = player_colours(laid)
        for player, base in Board(laid).all_bases():
            if base in hexes:
                on_hexes[base].append(self._marker(player.name, colours[player]))
        for spot, things in on_hexes.items():
            yield from _side_by_side(things, grid.centre(spot))

    def _marker(self, player: str, tint: str) -> PlacedObject:
        disc = shapely.Point(0, 0).buffer(self._hex_size * _MARKER, quad_segs=6)
        solid = block(disc, 3 * THICKNESS)
        keys = model(f"Base of {player}", solid, self._assets.white(), self._assets, tint)
        top_view = Group((Shape(from_geometry(disc), tint),))
        return PlacedObject(keys, disc, top_view, THICKNESS + solid.height / 2)


def _side_by_side(things: Sequence[PlacedObject], middle: Point) -> list[PlacedObject]:
    """Round things in a row, since those that overlap as the game starts are thrown apart."""
    widths = [2 * each.footprint.bounds[2] + 0.5 for each in things]
    return [
        replace(each, at=(middle[0] + (sum(widths[:n]) - sum(widths[n + 1 :])) / 2, middle[1]))
        for n, each in enumerate(things)
    ]


def _stack(name: str, pile: Sequence[_Model]) -> ObjectGroup:
    solid = pile[0].solid
    if len(pile) > _HIGHEST_STACK:
        return _bag(name, pile)
    objects = []
    for n, each in enumerate(pile):
        if solid.stands:
            # They stand one behind another.
            at, height = (0.0, -n * (solid.footprint.bounds[3] * 2 + 5)), solid.height / 2
        else:
            at, height = (0.0, 0.0), (n + 0.5) * solid.height
        # What overlaps as the game starts is thrown apart, so each drops a hair.
        objects.append(PlacedObject(each.keys, solid.footprint, each.top_view, height * 1.02, at))
    return ObjectGroup(objects)


def _bag(name: str, models: Sequence[_Model]) -> ObjectGroup:
    keys = base_object("Bag", name, _BAG_COLOUR) | {
        "ContainedObjects": [each.keys for each in models]
    }
    return ObjectGroup(
        [PlacedObject(keys, _BAG, Group((Shape(from_geometry(_BAG), _BAG_COLOUR),)), 5)]
    )
