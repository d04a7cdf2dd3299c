"""Small fonts whose one letter, A, is a block. Its width tells which style was printed."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

# In thousandths of an em. Each block is followed by a gap of GAP.
WIDTHS = {"Regular": 400, "Bold": 700, "Italic": 450, "Bold Italic": 750, "Light": 200}
GAP = 100
_WEIGHTS = {"Bold": 700, "Bold Italic": 700, "Light": 300}


def _builder(style, width):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph()}
    glyphs["A"] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({32: "space", 65: "A"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (width + GAP, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    postscript = f"Slab-{style.replace(' ', '')}"
    builder.setupNameTable({"familyName": "Slab", "styleName": style, "psName": postscript})
    italic = int("Italic" in style)
    builder.updateHead(macStyle=2 * italic)
    builder.setupOS2(fsType=0, usWeightClass=_WEIGHTS.get(style, 400), fsSelection=italic)
    builder.setupPost()
    return builder


def _saved(font, path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    font.save(path)
    return path


def static_font(path, style="Regular"):
    return _saved(_builder(style, WIDTHS[style]), path)


def collection(path, styles):
    fonts = TTCollection()
    fonts.fonts = [_builder(style, WIDTHS[style]).font for style in styles]
    return _saved(fonts, path)


def variable_font(path, slant=None, instances=()):
    """A hairline by default. A block is as wide as its weight, and 50 wider when it is slanted.

    `slant` is the tag of a second axis and its slanted end. `instances` are names and locations.
    """
    builder = _builder("Thin", 100)
    axes = [("wght", 100, 100, 900, "Weight")]
    changes = [_widening({"wght": (0, 1, 1)}, 800)]
    if slant:
        tag, end = slant
        axes.append((tag, min(end, 0), 0, max(end, 0), "Slant"))
        changes.append(_widening({tag: (0, 1, 1) if end > 0 else (-1, -1, 0)}, 50))
    builder.setupFvar(axes, [{"stylename": name, "location": at} for name, at in instances])
    builder.setupGvar({"A": changes})
    return _saved(builder, path)


def _widening(region, by):
    # The block's four corners, then the four points that give a glyph's edges: left, right, …
    return TupleVariation(region, [(x, 0) for x in (0, 0, by, by, 0, by, 0, 0)])
