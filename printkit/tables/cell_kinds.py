"""What a cell looks like: a number, a sentence, a picture's file and so on."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

QUOTES = "\"'“”"  # as round a path that was copied on Windows
_PICTURE = re.compile(r"[^\n<>]+\.(png|jpe?g|webp|gif|bmp|tiff?|svg)(\?\S*)?", re.IGNORECASE)
_OTHER_FILE = re.compile(r"\S+\.(html?|css|js|rb|py|tex|xml|ttf|otf|eps|psd|xcf|wav|mp3|ogg)", re.I)
_NUMBER = re.compile(r"[-+\N{MINUS SIGN}$€£]?\d[\d.,/ ]*[%+$€£]?")
_WHOLE = re.compile(r"[x×]? ?\d{1,5}([.,]0+)? ?[x×]?", re.IGNORECASE)
_TIMES = re.compile(r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", re.IGNORECASE)
_CODE = re.compile(r"(?=.*\d)[\w#./-]+|[a-z]+(_[a-z]+)+")
_COLOUR_CODE = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{8})|#(?!\d+$)[0-9a-f]{3}|rgba?\(.*\)", re.I)
# What a formula leaves in a row that has nothing to give it, and a box that is not ticked.
_NOTHING = re.compile(
    r"[\s\[\](){}<>_.,:;/|\-\N{EN DASH}\N{EM DASH}]*|false|falsch|faux|falso", re.I
)


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_whole(cell: str) -> bool:
    """A number of things, such as 3, 3.0 or x3."""
    return bool(_WHOLE.fullmatch(cell))


def without_times(cell: str) -> str:
    """The 3 of x3 or 3x."""
    return _TIMES.sub("", cell)


def is_picture(cell: str) -> bool:
    return len(cell) < 500 and bool(_PICTURE.fullmatch(cell.strip(QUOTES)))


def is_other_file(cell: str) -> bool:
    """The name of a file that can't go on a card, such as a web page, a font or a sound."""
    return len(cell) < 500 and bool(_OTHER_FILE.fullmatch(cell))


def is_link(cell: str) -> bool:
    return cell.startswith(("http://", "https://", "data:", "res://")) and " " not in cell


def is_code(cell: str) -> bool:
    """Such as sp01, NAT-C-01 or fire_ball."""
    return len(cell) < 50 and bool(_CODE.fullmatch(cell))


def is_colour_code(cell: str) -> bool:
    """Such as #d6a23a or rgb(0, 0, 0), but not a card's number such as #012."""
    return bool(_COLOUR_CODE.fullmatch(cell))


def is_data(cell: str) -> bool:
    """What a program has stored in a cell, such as [["draw", 2]]."""
    return cell.startswith(('[["', '[{"', '{"', "[{'", "{'")) and cell.endswith(("]", "}"))


def name_in_words(file: str) -> str:
    """Such as "Witch king" for art/_witch_king.svg."""
    stem = re.split(r"[/\\]", file.strip(QUOTES).partition("?")[0])[-1].rpartition(".")[0]
    words = " ".join(re.sub(r"[_-]|%20", " ", stem).split())
    return words[:1].upper() + words[1:] or file


def is_sentence(cell: str) -> bool:
    words = len(cell.split())
    ends = cell.rstrip("\"'”»*) ").endswith((".", "?", "。"))
    return (words >= 5 or len(cell) > 45 or (ends and words > 1)) and not is_picture(cell)


def is_phrase(cell: str) -> bool:
    """A few words that say something, as "Push foe 1 away" does and "Great Grey Owl" doesn't."""
    words = cell.split()
    return len(words) > 2 and sum(word.isalpha() and word.islower() for word in words[1:]) > 1


def share(test: Callable[[str], bool], cells: Sequence[str]) -> float:
    """The part of the cells, from 0 to 1, that pass the test."""
    passing = sum(times for cell, times in Counter(cells).items() if test(cell))
    return passing / len(cells) if cells else 0
