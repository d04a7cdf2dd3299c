"""Giving a project's booklets the fonts and icons of its other parts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.build.parts import Part
from printkit.formats.sources import Content
from printkit.model.booklets import Booklet, GameStyle
from printkit.model.cards import Deck, Template
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.tiles import TileSet


def in_games_style(parts: Sequence[Part], version: str = "") -> list[Part]:
    """The same parts, of which each booklet has the game's style, and the version for its foot."""
    style = style_of([part.source.content for part in parts])

    def styled(part: Part) -> Part:
        if not isinstance(booklet := part.source.content, Booklet):
            return part
        content = replace(booklet, style=style, version=version)
        return replace(part, source=replace(part.source, content=content))

    return list(map(styled, parts))


def style_of(contents: Sequence[Content]) -> GameStyle:
    """Where two parts differ, the earlier one wins."""
    decks = [each for each in contents if isinstance(each, Deck)]
    sets = [each.tile_set if isinstance(each, Map) else each for each in contents]
    sources: list[Template | Deck] = []
    for deck in reversed(decks):
        sources += [*deck.templates, deck]
    fonts = {name: family for each in sources for name, family in each.fonts.items()}
    icons = {name: file for each in sources for name, file in each.icons.items()}
    used = [each for deck in decks for each in _fonts_used(deck)]
    # A font of the user's own is a surer sign of the game's look than any that is built in.
    largest = [font for _, font in sorted(used, key=lambda each: -each[0])]
    headings = [font for font in largest if font in fonts]
    headings += [each.game.style.font for each in sets if isinstance(each, TileSet)]
    headings += [font for font in largest if font != GameStyle.text_font]
    # A font that is only used large may be hard to read in a paragraph.
    texts = [font for points, font in used if font in fonts and points <= 10]
    heading, text = (*headings, GameStyle.heading_font)[0], (*texts, GameStyle.text_font)[0]
    return GameStyle(heading, text, fonts, icons)


def _fonts_used(deck: Deck) -> Iterator[tuple[float, str]]:
    """The size and the font of each text on its fronts."""
    for box in deck.template.boxes:
        for text in getattr(box.content, "parts", [box.content]):
            if hasattr(text, "font"):
                yield text.font_size, fold(text.font)
