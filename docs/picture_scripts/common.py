"""Running printkit, and arranging and saving what it prints."""

import math
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from support.manual import DOCS

PICTURES = DOCS / "pictures"
TABLE = "#39322c"


def printkit(*args: object) -> None:
    command = [sys.executable, "-m", "printkit", *map(str, args)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def pages(
    source: object, *options: str, dpi: int = 110, command: str = "build"
) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        printkit(command, source, "-o", folder, *options)
        document = pypdfium2.PdfDocument(next(Path(folder).glob("*.pdf")).read_bytes())
    return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document]


def trimmed(page: Image.Image) -> Image.Image:
    """Just the pieces, without the footer."""
    page = page.crop((0, 0, page.width, int(page.height * 0.95)))
    return page.crop(ImageChops.invert(page).getbbox())


def row(pictures: list[Image.Image], background: str = "white", gap: int = 30) -> Image.Image:
    width = sum(picture.width + gap for picture in pictures) + gap
    sheet = Image.new("RGB", (width, max(p.height for p in pictures) + 2 * gap), background)
    left = gap
    for picture in pictures:
        sheet.paste(picture, (left, (sheet.height - picture.height) // 2))
        left += picture.width + gap
    return sheet


def grid(pictures: Sequence[Image.Image], columns: int) -> Image.Image:
    wide, tall = (side + 12 for side in pictures[0].size)
    sheet = Image.new("RGB", (columns * wide, math.ceil(len(pictures) / columns) * tall), "white")
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % columns * wide + 6, number // columns * tall + 6))
    return sheet


def save(name: str, picture: Image.Image, width: int = 1600) -> None:
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.filter(ImageFilter.UnsharpMask(1, 30)).save(PICTURES / f"{name}.jpg", quality=86)
