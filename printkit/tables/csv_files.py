"""CSV and TSV text to rows. csv.Sniffer is no use here: it has taken the letter n for a comma."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, pairwise

from printkit.documents import limits
from printkit.model.names import listing, quoted
from printkit.model.problems import Failure, Place, answer, question, unusable
from printkit.tables.headings import hinted_role
from printkit.tables.reading import SEPARATORS
from printkit.tables.worksheets import HEADER_WITHIN, Headings, Row, Worksheet

_NONE = "\x1f"  # for a file of one column, where a comma is only a comma
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_QUOTATION = re.compile(r'"[^"]*[^"\s]"(?!\w)')
_QUOTE_REMEDY = 'End the cell with a quote. Inside it, write a quote twice: "She said ""go""."'


def read_delimited(text: str, file: str, separator: str, headings: Headings) -> Worksheet:
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
        separator = separator or declared[1].strip('" ')
    separator = separator or _only_separator(text, file, headings)
    worksheet = _parse_leniently(text, file, separator)
    if separator in ",;" and worksheet.rows:
        header = headings.find(worksheet.rows) or worksheet.rows[0]
        _refuse_cut_sentence(text, file, separator, header, worksheet.rows)
    return worksheet


def _refuse_cut_sentence(
    text: str, file: str, separator: str, header: Row, rows: Sequence[Row]
) -> None:
    """A comma in a sentence with no quotes puts the rest of it in the next column.

    Only the space after it tells it from the file's other commas, and so only the raw text does.
    """
    spaced = f"{separator} "
    if spaced not in text:
        return
    quoted_cell = re.compile(rf'(?:^|(?<={separator})) *"(?:[^"]|"")*+"', re.MULTILINE)
    bare = quoted_cell.sub(lambda cell: '""' + "\n" * cell[0].count("\n"), text)
    lines = bare.split("\n")
    if spaced in lines[header.line - 1] or bare.count(spaced) * 2 > bare.count(separator):
        return
    for row in rows:
        # What spills past the last heading is seen without the raw text, and is asked about.
        if row.line <= header.line or any(row.cells[len(header.cells) :]):
            continue
        for start, rest in pairwise(lines[row.line - 1].split(separator)[1:]):
            is_open = len(start.split()) > 1 and (start[-1].isalnum() or start[-1] in ")}")
            if is_open and rest[:1] == " " and rest[1:2].islower():
                name = "comma" if separator == "," else "semicolon"
                fault = f"The {name} before {quoted(rest.strip())} puts that in the next column."
                remedy = "Put quotes round the whole cell, or delete the space if that is meant."
                raise unusable("stray-comma", fault, remedy, Place(file, row.line))


def _parse_leniently(text: str, file: str, separator: str) -> Worksheet:
    with suppress(Failure):
        return _parse(text, file, separator)
    # People who line up their columns leave spaces after a closing quote.
    tidied = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    with suppress(Failure):
        return _parse(tidied, file, separator)
    return _parse(_requoted(tidied, file, separator), file, separator)


def _requoted(text: str, file: str, separator: str) -> str:
    """The text with the cells that were quoted by hand put right.

    One may merely start with a quotation, as "Hold!" he cried does. Or the quotes inside one may
    not have been doubled, as in "She said "go" twice".
    """
    sign = re.escape(separator)
    sound = rf'"(?:[^"]|"")*+"(?={sign}|$)'
    cell = re.compile(rf'(?:^|(?<={sign})) *(?:{sound}|("[^"\n]*"[^{sign}\n]*))', re.MULTILINE)

    def mended(found: re.Match[str]) -> str:
        typed = found[1]
        if not typed:
            return found[0]
        is_quotation = _QUOTATION.match(typed)
        if typed.count('"') % 2 or not (is_quotation or typed.endswith('"')):
            fault = "A cell goes on after its closing quote, so it isn't clear where it ends."
            place = Place(file, text.count("\n", 0, found.start()) + 1)
            raise unusable("quotes", fault, _QUOTE_REMEDY, place)
        return '"' + (typed if is_quotation else typed[1:-1]).replace('"', '""') + '"'

    return cell.sub(mended, text)


def _only_separator(text: str, file: str, headings: Headings) -> str:
    choices = _likely_separators(text, headings)
    if len(choices) > 1:
        names = [name for name, sign in SEPARATORS.items() if sign in choices]
        fault = f"The columns could be parted by {listing(names, 'or')}."
        answers = (answer(f"a {name} parts them", "separator", name) for name in names)
        raise question("ambiguous", fault, answers, Place(file, 1))
    return choices[0]


def _likely_separators(text: str, headings: Headings) -> list[str]:
    """The signs under which some row reads most like a header."""
    scores = {}
    samples = {}
    for sign in (_NONE, *SEPARATORS.values()):
        rows: list[Row] = []
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(text[:200_000]), delimiter=sign, skipinitialspace=True)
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


def _parse(text: str, file: str, separator: str) -> Worksheet:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows = []
    line = 1  # where the row being read starts, since a quoted cell may span several lines
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                rows.append(Row(line, cells, number))
            line = reader.line_num + 1
            if len(rows) > limits.ROWS:
                break
    except csv.Error as error:
        raise _explained(error, Place(file, line)) from None
    return Worksheet(rows)


def _explained(error: csv.Error, place: Place) -> Failure:
    if "field limit" in str(error):
        fault = f"A cell is over the limit of {limits.CELL_CHARACTERS:,} characters."
        return unusable("over-limit", fault, "Shorten it, or close its quote.", place)
    fault = "A cell starts with a quote, and doesn't end with one."
    return unusable("syntax", fault, _QUOTE_REMEDY, place)
