"""Things that a PDF stores once and shows many times."""

from collections.abc import Callable, Hashable

from reportlab.pdfgen.canvas import Canvas

from printkit.write.reportlab_private import end_form

_REACH = 100_000  # a form is clipped to its box, and a tile may lie far from its own origin


class Forms:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._names: dict[Hashable, str] = {}

    def show(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Shows the form known by `key`. The first time, `paint` draws what it holds."""
        if key not in self._names:
            self._names[key] = f"F{len(self._names)}"
            self._canvas.beginForm(self._names[key], -_REACH, -_REACH, _REACH, _REACH)
            paint()
            end_form(self._canvas)
        self._canvas.doForm(self._names[key])
