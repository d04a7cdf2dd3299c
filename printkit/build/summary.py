"""The lines that tell the user what a build wrote, and how to print it."""

from collections.abc import Sequence

from printkit.build.options import Options
from printkit.build.writing import Written
from printkit.model.cards import copies_line
from printkit.model.names import counted


def summary(written: Sequence[Written], options: Options) -> list[str]:
    lines = [f"{each.path}: {_contents(each)}" for each in written if not each.output.summary]
    is_on_paper = bool(lines) and options.on_sheets
    lines += copies_line(column for each in written for column in each.count_columns)
    if is_on_paper:
        lines.append(how_to_print(options))
    for output in options.outputs:
        if output.summary:
            lines += output.summary([each for each in written if each.output is output])
    return lines


def how_to_print(options: Options) -> str:
    sides = "on one side"
    if options.duplex:
        sides = f"on both sides, flipping on the {options.backs.replace('-', ' ')}"
    return f"Print {sides}, at 100% (actual size), and check the ruler on the first sheet."


def _contents(written: Written) -> str:
    fronts = [sheet for sheet in written.sheets if not sheet.back]
    if not fronts:
        return "backs"
    pieces = [piece for sheet in fronts for piece in sheet.fronts]
    return f"{counted(len(fronts), 'sheet')}, {counted(len(pieces), 'piece')}"
