"""A source cut down to the pieces that differ from its last whole build."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import compress, islice
from pathlib import Path

from printkit.build.folder.manifest import Sides, WholeBuild, read_manifest, sides_of
from printkit.build.options import Options
from printkit.build.plan.kinds.maps import checked_map, tiles_to_print
from printkit.build.plan.pieces import pieces_of
from printkit.formats.sources import Content, Source
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.names import counted, listing
from printkit.model.problems import Log, Mention
from printkit.model.tile_copies import copies_in_set
from printkit.model.tiles import WATER_NAME, TileSet


def changed_part(
    source: Source, content: Content, options: Options, folder: Path, log: Log
) -> Deck | TileSet | None:
    """The pieces to print again, or None if there are none. Of more copies, just the new ones.

    `content` is as much of the source as was picked.
    """
    if isinstance(content, Map):
        checked_map(content, log)
        content = tiles_to_print(content, options, log)
    manifest = _last_printed(source, options, folder)
    if manifest is None:
        fault = f"{folder} has no whole build of {source.name} as printed, so every piece is new."
        remedy = ("Name the folder of that build, or build once without ", Mention("changed"), ".")
        log.warn("no-earlier-build", fault, remedy, content.place)
        return content
    with log.stage():
        # The bleed is part of a drawing, and yet no reason to print a piece again.
        pieces = pieces_of(content, replace(options, bleed=manifest.bleed), log)
    is_new = _which_are_new(sides_of(pieces, options.with_backs), manifest, options.with_backs)
    dropped = manifest.names - Counter(piece.name for piece in pieces)
    if isinstance(content, TileSet):
        unchanged = Counter(each.name for each, new in zip(pieces, is_new, strict=True) if not new)
        dropped -= _former_names(content, unchanged - manifest.names, dropped)
    if dropped and not options.only:
        log.note("dropped", f"Take out of your printed set: {_tally(dropped)}.", content.place)
    counts = Counter(piece.name for piece, new in zip(pieces, is_new, strict=True) if new)
    if not counts:
        fact = f"None of {counted(len(pieces), 'piece')} has changed since the last whole build."
        log.note("unchanged", fact, content.place)
        return None
    log.note("changed", f"New or changed: {_tally(counts)}.", content.place)
    if isinstance(content, Deck):
        return _fewer_cards(content, is_new, options)
    flags: defaultdict[str, list[bool]] = defaultdict(list)
    for piece, new in zip(pieces, is_new, strict=True):
        flags[piece.name].append(new)
    tiles = tuple(
        tile.just(list(compress(copies_in_set(tile, content), flags[tile.name])))
        for tile in content.tiles
    )
    return replace(content, tiles=tiles, water=counts[WATER_NAME] if content.water else 0)


def _former_names(tile_set: TileSet, renamed: Counter[str], dropped: Counter[str]) -> Counter[str]:
    """A row's name grows when another row comes to share it, as Mill does to Mill (roll 3)."""
    former: Counter[str] = Counter()
    for tile in (each for each in tile_set.tiles if each.name in renamed):
        for old in dropped:
            if old in tile.also_called or tile.name.startswith(old.removesuffix(")")):
                former[old] += renamed[tile.name]
    return former


def _last_printed(source: Source, options: Options, folder: Path) -> WholeBuild | None:
    """Pages as SVG or PNG count only for someone who asks for no PDF, and so prints those."""
    manifest = read_manifest(folder, source.name)
    if not (manifest.whole and manifest.origin.is_same([source], folder, options.reading.sheet)):
        return None
    return manifest.whole if manifest.whole.is_printed or not options.is_for_printer else None


def _tally(names: Counter[str]) -> str:
    return listing((f"{n} × {name}" if n > 1 else name for name, n in names.items()), most=30)


def _which_are_new(pieces: list[Sides], manifest: WholeBuild, with_backs: bool) -> list[bool]:
    printed: Counter[Sides] = Counter()
    for (front, back), count in manifest.pieces.items():
        printed[front, back if with_backs else ""] += count
    is_new = []
    for sides in pieces:
        printed[sides] -= 1
        is_new.append(printed[sides] < 0)
    return is_new


def _fewer_cards(deck: Deck, is_new: list[bool], options: Options) -> Deck:
    """`is_new` has an entry for each copy of each card that the options want."""
    copies = iter(is_new)
    wanted = (card for card in deck.cards if options.wants(card.name))
    cards = (replace(card, count=sum(islice(copies, card.count))) for card in wanted)
    return replace(deck, cards=tuple(cards))
