"""Printing from Python: `build_sheets`, and the sources that a program may hand to it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from printkit.api.errors import as_input_error, problems_of
from printkit.api.settings import BuildSettings, File, build_arguments
from printkit.build.parts import Named, parts_named
from printkit.build.run import run_build
from printkit.formats.python_data import is_document, kind_of_data, read_data
from printkit.formats.sources import Source
from printkit.model.frozen import frozen
from printkit.model.maps import Map
from printkit.model.names import device_name, fold
from printkit.model.problems import Failure, Problem, unusable

if TYPE_CHECKING:
    from printkit.build.plan.jobs import Job

Data = Mapping[str, Any] | Iterable[Mapping[str, Any]]
Sources = File | Map | Data | Iterable[File | Map | Data]
_LONGEST_NAME = 60


@frozen
class PrintedPiece:
    """One copy of a tile or card. Its sheet is numbered from 1 within its source.

    In a project its source is its part, and its sheet is the number of its page in the PDF.
    """

    name: str
    source: str
    sheet: int


@frozen
class Built:
    files: tuple[Path, ...]
    pieces: tuple[PrintedPiece, ...]
    problems: tuple[Problem, ...]  # warnings and notes
    summary: str  # what the command would print, such as the size to give a cutter


def build_sheets(
    sources: Sources | None = None, output: File = "output", **settings: Unpack[BuildSettings]
) -> Built:
    """Writes print-ready sheets into the folder `output`, as `printkit build` does.

    A source is a file, a folder with a project or pictures, a built-in's name, a map, or cards or
    tiles as dicts and lists. Give one, a list of them, or none for the two variants. Raises
    InputError, with nothing written, if the command would fail.
    """
    with as_input_error() as log:
        options, names = log.both(
            lambda: build_arguments(settings, log), lambda: _named_sources(sources)
        )
        jobs, written = run_build(parts_named(names, options), Path(output), log)
    pieces = tuple(piece for job in jobs for own in job.of_parts for piece in _printed_pieces(own))
    from printkit.build.folder.writing import summary

    files = tuple(each.path for each in written)
    return Built(files, pieces, problems_of(log), "\n".join(summary(written)))


def _printed_pieces(job: Job) -> list[PrintedPiece]:
    from printkit.sheets.pages import sheet_numbers

    source = job.part.name if job.part else job.name
    if job.part and job.part.listed:
        source = job.part.listed.name
    numbers = job.page_numbers or sheet_numbers(job.sheets)
    return [
        PrintedPiece(piece.name, source, number)
        for number, sheet in zip(numbers, job.sheets, strict=True)
        for piece in sheet.fronts
        if not sheet.page
    ]


def _named_sources(sources: Sources | None) -> list[Named]:
    """An empty list stands for all the built-ins, as it does on the command line."""
    if sources is None:
        return []
    given = _one_by_one(sources)
    taken = {fold(Path(each).stem) for each in given if isinstance(each, str | os.PathLike)}
    names: list[Named] = []
    for source in given:
        if isinstance(source, str | os.PathLike):
            names.append(os.fspath(source))
            continue
        path = Path(_free_name(_name_of(source), taken))
        names.append(partial(_of_map if isinstance(source, Map) else read_data, source, path))
    return names


def _of_map(laid: Map, path: Path, *_: object) -> Source:
    return Source(path, laid)


def _one_by_one(sources: object) -> list[Any]:
    """A list is one of sources, unless it is itself a list of cards or tiles."""
    given = _listed(sources)
    if not isinstance(given, list):
        return [given]
    if all(isinstance(each, Mapping) and not is_document(each) for each in given):
        return [given]
    return list(map(_listed, given))


def _listed(source: object) -> object:
    """The source, as a list if it is a generator or the like."""
    if isinstance(source, str | os.PathLike | Map | Mapping):
        return source
    # A pandas table would give the names of its columns, which would be taken for files.
    if not isinstance(source, Iterable) or isinstance(source, bytes) or hasattr(source, "to_dict"):
        raise _no_source(source)
    if entries := list(source):
        return entries
    remedy = "Give it some cards, tiles or files. For the built-ins, leave the sources out."
    raise unusable("empty", "The list is empty, so there is nothing to print.", remedy)


def _no_source(source: object) -> Failure:
    remedy = "Give a file's name, a map, a list of dicts, or a dict with the keys of a file."
    if hasattr(source, "to_dict"):
        remedy = 'Give its rows as dicts, with to_dict("records").'
    return unusable("bad-value", f"A {type(source).__name__} can't be printed.", remedy)


def _name_of(source: Any) -> str:
    """What to call the source's files: its own name in safe signs, or else its kind."""
    if isinstance(source, Map):
        return _slug(Path(source.place.file or "").stem, "map")
    own = source.get("name") if isinstance(source, Mapping) and is_document(source) else None
    return _slug(str(own or ""), kind_of_data(source))


def _slug(words: str, kind: str) -> str:
    name = "-".join(re.findall(r"\w+", words.lower()))[:_LONGEST_NAME].strip("-")
    return f"{name}-{kind}" if device_name(name) else name or kind


def _free_name(name: str, taken: set[str]) -> str:
    free = name
    number = 1
    while fold(free) in taken:
        number += 1
        free = f"{name}-{number}"
    taken.add(fold(free))
    return free
