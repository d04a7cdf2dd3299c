"""Names for files, made from the names of pieces."""

import re
import unicodedata
from collections.abc import Sequence
from hashlib import blake2b
from itertools import count

from printkit.model.names import fold

BACK = "-back"
_LONGEST = 100  # bytes
# Windows takes these for devices, whatever follows a dot.
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.I)


def stems_for(names: Sequence[str]) -> list[str]:
    """A name for each piece's file that any system takes, and that is free with BACK added too.

    Of pieces whose names are alike, the first keeps it, and the others are numbered from 2.
    """
    taken: set[str] = set()

    def claim(stem: str) -> bool:
        both = {_as_compared(stem), _as_compared(stem + BACK)}
        is_free = taken.isdisjoint(both)
        if is_free:
            taken.update(both)
        return is_free

    wanted = [_safe(name) for name in names]
    # Own names go first, so that a second Wolf can't take the name of a card called Wolf-2.
    granted = [claim(stem) for stem in wanted]
    numbers = {stem: count(2) for stem in wanted}
    return [
        stem if is_own else next(filter(claim, (f"{stem}-{n}" for n in numbers[stem])))
        for stem, is_own in zip(wanted, granted, strict=True)
    ]


def _as_compared(stem: str) -> str:
    """Windows compares names in capitals, where the Turkish dotless i is the same as ours."""
    return fold(stem.upper())


def _safe(name: str) -> str:
    shown = "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", name))
    words = re.sub(r'[<>:"|?*]', " ", re.sub(r"[/\\]", "-", shown)).split()
    stem = " ".join(words).encode()[:_LONGEST].decode(errors="ignore").strip(". -") or "piece"
    device = _DEVICE.match(stem)
    return f"{device[0]}_{stem[device.end() :]}" if device else stem


def by_content(name: str, data: bytes, suffix: str) -> str:
    """A name that changes with the data, since the game never fetches an address twice.

    It needs no quoting in an address, and no web host will change it.
    """
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:30].strip("-") or "piece"
    return f"{slug}-{blake2b(data, digest_size=6).hexdigest()}.{suffix}"
