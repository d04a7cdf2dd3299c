"""Which files are spreadsheets, and the options that settle how an ambiguous one is read."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key, Kind, names_for, offered
from printkit.documents.text_files import ENCODING_HELP, USUAL_ENCODINGS, encoding_named
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import SHAPES, is_counter
from printkit.model.frozen import frozen
from printkit.model.lengths import CARD_SIZES, PAPERS, Pair, piece_size
from printkit.model.names import column_name, fold, listing, quoted
from printkit.model.problems import BadValue, Log, Mention
from printkit.model.settings import Choice, Control, Given, Length, Setting, Size, Text, settings_of

SPREADSHEETS = (
    *(".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".fods"),
    *(".xlsb", ".numbers"),  # which are only told to be saved as xlsx
)
MARKUPS = ("basic", "rich")
UNKNOWN_ICONS = ("ask", "print")
MISSING_PICTURES = ("refuse", "placeholder", "blank")
ADDING_UP = {"column", "hide"}  # any other answer takes the place of what was given before
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
_SECTION = "Reading a spreadsheet"
_SIZE_SECTION = "Cards and counters"
_FOUND = "as found"
_PRINT_OR_SKIP = Choice(["print", "skip"], {"print": "Print them", "skip": "Leave them out"})
_PLAIN = Choice(["plain"], {"plain": "Print the plain number"})


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS


def is_workbook(path: Path) -> bool:
    return is_spreadsheet(path) and path.suffix.lower() not in (".csv", ".tsv", ".tab", ".txt")


def separator_named(name: str) -> str:
    sign = SEPARATORS.get(fold(name), name.replace("\\t", "\t"))
    if len(sign) != 1 or sign.isalnum() or sign in '" \r\n\0':
        remedy = f"Use {listing(SEPARATORS, 'or')}, or the sign itself."
        raise BadValue(f"{quoted(name)} can't part columns.", remedy)
    return sign


def _header_named(text: str) -> str:
    if not re.fullmatch("none|[1-9][0-9]{0,5}", fold(text)):
        raise BadValue(f"{quoted(text)} is not a line.", "Give its number, such as 2, or none.")
    return fold(text)


def _language_named(text: str) -> str:
    found = re.fullmatch("([a-z]{2,12})(?:[-_ ]([a-z0-9]{2,4}))?", fold(text))
    if not found:
        raise BadValue(f"{quoted(text)} is no language's code.", "Give one such as de or pt-BR.")
    return language_code("-".join(filter(None, found.groups())))


def language_code(code: str) -> str:
    """The folded code as it is usually written, such as pt-BR or zh-Hans."""
    language, dash, region = code.partition("-")
    return language + dash + (region.upper() if len(region) == 2 else region.title())


def _role_and_heading(text: str) -> str:
    role, _, heading = text.partition("=")
    if not role.strip() or not heading.strip():
        raise BadValue(f"{quoted(text)} is not ROLE=HEADING.", "Write one such as name=Monster.")
    return text


def _built_in_templates() -> list[str]:
    return ["auto", *sorted(BUILT_IN_TEMPLATES)]


@frozen
class Reading:
    """How to read a table. A blank setting means that the file itself must tell."""

    separator: Annotated[
        str,
        Setting(
            Text("sign", separator_named),
            "What separates columns: comma, semicolon, tab, bar or another sign.",
            control=Control("Between columns", _SECTION, blank=_FOUND),
        ),
    ] = ""
    encoding: Annotated[
        str,
        Setting(
            Text("name", encoding_named),
            ENCODING_HELP,
            control=Control("Encoding", _SECTION, blank=_FOUND),
        ),
    ] = ""
    sheet: Annotated[
        tuple[str, ...],
        Setting(
            Text(),
            "Which tab of a workbook to read, or all. Repeat for several.",
            repeats=True,
            control=Control("Workbook tabs", _SECTION, blank=_FOUND, hint="One on each line."),
        ),
    ] = ()
    header: Annotated[
        str,
        Setting(
            Text("line", _header_named),
            "The line that names the columns, or none.",
            control=Control(
                "Headings", _SECTION, blank=_FOUND, hint="Its number, or the word none."
            ),
        ),
    ] = ""
    open_quotes: Annotated[
        str,
        Setting(
            _PRINT_OR_SKIP,
            "Quotes that start a CSV file's cell and are never closed.",
            control=Control("Quotes left open", _SECTION, blank="Ask"),
        ),
    ] = ""
    column: Annotated[
        tuple[str, ...],
        Setting(
            Text("role=heading", _role_and_heading),
            "What a column is, such as count=Copies. Repeat for several.",
            repeats=True,
            control=Control(
                "What columns are",
                _SECTION,
                blank=_FOUND,
                hint="One on each line, such as count=Copies.",
            ),
        ),
    ] = ()
    hide: Annotated[
        tuple[str, ...],
        Setting(
            Text("heading"),
            "A column to leave out. Repeat for several.",
            repeats=True,
            control=Control("Columns to leave out", _SECTION, hint="One heading on each line."),
        ),
    ] = ()
    hidden_rows: Annotated[
        str,
        Setting(
            _PRINT_OR_SKIP,
            "Rows that are hidden or filtered out.",
            control=Control("Hidden rows", _SECTION, blank="Ask"),
        ),
    ] = ""
    struck_rows: Annotated[
        str,
        Setting(
            _PRINT_OR_SKIP,
            "Rows that are struck out.",
            control=Control("Struck-out rows", _SECTION, blank="Left out"),
        ),
    ] = ""
    lone_rows: Annotated[
        str,
        Setting(
            _PRINT_OR_SKIP,
            "Rows with only a title, which may head a group.",
            control=Control("Rows with only a title", _SECTION, blank="Ask, if in doubt"),
        ),
    ] = ""
    sum_rows: Annotated[
        str,
        Setting(
            _PRINT_OR_SKIP,
            "Rows that add up those above.",
            control=Control("Rows of sums", _SECTION, blank="Ask, if in doubt"),
        ),
    ] = ""
    back_rows: Annotated[
        str,
        Setting(
            _PRINT_OR_SKIP,
            "Rows that are named as the cards' back.",
            control=Control("Rows for the back", _SECTION, blank="Ask"),
        ),
    ] = ""
    number_formats: Annotated[
        str,
        Setting(
            _PLAIN,
            "How to print a number whose format can't be followed.",
            control=Control("Unknown number formats", _SECTION, blank="Ask"),
        ),
    ] = ""
    kind: Annotated[
        str,
        Setting(
            Choice(["cards", "tiles"]),
            "What a spreadsheet's rows are.",
            control=Control("The rows are", _SECTION, blank=_FOUND.capitalize()),
        ),
    ] = ""
    template: Annotated[
        str,
        Setting(
            Text("name|file"),
            "The cards' look: auto, basic, a built-in or a file.",
            control=Control(
                "Template",
                _SECTION,
                blank="The deck's own",
                file="template",
                built_ins=_built_in_templates,
            ),
        ),
    ] = ""
    size: Annotated[
        Pair | None,
        Setting(
            Size("size", piece_size, CARD_SIZES | PAPERS),
            "The pieces' size: a name, 30x45mm, or one length for a square.",
            control=Control(
                "Size of the pieces",
                _SIZE_SECTION,
                blank="Their own",
                hint="Under 30 mm they are counters. One length, such as 16mm, is a square.",
            ),
        ),
    ] = None
    shape: Annotated[
        str,
        Setting(
            Choice(list(SHAPES)),
            "The pieces' outline. A hexagon's size is across its flats.",
            control=Control("Shape of the pieces", _SIZE_SECTION, blank="Their own"),
        ),
    ] = ""
    language: Annotated[
        str,
        Setting(
            Text("code", _language_named),
            "Print the columns of that language, such as text_de for de.",
            control=Control(
                "Language",
                _SECTION,
                blank="The original",
                hint="With de, the column text_de prints in place of text.",
            ),
        ),
    ] = ""
    markup: Annotated[
        str,
        Setting(
            Choice(MARKUPS, {"basic": "As typed", "rich": "As styles"}),
            "rich reads *italics*, <b> and the like, and basic doesn't.",
            control=Control("Signs such as *", _SECTION, blank=_FOUND.capitalize()),
        ),
    ] = ""
    unknown_icons: Annotated[
        str,
        Setting(
            Choice(UNKNOWN_ICONS, {"ask": "Ask, if in doubt", "print": "Print as typed"}),
            "What to do with a {word} that is no icon.",
            control=Control("Unknown icons", _SECTION, blank="The deck's own"),
        ),
    ] = ""
    has_bleed: Annotated[
        float | None,
        Setting(
            Length(0, 20),
            "The bleed that card-sized pictures bring.",
            control=Control(
                "Bleed in the pictures",
                _SECTION,
                blank=_FOUND,
                hint="For pictures of whole cards that run past the cut line.",
            ),
        ),
    ] = None
    missing_pictures: Annotated[
        str,
        Setting(
            Choice(
                MISSING_PICTURES,
                {"refuse": "Stop", "placeholder": "Print a placeholder", "blank": "Leave a blank"},
            ),
            "What to do for art that is yet to come.",
            control=Control("Missing pictures", _SECTION, blank="The deck's own"),
        ),
    ] = ""

    lists_counters: bool = False  # as a deck file's own size says

    @property
    def of_counters(self) -> bool:
        return is_counter(self.size) if self.size else self.lists_counters

    @property
    def roles(self) -> list[tuple[str, str]]:
        """Each role that the user has given, with its column's heading."""
        pairs = (each.partition("=") for each in self.column)
        return [(column_name(role), heading.strip()) for role, _, heading in pairs]

    @property
    def headings(self) -> list[str]:
        """Every heading that the user has named."""
        return [*(heading for _, heading in self.roles), *self.hide]

    def without(self, named: Collection[Mention]) -> "Reading":
        """With no word of these tabs and columns."""
        tabs = {fold(each.value) for each in named if each.setting == "sheet"}
        headings = {each.value for each in named if each.setting == "column"}
        return replace(
            self,
            sheet=tuple(each for each in self.sheet if fold(each) not in tabs),
            column=tuple(c for c in self.column if c.partition("=")[2].strip() not in headings),
            hide=tuple(each for each in self.hide if each not in headings),
        )

    def under(self, fields: Fields) -> "Reading":
        """What a file says of its own spreadsheet goes before the command line.

        A column's role is the exception: that is tried out on the command line.
        """
        # One that names its tab, as Goods:Amount does, leaves the other tabs as the file has them.
        given = {role for role, heading in self.roles if ":" not in heading}
        own = (
            f"{role}={heading}"
            for role, headings in fields["columns"].items()
            for heading in headings
            if column_name(role) not in given
        )
        return replace(
            self,
            separator=fields["separator"] or self.separator,
            encoding=fields["encoding"] or self.encoding,
            sheet=fields["sheet"] or self.sheet,
            header=fields["header"] or self.header,
            open_quotes=fields["open_quotes"] or self.open_quotes,
            column=(*own, *self.column),
            hide=(*fields["hide"], *self.hide),
            hidden_rows=fields["hidden_rows"] or self.hidden_rows,
            struck_rows=fields["struck_rows"] or self.struck_rows,
            lone_rows=fields["lone_rows"] or self.lone_rows,
            sum_rows=fields["sum_rows"] or self.sum_rows,
            back_rows=fields["back_rows"] or self.back_rows,
            number_formats=fields["number_formats"] or self.number_formats,
        )


