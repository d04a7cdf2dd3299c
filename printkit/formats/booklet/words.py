"""The words of a Markdown paragraph as spans, and the pictures among them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from markdown_it.token import Token

from printkit.model.assets import Asset
from printkit.model.booklets import Figure, Figures, Paragraph
from printkit.model.markup import ICON, Span, Style, stripped
from printkit.model.names import quoted
from printkit.model.problems import Log, Place

_BREAKS = {"softbreak": " ", "hardbreak": "\n"}
_CODE_COLOUR = "#3d4a5c"
# One letter before a colon is a Windows disk.
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//|\\\\", re.IGNORECASE)


def with_times_signs(tokens: Sequence[Token]) -> Iterator[Token]:
    """Stars within words print, as on a card. Markdown would pair those of "2*a and 3*b"."""
    are_signs: list[bool] = []  # for each stretch of italics that is open
    before = ""
    for token in tokens:
        if token.type == "em_open":
            are_signs.append(token.markup == "*" and before[-1:].isalnum())
        if token.tag == "em" and (are_signs.pop() if token.nesting < 0 else are_signs[-1]):
            token = Token("text", "", 0, content="*")
        before = token.content
        yield token


def paragraphs_and_figures(
    tokens: Sequence[Token], place: Place, log: Log
) -> Iterator[Paragraph | Figures]:
    """A paragraph's words. Pictures on lines without words stand apart from them, as figures."""
    styles: Counter[str] = Counter()
    for are_figures, group in groupby(_lines(tokens), _has_only_pictures):
        lines = list(group)
        run = [token for line in lines for token in line]
        if are_figures:
            yield Figures(tuple(_figures(run, place, log)))
        elif (words := paragraph(run, place, log, styles)).spans:
            yield words
        place = _below(place, len(lines))


def paragraph(
    tokens: Sequence[Token], place: Place, log: Log, styles: Counter[str] | None = None
) -> Paragraph:
    """`styles` counts the emphasis that is open, if the tokens are only part of a paragraph."""
    styles = Counter() if styles is None else styles
    spans: list[Span] = []
    pictures: list[tuple[str, Asset]] = []
    here = place
    for token in tokens:
        styles[token.tag] += token.nesting
        blank = Span("", Style(styles["strong"] > 0, styles["em"] % 2 == 1), struck=styles["s"] > 0)
        if token.type == "text":
            parts = enumerate(ICON.split(token.content))
            spans += [blank._replace(text=part, icon=n % 2 == 1) for n, part in parts if part]
        elif token.type == "text_special":  # an escaped sign or an entity, and so never an icon's
            spans.append(blank._replace(text=token.content))
        elif token.type == "code_inline":
            spans.append(blank._replace(text=token.content, colour=_CODE_COLOUR))
        elif token.type in _BREAKS:
            spans.append(blank._replace(text=_BREAKS[token.type]))
            here = _below(here, 1)
        elif token.type == "image":
            # No icon that is typed has braces in its name.
            pictures.append((f"{{{len(pictures)}}}", _file_of(token, here, log)))
            spans.append(Span(pictures[-1][0], icon=True))
    return Paragraph(tuple(stripped(spans)), place, tuple(pictures))


def _below(place: Place, lines: int) -> Place:
    return replace(place, line=(place.line or 1) + lines)


def _lines(tokens: Sequence[Token]) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for token in tokens:
        lines[-1].append(token)
        if token.type in _BREAKS:
            lines.append([])
    return lines


def _has_only_pictures(line: Sequence[Token]) -> bool:
    shown = {token.type for token in line if token.type == "image" or token.content.strip()}
    return shown == {"image"}


def _figures(tokens: Sequence[Token], place: Place, log: Log) -> Iterator[Figure]:
    for token in tokens:
        if token.type in _BREAKS:
            place = _below(place, 1)
        elif token.type == "image":
            caption = paragraph(token.children or (), place, log)
            if title := str(token.attrs.get("title", "")).strip():
                caption = Paragraph((Span(title),), place)
            yield Figure(_file_of(token, place, log), caption)


def _file_of(image: Token, place: Place, log: Log) -> Asset:
    name = str(image.attrs.get("src", "")).strip()
    if _ADDRESS.match(name):
        fault = f"The picture {quoted(name)} is an address, and printkit fetches nothing."
        remedy = "Save the picture beside this file, and write its name in place of the address."
        log.refuse("bad-image", fault, remedy, place)
    elif not name:
        log.refuse("bad-image", "A picture has no file.", "Write ![Caption](board.png).", place)
    return Asset(name, place)
