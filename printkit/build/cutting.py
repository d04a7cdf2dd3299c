"""What the outputs for cutters share: each sheet's cut lines, in cutting order."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from shapely import Polygon

from printkit.art.lattice import grown
from printkit.build.jobs import Job
from printkit.build.options import Options
from printkit.build.outputs import OutputFile
from printkit.scene.items import IDENTITY
from printkit.sheets.pages import sheet_numbers
from printkit.sheets.sheet import Sheet
from printkit.write.cuts import Cuts, Ring


def cut_files(
    job: Job, options: Options, suffix: str, writer: Callable[[Cuts], bytes]
) -> Iterator[OutputFile]:
    """A file for each front that has pieces on it."""
    for sheet, number in zip(job.sheets, sheet_numbers(job.sheets), strict=True):
        if sheet.pieces and not sheet.back:
            # A printer profile makes the sheet print true to size, so the cuts go uncorrected.
            true_to_size = replace(sheet, matrix=IDENTITY)
            name = f"{job.name}-cut-{number:02}.{suffix}"
            yield OutputFile(name, writer(_cuts(sheet, options)), [true_to_size])


def _cuts(sheet: Sheet, options: Options) -> Cuts:
    outlines = [laid.outline for laid in sheet.pieces]
    if options.kerf:
        outlines = [grown(each, options.kerf / 2) for each in outlines]
    # Holes come first, while their pieces are still held by the sheet.
    holes = [Polygon(hole) for each in outlines for hole in each.interiors]
    rings = _rings([*holes, *outlines])
    return Cuts(options.paper, rings, _rings(sheet.registration), options.cut_colour)


def _rings(polygons: Iterable[Polygon]) -> list[Ring]:
    return [[(x, y) for x, y in each.exterior.coords[:-1]] for each in polygons]
