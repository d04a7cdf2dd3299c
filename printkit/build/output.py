"""Sheets to files in a folder."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from shapely import Polygon

from printkit.art.lattice import grown
from printkit.build.jobs import Job
from printkit.build.options import Options
from printkit.build.saving import save
from printkit.build.services import DPI, image_name
from printkit.model.names import listing
from printkit.model.problems import Log, Place
from printkit.scene.items import IDENTITY, Page
from printkit.sheets.pages import pages, sheet_numbers
from printkit.sheets.sheet import Sheet
from printkit.write.cuts import Cuts, Ring, dxf_bytes

File = tuple[str, bytes, Sequence[Sheet]]


@dataclass(frozen=True)
class Written:
    path: Path
    sheets: Sequence[Sheet]


def write_jobs(
    jobs: Sequence[Job], folder: Path, options: Options, log: Log, beside: Sequence[File] = ()
) -> list[Written]:
    written: list[Written] = []

    def files() -> Iterator[tuple[str, bytes]]:
        for each in (*(job_files(job, options, log) for job in jobs), beside):
            for name, data, sheets in each:
                written.append(Written(folder / name, sheets))
                yield name, data

    save(folder, files(), log)
    _warn_of_leftovers({each.path for each in written}, log)
    return written


def job_pages(job: Job, options: Options, log: Log) -> Iterator[Page]:
    return pages(job.sheets, job.title, job.paper, options.ink_saver, log)


def job_pdf(job: Job, options: Options, log: Log) -> bytes:
    from printkit.write.pdf import pdf_bytes

    return pdf_bytes(job_pages(job, options, log), job.title, options.backs)


def job_files(job: Job, options: Options, log: Log) -> Iterator[File]:
    if options.service:
        yield from _card_images(job, options, log)
        return
    pdf = job_pdf(job, options, log) if {"pdf", "png"} & set(options.formats) else b""
    if "pdf" in options.formats:
        yield f"{job.name}.pdf", pdf, job.sheets
    if "png" in options.formats:
        from printkit.write.png import png_pages

        yield from _numbered(job, "png", png_pages(pdf), log)
    if "svg" in options.formats:
        from printkit.write.svg import svg_bytes

        yield from _numbered(job, "svg", map(svg_bytes, job_pages(job, options, Log())), log)
    for suffix in dict.fromkeys(options.cuts):
        yield from _cut_files(job, suffix, options)


def _numbered(job: Job, suffix: str, contents: Iterable[bytes], log: Log) -> Iterator[File]:
    sheets = log.track(job.sheets, f"Writing {suffix.upper()} pages")
    for number, (sheet, data) in enumerate(zip(sheets, contents, strict=True), 1):
        yield f"{job.name}-{number:02}.{suffix}", data, [sheet]


def _card_images(job: Job, options: Options, log: Log) -> Iterator[File]:
    from printkit.write.png import png_pages

    numbers, images = sheet_numbers(job.sheets), png_pages(job_pdf(job, options, log), DPI)
    for sheet, number, data in zip(
        log.track(job.sheets, "Writing images"), numbers, images, strict=True
    ):
        name = image_name(job.name, number, numbers[-1], sheet.pieces[0].piece.name, sheet.back)
        yield name, data, [sheet]


def _cut_files(job: Job, suffix: str, options: Options) -> Iterator[File]:
    """True to size whatever the printer profile, since that is how the sheet then prints."""
    from printkit.write.svg import cut_svg_bytes

    writer = cut_svg_bytes if suffix == "svg" else dxf_bytes
    for sheet, number in zip(job.sheets, sheet_numbers(job.sheets), strict=True):
        if sheet.pieces and not sheet.back:
            cuts = _cuts(sheet, options)
            yield (
                f"{job.name}-cut-{number:02}.{suffix}",
                writer(cuts),
                [replace(sheet, matrix=IDENTITY)],
            )


def _cuts(sheet: Sheet, options: Options) -> Cuts:
    """Holes come first, while their pieces are still held by the sheet."""
    outlines = [laid.outline for laid in sheet.pieces]
    outlines = [grown(each, options.kerf / 2) for each in outlines] if options.kerf else outlines
    holes = [Polygon(hole) for each in outlines for hole in each.interiors]
    return Cuts(
        options.paper, _rings([*holes, *outlines]), _rings(sheet.registration), options.cut_colour
    )


def _rings(polygons: Iterable[Polygon]) -> list[Ring]:
    return [[(x, y) for x, y in each.exterior.coords[:-1]] for each in polygons]


def _warn_of_leftovers(fresh: set[Path], log: Log) -> None:
    """A longer run's last files would pass for part of this one, but aren't ours to delete."""
    series = {(path.parent, _series(path)) for path in fresh if _series(path)}
    for folder in sorted({folder for folder, _ in series}):
        stale = sorted(
            p.name for p in folder.iterdir() if p not in fresh and (folder, _series(p)) in series
        )
        if stale:
            fault = f"Left over from an earlier build: {listing(stale, most=4)}."
            log.warn(
                "leftover", fault, "Delete those before you print the folder.", Place(str(folder))
            )


def _series(path: Path) -> str | None:
    """What the numbered files of one build have in common."""
    if re.match(r"\d{3,}-(front|back)-", path.name):
        return path.suffix
    found = re.fullmatch(r"(.*-)\d\d+(\.(?:svg|png|dxf))", path.name)
    return found and found[1] + found[2]
