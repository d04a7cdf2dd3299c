"""Pieces without their printed cut lines, which a machine has no use for.

A cut that strayed would leave such a line on one side of the piece.
"""

from dataclasses import replace

from printkit.scene.items import Group


class MachineArt:
    """Copies of a piece stay one drawing, so that a file still holds it once."""

    def __init__(self) -> None:
        self._known: dict[Group, Group] = {}

    def __call__(self, laid: Group) -> Group:
        items = (self._piece(each) if isinstance(each, Group) else each for each in laid.items)
        return replace(laid, items=tuple(items))

    def _piece(self, drawing: Group) -> Group:
        face = drawing.face
        if not face or not face.marks:
            return drawing
        if drawing not in self._known:
            art = (item for item in drawing.items if item not in face.marks)
            self._known[drawing] = replace(
                drawing, items=(*art, *face.fold_marks), face=replace(face, marks=face.fold_marks)
            )
        return self._known[drawing]
