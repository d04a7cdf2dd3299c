"""All that printkit needs of reportlab beyond its documented interface.

Everything works on the canvas or font that it is given, and nothing changes reportlab itself, so
a program that also uses reportlab is not affected. tests/write/test_reportlab_private.py fails
when one of these parts changes.
"""

import io
import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.write.pdf_content import COMPRESSION_LEVEL

# A PDF dictionary. Text in it is PDF's own syntax, such as "/DeviceRGB" or "true".
Keys = Mapping[str, Any]
_pdf: Any = pdfdoc  # out of reach of the type stubs, which list only what is public


def _private(of: object) -> Any:
    """The object itself, out of reach of the type stubs, which list only what is public."""
    return of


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


class _QuickFlate:
    """A stream filter, under the names by which reportlab calls one."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        data = content.encode() if isinstance(content, str) else content
        return zlib.compress(data, COMPRESSION_LEVEL)


class GrowingFile:
    """A canvas's file, to which each stream is written as soon as it is ready.

    reportlab would keep every page and picture until the end, and then make two more copies of
    them all. It still writes the rest: the page tree, the fonts and the bookmarks.
    """

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._document = document = self._canvas._doc
        # With its own compression off, reportlab gives each font the document's default filters.
        canvas.setPageCompression(0)
        document.defaultStreamFilters = [_QuickFlate()]
        self._file = io.BytesIO()
        self._file.write(_pdf.PDFFile(document._pdfVersion).format(document))

    @property
    def fonts(self) -> object:
        """A reference to all the fonts that the file will have."""
        return _pdf.PDFObjectReference(_pdf.BasicFonts)

    def reference(self, name: str) -> object:
        """A reference to the stream of that name, which may be written before or after."""
        if name not in self._document.idToObject:
            self._document.Reference(name, name)  # which only gives it a number
        return _pdf.PDFObjectReference(name)

    def write_stream(self, name: str, keys: Keys, data: bytes) -> None:
        """`keys` must name the filter by which the data is compressed."""
        self.reference(name)
        self._write(name, _pdf.PDFStream(_as_object(keys), data))

    def end_page(self, keys: Keys, data: bytes, resources: Keys, group: Keys | None) -> None:
        """Ends the canvas's page, with that stream as all that it shows."""
        name = f"Contents{self._canvas.getPageNumber()}"
        self.write_stream(name, keys, data)
        self._canvas.showPage()
        page = self._document.Pages.pages[-1]
        page.Contents = self.reference(name)
        page.Resources = _as_object(resources)
        if group:
            # reportlab writes only the keys that this list names, and it lacks Group.
            page.__NoDefault__ = [*page.__NoDefault__, "Group"]
            page.Group = _as_object(group)

    def finished(self) -> bytes:
        """The whole file. The canvas can't be used after this."""
        self._document.format = self._write_the_rest
        try:
            data: bytes = self._canvas.getpdfdata()
            return data
        finally:
            # The two would otherwise keep each other alive, and the file's bytes with them.
            del self._document.format

    def _write_the_rest(self) -> bytes:
        document = self._document
        names: list[str] = []
        # Writing one object may add others.
        while name := document.numberToId.get(len(names) + 1):
            names.append(name)
            if name not in document.idToOffset:
                self._write(name, document.idToObject[name])
        table = _pdf.PDFCrossReferenceTable()
        table.addsection(0, names)
        trailer = _pdf.PDFTrailer(
            startxref=self._file.tell(),
            Size=len(names) + 1,
            Root=document.Reference(document.Catalog),
            Info=document.Reference(document.info),
            ID=document.ID(),
        )
        for part in (table, trailer):
            self._file.write(_pdf.format(part, document))
        return self._file.getvalue()

    def _write(self, name: str, content: object) -> None:
        self._document.idToOffset[name] = self._file.tell()
        self._file.write(_pdf.PDFIndirectObject(name, content).format(self._document))


def _as_object(value: object) -> object:
    if isinstance(value, Mapping):
        return _pdf.PDFDictionary({key: _as_object(each) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return _pdf.PDFArrayCompact([_as_object(each) for each in value])
    return value
