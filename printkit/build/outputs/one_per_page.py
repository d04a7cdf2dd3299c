"""Each piece on a page of its own size, in whichever formats are chosen."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from printkit.build.outputs import FOR_SHEETS, SHOPS, Output
from printkit.model.problems import Log, Mention
from printkit.model.settings import Control, Flag, Setting

if TYPE_CHECKING:
    from printkit.build.options import Options
    from printkit.formats.sources import Content
    from printkit.sheets.sheet import Sheet


@dataclass(frozen=True)
class OnePerPageOptions:
    one_per_page: Annotated[
        bool,
        Setting(
            Flag(),
            "A page for each piece, for a print shop.",
            clashes=FOR_SHEETS,
            control=Control("A page for each piece", SHOPS),
        ),
    ] = False


def _lay(content: Content, options: Options, log: Log) -> list[Sheet]:
    from printkit.build.plan.pieces import pieces_of
    from printkit.build.shops import note_shapes
    from printkit.sheets.singles import single_sheets

    note_shapes(content, log)
    return list(single_sheets(pieces_of(content, options, log), options.bleed, options.with_backs))


OUTPUT = Output(Mention("one_per_page"), settings=OnePerPageOptions, lay=_lay, rank=6)
