"""What the outputs for cutters share: a sheet's cut lines in order, and its pieces as a picture."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import shapely
from shapely import LineString, Polygon

from printkit.art.lattice import grown
from printkit.build.options import Options
from printkit.build.outputs import OutputFile
from printkit.build.plan.jobs import Job
from printkit.model.colours import BLACK
from printkit.model.lengths import PRINT_DPI, PT
from printkit.scene.ink_saver import InkSaver
from printkit.scene.items import IDENTITY, Item, Page, Shape, put
from printkit.scene.paths import from_geometry
from printkit.sheets.cutting_machines import CutLineRemover, cut_once
from printkit.sheets.pages import sheet_numbers
from printkit.sheets.sheet import Area, Sheet
from printkit.write.cuts import Cuts, Line, dxf_bytes
from printkit.write.pdf import pdf_bytes
from printkit.write.png import page_pictures, size_in_pixels
from printkit.write.svg import cut_svg_bytes

_HAIR = 0.001  # mm

Writer = Callable[[Cuts], bytes]
WRITERS: dict[str, Writer] = {"svg": cut_svg_bytes, "dxf": dxf_bytes}


def sheets_to_cut(job: Job, options: Options) -> Iterator[tuple[int, Sheet]]:
    """Each front that has pieces on it, and its number. In a project that is its page's."""
    numbers = job.page_numbers or sheet_numbers(job.sheets)
    for sheet, number in zip(job.sheets, numbers, strict=True):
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
    """Holes are cut first, while their pieces are still held by the sheet."""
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


def print_then_cut_png(sheet: Sheet, ink_saver: bool) -> bytes:
    """The sheet's pieces on a clear ground, for a machine that cuts round whatever is opaque.

    The art is drawn with its bleed and masked afterwards, so that no pixel at a cut is paler or
    half clear: the machine's program spreads those pixels to make a bleed of its own.
    """
    extent = sheet.cut_extent
    finish = InkSaver() if ink_saver else tuple[Item, ...]
    art = finish(map(CutLineRemover(), (laid.drawing for laid in sheet.pieces)))
    shapes = [Shape(from_geometry(each), BLACK) for each in sheet.cut_outlines]
    size = extent.width, extent.height
    pages = [Page(size, (put(items, -extent.x, -extent.y),), "") for items in (art, shapes)]
    pixels = size_in_pixels(side / PT for side in size)
    picture, shadow = page_pictures(pdf_bytes(pages, "", "none"), [pixels] * 2)
    picture.putalpha(shadow.convert("L").point(lambda grey: 255 if grey < 128 else 0))
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(PRINT_DPI, PRINT_DPI), compress_level=3)
    return file.getvalue()


def cropped(cuts: Cuts, extent: Area) -> Cuts:
    """The cuts on a page that is just that part of their own."""

    def moved(lines: Sequence[Line]) -> list[Line]:
        return [
            replace(line, points=[(x - extent.x, y - extent.y) for x, y in line.points])
            for line in lines
        ]

    size = extent.width, extent.height
    return replace(cuts, size=size, lines=moved(cuts.lines), scores=moved(cuts.scores))
