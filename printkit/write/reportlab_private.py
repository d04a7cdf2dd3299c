"""Everything that printkit needs of reportlab beyond its documented interface.

Each function works on the canvas or font that it is given, and none changes reportlab itself, so
a program that also uses reportlab is not affected. tests/write/test_reportlab_private.py fails
when one of these parts changes.
"""

import io
import zlib
from typing import Any

from reportlab.lib.rl_accel import asciiBase85Decode
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import (
    PDFDictionary,
    PDFName,
    PDFObjectReference,
    PDFResourceDictionary,
    PDFStream,
)
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

# zlib's usual level, 6, takes three times as long to save a tenth.
_COMPRESSION_LEVEL = 3


def _private(of: object) -> Any:
    """The object itself, out of reach of the type stubs, which list only what is public."""
    return of


class _QuickFlate:
    """A stream filter, under the names by which reportlab calls one."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        data = content.encode() if isinstance(content, str) else content
        return zlib.compress(data, _COMPRESSION_LEVEL)


def compress_quickly(canvas: Canvas) -> None:
    """Compresses the canvas's pages, forms and fonts. Call it before drawing anything."""
    # With its own compression off, reportlab gives each stream the document's default filters.
    canvas.setPageCompression(0)
    _private(canvas)._doc.defaultStreamFilters = [_QuickFlate()]


def end_form(canvas: Canvas) -> None:
    """As `canvas.endForm()`, which by itself loses the form's gradients and transparency."""
    state = _private(canvas)
    resources = _private(PDFResourceDictionary())
    resources.basicFonts()
    resources.allProcs()
    resources.setShading(state._shadingUsed)
    resources.ExtGState = state._extgstate.getState() or {}
    resources.XObject = state._doc.xobjDict(state._formsinuse) if state._formsinuse else {}
    canvas.endForm(Resources=resources)


def make_layer(canvas: Canvas, name: str) -> None:
    """Makes a finished form a transparency group, which fades as a whole and can be a mask."""
    document = _private(canvas)._doc
    form = document.idToObject[document.getXObjectName(name)]
    group = {"S": PDFName("Transparency"), "CS": PDFName("DeviceRGB")}
    form.Contents = PDFStream(PDFDictionary({"Group": PDFDictionary(group)}), form.stream)


def set_mask(canvas: Canvas, layer: str) -> None:
    """Until the state is restored, paint shows only as far as that layer is white."""
    state = _private(canvas)
    form = PDFObjectReference(state._doc.getXObjectName(layer))
    mask = PDFDictionary({"S": PDFName("Luminosity"), "G": form})
    names = state._extgstate._c
    name = names["SMask", mask] = f"gRLs{len(names)}"
    canvas.addLiteral(f"/{name} gs")


def draw_image(canvas: Canvas, data: bytes) -> None:
    """Draws a PNG or JPEG over the square from 0, 0 to 1, 1, and stores it as binary."""
    drawn: dict[str, Any] = {"imgObj": None}
    canvas.drawImage(ImageReader(io.BytesIO(data)), 0, 0, 1, 1, mask="auto", extraReturn=drawn)
    image = drawn["imgObj"]
    _store_as_binary(image)
    if transparency := getattr(image, "smask", None):
        _store_as_binary(_private(canvas)._doc.idToObject[transparency.name])


def _store_as_binary(image: Any) -> None:
    """Undoes ASCII85, which adds a quarter to the size and has only a process-wide switch."""
    if image._filters[0] == "ASCII85Decode":
        image.streamContent = asciiBase85Decode(image.streamContent)
        image._filters = image._filters[1:]


def add_to_name(font: TTFont, suffix: str) -> None:
    """Lengthens the PostScript name under which the font is embedded."""
    _private(font).face.name += suffix.encode()


def glyph_of(font: TTFont, letter: str) -> int | None:
    """The id of the glyph that reportlab would embed for the letter."""
    glyph: int | None = _private(font).face.charToGlyph.get(ord(letter))
    return glyph


def try_embedding(font: TTFont, letters: str) -> None:
    """Raises now whatever reportlab would raise on saving a PDF that holds the letters."""
    _private(font).face.makeSubset(list(map(ord, letters)))


def embed_letter(canvas: Canvas, font: TTFont, letter: str) -> tuple[str, int]:
    """Embeds the letter, and returns the font resource and the byte that show it.

    reportlab embeds a font in subsets of up to 256 letters, each a resource such as "/F1+0".
    """
    document = _private(canvas)._doc
    ((subset, code),) = _private(font).splitString(letter, document)
    return _private(font).getSubsetInternalName(subset, document), code[0]
