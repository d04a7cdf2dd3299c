"""How a tile set is built. Its sheets have base tiles and tokens, each expansion, then water."""

import math
from bisect import bisect
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Self

from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.art.tiles.drawing import TileArtist, variant_of
from printkit.art.tiles.tokens import TokenArtist
from printkit.build.options import Options
from printkit.build.plan.kinds import (
    Candidate,
    Description,
    Layout,
    Printable,
    other_sides_left_out,
    tabs_and_columns_in,
    template_pictures,
)
from printkit.build.plan.paper import (
    front_areas,
    room_name,
    tile_spacing,
    too_large_remedy,
    with_backs_if_folded,
)
from printkit.model.assets import Asset
from printkit.model.cards import Template
from printkit.model.frozen import frozen
from printkit.model.hexes import shape_of
from printkit.model.lengths import HEX_SIZES
from printkit.model.names import column_name, counted, fold, listing
from printkit.model.problems import Log, Mention, Problem, Tracker, untracked
from printkit.model.tile_copies import copies_in_set, other_side, token_name
from printkit.model.tiles import WATER, WATER_NAME, Tile, TileHex, TileSet, Value
from printkit.rules.tile_set_checks import tile_set_problems
from printkit.scene.items import Group
from printkit.scene.lazy_items import lazy_parts
from printkit.sheets.nesting.all_sheets import footprint, nest
from printkit.sheets.nesting.footprints import Footprint
from printkit.sheets.nesting.one_sheet import fitting_tilt
from printkit.sheets.sheet import Area, Paper, Sheet
from printkit.sheets.splitting import split
from printkit.sheets.straight_cuts import straight_layout
from printkit.sheets.tokens import with_tokens
from printkit.write.lazy_forms import paint_ahead

Sections = Sequence[tuple[str, list[Piece]]]


class _Token(NamedTuple):
    name: str
    of: str  # its property
    value: Value


@frozen(eq=False)
class PrintableTileSet(Printable):
    content: TileSet

    def times(self, copies: int) -> Self:
        own = self.content
        tiles = tuple(tile.just([*copies_in_set(tile, own)] * copies) for tile in own.tiles)
        tokens = tuple(replace(each, values=each.values * copies) for each in own.tokens)
        more = replace(own, tiles=tiles, water=own.water * copies, tokens=tokens)
        return replace(self, content=more)

    def counts(self) -> Counter[str]:
        counts = Counter({WATER_NAME: self.content.water})
        for tile in self.content.tiles:
            counts[tile.name] += tile.count
        counts.update(token.name for token in _tokens(self.content))
        return counts

    def pieces(self, log: Log) -> list[Piece]:
        with log.stage():
            is_for_shop = self.options.has(Mention("one_per_page"))
            sections = _sections(self.content, self.options, log, lambda _: not is_for_shop)
        return [piece for _, pieces in sections for piece in pieces]

    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        return _tile_sheets(self.content, paper, self.options, log)

    def quick_layout(self, pieces: Sequence[Piece]) -> Layout | None:
        def nested(some: Sequence[Piece], paper: Paper, options: Options) -> list[Sheet]:
            return _nested("", some, self.hex_size, paper.area, tile_spacing(paper, options))

        # Nesting takes its time over tiles of unlike shapes.
        shapes = {shape_of(hexes) for hexes in {piece.hexes for piece in pieces} if hexes}
        return nested if len(shapes) == 1 and self.options.backs != "fold" else None

    def remarks(self) -> Iterable[Problem]:
        return [*tile_set_problems(self.content), *backs_left_out(self.content, self.options)]

    @property
    def has_own_backs(self) -> bool:
        return any(tile.back for tile in self.content.tiles)

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        pieces = [piece for sheet in sheets for piece in sheet.fronts]
        tokens = sum(bool(piece.token_of) for piece in pieces)
        counts = {"tile": len(pieces) - tokens, "token": tokens}
        cutting = "Cut round each one, on its dark outer line."
        if self.options.straight_cuts:
            cutting = "Cut straight across the sheet, from mark to mark."
        count = listing(counted(number, noun) for noun, number in counts.items() if number)
        return Description(count, cutting, is_mounted=True)

    def candidates(self) -> list[Candidate]:
        properties = [each.name for each in self.content.game.properties]
        tiles = {
            tile.name: Candidate(
                tile.name,
                [_hex_cells(tile, each, properties) for each in tile.hexes],
                other_names=(tile.title, *tile.also_called),
            )
            for tile in _printed(self.content, self.options)
        }
        tokens = {token.name: _as_candidate(token) for token in _tokens(self.content)}
        return [*tiles.values(), *tokens.values()]

    def keeping(self, pieces: Sequence[Piece], is_kept: Sequence[bool]) -> Self:
        tile_set = self.content
        by_name: defaultdict[str, deque[bool]] = defaultdict(deque)
        for piece, kept in zip(pieces, is_kept, strict=True):
            by_name[piece.name].append(kept)

        def next_is_kept(name: str) -> bool:
            return bool(by_name[name]) and by_name[name].popleft()

        tiles = tuple(
            tile.just([n for n in copies_in_set(tile, tile_set) if next_is_kept(tile.name)])
            for tile in tile_set.tiles
        )
        left = [token for token in _tokens(tile_set) if next_is_kept(token.name)]
        tokens = tuple(
            replace(supply, values=tuple(each.value for each in left if each.of == supply.name))
            for supply in tile_set.tokens
        )
        water = sum(by_name[WATER_NAME]) if tile_set.water else 0
        return replace(self, content=replace(tile_set, tiles=tiles, water=water, tokens=tokens))

    def former_names(self, new: Counter[str], old: Counter[str]) -> Counter[str]:
        """A row's name grows when another row comes to share it, as Mill does to Mill (roll 3)."""
        former: Counter[str] = Counter()
        for tile in (each for each in self.content.tiles if each.name in new):
            for name in old:
                if name in tile.also_called or tile.name.startswith(name.removesuffix(")")):
                    former[name] += new[tile.name]
        return former

    def names(self) -> Iterator[str]:
        return (tile.name for tile in self.content.tiles)

    def pictures(self) -> Iterator[Asset]:
        game = self.content.game
        for tile in self.content.tiles:
            yield from filter(None, (tile.image, *(each.image for each in tile.hexes)))
        yield from filter(None, (each.image for each in game.terrains))
        yield from filter(None, (each.icon for each in game.properties))
        backs = {tile.back for tile in self.content.tiles if isinstance(tile.back, Template)}
        templates = self.content.back, *backs, *(each.template for each in game.terrains)
        for template in filter(None, templates):
            yield from template_pictures(template)

    def piece_files(self) -> set[Path]:
        return set(map(Path, {tile.place.file for tile in self.content.tiles if tile.place.file}))

    def tabs_and_columns(self) -> set[Mention]:
        # The sets that it includes are read as their own files say.
        files = {Path(tile.place.file or "") for tile in self.content.own}
        return tabs_and_columns_in(files, self.options.reading)

    @property
    def hex_size(self) -> float:
        return self.options.hex_size or self.content.hex_size


