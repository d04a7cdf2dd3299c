"""PDFium is not thread-safe, and an editor in the tests' process uses it while they do."""

import gc
import re

import pypdfium2.raw as pdfium

from printkit.documents.pdfium import PDFIUM
from support.reading import Pdf
from support.running import ROOT, build, deck


def test_the_reader_closes_nothing_without_the_lock(monkeypatch):
    build(deck([{"name": f"Card {n}"} for n in range(6)]), "--one-per-page")
    held = []

    def watch(name):
        close = getattr(pdfium, name)
        monkeypatch.setattr(pdfium, name, lambda it: (held.append(PDFIUM.locked()), close(it)))

    for name in (
        "FPDF_CloseDocument",
        "FPDF_ClosePage",
        "FPDFText_ClosePage",
        "FPDFBitmap_Destroy",
    ):
        watch(name)
    pdf = Pdf("output/deck.pdf")
    assert "Card 5" in pdf.text() and pdf.letters() and pdf.raster().grey.min() < 128
    del pdf
    gc.collect()
    assert held and all(held)


def test_only_the_readers_import_pdfium():
    files = (ROOT / "tests").rglob("*.py")
    using = {p.name for p in files if re.search(rb"(import|from) pypdfium2", p.read_bytes())}
    assert using == {"reading.py", "gluing.py", "test_pdfium_lock.py"}
