"""Pictures that a workbook holds. Each is named as if the workbook were a folder with it in.

The name, as in cards.xlsx/picture-1c291ca3-5f2.png, is made from the picture's checksum and size.
So it changes when the picture does, and nothing in a workbook can name a file on disk.
"""

import io
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from printkit.model import limits

# As `picture_name` in tables/workbooks/archive.py makes them.
_NAME = re.compile(r"picture-[0-9a-f]{8}-[0-9a-f]+\.png")


def is_in_workbook(path: Path) -> bool:
    return _reader(path) is not None


def open_picture(path: Path) -> io.BufferedReader | io.BytesIO:
    """A picture's bytes, from a file of its own or from its workbook."""
    read = _reader(path)
    return io.BytesIO(read()) if read else path.open("rb")


def _reader(path: Path) -> Callable[[], bytes] | None:
    try:
        if not _NAME.fullmatch(path.name) or not path.parent.is_file():
            return None
        workbook = path.parent.resolve()
        status = workbook.stat()
        return _pictures_of(workbook, status.st_mtime_ns, status.st_size).get(path.name)
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=2)
def _pictures_of(workbook: Path, *_stamp: int) -> dict[str, Callable[[], bytes]]:
    from printkit.tables.workbooks import pictures_in

    with workbook.open("rb") as file:
        return pictures_in(file.read(limits.FILE_BYTES))
