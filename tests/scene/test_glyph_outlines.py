"""HarfBuzz calls back into Python for a glyph's outline, and drops whatever is raised there."""

import signal
import sys

import pytest

from printkit.model.markup import Style
from printkit.scene.fonts.font import GlyphPen
from printkit.scene.fonts.typefaces import typeface


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't hold a signal back")
def test_ctrl_c_is_not_lost_while_a_glyph_is_drawn(monkeypatch):
    font = typeface("sans").family.font(Style(False, False))
    monkeypatch.setattr(font, "_outlines", {})
    monkeypatch.setattr(GlyphPen, "closePath", lambda _: signal.raise_signal(signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            font.outline(10)
    finally:
        signal.signal(signal.SIGINT, before)
