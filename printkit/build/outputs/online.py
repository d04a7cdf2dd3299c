"""The outputs for playing online: an image of each piece, and a Tabletop Simulator save."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from printkit.build.outputs import FOR_SHEETS, ONLINE, Output, OutputFile
from printkit.model.frozen import frozen
from printkit.model.names import counted, is_text, quoted
from printkit.model.problems import BadValue, Log, Mention
from printkit.model.settings import Choice, Control, Flag, Need, Setting, Text

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.outputs.rendering import Rendering
    from printkit.build.plan.kinds import Printable
    from printkit.sheets.sheet import Sheet


# The settings that mean nothing unless something is printed.
_FOR_PAPER = (
    *FOR_SHEETS,
    *map(Mention, ("service", "one_per_page", "box", "gap", "setup_only", "changed")),
    Mention("format", "svg"),
)


def _lay(printable: Printable, log: Log) -> list[Sheet]:
    from printkit.build.online.sides import lay_sides

    return lay_sides(printable, log)


@frozen
class PiecesOptions:
    pieces: Annotated[
        bool,
        Setting(
            Flag(),
            "Write a picture of each piece, for a virtual table.",
            clashes=_FOR_PAPER,
            control=Control("A picture of each piece", ONLINE, hint="For any virtual table."),
        ),
    ] = False


def _image_files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.online.piece_images import piece_images

    return piece_images(rendering)


def _images_summary(written: Sequence[Written]) -> list[str]:
    folders = Counter(each.path.parent for each in written)
    return [
        f"{folder}: {counted(pictures // 2, 'front')} and {counted(pictures // 2, 'back')}"
        for folder, pictures in folders.items()
    ]


def _parse_address(text: str) -> str:
    """The address of a folder on the web, with whatever needs it quoted once."""
    found = re.fullmatch(r"(https?://[^\s/\\?#]+)(/[^?#]*)?", text.strip(), re.I)
    if not found or not is_text(text):
        fault = f"{quoted(text)} is not the address of a folder on the web."
        raise BadValue(fault, "Write one such as https://example.org/my-game, with no ? or #.")
    path = re.sub("%(?![0-9a-fA-F]{2})", "%25", found[2] or "")
    return found[1] + quote(path, safe="/%:@!$&'()*+,;=")


@frozen
class TabletopOptions:
    tabletop: Annotated[
        str,
        Setting(
            Choice(["tts"], {"tts": "Tabletop Simulator"}),
            "Write a Tabletop Simulator save.",
            clashes=_FOR_PAPER,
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


def _save_files(renderings: Sequence[Rendering], folder: Path) -> Iterator[OutputFile]:
    from printkit.build.online.save import save_files

    return save_files(renderings, folder, renderings[0].options.own(TabletopOptions).base_url)


def _save_summary(written: Sequence[Written]) -> list[str]:
    *files, thumbnail, save = written
    pieces = counted(len(save.sheets), "piece")
    return [
        f"{save.path}: a table with {pieces}, which uses {counted(len(files), 'file')} beside it",
        f"Copy it and {thumbnail.path.name} to Tabletop Simulator's Saves folder.",
    ]


OUTPUTS = (
    Output(
        Mention("pieces"),
        _image_files,
        settings=PiecesOptions,
        lay=_lay,
        summary=_images_summary,
        replaces_formats=True,
    ),
    Output(
        Mention("tabletop"),
        joint_files=_save_files,
        settings=TabletopOptions,
        lay=_lay,
        summary=_save_summary,
        holds_paths=lambda options: not options.own(TabletopOptions).base_url,
        replaces_formats=True,
    ),
)
