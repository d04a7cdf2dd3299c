"""The typefaces and icons that a deck's boxes can name: the built-in ones, and the user's own."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.art.cards.fonts import CardFonts
from printkit.art.icons import icons
from printkit.art.icons.icon import Icon
from printkit.art.icons.tints import tinted
from printkit.formats.pictures.finding import PICTURE_SUFFIXES
from printkit.model.access import Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Log, Place
from printkit.scene.items import Group

if TYPE_CHECKING:
    from printkit.art.pictures.loading import Picture, Pictures

_TYPICAL_ICON = 5.0  # in mm


class CardAssets:
    def __init__(
        self,
        fonts: Mapping[str, FontFamily],
        own_icons: Mapping[str, Asset],
        access: Access,
        log: Log,
        rich: bool = False,
        prints_unknown_icons: bool = False,
        has_bleed: float | None = 0,
        whole_pictures: bool = False,
        deck: Place | None = None,
        cards: Place | None = None,
    ) -> None:
        """From `rich` to `whole_pictures`, these are the deck's word on text and pictures.

        `deck` and `cards` are where those are written: below them, a picture is found by its name.
        """
        self.rich = rich
        self.prints_unknown_icons = prints_unknown_icons
        self.has_own_icons = bool(own_icons)
        self.has_bleed = has_bleed
        self.whole_pictures = whole_pictures
        self._log = log
        self._deck = deck
        self._access = access
        self._folders = [Path(place.file or "").parent for place in (deck, cards) if place]
        self._named = {name: Icon(each, partial(tinted, each)) for name, each in icons().items()}
        self._named |= {name: self._listed(name, each) for name, each in own_icons.items()}
        self._files: dict[tuple[Path, float], Icon] = {}
        self._in_text: dict[str, Icon] = {}
        self.icons = _TextIcons(self._named, self._file_in_text)
        self.fonts = CardFonts(fonts, access, log)

    @cached_property
    def pictures(self) -> "Pictures":
        """What reads pictures is slow to load, and many decks have none."""
        from printkit.art.pictures.loading import Pictures

        return Pictures(self._access, self._log, *self._folders)

    def icon(self, asset: Asset, size: float, owner: str, place: Place) -> Icon:
        """The icon of that name, or else the picture file, to be printed `size` across."""
        if fold(asset.name) in self._named:
            return self._named[fold(asset.name)]
        names_file = asset.name.lower().endswith(PICTURE_SUFFIXES)
        if not names_file and not self.pictures.finder.matches(asset):
            remedy = suggestion(asset.name, self._named)
            raise BadValue(f"There is no icon {quoted(asset.name)}.", remedy)
        picture = self.pictures.open(asset, owner, place)
        if (picture.path, size) not in self._files:
            self._files[picture.path, size] = self._own_icon(picture, size)
        return self._files[picture.path, size]

    def _listed(self, name: str, asset: Asset) -> Icon:
        """A picture under `icons`. One that can't be used is logged, and left empty."""
        with self._log.carrying_on():
            picture = self.pictures.open(asset, f"The icon {quoted(name)}", asset.place)
            return self._own_icon(picture, _TYPICAL_ICON)
        return Icon(Group(()), lambda _: Group(()))

    def _own_icon(self, picture: "Picture", size: float) -> Icon:
        from printkit.art.icons.own import own_icon

        return own_icon(picture, size, self.pictures)

    def files_called(self, word: str) -> list[Path]:
        """The pictures that a word in braces may mean. {1} and {X} are no files' names."""
        if not self._deck or len(word) < 3 or not re.fullmatch(r"[^\W\d][\w -]*", word):
            return []
        return self.pictures.finder.matches(Asset(word, self._deck))

    def _file_in_text(self, name: str) -> Icon | None:
        """The picture that text names, as in {sword.svg}. Rich markup can do without the ending."""
        is_file = name.endswith(PICTURE_SUFFIXES) or (
            self.rich and len(self.files_called(name)) == 1
        )
        if self._deck and is_file:
            asset = Asset(name, self._deck)
            if name not in self._in_text and self.pictures.finder.matches(asset):
                self._in_text[name] = self._listed(name, asset)
        return self._in_text.get(name)


class _TextIcons(Mapping[str, Group]):
    """The icons that text can name. Only those with names are listed, and files are looked up."""

    def __init__(self, named: Mapping[str, Icon], file: Callable[[str], Icon | None]) -> None:
        self._named = named
        self._file = file

    def __getitem__(self, name: str) -> Group:
        if icon := self._named.get(name) or self._file(name):
            return icon.plain
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._named)

    def __len__(self) -> int:
        return len(self._named)
