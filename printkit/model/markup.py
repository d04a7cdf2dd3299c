r"""The signs in a card's text that style it, read into spans.

Basic markup has {icons} and **bold**. Rich markup adds *italic* or _italic_, \n for a new line, the
usual tags of HTML and BBCode, and entities such as &amp;. There a backslash escapes a sign.
Whatever is not one of these prints as typed.

A template's text and each cell are read apart, so a sign in one never pairs with one in another.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from printkit.model.colours import Colour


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
    underlined: bool = False
    struck: bool = False
    colour: Colour | None = None  # None for that of its box


class Parsed(NamedTuple):
    spans: list[Span]
    has_rich_signs: bool = False  # whether any sign was read that basic markup prints as typed


# What each tag does to the text between it and its partner.
_EFFECTS = {
    name: effect
    for effect, names in {
        "bold": "b strong h1 h2 h3 h4 h5 h6",
        "italic": "i em cite",
        "underlined": "u ins",
        "struck": "s strike del",
        "raised": "sup",
        "lowered": "sub",
        # A box has one font, size and alignment. These may still give a colour or a style.
        "none": "span font color size small big a url nobr p div center ul ol li",
    }.items()
    for name in names.split()
}
# The same for what a tag's style attribute says.
_CSS_EFFECTS = {
    "bold": r"font-weight *: *(bold|[6-9]00)",
    "italic": r"font-style *: *(italic|oblique)",
    "underlined": r"text-decoration[^;]*underline",
    "struck": r"text-decoration[^;]*line-through",
}
# As in [color=red], <font color="#f00"> and <span style="color: rgb(255, 0, 0)">.
_COLOUR = re.compile(r"""(?<![\w-])color *[=:] *["']? *(\w+\([^)]*\)|[^\s"';>\]]*)""")
_BLOCKS = {"p", "div", "center", "ul", "ol", "li", "h1", "h2", "h3", "h4", "h5", "h6"}
_SHIFTS = {
    "raised": str.maketrans("0123456789+-=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾"),
    "lowered": str.maketrans("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎"),
}
_NAME = "|".join(_EFFECTS)
_TAG = rf"(?i:</?(?:{_NAME})(?:[ =][^<>]*)?>|\[/?(?:{_NAME})(?:=[^][]*)?\])"
_LINE_BREAK = r"(?i:</?[bh]r ?/?>|\[br\])"
_ENTITY = r"&(?:\w{2,32}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});"
# As in C:\new. Other letters before a colon are likelier to be a label, as in "A:\nyes".
_WINDOWS_PATH = r"\b[C-H]:\\(?!n[^a-z])[\w\\.-]*\w"
# {*} is matched whole because it may be an icon's name.
_BASIC_SIGN = r"(?P<text>\{\*\})|(?P<run>\*+)"
# These two are slow to compile, so that waits until a text needs one.
_RICH_SIGN = (
    rf"(?P<text>\{{\*\}}|{_WINDOWS_PATH})|(?P<run>\*+|_+)|(?P<escape>\\[\\*_<>\[&{{}}])"
    rf"|(?P<line>\\n|{_LINE_BREAK})|(?P<tag>{_TAG})|(?P<entity>{_ENTITY})"
)
_NEEDS_ESCAPE = rf"[\\*{{]|\b_|(?={_TAG}|{_LINE_BREAK}|{_ENTITY})."
ICON = re.compile(r"\{([^{}\n]{1,40})\}")
_MAY_HAVE_SIGNS = re.compile(r"[\\*_<\[&{]")

# A letter or digit, but not of Thai, Chinese and the like, where words have no spaces between them.
_LETTER = r"[^\W_\u0e00-\u0eff\u2e80-\U0003ffff]"
# Stands for a cell or a tag beside a sign: it is no space, and yet a word may end there.
_OBJECT = "\N{OBJECT REPLACEMENT CHARACTER}"
# These match the characters before and after a sign. Italics start and end at a word's edge, since
# cards use asterisks for sums, footnotes and unknown values: "2*X*Y", "5*, 6*", "(*)" and "*/*".
# So wide a range of letters is slow to compile, so that waits until a text has such a sign.
_STARTS_ITALIC = {
    "*": rf"""(?s)(?!{_LETTER}|[)\]}}%]|""|'').[^\s/,;:)\]]""",
    "_": rf"(?s)(?!{_LETTER}|[)\]}}%]).[\w{_OBJECT}]",
}
_ENDS_ITALIC = rf"(?s)[^\s/(\[](?!{_LETTER}|[(\[{{])."
_INSIDE_A_WORD = _LETTER * 2


@dataclass(slots=True)
class _Token:
    """A sign, or the text between two. A sign that finds its partner gives up its text."""

    text: str
    kind: str = "text"  # or "cell", "run" of * or _, "tag", "block" or "escape"
    starts: list[str] = field(default_factory=list)  # effects, and colours as #rrggbb
    ends: list[str] = field(default_factory=list)
    bullet: str = ""
    rich: bool = False  # it has been read as a sign that only rich markup has


def parse_markup(*parts: str, basic: bool = False) -> Parsed:
    """Reads a text, or a template's text and the cells in it, given turn about.

    A sign pairs only with another in the same cell, or in the template. So "**", "*", "**" is a
    bold asterisk, and a stray sign in one cell can't change another.
    """
    whole = "".join(parts)
    if not _MAY_HAVE_SIGNS.search(whole):
        return Parsed([Span(whole)] if whole else [])
    tokens: list[_Token] = []
    for index, part in enumerate(parts):
        tokens += [_Token(part, "cell")] if index % 2 else _tokens(part, basic)
    styled = list(_styled(tokens, basic, []))
    printed = ((token, blank) for token, blank in styled if token.text)
    spans = [
        span
        for blank, run in groupby(printed, lambda each: each[1])
        for span in _with_icons([token for token, _ in run], blank)
    ]
    return Parsed(spans, any(token.rich for token, _ in styled))


def stripped(spans: Iterable[Span]) -> list[Span]:
    """The spans without the spaces and line breaks at either end."""
    kept = list(spans)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while kept and not kept[end].icon and kept[end].text.isspace():
            del kept[end]
        if kept and not kept[end].icon and (text := strip(kept[end].text)) != kept[end].text:
            kept[end] = kept[end]._replace(text=text)
    return kept


def escaped(text: str) -> str:
    """The text with its signs escaped, so that it prints as typed under rich markup."""
    return re.sub(_NEEDS_ESCAPE, r"\\\g<0>", text)


def unstyled(text: str) -> str:
    """The text without the signs of rich markup. An icon stays as its name in braces."""
    if not _MAY_HAVE_SIGNS.search(text):
        return text
    spans = parse_markup(text).spans
    return "".join(f"{{{span.text}}}" if span.icon else span.text for span in spans)


def _tokens(text: str, basic: bool) -> list[_Token]:
    tokens: list[_Token] = []
    done = 0
    for sign in re.finditer(_BASIC_SIGN if basic else _RICH_SIGN, text):
        tokens += _Token(text[done : sign.start()]), _sign(sign[0], sign.lastgroup or "")
        done = sign.end()
    return [token for token in (*tokens, _Token(text[done:])) if token.text]


def _sign(text: str, kind: str) -> _Token:
    if kind == "line":
        return _Token("\n", rich=True)
    if kind == "escape":
        return _Token(text[1], "escape", rich=True)
    if kind == "entity":
        import html.entities  # its table is slow to load

        # Given a name that it doesn't know, html.unescape reads the start of it: &notes; as ¬es;
        letters = html.unescape(text) if text[1] == "#" else html.entities.html5.get(text[1:])
        return _Token(letters or text, "escape", rich=bool(letters))
    return _Token(text, kind)


def _styled(
    tokens: Sequence[_Token], basic: bool, outer: Sequence[str]
) -> Iterator[tuple[_Token, Span]]:
    """Each token with an empty span in its style, and each cell as its own tokens."""
    _pair_tags(tokens)
    runs = _runs(tokens)
    _pair_bold([each for each in runs if each[0].text.startswith("**")])
    if not basic:
        for sign in _STARTS_ITALIC:
            _pair_italic([each for each in runs if each[0].text == sign], sign)
        _break_at_blocks(tokens)
    effects = list(outer)  # those in force, the innermost first
    for token in tokens:
        # Asterisks that are left over print outside the stretch that the others start or end.
        for effect in token.ends:
            effects.remove(effect)
        if token.kind == "cell":
            yield from _styled(_tokens(token.text, basic), basic, effects)
        else:
            for effect, table in _SHIFTS.items():
                if effect in effects:
                    token.text = token.text.translate(table)
            style = Style("bold" in effects, effects.count("italic") % 2 == 1)
            colour = next((each for each in effects if each[0] == "#"), None)
            is_underlined, is_struck = "underlined" in effects, "struck" in effects
            yield token, Span("", style, False, is_underlined, is_struck, colour)
        effects[:0] = token.starts


def _pair(start: _Token, end: _Token, effect: str) -> None:
    start.starts.append(effect)
    end.ends.append(effect)


def _pair_tags(tokens: Sequence[_Token]) -> None:
    """A tag with no partner is text, as the [B] of a cost is. Only <li> may do without."""
    started: dict[str, list[int]] = {}
    number = None  # of the last item, in a numbered list
    for index, tag in enumerate(tokens):
        if tag.kind != "tag":
            continue
        name = re.split(r"\W", tag.text.lstrip("<[/"))[0].lower()
        opened = started.setdefault(tag.text[0] + name, [])
        is_end = tag.text[1] == "/"
        if name in ("ol", "ul"):
            number = 0 if name == "ol" and not is_end else None
        if name == "li":
            if not is_end:
                number = None if number is None else number + 1
                tag.bullet = "• " if number is None else f"{number}. "
            tag.text, tag.kind, tag.rich = "", "block", True
        elif not is_end:
            opened.append(index)
        elif opened:
            start = tokens[at := opened.pop()]
            # An empty one such as <i class="sword"></i> stands for a picture, and mustn't vanish.
            if at < index - 1 or "=" not in start.text:
                _read_pair_of_tags(start, tag, name)


def _read_pair_of_tags(start: _Token, end: _Token, name: str) -> None:
    try:
        effects = {_EFFECTS[name], *_attribute_effects(start.text.lower())}
    except ValueError:
        return  # with a colour that isn't known, they print as typed
    for effect in effects:
        _pair(start, end, effect)
    start.text = end.text = ""
    end.rich = True
    if name in _BLOCKS:
        start.kind = end.kind = "block"


def _attribute_effects(tag: str) -> list[str]:
    """The styles and the colour that a tag's attributes give. ValueError for an unknown colour."""
    effects = [effect for effect, css in _CSS_EFFECTS.items() if re.search(css, tag)]
    if (found := _COLOUR.search(tag)) and found[1] != "inherit":
        from PIL.ImageColor import getrgb

        name = f"#{found[1]}" if re.fullmatch("[0-9a-f]{6}", found[1]) else found[1]
        effects.append("#{:02x}{:02x}{:02x}".format(*(min(n, 255) for n in getrgb(name))))
    return effects


def _break_at_blocks(tokens: Iterable[_Token]) -> None:
    """Tags such as </p> <p>, with the spaces among them, make a single line break."""
    for _, group in groupby(tokens, lambda each: each.kind != "cell" and not each.text.strip()):
        gap = list(group)
        if blocks := [each for each in gap if each.kind == "block"]:
            for each in gap:
                each.text = ""
            blocks[-1].text = "\n" + "".join(each.bullet for each in blocks)


def _runs(tokens: Sequence[_Token]) -> list[tuple[_Token, str]]:
    """Each run of asterisks or underscores, with the characters before and after it."""
    texts = [
        " ",
        *(_OBJECT if each.kind == "cell" else each.text or _OBJECT for each in tokens),
        " ",
    ]
    return [
        (token, texts[index][-1] + texts[index + 2][0])
        for index, token in enumerate(tokens)
        if token.kind == "run"
    ]


def _pair_bold(runs: Iterable[tuple[_Token, str]]) -> None:
    """One end at a word's edge is enough, so **F**ire is bold, and 2**X**Y is not."""
    started: list[_Token] = []
    inside = None  # the last run, if it is inside a word: only the very next can end it
    for run, around in runs:
        at_edge = not re.fullmatch(_INSIDE_A_WORD, around)
        if not around[0].isspace() and (started or (inside and at_edge)):
            start = inside if inside and at_edge else started.pop()
            _pair(start, run, "bold")
            start.text = start.text[2:]
            run.text = run.text[2:]
        inside = None
        if len(run.text) >= 2 and not around[1].isspace():
            if at_edge:
                started.append(run)
            else:
                inside = run


def _pair_italic(runs: Iterable[tuple[_Token, str]], sign: str) -> None:
    started: list[_Token] = []
    for run, around in runs:
        before, after = around[0], around[1]
        # What is left of *** lies beside the signs for bold, and so at an edge.
        is_rest = bool(run.starts or run.ends)
        if started and re.fullmatch(_ENDS_ITALIC, before + (" " if is_rest else after)):
            start = started.pop()
            _pair(start, run, "italic")
            start.text = run.text = ""
            run.rich = True
        elif re.fullmatch(_STARTS_ITALIC[sign], (" " if is_rest else before) + after):
            started.append(run)


def _with_icons(tokens: Sequence[_Token], blank: Span) -> Iterator[Span]:
    """Tokens of one style as text and icons. An icon's name may come from a cell: {$resource}."""
    text = "".join(token.text for token in tokens)
    # The same with each escaped sign as a line break, which no icon's name holds.
    unescaped = "".join(
        "\n" * len(token.text) if token.kind == "escape" else token.text for token in tokens
    )
    done = 0
    for icon in ICON.finditer(unescaped):
        if icon.start() > done:
            yield blank._replace(text=text[done : icon.start()])
        yield blank._replace(text=icon[1], icon=True)
        done = icon.end()
    if done < len(text):
        yield blank._replace(text=text[done:])
