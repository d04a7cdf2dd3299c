"""Draws the picture of docs/cutters.md: real sheets, each with its cut file laid over it."""

from pathlib import Path

import dxfgrabber
import pypdfium2
from PIL import Image, ImageDraw

from common import TABLE, printkit, row, save

_PER_MM = 5
_A4 = 210 * _PER_MM, 297 * _PER_MM
_INKS = {"CUT": "#ff1060", "SCORE": "#00c8ff"}


def printed(pdf: Path, page: int = 0) -> Image.Image:
    image = pypdfium2.PdfDocument(pdf.read_bytes())[page].render(_PER_MM * 25.4 / 72).to_pil()
    return Image.Image.convert(image, "RGB")


def chequered(png: Path) -> Image.Image:
    """The picture on the chequers that stand for transparency."""
    ground = Image.new("RGB", _A4, "white")
    for x in range(0, _A4[0], 25):
        for y in range(x % 50, _A4[1], 50):
            ground.paste("#d8d8d8", (x, y, x + 25, y + 25))
    picture = Image.open(png)
    scale = _PER_MM * 25.4 / picture.info["dpi"][0]
    small = picture.resize((round(picture.width * scale), round(picture.height * scale)))
    ground.paste(small, ((_A4[0] - small.width) // 2, (_A4[1] - small.height) // 2), small)
    return ground


def with_cuts(page: Image.Image, dxf: Path) -> Image.Image:
    pen = ImageDraw.Draw(page)
    for line in dxfgrabber.readfile(str(dxf)).entities:
        points = [(x * _PER_MM, page.height - y * _PER_MM) for x, y, *_ in line.points]
        if line.layer in _INKS:
            pen.line(points + points[:1] * line.is_closed, _INKS[line.layer], 4, "curve")
    return page


def draw() -> None:
    for build in (
        "battlefield --cutter silhouette",
        "naval-cards --cutter cricut",
        "event-cards --cutter laser --box",
    ):
        printkit("build", *build.split(), "-o", "cut")
    folder = Path("cut")
    sheets = [
        with_cuts(printed(folder / "battlefield.pdf"), folder / "battlefield-cut-01.dxf"),
        chequered(folder / "naval-cards-cricut-01.png"),
        with_cuts(printed(folder / "event-cards-box.pdf"), folder / "event-cards-box-cut-01.dxf"),
    ]
    save("cutters", row(sheets, TABLE, gap=50))
