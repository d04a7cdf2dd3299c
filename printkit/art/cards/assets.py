"""The fonts, icons and pictures that a deck's boxes can name, built in or the user's own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.art.icons import Icon, icons, tinted
from printkit.art.icons.unknown import icon_meant, is_a_word, no_icon
from printkit.documents.paths import locate_asset, missing_file_remedy
from printkit.formats.pictures.finding import PICTURE_SUFFIXES
from printkit.model.access import Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.icon_names import ICON_NAMES, UNIT_SYMBOLS, unit_symbol_named
from printkit.model.markup import BOLD, BOLD_ITALIC, ITALIC, REGULAR, Style
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Log, Phrase, Place, Words, answer, unusable
from printkit.scene.fonts.families import (
    BUNDLED,
    BundledFamily,
    Family,
    NamedFont,
    OwnFamily,
    fonts_in,
    installed_named,
)
from printkit.scene.fonts.typefaces import Typeface, typeface
from printkit.scene.items import Group

if TYPE_CHECKING:
    from printkit.art.pictures.loading import Picture, Pictures

_KEYS = {BOLD: "bold", ITALIC: "italic", BOLD_ITALIC: "bold_italic"}

_SPELLINGS = ("armor", "armored-recon", "mechanized", "motorized", "recon", "hq", "tank")
_TYPICAL_ICON = 5.0  # in mm


class CardFonts:
    """The typefaces that a deck's boxes can name."""

    def __init__(self, fonts: Mapping[str, FontFamily], access: Access, log: Log) -> None:
        self._named = fonts
        self._access = access
        self._log = log
        self._faces = {name: typeface(name) for name in BUNDLED}
        if own := {name: self._family(family) for name, family in fonts.items()}:
            families = {name: BundledFamily(name) for name in BUNDLED} | own
            # A letter that one face lacks may be in any of the user's fonts.
            spares = tuple(own.values())
            self._faces = {name: Typeface(family, spares) for name, family in families.items()}

    def face(self, name: str) -> Typeface:
        if fold(name) not in self._faces:
            own = Phrase("own-font", "Your own fonts go under fonts:.")
            remedy = f"{suggestion(name, self._faces)} ", own
            raise BadValue(f"There is no font {quoted(name)}.", remedy)
        return self._faces[fold(name)]

    def note_if_lacking(self, name: str, style: Style) -> None:
        """If the font has no such style, says once what it lacks and what prints instead."""
        family = self.face(name).family
        if family.has(style):
            return
        regular = self._named[fold(name)].regular
        if not self._log.first_time("font-style", regular):
            return
        lacking = [each for each in _KEYS if not family.has(each)]
        instead = dict.fromkeys(family.font(each).full_name for each in lacking)
        # That a font with no italic has no bold italic goes without saying.
        keys = [_KEYS[each] for each in lacking if each != BOLD_ITALIC] or [_KEYS[BOLD_ITALIC]]
        fact = (
            f"The font {quoted(regular.name)} has no {' or '.join(keys).replace('_', ' ')}, so such"
            f" text prints in {' or '.join(instead)}. "
        )
        styles = " or ".join(keys)
        advice = f"A font under fonts: can name another file as its {styles}."
        remedy = Phrase("font-style", advice, (styles.replace("_", " "),))
        self._log.note("font-style", (fact, remedy), regular.place)

    def _family(self, family: FontFamily) -> Family:
        """If one of its fonts can't be used, that is logged and a bundled family stands in."""
        assets = {
            REGULAR: family.regular,
            BOLD: family.bold,
            ITALIC: family.italic,
            BOLD_ITALIC: family.bold_italic,
        }
        named = {style: asset for style, asset in assets.items() if asset}
        choices = {}
        for style, asset in named.items():
            with self._log.carrying_on():
                choices[style] = _open(asset, style, self._access)
        return OwnFamily(choices) if len(choices) == len(named) else BundledFamily("sans")


