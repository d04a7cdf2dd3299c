"""What a spreadsheet shows for a formula that failed, and leaves as text in a CSV file."""

import re

from printkit.model.names import quoted
from printkit.model.problems import Place, Problem
from printkit.tables.worksheets import Worksheet, column_letters

# Every language words its errors differently, but nearly all in one shape: capitals after #, and
# then ! or ?, as in #VALUE!, #WERT!, #¡DIV/0!, #ИМЯ? and #ΔΙΑΙΡ./0!. "Not available" often has no
# closing sign, so its forms are listed.
_SHAPED = re.compile(r"#[¡¿]?[^\W\d_](?:[^\W\d]|[ ./'-]){1,24}(?:/0)?[!?]")
_UNSHAPED = re.compile(
    r"#(?:N/[ADB]|N\.?[VAD]\.?|NB|I/T|YOK|SAKNAS|HIÁNYZIK|BRAK|NEDOSTUPNÝ|NENÍ_K_DISPOZICI"
    r"|\u041d/\u0414|\u0394/\u03a5"  # Russian and Greek
    r"|GETTING_DATA|NAME|DIV/0|#{4,})"
    r"|Error:5\d\d"  # with a space, it is a card about the web
    r"|(?:Err|Fehler|Erreur|Errore|Erro|Fout|Fel|Feil|Fejl|Virhe|Błąd|Chyba|Hiba|Hata|Ошибка"
    r"|エラー|错误|錯誤) ?: ?5\d\d"
)


_NUMBERED = re.compile(r": ?5\d\d")


def is_error_word(cell: str) -> bool:
    if len(cell) > 40 or ("#" not in cell and ":" not in cell):
        return False
    word = cell.strip()
    return bool(_UNSHAPED.fullmatch(word) or (_SHAPED.fullmatch(word) and word.isupper()))


def pasted_error(word: str, cell: str, place: Place) -> Problem:
    fault = f"{cell} holds {quoted(word.strip())}, which a spreadsheet shows when a formula fails."
    remedy = "Mend the formula, and save the file again."
    if "#" in word:
        remedy += " If a card is meant to say that, write &num; for its #."
    return Problem("formula", "error", fault, remedy, place, unusable=True)


def formula_errors_in(worksheet: Worksheet, text: str, file: str) -> dict[tuple[int, int], Problem]:
    """An error for each cell of a text file that holds such a word, by line and column."""
    if "#" not in text and not _NUMBERED.search(text):
        return {}
    return {
        (row.line, column): pasted_error(
            cell, f"Cell {column_letters(column)}{row.number or row.line}", Place(file, row.line)
        )
        for row in worksheet.rows
        for column, cell in enumerate(row.cells)
        if is_error_word(cell)
    }
