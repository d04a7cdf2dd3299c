"""HarfBuzz calls back into Python for a glyph's outline, and drops whatever is raised there."""

import signal

import pytest

from printkit.model.markup import Style
from printkit.scene.fonts.font import GlyphPen
from printkit.scene.fonts.typefaces import typeface


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_is_not_lost_while_a_glyph_is_drawn(monkeypatch, stop):
    font = typeface("sans").family.font(Style(False, False))
    monkeypatch.setattr(font, "_outlines", {})
    monkeypatch.setattr(GlyphPen, "closePath", lambda _: signal.raise_signal(stop))
    before = signal.signal(stop, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            font.outline(10)
    finally:
        signal.signal(stop, before)
