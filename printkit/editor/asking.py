"""What every route needs: the request's values, read like a file's, and a way to say no."""

import re
from pathlib import Path
from typing import Any, TypeVar

from flask import g, request

from printkit.editor.project import Project
from printkit.files.documents import Reader, read_node
from printkit.files.maps import read_map
from printkit.files.nodes import Node
from printkit.files.paths import BUILT_IN_SOURCES, find_file
from printkit.files.plain import Plain, node_of
from printkit.files.schema import Fields, Key, Kind, read_value, record
from printkit.files.sources import Source, read_file
from printkit.files.tile_sets import read_tile_set
from printkit.model.maps import Map
from printkit.model.problems import BadValue, Log, Place, Problem, _as_text
from printkit.model.tiles import TileSet

T = TypeVar("T")
DOCUMENT = Kind(lambda node, _: node)
# Remedies name the commands' options, and the page has controls for some of them.
_CONTROLS = {
    "--hex-size": "a hex size of",
    "--paper": "paper",
    "--margin": "margin",
    "--bleed": "bleed",
    "--split to print": "tick Split to print",
    "--backs long-edge": "backs on both sides",
    "--expansion": "the expansions' tiles",
    " with --player": " under Player",
}
_FLAG = re.compile("|".join(_CONTROLS))
_UNSAVED = "(unsaved)"
_READERS: dict[str, Reader[Map | TileSet]] = {"map": read_map, "tiles": read_tile_set}


class Refusal(Exception):
    """The reasons are in the request's log."""

    def __init__(self, status: int = 422, **keys: Any) -> None:
        self.status, self.keys = status, keys


def project() -> Project:
    found: Project = g.project
    return found


def log() -> Log:
    found: Log = g.log
    return found


def needed(value: T | None) -> T:
    if value is None or any(problem.unusable for problem in log().problems):
        raise Refusal
    return value


def refuse(fault: str, remedy: str, status: int = 422, **keys: Any) -> Refusal:
    log().unusable("request", fault, remedy)
    return Refusal(status, **keys)


def asked(**keys: Key) -> Fields:
    given = request.args.to_dict() if request.method == "GET" else request.get_json()
    try:
        node = node_of(given, Place(str(project().folder / _UNSAVED)))
    except BadValue as error:
        raise refuse(error.fault, error.remedy) from None
    fields: Fields = needed(read_value(record("request", keys), node, log(), "request"))
    return fields


def find(name: str) -> Path:
    return BUILT_IN_SOURCES.get(name) or needed(
        find_file(name, project().folder, Place(), project().access)
    )


def source(name: str) -> Source:
    return needed(read_file(find(name), project().access, log()))


def content_of(document: Node, stem: str = "Untitled") -> Map | TileSet:
    """The page gives paths from the top of the project, wherever the file will be."""
    return needed(
        read_node(document, project().folder / f"{stem}.yaml", _READERS, project().access, log())
    )


def map_of(document: Node) -> Map:
    return needed(
        read_node(
            document, project().folder / "Untitled.yaml", {"map": read_map}, project().access, log()
        )
    )


def problem_json(problem: Problem) -> Plain:
    file = problem.file and project().name_of(problem.file)
    remedy = _FLAG.sub(lambda flag: _CONTROLS[flag[0]], _as_text(problem.remedy))
    message = f"{_as_text(problem.fault)} {remedy}".strip()
    return problem.as_json() | {
        "message": message,
        "file": None if file == _UNSAVED else file,
        "moves": problem.moves,
    }


def problems_json() -> list[Plain]:
    return [problem_json(each) for each in log().problems]
