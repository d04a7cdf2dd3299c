"""A table with every source on it, as a Tabletop Simulator save."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from printkit.build.online import FOR_PAPER, lay
from printkit.build.outputs import ONLINE, Output, OutputFile
from printkit.model.names import counted, is_text, quoted
from printkit.model.problems import BadValue, Mention
from printkit.model.settings import Choice, Control, Need, Setting, Text

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering
    from printkit.build.writing import Written


def _parse_address(text: str) -> str:
    """The address of a folder on the web, with whatever needs it quoted once."""
    found = re.fullmatch(r"(https?://[^\s/\\?#]+)(/[^?#]*)?", text.strip(), re.I)
    if not found or not is_text(text):
        fault = f"{quoted(text)} is not the address of a folder on the web."
        raise BadValue(fault, "Write one such as https://example.org/my-game, with no ? or #.")
    path = re.sub("%(?![0-9a-fA-F]{2})", "%25", found[2] or "")
    return found[1] + quote(path, safe="/%:@!$&'()*+,;=")


@dataclass(frozen=True)
class TabletopOptions:
    tabletop: Annotated[
        str,
        Setting(
            Choice(["tts"], {"tts": "Tabletop Simulator"}),
            "Write a Tabletop Simulator save.",
            clashes=FOR_PAPER,
            control=Control("A saved game for", ONLINE),
        ),
    ] = ""
    base_url: Annotated[
        str,
        Setting(
            Text("url", _parse_address),
            "Where you will host the save's files.",
            needs=Need("tabletop", "changes only a save"),
            control=Control(
                "Web address of its files",
                ONLINE,
                blank="on this computer only",
                hint="Where you will put them, so that other players see the pieces.",
            ),
        ),
    ] = ""


def _files(renderings: Sequence[Rendering], folder: Path) -> Iterator[OutputFile]:
    from printkit.build.online.tts import save_files

    return save_files(renderings, folder, renderings[0].options.own(TabletopOptions).base_url)


def _summary(written: Sequence[Written]) -> list[str]:
    if not written:
        return []
    *files, thumbnail, save = written
    pieces = counted(len(save.sheets), "piece")
    return [
        f"{save.path}: a table with {pieces}, which uses {counted(len(files), 'file')} beside it",
        f"Copy it and {thumbnail.path.name} to Tabletop Simulator's Saves folder.",
    ]


OUTPUT = Output(
    Mention("tabletop"),
    joint_files=_files,
    settings=TabletopOptions,
    lay=lay,
    summary=_summary,
    holds_paths=lambda options: not options.own(TabletopOptions).base_url,
    replaces_formats=True,
    rank=21,
)