def _tile_sheets(tile_set: TileSet, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    hex_size = options.hex_size or tile_set.hex_size
    tiles = _wanted(tile_set, options)
    spacing = tile_spacing(paper, options)
    fits = {room: _largest(tiles, room, spacing, hex_size) for room in front_areas(paper, options)}
    room = max(fits, key=lambda each: min(fits[each].values(), default=0))
    too_large = [tile for tile in tiles if fits[room][tile.name] < hex_size]
    one_hex = Piece("", Grid(hex_size, tile_set.game.tops).outline([(0, 0)]), lambda: Group(()))
    has_cut_marks = options.straight_cuts and straight_layout([one_hex], [room], options.bleed)

    def needs_hairline(tile: Tile) -> bool:
        return not (options.for_cutter or (has_cut_marks and len(tile.hexes) == 1))

    with log.stage():
        if not options.split:
            _report_too_large(too_large, fits[room], hex_size, paper, options, log)
        sections = _sections(tile_set, options, log, needs_hairline)
    in_parts = {tile.name for tile in too_large}
    sheets, bent = [], 0
    for section, pieces in sections:
        whole = [piece for piece in pieces if piece.name not in in_parts]
        singles = [piece for piece in whole if len(piece.hexes) == 1 and options.straight_cuts]
        if layout := straight_layout(singles, [room], options.bleed):
            sheets += layout.sheets(section, singles)
            whole = [piece for piece in whole if len(piece.hexes) != 1]
        bent += len(pieces) - (len(singles) if layout else 0)
        sheets += _nested(section, whole, hex_size, room, spacing, log.track)
        for piece in pieces:
            if piece.name in in_parts:
                sheets += split(piece, room, options.bleed)
    if options.straight_cuts and bent:
        fact = f" is for single hexes that fit the paper, so {tile_set.name} has "
        fact += f"{counted(bent, 'piece')} laid as usual, on other sheets."
        log.note("not-straight", (Mention("straight_cuts"), fact), tile_set.place)
    return with_backs_if_folded(sheets, room, paper)


def _nested(
    section: str,
    pieces: Sequence[Piece],
    hex_size: float,
    room: Area,
    spacing: float,
    track: Tracker = untracked,
) -> list[Sheet]:
    """The tiles, and then the tokens."""
    sheets = nest(section, [each for each in pieces if each.hexes], hex_size, room, spacing, track)
    for _, tokens in groupby((p for p in pieces if p.token_of), key=lambda each: each.token_of):
        sheets = with_tokens(sheets, list(tokens), room, spacing)
    return sheets


def backs_left_out(tile_set: TileSet, options: Options) -> Iterator[Problem]:
    """A warning if tiles have backs of their own, and only their fronts are to be printed."""
    names = (tile.name for tile in _wanted(tile_set, options) if tile.back)
    return other_sides_left_out(names, options, tile_set.place)


def _tokens(tile_set: TileSet) -> list[_Token]:
    """Every one of its loose tokens."""
    return [
        _Token(token_name(tile_set.game.property_named[supply.name], value), supply.name, value)
        for supply in tile_set.tokens
        for value in supply.values
    ]


def _as_candidate(token: _Token) -> Candidate:
    cells = {"name": token.name, column_name(token.of): str(token.value)}
    return Candidate(token.name, [cells], other_names=("tokens", f"{token.of} tokens"))


def _printed(tile_set: TileSet, options: Options) -> list[Tile]:
    """The tiles and the water that a build without `only` prints."""
    water = replace(WATER, count=tile_set.water, place=tile_set.place)
    return [
        tile
        for tile in (*tile_set.tiles, water)
        if tile.count and not (options.no_expansion and tile.expansion)
    ]


def _hex_cells(tile: Tile, each: TileHex, properties: Sequence[str]) -> dict[str, str]:
    cells = {column_name(name): str(each.value(name) or "") for name in properties}
    return cells | {"name": tile.title, "terrain": each.terrain, "expansion": tile.expansion}


def _wanted(tile_set: TileSet, options: Options) -> list[Tile]:
    return [tile for tile in _printed(tile_set, options) if options.wants(tile.name)]


def _sections(
    tile_set: TileSet, options: Options, log: Log, needs_hairline: Callable[[Tile], bool]
) -> Sections:
    """The drawn pieces under each heading. A heading's pieces get sheets to themselves."""
    tile_set = replace(tile_set, version=options.version)
    artist = TileArtist(tile_set, log, options.hex_size, options.bleed)
    is_printed_as_drawn = options.is_for_printer and not (options.ink_saver or options.changed)
    # By folded expansion, with the base game's always first. The key None is the loose water's.
    sections: dict[str | None, tuple[str, list[Piece]]] = {"": ("", [])}
    for tile in log.track(_wanted(tile_set, options), "Laying out tiles"):
        wanted = [variant_of(tile, copy, tile_set.game) for copy in copies_in_set(tile, tile_set)]
        hairline = needs_hairline(tile)
        variants = {n: artist.front(tile, n, hairline=hairline) for n in dict.fromkeys(wanted)}
        if options.with_backs:
            shared = None if other_side(tile, tile_set) else artist.back(tile)
            for n, piece in variants.items():
                variants[n] = replace(
                    piece, paint_back=shared or artist.back(tile, n, hairline=hairline)
                )
        if is_printed_as_drawn:
            paint_ahead(lazy for each in variants.values() for lazy in lazy_parts(each.drawing))
        key, title = (None, WATER_NAME) if tile.is_loose else (fold(tile.expansion), tile.expansion)
        _, pieces = sections.setdefault(key, (title, []))
        pieces += [variants[variant] for variant in wanted]
    if tokens := [token for token in _tokens(tile_set) if options.wants(token.name)]:
        token_artist = TokenArtist(tile_set, log, options.hex_size, options.bleed)
        sections[""][1].extend(token_artist.piece(each.of, each.value) for each in tokens)
    return list(sections.values())


def _largest(tiles: Sequence[Tile], area: Area, spacing: float, wanted: float) -> dict[str, float]:
    """The largest hex size at which each tile fits. Among corners, none above `wanted` is tried."""
    shapes = {tile.name: footprint(list(tile.terrain), 1, spacing) for tile in tiles}
    largest = {shape: shape.largest_hex_size(area) - 1e-5 for shape in set(shapes.values())}
    if area.clear:
        largest = {s: _among_corners(s, area, min(mm, wanted)) for s, mm in largest.items()}
    return {name: largest[shape] for name, shape in shapes.items()}


def _among_corners(shape: Footprint, area: Area, most: float) -> float:
    """That hex size if it fits, or else the largest whole number of tenths that does."""

    def misses(hex_size: float) -> bool:
        return fitting_tilt(replace(shape, hex_size=hex_size), area) is None

    if most <= 0 or not misses(most):
        return most
    tenths = range(1, math.floor(most * 10) + 1)
    return bisect(tenths, False, key=lambda n: misses(n / 10)) / 10 + 1e-9


def _report_too_large(
    tiles: Sequence[Tile],
    largest: Mapping[str, float],
    hex_size: float,
    paper: Paper,
    options: Options,
    log: Log,
) -> None:
    room = room_name(paper, options)
    all_fit = _down_to_a_tenth(min(largest.values(), default=0))
    smaller: list[str | Mention] = ["less ", Mention("margin")]
    if all_fit >= HEX_SIZES[0]:
        smaller = [Mention("hex_size", f"{all_fit:g}")]
    for tile in tiles:
        fits = max(_down_to_a_tenth(largest[tile.name]), 0)
        fault = f"{tile.name} is too large for {room} with hexes of {hex_size:g} mm."
        fact = f"The largest hex size that fits is {fits:g} mm. "
        log.refuse("too-large", fault, (fact, *too_large_remedy(smaller, options)), tile.place)


def _down_to_a_tenth(mm: float) -> float:
    return math.floor(mm * 10) / 10
