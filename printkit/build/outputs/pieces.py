"""Each tile and card, and its back, as a picture for a virtual table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from printkit.build.online import FOR_PAPER, lay
from printkit.build.outputs import ONLINE, Output, OutputFile
from printkit.model.names import counted
from printkit.model.problems import Mention
from printkit.model.settings import Control, Flag, Setting

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering
    from printkit.build.writing import Written


@dataclass(frozen=True)
class PiecesOptions:
    pieces: Annotated[
        bool,
        Setting(
            Flag(),
            "Write a picture of each piece, for a virtual table.",
            clashes=FOR_PAPER,
            control=Control("A picture of each piece", ONLINE, hint="For any virtual table."),
        ),
    ] = False


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.online.cutouts import cutouts

    return cutouts(rendering)


def _summary(written: Sequence[Written]) -> list[str]:
    folders = Counter(each.path.parent for each in written)
    return [
        f"{folder}: {counted(pictures // 2, 'front')} and {counted(pictures // 2, 'back')}"
        for folder, pictures in folders.items()
    ]


OUTPUT = Output(
    Mention("pieces"),
    _files,
    settings=PiecesOptions,
    lay=lay,
    summary=_summary,
    replaces_formats=True,
    rank=20,
)
