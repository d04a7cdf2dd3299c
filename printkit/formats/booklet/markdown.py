"""Reading a Markdown file into a booklet's blocks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.documents.text_files import read_text
from printkit.formats.booklet.words import paragraph, paragraphs_and_figures, with_times_signs
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.booklets import (
    Block,
    Booklet,
    Code,
    Divider,
    Heading,
    ItemList,
    PageBreak,
    Paragraph,
    Quote,
    Table,
    paragraphs_in,
)
from printkit.model.markup import Span
from printkit.model.names import quoted
from printkit.model.problems import Log, Place, unusable
from printkit.tables.reading import Reading

# It must start with a key, since a file may also start with a line across the page.
_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n(?P<keys>[\w-]+ *[:=].*?\n)(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL
)
_NOT_A_KEY = re.compile(r"^(?![\w-][\w -]*[:=]|[\s#\[\]-]|$)", re.MULTILINE)
_TITLE = re.compile(r"^title *[:=](.*)", re.MULTILINE | re.IGNORECASE)
_HTML = re.compile(r"<!--|</[a-z]\w*>|<(?:br|hr|img|div)\b", re.IGNORECASE)
_PAGE_BREAKS = ("\\newpage", "\\pagebreak")
_ALIGNS = {"text-align:left": 0.0, "text-align:center": 0.5, "text-align:right": 1.0}
_NESTING = ("blockquote", "li")
# The parser silently drops what lies deeper than this, so it is well past our own limit.
_PARSER_DEPTH = 4 * limits.BOOKLET_DEPTH


def read_booklet(path: Path, reading: Reading, access: Access, log: Log) -> Booklet:
    place = Place(str(path))
    text = read_text(path, access.with_encoding(reading.encoding))
    for count, most, what in (
        (len(text), limits.BOOKLET_CHARACTERS, "characters"),
        (text.count("\n"), limits.BOOKLET_LINES, "lines"),
    ):
        if count > most:
            fault = f"{path.name} is over the limit of {most:,} {what}."
            raise unusable("over-limit", fault, "Split it into smaller files.", place)
    title, text = _without_front_matter(text)
    with log.stage():
        blocks = _ranked(_Reader(text, str(path), log).blocks(), title, place)
    if all(isinstance(block, PageBreak) for block in blocks):
        raise unusable("nothing-to-print", f"{path.name} is empty.", "Write in it first.", place)
    _note_html(blocks, log)
    if isinstance(first := blocks[0], Heading) and first.level == 0:
        title = title or first.text.words
    prints_unknown = reading.unknown_icons == "print"
    return Booklet(title or path.stem, blocks, reading.size, place, access, prints_unknown)


def _note_html(blocks: Sequence[Block], log: Log) -> None:
    """Someone who has seen the file on a web site won't expect its tags or comments on paper."""
    for text in paragraphs_in(blocks):
        if found := _HTML.search(text.words):
            log.note("html", f"HTML, such as {quoted(found[0])} here, prints as typed.", text.place)
            return


def _without_front_matter(text: str) -> tuple[str, str]:
    """The title that the front matter gives, and the text with those lines left blank."""
    found = _FRONT_MATTER.match(text)
    if not found or _NOT_A_KEY.search(found["keys"]):
        return "", text
    title = _TITLE.search(found["keys"])
    blanked = "\n" * found[0].count("\n") + text[found.end() :]
    return title[1].strip().strip("\"'|>") if title else "", blanked


def _ranked(blocks: Sequence[Block], title: str, place: Place) -> tuple[Block, ...]:
    """The blocks with the title marked, and the other headings' levels counted from 1."""
    headings = [block for block in blocks if isinstance(block, Heading)]
    start: list[Block] = []
    if headings and headings[0].level == 1 and _may_be_title(headings[0], blocks, title):
        start = [replace(headings.pop(0), level=0)]
        blocks = blocks[1:]
    elif title:
        start = [Heading(Paragraph((Span(title),), replace(place, line=1)), 0)]
    ranks = {level: n for n, level in enumerate(sorted({each.level for each in headings}), 1)}
    rest = (replace(b, level=ranks[b.level]) if isinstance(b, Heading) else b for b in blocks)
    return (*start, *rest)


def _may_be_title(heading: Heading, blocks: Sequence[Block], title: str) -> bool:
    """Under a title from the front matter, one of several large headings is only a chapter's."""
    large = sum(isinstance(block, Heading) and block.level == 1 for block in blocks)
    return heading is blocks[0] and (not title or large == 1 or heading.text.words == title)


