"""A canvas's file, written as it grows.

reportlab keeps every page and picture until the end, and then makes two more copies of them all.
This writes each stream at once, by way of reportlab's inner parts, and leaves it the rest: pages,
fonts and bookmarks. Only the canvas that it is given is changed.
"""

import io
import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from printkit.write.pdf_syntax import COMPRESSION_LEVEL

# A PDF dictionary. Text in it is PDF's own syntax, such as "/DeviceRGB" or "true".
Keys = Mapping[str, Any]
_pdf: Any = pdfdoc  # out of reach of the type stubs, which list only what is public


class _QuickFlate:
    """A stream filter, under the names by which reportlab calls one."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        data = content.encode() if isinstance(content, str) else content
        return zlib.compress(data, COMPRESSION_LEVEL)


class GrowingFile:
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
