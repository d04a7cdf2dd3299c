"""A glyph's outline as a path, in ems."""

from printkit.scene.paths import CLOSE, Segment, quadratic


class GlyphPen:
    """Receives a glyph from HarfBuzz, under the method names that it calls."""

    def __init__(self, em: int) -> None:
        self.segments: list[Segment] = []
        self._em = em

    def _flat(self, *points: tuple[float, float]) -> tuple[float, ...]:
        return tuple(v for x, y in points for v in (x / self._em, -y / self._em))

    def moveTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("M", self._flat(point)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("L", self._flat(point)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.segments.append(("C", self._flat(*points)))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.segments[-1][1][-2:]
        self.segments.append(quadratic(start, self._flat(control), self._flat(end)))

    def closePath(self) -> None:
        self.segments.append(CLOSE)
