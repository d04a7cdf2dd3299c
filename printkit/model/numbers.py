"""Reading the number in a cell, for a template's conditions and a deck's statistics alike."""

import re
from decimal import Decimal
from functools import lru_cache


@lru_cache(maxsize=1024)
def number_in(text: str) -> Decimal | None:
    """The number as a spreadsheet may show it: +3, 1.5, 1,5, 1,000 or 50%."""
    plain = text.replace("\N{MINUS SIGN}", "-").removesuffix("%").strip()
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?", plain):
        plain = re.sub("[, ]", "", plain)
    if re.fullmatch(r"[-+]?(\d+|\d*[.,]\d+)", plain):
        return Decimal(plain.replace(",", "."))
    return None
