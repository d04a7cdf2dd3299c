"""Telling what a build has written from the user's own files, wherever the output folder is."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

_MANIFEST = re.compile(r"\..+\.printkit")  # as build/folder/manifest.py names and writes them
_CARD_IMAGE = re.compile(r"\d{3,}-(front|back)-.*\.png")  # as written for a print service


def outputs_among(folder: Path, names: Collection[str]) -> set[str]:
    """Those of the folder's files and folders that a build has written."""
    manifests = [folder / name for name in names if _MANIFEST.fullmatch(name)]
    listed = {name for each in manifests for name in _listed_in(each)}
    return {name for name in names if name in listed or _CARD_IMAGE.fullmatch(name)}


def _listed_in(manifest: Path) -> Iterator[str]:
    """A file of another size has since been edited or replaced, and so is the user's."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        for name, (size, *_) in dict(json.loads(manifest.read_bytes())["files"]).items():
            top, slash, _ = str(name).partition("/")
            file = manifest.parent / top
            if slash or (file.is_file() and file.stat().st_size == size):
                yield top
