"""The real sheets: built once, then paged through and downloaded."""

import io
import re
import secrets
from pathlib import Path

from flask import Blueprint, Response, send_file

from printkit.build.jobs import plan_sources
from printkit.build.options import BACKS, BLEEDS, MARGINS, Options
from printkit.build.output import job_pdf
from printkit.editor.asking import (
    DOCUMENT,
    Refusal,
    asked,
    content_of,
    log,
    needed,
    problems_json,
    project,
    refuse,
    source,
)
from printkit.editor.pictures import DRAWING
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.printers import open_printer
from printkit.files.schema import Key
from printkit.files.sources import Source
from printkit.model import lengths
from printkit.sheets.pages import sheet_numbers
from printkit.write.png import png_pages

routes = Blueprint("printing", __name__)
_KEPT = 6
_PDFS: dict[str, tuple[str, bytes, int]] = {}  # the name, the PDF and how many pages it has
_OPTIONS = {
    "paper": Key(values.scalar(lengths.paper), "", Options.paper),
    "backs": Key(values.one_of(BACKS), "", Options.backs),
    "hex_size": Key(values.length(*lengths.HEX_SIZES), "", None),
    "bleed": Key(values.length(*BLEEDS), "", Options.bleed),
    "margin": Key(values.length(*MARGINS), "", Options.margin),
    "expansions": Key(values.FLAG, "", True),
    "ink_saver": Key(values.FLAG, "", False),
    "split": Key(values.FLAG, "", False),
}


@routes.post("/print")
def build() -> Plain:
    """Of a file, or of a `document` that needn't have been saved."""
    given = asked(
        name=Key(values.TEXT, "What to print."),
        document=Key(DOCUMENT, "", None),
        printer=Key(values.TEXT, "", None),
        **_OPTIONS,
    )
    stem = re.sub(r"[^\w .-]", "_", Path(given["name"]).stem)[:100] or "sheets"
    unsaved = given["document"] and Source(
        Path(f"{stem}.yaml"), content_of(given["document"], stem)
    )
    printer = given["printer"] and needed(
        open_printer(given["printer"], project().folder, project().access, log())
    )
    options = Options(printer=printer, **{key: given[key] for key in _OPTIONS})
    with DRAWING:
        jobs = plan_sources([unsaved or source(given["name"])], options, log())
        if log().errors:
            raise Refusal
        (job,), token = jobs, secrets.token_hex(8)
        _PDFS[token] = f"{stem}.pdf", job_pdf(job, options, log()), len(job.sheets)
        for old in list(_PDFS)[:-_KEPT]:
            del _PDFS[old]
    numbers = sheet_numbers(job.sheets)
    labels = [f"Sheet {n}{', back' * s.back}" for n, s in zip(numbers, job.sheets, strict=True)]
    return {"job": token, "sheets": numbers[-1], "pages": labels, "problems": problems_json()}


def _built(token: str, page: int = 0) -> tuple[str, bytes, int]:
    if (found := _PDFS.get(token)) is None or page >= found[2]:
        raise refuse("These sheets are no longer kept.", "Choose what to print again.", 404)
    return found


@routes.get("/print/<token>/pdf")
def download(token: str) -> Response:
    name, pdf, _ = _built(token)
    return send_file(io.BytesIO(pdf), "application/pdf", as_attachment=True, download_name=name)


@routes.get("/print/<token>/<any(page, thumbnail):size>/<int:page>")
def picture(token: str, size: str, page: int) -> Response:
    (png,) = png_pages(_built(token, page)[1], 140 if size == "page" else 22, only=page)
    return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=86400"})
