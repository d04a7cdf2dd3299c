"""Matching names as people type them, and listing them in sentences."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """The name in a form that matches whatever its letter case or spacing."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def unaccented(name: str) -> str:
    """The folded name without its accents. Marks that are part of other scripts' letters stay."""
    return fold(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name)))


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    """The column's name, which is the same for "Flavour Text:" and for $flavour_text."""
    return fold(re.sub("[_\ufeff\u200b]", " ", heading)).rstrip(":* ")


def listing(words: Iterable[str], joiner: str = "and", most: int = 8) -> str:
    """The words as "a, b and c". A list longer than `most` ends in "and 5 more"."""
    words = list(words)
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def joint_name(names: Iterable[str]) -> str:
    """A name for the file that holds all of these, such as cards-and-2-more."""
    first, *others = dict.fromkeys(names)
    return f"{first}-and-{len(others)}-more" if others else first


def counted(number: int, thing: str, things: str = "") -> str:
    """A count such as "1 tile" or "2 tiles". `things` is the plural, where adding an s won't do."""
    if number == 1:
        return f"{number} {thing}"
    return f"{number:,} {things or thing + 's'}"


def exactly(number: "int | Fraction") -> str:
    """A number with nothing rounded away, such as 2, 1.5 or 1 2/3."""
    whole, part = divmod(number, 1)
    if not part:
        return str(whole)
    if 10**6 % part.denominator == 0:
        return f"{float(number):f}".rstrip("0")
    return f"{whole} {part}" if whole else str(part)


def quoted(text: str) -> str:
    """Users' text for a message: one short line, with nothing a terminal would obey."""
    shown = text[:60]
    if not shown.isprintable():
        shown = "".join(c if c.isprintable() else " " for c in shown)
    return f'"{shown}…"' if len(text) > 60 else f'"{shown}"'


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that the word is most likely a misspelling of, if any is close."""
    from difflib import get_close_matches

    known = {fold(choice): choice for choice in choices}
    close = get_close_matches(fold(word)[:100], known, n=1, cutoff=cutoff)
    return known[close[0]] if close else None


def letters_of(name: str) -> str:
    """Its letters and figures alone, which are the same for "Blue Hare" and for blue_hare."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def slip_for(word: str, choices: Iterable[str]) -> str | None:
    """The choice that the word is a mistyping of. Stricter than `nearest`, as it stops a run."""
    from difflib import SequenceMatcher

    typed = letters_of(word)[:100]
    matcher = SequenceMatcher(b=typed)
    slips = {}
    for choice in choices if typed else ():
        other = letters_of(choice)
        # Level 2 is no slip for Level 1, but 01 is one for 1.
        numbers = [re.findall(r"0*(\d+)", each) for each in (typed, other)]
        if abs(len(other) - len(typed)) > 2 or (all(numbers) and numbers[0] != numbers[1]):
            continue
        matcher.set_seq1(other)
        shorter, longer = sorted((len(typed), len(other)))
        wrong = longer - sum(block.size for block in matcher.get_matching_blocks())
        if wrong <= (2 if shorter >= 10 else 1 if longer >= 4 else 0):
            slips[choice] = wrong
    return min(slips, key=slips.__getitem__, default=None)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A remedy for an unknown word: the choice that was probably meant, or else all of them."""
    choices = list(dict.fromkeys(choices))
    if meant := nearest(word, choices):
        return f"Did you mean {quoted(meant)}?"
    return f"Use {listing(choices, 'or', most=24)}." if choices else "There is none to choose."


def as_argument(path: object) -> str:
    """A path within a command to type, in the quotes that every usual shell takes."""
    text = str(path)
    return text if re.fullmatch(r"[\w./\\:+,@-]+", text) else f'"{text}"'


def is_text(name: str) -> bool:
    """False for a file name or an argument whose bytes were not UTF-8."""
    return not re.search("[\ud800-\udfff]", name)


def ascii_slug(name: str, longest: int) -> str:
    """The name in small letters, digits and hyphens, which any website takes. It may be blank."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:longest].strip("-")


def numbered(stem: str) -> Iterator[str]:
    """The names to try in turn for a new file: rules, rules-2, rules-3, and so on."""
    return (f"{stem}-{n}" if n > 1 else stem for n in count(1))


def device_name(file_name: str) -> str:
    """The start of the name if Windows takes it for a device, as in nul.txt, or else blank."""
    devices = r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]"
    found = re.match(rf"({devices})(?= *(\.|$))", file_name, re.IGNORECASE)
    return found[0] if found else ""
