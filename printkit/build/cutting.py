"""What the outputs for cutters share: each sheet's cut lines, in cutting order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import shapely
from shapely import LineString, Polygon

from printkit.art.lattice import grown
from printkit.build.options import Options
from printkit.build.outputs import OutputFile
from printkit.build.plan.jobs import Job
from printkit.scene.items import IDENTITY
from printkit.sheets.pages import sheet_numbers
from printkit.sheets.shared_edges import cut_once
from printkit.sheets.sheet import Sheet
from printkit.write.cuts import Cuts, Line, dxf_bytes
from printkit.write.svg import cut_svg_bytes

_HAIR = 0.001  # mm

Writer = Callable[[Cuts], bytes]
WRITERS: dict[str, Writer] = {"svg": cut_svg_bytes, "dxf": dxf_bytes}


def sheets_to_cut(job: Job, options: Options) -> Iterator[tuple[int, Sheet]]:
    """Each front that has pieces on it, and its number."""
    for sheet, number in zip(job.sheets, sheet_numbers(job.sheets), strict=True):
        if sheet.pieces and not sheet.back:
            # A printer profile makes the sheet print true to size, so the cuts go uncorrected.
            yield number, replace(sheet, matrix=IDENTITY, kerf=options.kerf)


def plain_cuts(sheet: Sheet, options: Options) -> Cuts:
    """A closed line for each hole and each piece."""
    outlines = sheet.cut_outlines
    lines = _rings([*_holes(outlines), *outlines])
    return Cuts(options.paper, lines, _rings(sheet.registration), options.cut_colour)


def single_cuts(sheet: Sheet, options: Options) -> Cuts:
    """With an edge that two pieces share cut once, and with the folds to score."""
    outlines = sheet.cut_outlines
    edges = (
        Line(points[:-1]) if points[0] == points[-1] else Line(points, closed=False)
        for points in cut_once(outlines)
    )
    lines = [*_rings(_holes(outlines)), *edges]
    marks = _rings(sheet.registration)
    return Cuts(options.paper, lines, marks, options.cut_colour, list(_scores(sheet)))


def cut_files(
    job: Job,
    options: Options,
    suffix: str,
    writer: Writer,
    cuts: Callable[[Sheet, Options], Cuts] = plain_cuts,
) -> Iterator[OutputFile]:
    for number, sheet in sheets_to_cut(job, options):
        name = f"{job.name}-cut-{number:02}.{suffix}"
        yield OutputFile(name, writer(cuts(sheet, options)), [sheet])


def _holes(outlines: Sequence[Polygon]) -> list[Polygon]:
    """They are cut first, while their pieces are still held by the sheet."""
    return [Polygon(hole) for each in outlines for hole in each.interiors]


def _scores(sheet: Sheet) -> Iterator[Line]:
    """A piece's folds stop at its edge, and leave out any stretch that runs along a cut."""
    yield from (Line(ends, closed=False) for ends in sheet.creases)
    for laid in sheet.pieces:
        if not laid.piece.folds:
            continue
        inside = grown(laid.outline, -_HAIR)
        for ends in laid.folds:
            for part in shapely.get_parts(inside.intersection(LineString(ends))):
                if part.length:
                    yield Line(list(part.coords), closed=False)


def _rings(polygons: Iterable[Polygon]) -> list[Line]:
    return [Line([(x, y) for x, y in each.exterior.coords[:-1]]) for each in polygons]
