"""Putting the pages of users' PDFs in the places that were left blank for them.

pypdf copies only the keys that print. PDFium's own import would keep actions, and give other bytes
each time.
"""

import io
from collections.abc import Mapping

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, PdfObject

from printkit.model.booklets import BoundPage

# All that says how a page prints. Its links, actions and attachments are under other keys.
_PRINTED = (
    *("/Contents", "/Resources", "/Group", "/Rotate", "/UserUnit"),
    *("/MediaBox", "/CropBox", "/BleedBox", "/TrimBox", "/ArtBox"),
)
# A picture or a form on the page may have a file of its own attached by these.
_ATTACHED = ("/EF", "/PieceInfo")


def with_bound_pages(pdf: bytes, bound: Mapping[int, BoundPage]) -> bytes:
    """The PDF with these pages at these indexes. Its bookmarks and preferences are kept."""
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.pdf_header = "%PDF-1.7"
    files = dict.fromkeys(page.data for page in bound.values())
    readers = {data: PdfReader(io.BytesIO(data)) for data in files}
    for index, page in bound.items():
        _fill(writer.pages[index], readers[page.data].pages[page.index], writer)
    for reader in readers.values():
        _keep_layers_hidden(reader, writer)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _fill(blank: PageObject, page: PageObject, writer: PdfWriter) -> None:
    for key in _PRINTED:
        blank.pop(key, None)
        if key in page:
            blank[NameObject(key)] = _copy(page.raw_get(key), writer)


def _copy(value: PdfObject, writer: PdfWriter) -> PdfObject:
    """What several pages share, such as a font, is copied only once."""
    return value.clone(writer, ignore_fields=_ATTACHED)


def _keep_layers_hidden(reader: PdfReader, writer: PdfWriter) -> None:
    """Which layers are switched off is said by the file, and not by its pages."""
    theirs = _dictionary(reader.root_object, "/OCProperties")
    if not (layers := _array(theirs, "/OCGs")):
        return
    state = _dictionary(theirs, "/D")
    hidden = _array(state, "/OFF")
    if state.get("/BaseState") == "/OFF":
        hidden = [layer for layer in layers if layer not in _array(state, "/ON")]
    ours = _dictionary(writer.root_object, "/OCProperties")
    layers = [*_array(ours, "/OCGs"), *(_copy(layer, writer) for layer in layers)]
    hidden = [*_array(_dictionary(ours, "/D"), "/OFF"), *(_copy(each, writer) for each in hidden)]
    writer.root_object[NameObject("/OCProperties")] = DictionaryObject(
        {
            NameObject("/OCGs"): ArrayObject(layers),
            NameObject("/D"): DictionaryObject({NameObject("/OFF"): ArrayObject(hidden)}),
        }
    )


def _dictionary(parent: DictionaryObject, key: str) -> DictionaryObject:
    value = parent[key] if key in parent else None  # noqa: SIM401 (get follows no reference)
    return value if isinstance(value, DictionaryObject) else DictionaryObject()


def _array(parent: DictionaryObject, key: str) -> list[PdfObject]:
    value = parent[key] if key in parent else None  # noqa: SIM401
    return list(value) if isinstance(value, ArrayObject) else []
