"""Things that a PDF stores once and shows many times."""

from collections.abc import Callable, Hashable

from reportlab.pdfgen.canvas import Canvas

from printkit.write.reportlab_private import end_form, make_layer, set_mask

_REACH = 100_000  # a form is clipped to its box, and a tile may lie far from its own origin


class Forms:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._names: dict[Hashable, str] = {}

    def show(self, key: Hashable, paint: Callable[[], None], layer: bool = False) -> None:
        """Shows the form known by `key`. The first time, `paint` draws what it holds.

        A `layer` takes the current opacity as a whole, rather than item by item.
        """
        self._canvas.doForm(self._stored(key, paint, layer))

    def mask_by(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Makes the form a mask for what follows: white lets it show, and black hides it."""
        set_mask(self._canvas, self._stored(key, paint, layer=True))

    def _stored(self, key: Hashable, paint: Callable[[], None], layer: bool) -> str:
        if key not in self._names:
            self._names[key] = f"F{len(self._names)}"
            self._canvas.beginForm(self._names[key], -_REACH, -_REACH, _REACH, _REACH)
            paint()
            end_form(self._canvas)
            if layer:
                make_layer(self._canvas, self._names[key])
        return self._names[key]
