"""Which files are spreadsheets, and the options that settle how an ambiguous one is read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from printkit.files import values
from printkit.files.schema import Fields, Key
from printkit.files.text_files import encoding_named
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import BadValue
from printkit.model.settings import Setting, Text

SPREADSHEETS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS


def separator_named(name: str) -> str:
    sign = SEPARATORS.get(fold(name), name.replace("\\t", "\t"))
    if len(sign) != 1 or sign.isalnum() or sign in '" \r\n\0':
        remedy = f"Use {listing(SEPARATORS, 'or')}, or the sign itself."
        raise BadValue(f"{quoted(name)} can't part columns.", remedy)
    return sign


@dataclass(frozen=True)
class Reading:
    """How to read a spreadsheet. A blank setting means that the file itself must tell."""

    separator: Annotated[
        str, Setting(Text("sign", separator_named), "comma, semicolon, tab, bar or another sign.")
    ] = ""
    encoding: Annotated[
        str, Setting(Text("name", encoding_named), "A CSV file's encoding, such as windows-1251.")
    ] = ""
    sheet: Annotated[str, Setting(Text(), "Which sheet of a workbook to read.")] = ""

    def under(self, fields: Fields) -> "Reading":
        """What a file says of its own spreadsheet goes before the command line."""
        return Reading(
            separator=fields["separator"] or self.separator,
            encoding=fields["encoding"] or self.encoding,
            sheet=fields["sheet"] or self.sheet,
        )


AS_FOUND = Reading()
READING_KEYS = {
    "separator": Key(values.scalar(separator_named), "The sign between a CSV file's columns.", ""),
    "encoding": Key(values.scalar(encoding_named), "A CSV file's encoding, if not UTF-8.", ""),
    "sheet": Key(values.TEXT, "The name of the sheet to read in a workbook.", ""),
}
