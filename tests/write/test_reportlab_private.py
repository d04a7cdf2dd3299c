"""What printkit relies on inside reportlab still holds, and no library is left altered."""

import io
import re
import subprocess
import sys
import zlib

import pytest
from PIL import Image as Pillow
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.model.bundled import FONTS
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Gradient, Image, Page, Shape, reusable
from printkit.scene.paths import rectangle
from printkit.scene.text import label
from printkit.write.pdf import pdf_bytes
from printkit.write.reportlab_private import add_to_name, embed_letter, glyph_of
from support.pictures import saved
from support.reading import Pdf
from support.running import ROOT, write


def printed(*items):
    return Pdf(write("page.pdf", pdf_bytes([Page((60, 20), items, "")], "")))


def picture(mode, colour, kind):
    file = io.BytesIO()
    Pillow.new(mode, (8, 8), colour).save(file, kind)
    return file.getvalue()


def test_pages_forms_and_fonts_are_compressed_at_the_quick_level():
    pdf = printed(reusable(label("Words", typeface("sans"), 10, "#000000", (30, 10))))
    streams = re.findall(rb">>\nstream\n(.*?)endstream", pdf.path.read_bytes(), re.DOTALL)
    assert len(streams) == 4  # the page, the form, the font and its map to Unicode
    assert streams == [zlib.compress(zlib.decompress(stream), 2) for stream in streams]


def test_a_form_keeps_its_gradients_transparency_and_inner_forms():
    fading = Shape(rectangle(0, 0, 20, 20), Gradient(("#000000", "#ffffff"), (0, 0), (20, 0)))
    faint = Shape(rectangle(20, 0, 20, 20), "#000000", opacity=0.5)
    inner = reusable([Shape(rectangle(40, 0, 20, 20), "#000000")])
    raster = printed(reusable([fading, faint, inner])).raster()
    greys = [raster.at(x, 10) for x in (5, 15, 30, 50)]
    assert greys == pytest.approx([64, 191, 128, 0], abs=6)


SQUARE = rectangle(0, 0, 20, 20)


@pytest.mark.parametrize(
    "item",
    [
        Shape(SQUARE, "#000000", opacity=0.5),
        Shape(SQUARE, "#00000080"),
        Shape(SQUARE, Gradient(("#000000", "#00000000"), (0, 0), (20, 0))),
        reusable([reusable([Shape(SQUARE, "#000000", opacity=0.5)])]),
        Image(picture("RGBA", (0, 0, 0, 128), "PNG"), 0, 0, 20, 20),
    ],
)
def test_each_page_that_uses_transparency_has_an_rgb_group(item):
    opaque = reusable([Shape(SQUARE, "#000000")]), Image(picture("L", 9, "PNG"), 0, 0, 20, 20)
    pages = [Page((60, 20), items, "") for items in ((item,), opaque, (item,))]
    pdf = Pdf(write("pages.pdf", pdf_bytes(pages, "")))
    group = {"/S": "/Transparency", "/I": True, "/CS": "/DeviceRGB"}
    assert [page.get("/Group") for page in pdf.structure.pages] == [group, None, group]


def test_pictures_and_their_transparency_are_stored_as_binary():
    # The first two share one mask.
    pictures = [
        picture("RGBA", (0, 0, 0, 128), "PNG"),
        picture("RGBA", (100, 100, 100, 128), "PNG"),
        picture("RGB", (60, 60, 60), "JPEG"),
    ]
    pdf = printed(*(Image(data, 20 * n, 0, 20, 20) for n, data in enumerate(pictures)))
    assert [pdf.raster().at(x, 10) for x in (10, 30, 50)] == pytest.approx([127, 177, 60], abs=3)
    assert b"ASCII85" not in pdf.path.read_bytes()


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA"])
def test_every_kind_of_png_keeps_its_pixels(mode):
    whole = Pillow.merge("RGB", [Pillow.effect_noise((301, 200), 60) for _ in "rgb"]).convert(mode)
    pdf = printed(Image(saved(whole, "PNG"), 0, 0, 60, 20))
    (stored,) = pdf.structure.pages[0].images
    assert stored.image.convert("RGB").tobytes() == whole.convert("RGB").tobytes()


def test_the_table_of_objects_says_where_each_one_is():
    data = printed(*[reusable([Shape(rectangle(0, 0, 9, 9), "#000000")])] * 2).path.read_bytes()
    table = data[int(data.split()[-2]) :]
    offsets = re.findall(rb"(\d{10}) 00000 n", table)
    assert table.startswith(b"xref") and len(offsets) == data.count(b"endobj")
    for number, offset in enumerate(offsets, 1):
        assert data[int(offset) :].startswith(b"%d 0 obj" % number)


def test_more_letters_than_one_subset_holds_stay_searchable():
    latin_and_cyrillic = [*range(0xC0, 0x100), *range(0x410, 0x450), *range(0x1EA0, 0x1EFA)]
    letters = "".join(map(chr, latin_and_cyrillic))
    pdf = printed(*label(" ".join(letters), typeface("sans"), 0.5, "#000000", (30, 10)))
    assert len(pdf.fonts()) == 2
    assert pdf.structure.pages[0].extract_text().replace(" ", "").strip() == letters


def test_a_font_knows_its_letters_and_is_embedded_under_its_longer_name():
    font = TTFont("renamed", str(FONTS / "Exo2_600SemiBold.ttf"))
    assert glyph_of(font, "é") and not glyph_of(font, "語")
    add_to_name(font, "-own")
    canvas = Canvas(io.BytesIO())
    embed_letter(canvas, font, "é")
    assert re.search(rb"/BaseFont /\S+SemiBold-own\b", canvas.getpdfdata())


def test_no_other_module_reaches_into_reportlab():
    private = re.compile(r"pdfdoc|rl_config|rl_accel|canvas\._|vars\(canvas|\.face\.(name|char)")
    sources = (ROOT / "printkit").rglob("*.py")
    found = [file.name for file in sources if private.search(file.read_text("utf-8"))]
    assert sorted(found) == ["reportlab_private.py"]


OTHER_PROGRAM = """
import io
import ezdxf
from reportlab.pdfgen.canvas import Canvas

def own_pdf():
    canvas = Canvas(io.BytesIO(), invariant=1)
    canvas.drawString(9, 9, "Not printkit's")
    return canvas.getpdfdata()

before = own_pdf()
from printkit.cli import main
try:
    main(["build", "ship-pawns", "--cut", "dxf"])
except SystemExit as end:
    assert not end.code
assert own_pdf() == before
assert not ezdxf.options.write_fixed_meta_data_for_testing
"""


def test_a_build_leaves_reportlab_and_ezdxf_as_they_were():
    subprocess.run([sys.executable, "-c", OTHER_PROGRAM], check=True)
