"""What printkit needs of reportlab's fonts beyond its documented interface.

Each function works on the canvas or font that it is given, and none changes reportlab itself, so
a program that also uses reportlab is not affected. tests/write/test_reportlab_private.py fails
when one of these parts changes, or one of those in reportlab_file.py.
"""

from typing import Any

from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas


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