def _open(asset: Asset, style: Style, access: Access) -> NamedFont:
    """The file of that name if there is one, and otherwise the installed font."""
    path = locate_asset(asset, access)
    if not access.finds(path):
        if choice := installed_named(asset.name, style):
            return choice
        fault = f"There is no font file or installed font {quoted(asset.name)}."
        raise unusable("bad-font", fault, missing_file_remedy(path, access), asset.place)
    fonts = fonts_in(path)
    if not fonts:
        fault = f"{quoted(asset.name)} can't be read as a font."
        raise unusable("bad-font", fault, "Use a .ttf, .otf or .ttc file.", asset.place)
    # A collection may hold several families, and goes by its first.
    family = [font for font in fonts if font.family == fonts[0].family]
    return NamedFont.among([face for font in family for face in font.faces], style)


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
        """The arguments from `rich` to `whole_pictures` are the deck's settings of those names.

        `deck` and `cards` say where the deck and its table are. Pictures are looked for there.
        """
        self.rich = rich
        self._prints_unknown_icons = prints_unknown_icons
        self.has_bleed = has_bleed
        self.whole_pictures = whole_pictures
        self._log = log
        self._deck = deck
        self._access = access
        self._folders = [Path(place.file or "").parent for place in (deck, cards) if place]
        self._own = {name: self._listed(name, each) for name, each in own_icons.items()}
        self._names = list(dict.fromkeys([*ICON_NAMES, *self._own]))
        self._files: dict[tuple[Path, float], Icon] = {}
        self._in_text: dict[str, Icon] = {}
        self.icons = _TextIcons(
            self._names, lambda name: self._named(name) or self._file_in_text(name) or _unit(name)
        )
        self.fonts = CardFonts(fonts, access, log)

    @cached_property
    def pictures(self) -> "Pictures":
        """Made on first use, since it is slow to import and many decks have no pictures."""
        from printkit.art.pictures.loading import Pictures

        return Pictures(self._access, self._log, *self._folders)

    def icon(self, asset: Asset, size: float, owner: str, place: Place) -> Icon:
        """The icon of that name, or else the picture file, to be printed `size` across."""
        if named := self._named(fold(asset.name)):
            return named
        names_file = asset.name.lower().endswith(PICTURE_SUFFIXES)
        if not names_file and not self.pictures.finder.matches(asset):
            if symbol := unit_symbol_named(asset.name):
                return _built_in(symbol)
            remedy = suggestion(asset.name, [*self._names, *UNIT_SYMBOLS])
            raise BadValue(no_icon(asset.name), remedy)
        picture = self.pictures.open(asset, owner, place)
        if (picture.path, size) not in self._files:
            self._files[picture.path, size] = self._own_icon(picture, size)
        return self._files[picture.path, size]

    def _named(self, name: str) -> Icon | None:
        return self._own.get(name) or (_built_in(name) if name in ICON_NAMES else None)

    def _listed(self, name: str, asset: Asset) -> Icon:
        """A picture under `icons`. One that can't be used is logged, and left empty."""
        with self._log.carrying_on():
            picture = self.pictures.open(asset, f"The icon {quoted(name)}", asset.place)
            return self._own_icon(picture, _TYPICAL_ICON)
        return Icon(Group(()), lambda _: Group(()))

    def _own_icon(self, picture: "Picture", size: float) -> Icon:
        from printkit.art.icons.from_pictures import own_icon

        return own_icon(picture, size, self.pictures)

    def ask_about_icon(
        self, word: str, owner: str, place: Place, how_to_add: Words, may_print: bool = True
    ) -> None:
        """Asks about what is in braces, if it may be meant as an icon.

        `may_print` says whether the source has the setting that prints such words.
        """
        if self._prints_unknown_icons:
            return
        files = self._files_called(word)
        meant = files[0].name if files else icon_meant(word, self.icons)
        is_in_doubt = meant or self._own or (may_print and is_a_word(word))
        if is_in_doubt and self._log.first_time("icon", word, place.file):
            printing = answer(
                "print such words as typed, in their braces", "unknown_icons", "print"
            )
            answers = [printing] if may_print else []
            remedy = f"Did you mean {{{meant}}}?" if meant else how_to_add
            self._log.ask("unknown-icon", no_icon(word, owner), answers, place, remedy)

    def _files_called(self, word: str) -> list[Path]:
        """The pictures that a word in braces may mean."""
        if not self._deck or not is_a_word(word):
            return []
        return self.pictures.finder.matches(Asset(word, self._deck))

    def _file_in_text(self, name: str) -> Icon | None:
        """The picture that text names, as in {sword.svg}. Rich markup can do without the ending."""
        is_file = name.endswith(PICTURE_SUFFIXES) or (
            self.rich and len(self._files_called(name)) == 1
        )
        if self._deck and is_file:
            asset = Asset(name, self._deck)
            if name not in self._in_text and self.pictures.finder.matches(asset):
                self._in_text[name] = self._listed(name, asset)
        return self._in_text.get(name)


@cache
def _built_in(name: str) -> Icon:
    return Icon(icons()[name], partial(tinted, icons()[name]))


def _unit(name: str) -> Icon | None:
    """The unit symbol that text names. A word such as {scout} or {at} may be meant as typed."""
    symbol = unit_symbol_named(name)
    return _built_in(symbol) if symbol and (name == symbol or name in _SPELLINGS) else None


class _TextIcons(Mapping[str, Group]):
    """The icons that text can name. Only those with names are listed, and files are looked up."""

    def __init__(self, names: Sequence[str], find: Callable[[str], Icon | None]) -> None:
        self._names = names
        self._find = find

    def __getitem__(self, name: str) -> Group:
        if icon := self._find(name):
            return icon.plain
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