def _unless_an_address(definition: dict[str, str], place: Place) -> Iterator[Paragraph]:
    """A line such as "[Range]: 3" has the form of a link's address, but is meant to be read."""
    if not re.search(r"[.:/]\w|[#/]", definition["url"]):
        words = "[{label}]: {url} {title}".format_map(definition)
        yield Paragraph((Span(words.strip()),), place)


class _Parser(MarkdownIt):
    """Leaves addresses as typed. None is followed, and a picture's is checked with its line."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


class _Reader:
    def __init__(self, text: str, file: str, log: Log) -> None:
        self._text = text
        self._lines = text.split("\n")
        self._file = file
        self._log = log
        self._links: dict[str, Any] = {}
        options = {"html": False, "maxNesting": _PARSER_DEPTH, "inline_definitions": True}
        self._parser = _Parser("commonmark", options).enable(["table", "strikethrough"])
        # Words are parsed once their length has been checked, and escaped signs are kept apart.
        self._parser.disable(["inline", "text_join"])

    def blocks(self) -> tuple[Block, ...]:
        tokens = self._parser.parse(self._text, self._links)
        self._check_limits(tokens)
        return self._inside(SyntaxTreeNode(tokens))

    def _check_limits(self, tokens: Sequence[Token]) -> None:
        depth = 0
        for token in tokens:
            if token.tag in _NESTING:
                depth += token.nesting
            if depth > limits.BOOKLET_DEPTH:
                fault = f"Lists and quotes are nested past the limit of {limits.BOOKLET_DEPTH}."
                raise unusable("over-limit", fault, "Indent this less.", self._place(token))
            if token.type == "inline" and len(token.content) > limits.CELL_CHARACTERS:
                fault = f"A paragraph is over the limit of {limits.CELL_CHARACTERS:,} characters."
                remedy = "Divide it with blank lines, or keep its picture in a file of its own."
                raise unusable("over-limit", fault, remedy, self._place(token))

    def _place(self, node: SyntaxTreeNode | Token) -> Place:
        return Place(self._file, node.map[0] + 1 if node.map else None)

    def _inside(self, parent: SyntaxTreeNode) -> tuple[Block, ...]:
        return tuple(block for node in parent.children for block in self._blocks(node))

    def _blocks(self, node: SyntaxTreeNode) -> Iterator[Block]:
        place = self._place(node)
        match node.type:
            case "paragraph":
                yield from self._paragraph(node)
            case "heading" if (text := paragraph(self._words(node), place, self._log)).spans:
                yield Heading(text, int(node.tag[1]))
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield ItemList(tuple(map(self._inside, node.children)), first, place)
            case "blockquote":
                yield Quote(self._inside(node))
            case "fence" | "code_block":
                yield Code(tuple(node.content.expandtabs(4).rstrip().split("\n")), place)
            case "table":
                yield self._table(node)
            case "hr":
                yield Divider()
            case "definition":
                yield from _unless_an_address(node.meta, place)

    def _paragraph(self, node: SyntaxTreeNode) -> Iterable[Block]:
        if node.level == 0 and node.children[0].content in _PAGE_BREAKS:
            return [PageBreak()]
        return paragraphs_and_figures(self._words(node), self._place(node), self._log)

    def _words(self, node: SyntaxTreeNode) -> list[Token]:
        text = node.children[0].content
        return list(
            with_times_signs(self._parser.inline.parse(text, self._parser, self._links, []))
        )

    def _table(self, table: SyntaxTreeNode) -> Table:
        rows = [row for section in table.children for row in section.children]
        aligns = tuple(_ALIGNS.get(str(cell.attrs.get("style"))) for cell in rows[0].children)
        if len(aligns) > limits.BOOKLET_COLUMNS:
            fault = f"The table is over the limit of {limits.BOOKLET_COLUMNS} columns."
            raise unusable("over-limit", fault, "Split it.", self._place(table))
        return Table(tuple(map(self._row, rows)), aligns, self._place(table))

    def _row(self, row: SyntaxTreeNode) -> tuple[Paragraph, ...]:
        place = self._place(row)
        line = self._lines[(place.line or 1) - 1]
        # Markdown drops the cells that have no heading, without a word.
        typed = escapedSplit(re.sub(r"^[\s>]*(?:(?:[-*+]|\d+[.)])\s+(?=\|))?\|?", "", line))
        if any(cell.strip() for cell in typed[len(row.children) :]):
            fault = f"This row has more cells than the table's {len(row.children)} headings."
            remedy = "Add a heading, or write \\| for a bar that is part of a cell."
            self._log.unusable("syntax", fault, remedy, place)
        return tuple(paragraph(self._words(cell), place, self._log) for cell in row.children)
