"""The files that a run reads, which none of its outputs may replace."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path, PureWindowsPath

from printkit.formats.pictures.finding import PICTURE_SUFFIXES, PictureFinder
from printkit.formats.sources import Content
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.cards import Deck, Template
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.tiles import TileSet

# A file's disk and its number there, which are the same by whatever link or letter case.
Identity = tuple[int, int]


class Inputs:
    """`access` has noted the files opened. `contents` may name more, on pieces not printed now."""

    def __init__(self, access: Access, contents: Sequence[Content] = ()) -> None:
        self._access = access
        self._contents = contents
        self._seen: dict[Path, Identity | None] = {}
        self._identities: set[Identity | None] = set()

    def include(self, path: Path) -> bool:
        identity = _identity(path)
        if identity is None:
            return False
        # Drawing opens pictures too, so the files grow in number while outputs are made.
        for each in self._access.wanted - self._seen.keys():
            self._seen[each] = _identity(each)
            self._identities.add(self._seen[each])
        return identity in self._identities or identity in map(_identity, self._pictures_like(path))

    def last_edited(self) -> int:
        """When the newest of the files opened was changed, in nanoseconds."""
        existing = (each for each in self._access.wanted if self._access.finds(each))
        return max((each.stat().st_mtime_ns for each in existing), default=0)

    def _pictures_like(self, path: Path) -> Iterator[Path]:
        """The files of the pictures that the contents name as that one is named."""
        if path.suffix.lower() in PICTURE_SUFFIXES:
            for asset, finder in self._named.get(fold(path.stem), ()):
                yield from finder.matches(asset)

    @cached_property
    def _named(self) -> dict[str, list[tuple[Asset, PictureFinder]]]:
        named = defaultdict(list)
        for content in self._contents:
            finder = PictureFinder(self._access, Path(content.place.file or "").parent)
            for asset in _maybe_pictures(content):
                file = PureWindowsPath(asset.name.strip("{} "))
                is_whole = file.suffix.lower() in PICTURE_SUFFIXES
                named[fold(file.stem if is_whole else file.name)].append((asset, finder))
        return named


def _identity(path: Path) -> Identity | None:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    # Some network disks number no files.
    return found.st_dev, found.st_ino or hash(fold(str(path.resolve())))


def _maybe_pictures(content: Content) -> Iterator[Asset]:
    if isinstance(content, Deck):
        yield from _of_deck(content)
    else:
        yield from _of_tiles(content.tile_set if isinstance(content, Map) else content)


def _of_deck(deck: Deck) -> Iterator[Asset]:
    yield from deck.icons.values()
    own = (template for card in deck.cards for template in (card.template, card.back))
    for template in {deck.template, deck.back, *filter(None, own)}:
        yield from _of_template(template)
    for card in deck.cards:
        yield from (Asset(cell, card.place) for cell in (*card.cells.values(), *card.hidden))


def _of_tiles(tile_set: TileSet) -> Iterator[Asset]:
    for tile in tile_set.tiles:
        yield from filter(None, (tile.image, *(each.image for each in tile.hexes)))
    yield from filter(None, (each.image for each in tile_set.game.terrains))
    yield from filter(None, (each.icon for each in tile_set.game.properties))
    for template in filter(None, (tile_set.back, *(t.template for t in tile_set.game.terrains))):
        yield from _of_template(template)


def _of_template(template: Template) -> Iterator[Asset]:
    yield from template.icons.values()
    for box in (*template.boxes, *template.back):
        texts = (each for each in vars(box.content).values() if isinstance(each, str))
        yield from (Asset(text, box.place) for text in texts)
