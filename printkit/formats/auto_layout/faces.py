"""The room on a piece's face, whether that is a rectangle, a disc or a hexagon."""

import math

from printkit.formats.auto_layout.yaml_lines import Value
from printkit.model.frozen import frozen
from printkit.model.lengths import Rect


@frozen
class Face:
    width: float
    height: float
    shape: str
    safe_zone: float

    @property
    def is_shaped(self) -> bool:
        return self.shape in ("round", "hexagon")

    @property
    def across(self) -> float:
        return min(self.width, self.height)

    def row(self, top: float, height: float, inset: float | None = None) -> Rect:
        """The widest box there that keeps `inset` from the cut, or else within the safe zone."""
        inset = self.safe_zone if inset is None else inset
        far = max(abs(top - self.height / 2), abs(top + height - self.height / 2))
        radius = self.across / 2 - inset
        half = self.width / 2 - inset
        if self.shape == "round":
            half = math.sqrt(max(radius**2 - far**2, 0))
        elif self.shape == "hexagon" and self.width > self.height:
            half = (2 * radius - far) / math.sqrt(3)
        elif self.shape == "hexagon":
            half = min(radius, 2 * radius - far * math.sqrt(3))
        return self.width / 2 - half, top, 2 * half, height

    def middle(self, share: float, inset: float | None = None) -> Rect:
        """The box in the middle. On a disc or a hexagon it has that share of the height."""
        inset = self.safe_zone if inset is None else inset
        height = (self.across - 2 * inset) * share if self.is_shaped else self.height - 2 * inset
        return self.row((self.height - height) / 2, height, inset)

    def panel(self, inset: float, radius: float) -> dict[str, Value]:
        """The keys of a shape that follows the cut, that far inside it."""
        if self.shape == "hexagon":
            reach = (self.across - 2 * inset) / math.sqrt(3)
            first = 0 if self.width > self.height else 30
            angles = (math.radians(first + 60 * corner) for corner in range(6))
            x, y = self.width / 2, self.height / 2
            points = tuple((x + reach * math.cos(a), y + reach * math.sin(a)) for a in angles)
            return {"shape": "polygon", "points": points}
        box = placed((inset, inset, self.width - 2 * inset, self.height - 2 * inset))
        if self.shape == "round":
            return {"shape": "ellipse", **box}
        return {"shape": "rectangle", **box, "radius": radius}


def placed(rect: Rect) -> dict[str, Value]:
    return {"at": rect[:2], "size": rect[2:]}


def centred(rect: Rect, width: float, height: float) -> Rect:
    return rect[0] + (rect[2] - width) / 2, rect[1] + (rect[3] - height) / 2, width, height
