"""Reads CSV and TSV text into rows: a sample gives the separator, and one pass reads the rest."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise

from printkit.model import limits
from printkit.model.names import listing, quoted
from printkit.model.problems import Failure, Place, answer, question, unusable
from printkit.tables.heading_words import hinted_role
from printkit.tables.reading import SEPARATORS, Reading
from printkit.tables.worksheets import HEADER_WITHIN, Headings, Row, Worksheet

_NONE = "\x1f"  # for a file of one column, where a comma is only a comma
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_SAMPLE_CHARACTERS = 200_000
_SAMPLE_LINES = 100  # more than the header's rows, since a cell may have several lines
_QUOTATION = re.compile(r'"[^"]*[^"\s]"(?!\w)')
_QUOTE_REMEDY = 'End the cell with a quote. Inside it, write a quote twice: "She said ""go""."'


def read_csv(text: str, file: str, reading: Reading, headings: Headings) -> Worksheet:
    separator = reading.separator
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
        separator = separator or declared[1].strip('" ')
    separator = separator or _choose_separator(text, file, headings)
    if reading.open_quotes:
        text = _with_quotes_closed(text, separator, reading.open_quotes == "print")
    rows = []
    spaced_lines = {}  # each row's first line as typed, if a space follows a separator in it
    for row, typed in islice(_rows(text, file, separator), limits.ROWS + 1):
        rows.append(row)
        if separator in ",;" and f"{separator} " in typed:
            spaced_lines[row.line] = typed
    if spaced_lines:
        _refuse_cut_sentence(rows, headings.find(rows) or rows[0], spaced_lines, file, separator)
    _, *below = text[len(text.rstrip(f'{separator} "\n')) :].split("\n")
    return Worksheet(
        rows,
        empty_lines_above=len(text) - len(text.lstrip("\n")),
        blank_rows_below=sum(separator in line for line in below),
    )


def _rows(text: str, file: str, separator: str) -> Iterator[tuple[Row, str]]:
    """Each row that holds anything, with its first line as it was typed."""
    typed: list[str] = []  # the lines of the row being read, since a quoted cell may span several
    start = 1

    def lines() -> Iterator[str]:
        for number, line in enumerate(io.StringIO(text), 1):
            typed.append(line)
            if '"' in line:
                yield _with_standard_quotes(line, separator, len(typed) > 1, Place(file, number))
            else:
                yield line

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield Row(start, cells, number), typed[0]
            start += len(typed)
            typed.clear()
    except csv.Error as error:
        raise _explained(error, Place(file, start)) from None


def _with_standard_quotes(line: str, separator: str, starts_in_quotes: bool, place: Place) -> str:
    """Rewrites the cells of a line that were quoted by hand, as the csv module needs them.

    Spaces may follow a closing quote. A cell may merely start with a quotation, as "Hold!" he cried
    does. Or the quotes inside one may not have been doubled, as in "She said "go" twice".
    """

    def standard(found: re.Match[str]) -> str:
        if found["standard"]:
            return found["standard"]
        if starts_in_quotes and not found.start():
            raise csv.Error("The quote that an earlier line opened was never closed")
        cell = found["by_hand"].rstrip(" ")
        is_quotation = _QUOTATION.match(cell)
        if cell.count('"') % 2 or not (is_quotation or cell.endswith('"')):
            fault = "A cell goes on after its closing quote, so it isn't clear where it ends."
            raise unusable("quotes", fault, _QUOTE_REMEDY, place)
        return '"' + (cell if is_quotation else cell[1:-1]).replace('"', '""') + '"'

    opening = '"' if starts_in_quotes else ""
    return _quoted_cell(separator).sub(standard, opening + line).removeprefix(opening)


@cache
def _quoted_cell(separator: str) -> re.Pattern[str]:
    """Matches a cell that starts with a quote. A standard one may run on to the next line."""
    sign = re.escape(separator)
    standard = rf'(?P<standard>"(?:[^"]++|"")*+(?:"|\Z)) *(?={sign}|$)'
    return re.compile(rf'(?:^|(?<={sign})) *(?:{standard}|(?P<by_hand>"[^"]*"[^{sign}\n]*))')


def _explained(error: csv.Error, place: Place) -> Failure:
    if "field limit" in str(error):
        fault = f"A cell is over the limit of {limits.CELL_CHARACTERS:,} characters."
        return unusable("over-limit", fault, "Shorten it, or close its quote.", place)
    fault = "A cell starts with a quote, and doesn't end with one."
    answers = (
        answer("end that cell on its line, without the quote", "open_quotes", "skip"),
        answer("end that cell on its line, and print the quote", "open_quotes", "print"),
    )
    return question("syntax", fault, answers, place, _QUOTE_REMEDY)


def _with_quotes_closed(text: str, separator: str, keeps_quote: bool) -> str:
    """The text with each cell whose quote is never closed ended on its own line.

    Such a cell takes as many of the separators after it as its row has too many.
    """
    sign = re.escape(separator)
    closed = rf'"(?:[^"]++|"")*+" *|(?:"[^"\n]*+"[^"{sign}\n]*+)++'
    cells = re.compile(rf'( *(?:{closed})|(?P<open> *")?[^{sign}\n]*)({sign}|\n|\Z)')
    lines, width = [], 0
    row: list[re.Match[str]] = []
    for found in cells.finditer(text):
        row.append(found)
        if found[3] == separator:
            continue
        texts = [each[1] for each in row]
        opened = [n for n, each in enumerate(row) if each["open"]]
        surplus = max(0, len(row) - width) if width and len(opened) == 1 else 0
        for n in opened:
            cell = separator.join(texts[n : n + surplus + 1]).lstrip(" ")
            cell = cell if keeps_quote else cell[1:]
            texts[n : n + surplus + 1] = ['"' + cell.replace('"', '""') + '"']
        width = max(width, len(texts))
        lines.append(separator.join(texts) + found[3])
        row = []
    return "".join(lines)


def _refuse_cut_sentence(
    rows: Sequence[Row], header: Row, spaced_lines: Mapping[int, str], file: str, separator: str
) -> None:
    """A comma in a sentence with no quotes puts the rest of it in the next column.

    Only the space after it tells it from the file's other commas, unless most of those have one.
    """
    spaced = f"{separator} "
    in_quotes = re.compile(rf'(?:^|(?<={separator})) *"(?:[^"]++|"")*+"?')
    bare = {line: in_quotes.sub('""', typed.rstrip("\n")) for line, typed in spaced_lines.items()}
    spaces = sum(line.count(spaced) for line in bare.values())
    if spaced in bare.get(header.line, "") or spaces * 2 > sum(len(r.cells) - 1 for r in rows):
        return
    for row in rows:
        # What spills past the last heading has an error of its own.
        if row.line <= header.line or any(row.cells[len(header.cells) :]):
            continue
        for start, rest in pairwise(bare.get(row.line, "").split(separator)[1:]):
            is_open = len(start.split()) > 1 and (start[-1].isalnum() or start[-1] in ")}")
            if is_open and rest[:1] == " " and rest[1:2].islower():
                name = "comma" if separator == "," else "semicolon"
                fault = f"The {name} before {quoted(rest.strip())} puts that in the next column."
                remedy = "Put quotes round the whole cell, or delete the space if that is meant."
                raise unusable("stray-comma", fault, remedy, Place(file, row.line))


# Choosing the separator. csv.Sniffer is no use for this: it has taken the letter n for a comma.


def _choose_separator(text: str, file: str, headings: Headings) -> str:
    filled = (line for line in io.StringIO(text[:_SAMPLE_CHARACTERS]) if line.strip(",;\t| \n"))
    choices = _likely_separators(list(islice(filled, _SAMPLE_LINES)), headings)
    if len(choices) > 1:
        names = [name for name, sign in SEPARATORS.items() if sign in choices]
        fault = f"The columns could be parted by {listing(names, 'or')}."
        answers = (answer(f"a {name} parts them", "separator", name) for name in names)
        raise question("ambiguous", fault, answers, Place(file, 1))
    return choices[0]


def _likely_separators(lines: Sequence[str], headings: Headings) -> list[str]:
    """The signs under which some row reads most like a header."""
    scores = {}
    samples = {}
    for sign in (_NONE, *SEPARATORS.values()):
        rows: list[Row] = []
        with suppress(csv.Error):
            reader = csv.reader(lines, delimiter=sign, skipinitialspace=True)
            rows.extend(islice((Row(0, cells) for cells in reader if any(cells)), HEADER_WITHIN))
        samples[sign] = rows
        header = headings.find(rows)
        scores[sign] = (*headings.score(header), len(header.cells) > 1) if header else (0, 0, 0)
    top = max(scores.values())
    best = [sign for sign, score in scores.items() if score == top]
    if top[0] == 0:
        return [":" if _has_colons(samples[_NONE]) else _steadiest(samples)]
    return [_NONE] if _NONE in best else best


def _has_colons(lines: list[Row]) -> bool:
    """Whether a header such as id:name:cost tops rows that are parted likewise."""
    counts = {line.cells[0].count(":") for line in lines}
    return len(counts) == 1 and bool(re.fullmatch(r"(\w+:){2,}\w+", lines[0].cells[0]))


def _steadiest(samples: dict[str, list[Row]]) -> str:
    """With no known heading to go by, the sign that parts the most rows into equally many cells."""
    lines = [row.cells[0] for row in samples[_NONE]]

    def steadiness(sign: str) -> float:
        widths = [len(row.cells) for row in samples[sign]]
        parted = Counter(width for width in widths if width > 1)
        if parted.total() * 2 <= len(widths):
            return 0
        steady = max(parted.values()) / len(widths)
        # In a list of sentences, commas come and go, and a space follows each.
        in_prose = sign in ",;" and all(
            line.count(sign) == line.count(f"{sign} ") for line in lines
        )
        is_headed = widths[0] == 1 and hinted_role(lines[0]) is not None
        return (
            0 if in_prose and (steady < 0.9 or is_headed) else steady + parted.total() / len(widths)
        )

    # Of signs that do equally well, the one that is rarer in text is the likelier.
    return max((_NONE, "\t", ";", "|", ","), key=steadiness)
