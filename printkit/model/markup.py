r"""The signs in a card's text that style it, read into spans.

Basic markup has {icons} and **bold**. Rich markup adds *italic*, <b>, <i>, and \n or <br> for a new
line, and there a backslash escapes a sign. Whatever is not one of these prints as typed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False

    def within(self, outer: "Style") -> "Style":
        """This style inside text of another. Italic within italic goes upright."""
        return Style(self.bold or outer.bold, self.italic != outer.italic)


REGULAR = Style()
BOLD = Style(bold=True)
ITALIC = Style(italic=True)
BOLD_ITALIC = Style(bold=True, italic=True)


class Span(NamedTuple):
    """A stretch of text in one style, or with `icon` the name that stood between braces."""

    text: str
    style: Style = REGULAR
    icon: bool = False


_ICON = re.compile(r"\{([^{}\n]{1,40})\}")
_BASIC_BOLD = re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*", re.DOTALL)
_TAG = r"</?[bi]>|<br ?/?>"
# {*} is matched whole because it may be an icon's name.
_SIGN = re.compile(rf"(\\[n\\*<>{{}}]|\{{\*\}}|\*+|(?i:{_TAG}))")
_MAY_BE_RICH = re.compile(r"[\\*<]")
_NEEDS_ESCAPE = re.compile(rf"[\\*{{]|(?={_TAG})<", re.IGNORECASE)
# Cards use asterisks for footnotes and unknown values, as in "5*, 6*", "(*)" and "*/*". So one
# starts or ends italics only where the letters on both sides of it look like that.
_STARTS_ITALIC = re.compile(r"\W[^\s/,;:)\]]|\w[^\s/,;:)\].!?]")
_ENDS_ITALIC = re.compile(r"[^\s/(\[].", re.DOTALL)
_LIKE_A_WORD = "x"


@dataclass(slots=True)
class _Token:
    """A sign, or the text between two. A sign that finds its partner gives up its text."""

    text: str
    sign: bool = False
    escaped: bool = False
    cell: bool = False
    # What changes here: each is 1 where a stretch starts and -1 where one ends.
    bold: int = 0
    italic: int = 0


def basic_spans(text: str) -> list[Span]:
    if "*" not in text and "{" not in text:
        return [Span(text)] if text else []
    # Splitting puts what the pattern's group matched at the odd indexes.
    return [
        Span(part, BOLD if outer % 2 else REGULAR, icon=inner % 2 == 1)
        for outer, stretch in enumerate(_BASIC_BOLD.split(text))
        for inner, part in enumerate(_ICON.split(stretch))
        if part
    ]


def rich_spans(*parts: str) -> list[Span]:
    """The spans of a text, or of a template's text and the cells in it, given turn about.

    A sign pairs only with another in the same cell, or in the template. So "**", "*", "**" is a
    bold asterisk, and a stray sign in one cell can't change another.
    """
    whole = "".join(parts)
    if not _MAY_BE_RICH.search(whole):
        return basic_spans(whole)
    tokens: list[_Token] = []
    for index, part in enumerate(parts):
        tokens += [_Token(part, cell=True)] if index % 2 else _tokens(part)
    styled = (each for each in _styled(tokens, REGULAR) if each[0].text)
    return [
        span
        for style, run in groupby(styled, lambda each: each[1])
        for span in _with_icons([token for token, _ in run], style)
    ]


def stripped(spans: Iterable[Span]) -> list[Span]:
    """The spans without the spaces and line breaks at either end."""
    kept = list(spans)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while kept and not kept[end].icon and kept[end].text.isspace():
            del kept[end]
        if kept and not kept[end].icon:
            kept[end] = Span(strip(kept[end].text), kept[end].style)
    return kept


def rich_differs(text: str) -> bool:
    """Whether rich markup would print the text otherwise than basic markup does."""
    if not _MAY_BE_RICH.search(text):
        return False
    return _letters(rich_spans(text)) != _letters(basic_spans(text))


def escaped(text: str) -> str:
    """The text with its signs escaped, so that it prints as typed under rich markup."""
    return _NEEDS_ESCAPE.sub(r"\\\g<0>", text)


def unstyled(text: str) -> str:
    """The text without the signs of rich markup. An icon stays as its name in braces."""
    return "".join(f"{{{span.text}}}" if span.icon else span.text for span in rich_spans(text))


def _letters(spans: Iterable[Span]) -> list[Span]:
    """The spans letter by letter, to compare them wherever they happen to be divided."""
    letters = []
    for span in spans:
        letters += [span] if span.icon else [Span(letter, span.style) for letter in span.text]
    return letters


def _tokens(text: str) -> list[_Token]:
    return [
        _sign(part) if index % 2 else _Token(part)
        for index, part in enumerate(_SIGN.split(text))
        if part
    ]


def _sign(text: str) -> _Token:
    if text == r"\n" or text.lower().startswith("<br"):
        return _Token("\n")
    if text.startswith("\\"):
        return _Token(text[1], escaped=True)
    return _Token(text, sign=text != "{*}")


def _styled(tokens: Sequence[_Token], outer: Style) -> Iterator[tuple[_Token, Style]]:
    """Each token with the style that it prints in, and each cell as its own tokens."""
    _pair_asterisks(tokens)
    _pair_tags(tokens)
    bold = 0
    italic = 0
    for token in tokens:
        # Asterisks that are left over print outside the stretch that the others start or end.
        bold += min(token.bold, 0)
        italic += min(token.italic, 0)
        style = Style(bold > 0, italic % 2 == 1).within(outer)
        if token.cell:
            yield from _styled(_tokens(token.text), style)
        else:
            yield token, style
        bold += max(token.bold, 0)
        italic += max(token.italic, 0)


def _pair_asterisks(tokens: Sequence[_Token]) -> None:
    """Pairs them for bold first, so that the lone one in **2*3** is left as it is."""
    # To the template's signs a cell is a word, even if it is blank.
    texts = [" ", *(_LIKE_A_WORD if token.cell else token.text for token in tokens), " "]
    runs = [
        (token, texts[index][-1] + texts[index + 2][0])
        for index, token in enumerate(tokens)
        if token.sign and token.text.startswith("*")
    ]
    _pair_bold(runs)
    _pair_italic([(run, around) for run, around in runs if run.text == "*"])


def _pair_bold(runs: Iterable[tuple[_Token, str]]) -> None:
    """Each run of asterisks comes with the letter before it and the letter after."""
    started: list[_Token] = []
    for run, around in runs:
        if started and len(run.text) >= 2 and not around[0].isspace():
            start = started.pop()
            start.text = start.text[2:]
            start.bold += 1
            run.text = run.text[2:]
            run.bold -= 1
        if len(run.text) >= 2 and not around[1].isspace():
            started.append(run)


def _pair_italic(asterisks: Iterable[tuple[_Token, str]]) -> None:
    started: list[_Token] = []
    for asterisk, around in asterisks:
        if started and _ENDS_ITALIC.fullmatch(around):
            start = started.pop()
            start.text = asterisk.text = ""
            start.italic = 1
            asterisk.italic = -1
        elif _STARTS_ITALIC.fullmatch(around):
            started.append(asterisk)


def _pair_tags(tokens: Iterable[_Token]) -> None:
    started: dict[str, list[_Token]] = {"b": [], "i": []}
    for tag in tokens:
        if not (tag.sign and tag.text.startswith("<")):
            continue
        name = tag.text.strip("</>").lower()
        if "/" not in tag.text:
            started[name].append(tag)
        elif started[name]:
            start = started[name].pop()
            start.text = tag.text = ""
            if name == "b":
                start.bold = 1
                tag.bold = -1
            else:
                start.italic = 1
                tag.italic = -1


def _with_icons(tokens: Sequence[_Token], style: Style) -> Iterator[Span]:
    """Tokens of one style as text and icons. An icon's name may come from a cell: {$resource}."""
    text = "".join(token.text for token in tokens)
    # The same with each escaped sign as a line break, which no icon's name holds.
    unescaped = "".join("\n" if token.escaped else token.text for token in tokens)
    done = 0
    for icon in _ICON.finditer(unescaped):
        if icon.start() > done:
            yield Span(text[done : icon.start()], style)
        yield Span(icon[1], style, icon=True)
        done = icon.end()
    if done < len(text):
        yield Span(text[done:], style)
