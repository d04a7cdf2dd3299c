"""Things that a PDF stores once and shows many times."""

from collections.abc import Callable, Hashable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

_REACH = 100_000  # a form is clipped to its box, and a tile may lie far from its own origin


class Forms:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._names: dict[Hashable, str] = {}

    def show(self, key: Hashable, paint: Callable[[], None]) -> None:
        if key not in self._names:
            self._names[key] = f"F{len(self._names)}"
            self._canvas.beginForm(self._names[key], -_REACH, -_REACH, _REACH, _REACH)
            paint()
            self._canvas.endForm(Resources=_resources(self._canvas))
        self._canvas.doForm(self._names[key])


def _resources(canvas: Any) -> Any:
    """Left to itself, reportlab gives a form no gradients and no transparency."""
    resources: Any = PDFResourceDictionary()
    resources.basicFonts()
    resources.allProcs()
    resources.setShading(canvas._shadingUsed)
    resources.ExtGState = canvas._extgstate.getState() or {}
    resources.XObject = canvas._doc.xobjDict(canvas._formsinuse) if canvas._formsinuse else {}
    return resources
