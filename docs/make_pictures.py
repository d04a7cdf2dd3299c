"""Redraws the manual's pictures from real output. Run it with: make pictures"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

PICTURES = Path(__file__).parent / "pictures"
LAYOUTS = Path(__file__).parents[1] / "layouts"
TABLE = "#39322c"


def printkit(*args: object) -> None:
    command = [sys.executable, "-m", "printkit", *map(str, args)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def pages(source: object, *options: str, dpi: int = 110) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        printkit("build", source, "-o", folder, *options)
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


def save(name: str, picture: Image.Image, width: int = 1600) -> None:
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.filter(ImageFilter.UnsharpMask(1, 30)).save(PICTURES / f"{name}.jpg", quality=86)


def sheets() -> None:
    battlefield, ships = pages("battlefield"), pages("naval-cards")
    save("sheets", row([battlefield[3], battlefield[8], ships[0]], TABLE))
    cards = [pages("event-cards")[0], pages("reference-cards")[1], pages("naval")[0]]
    save("cards", row(cards, TABLE))


def tiles() -> None:
    save("tile", row([trimmed(pages("battlefield", "--only", "Vyctor V", dpi=220)[0])]), 1100)
    colour = trimmed(pages("battlefield", "--only", "Hydrax")[0])
    saving = trimmed(pages("battlefield", "--only", "Hydrax", "--ink-saver")[0])
    save("looks", row([colour, colour.convert("L"), saving]))


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for draw in (sheets, tiles):
        draw()