def settings_in(reading: Reading) -> Given:
    """Those that aren't left to be found."""
    names = (each.name for each in settings_of(Reading))
    return {n: getattr(reading, n) for n in names if getattr(reading, n) != getattr(AS_FOUND, n)}


def with_answers(settings: Given, answers: Given) -> Given:
    """Each answer takes the place of a setting, unless it is of those that add up."""
    given = dict(settings)
    for name, value in answers.items():
        earlier = given.get(name)
        if name in ADDING_UP and isinstance(earlier, tuple) and isinstance(value, tuple):
            given[name] = earlier + value
        else:
            given[name] = value
    return given


def column_settings(columns: Mapping[str, Iterable[str]]) -> tuple[str, ...]:
    """What a file's `columns` key says, as values of the `column` setting."""
    return tuple(f"{role}={each}" for role, headings in columns.items() for each in headings)


def _one_or_more(node: Node, log: Log) -> tuple[str, ...]:
    return tuple(filter(None, map(values.text_of, node.as_list)))


AS_FOUND = Reading()
_TEXTS = Kind(
    _one_or_more, {"anyOf": [values.TEXT.schema, {"type": "array", "items": values.TEXT.schema}]}
)
_ROWS = values.one_of(_PRINT_OR_SKIP.choices)
_SEPARATOR = offered(
    values.scalar(separator_named), "choice", {name: name.capitalize() for name in SEPARATORS}
)
_ENCODING = offered(values.scalar(encoding_named), "choice", USUAL_ENCODINGS)
_HEADER = offered(
    values.scalar(_header_named),
    "choice",
    {"none": "None", **{str(line): f"On line {line}" for line in range(1, 31)}},
)
_automatic = partial(Key, blank="Automatic")
READING_KEYS = {
    "separator": _automatic(_SEPARATOR, "The sign between a CSV file's columns.", ""),
    "encoding": _automatic(_ENCODING, "The encoding of its files that aren't Unicode.", ""),
    "sheet": _automatic(
        _TEXTS, "The tab to read in a workbook, or a list of them.", (), label="Tab"
    ),
    "header": _automatic(
        _HEADER, "The line that names the columns, or none.", "", label="Headings"
    ),
    "open_quotes": Key(_ROWS, "Quotes that start a CSV file's cell and are never closed.", ""),
    "columns": Key(
        offered(names_for(_TEXTS, "{name: Monster}"), "pairs"),
        "The heading for each role.",
        {},
        label="What columns are, one a line",
        blank="terrain = Land",
    ),
    "hide": Key(
        offered(_TEXTS, "lines"),
        "The headings of columns to leave out.",
        (),
        label="Columns to leave out, one a line",
    ),
    "hidden_rows": Key(_ROWS, "Rows that are hidden or filtered out.", ""),
    "struck_rows": Key(_ROWS, "Rows that are struck out.", ""),
    "lone_rows": Key(_ROWS, "Rows with only a title, which may head a group.", ""),
    "sum_rows": Key(_ROWS, "Rows that add up those above.", ""),
    "back_rows": Key(_ROWS, "Rows that are named as the cards' back.", ""),
    "number_formats": Key(
        values.one_of(_PLAIN.choices), "How to print a number whose format can't be followed.", ""
    ),
}
