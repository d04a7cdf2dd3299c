"""Opening font files, the bundled ones among them."""

from functools import cache
from pathlib import Path as File

import uharfbuzz as hb

from printkit.model.bundled import FONTS
from printkit.model.markup import Style
from printkit.scene.fonts import Font

# How the names of each family's regular and bold files start. An italic's goes on with _Italic.
BUNDLED = {
    "sans": ("SourceSans3_400Regular", "SourceSans3_700Bold"),
    "sci-fi": ("Exo2_600SemiBold", "Exo2_800ExtraBold"),
    "fantasy": ("Alegreya_500Medium", "Alegreya_800ExtraBold"),
}


def fonts_in(file: File, installed: bool = False) -> list[Font]:
    """The fonts in a file: one, several in a collection, or none if it is not a font."""
    try:
        stamp = file.stat().st_mtime_ns
        return _fonts_in(file.resolve(), stamp, installed) if file.is_file() else []
    except (OSError, UnicodeDecodeError, hb.HarfBuzzError):
        return []


@cache
def _fonts_in(file: File, stamp: int, installed: bool) -> list[Font]:
    """The file's fonts, read once for each `stamp`, which is the time when it last changed."""
    # A project's font is read whole, since a mapped file must not change under the editor.
    data = hb.Blob.from_file_path(str(file)) if installed else hb.Blob(file.read_bytes())
    face = hb.Face(data)
    if not face.glyph_count:
        return []
    return [Font(file, index, data) for index in range(face.count)]


@cache
def bundled_font(family: str, style: Style) -> Font:
    ending = "_Italic.ttf" if style.italic else ".ttf"
    return Font(FONTS / (BUNDLED[family][style.bold] + ending))


@cache
def emoji_font() -> Font:
    """Emoji as line drawings. A computer has them as pictures, which are no use as type."""
    return Font(FONTS / "NotoEmoji_400Regular.ttf")
