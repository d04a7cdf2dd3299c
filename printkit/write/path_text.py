"""A path as text, which is most of any PDF or SVG."""

from collections.abc import Mapping
from itertools import chain

from printkit.scene.paths import Path


class PathText:
    """`wording` says how a file writes each command, with # for each of its numbers."""

    def __init__(self, wording: Mapping[str, str], decimals: int) -> None:
        number = f"%.{decimals}f"
        self._patterns = {command: text.replace("#", number) for command, text in wording.items()}

    def __call__(self, path: Path) -> str:
        if not path:
            return ""
        commands, values = zip(*path, strict=True)
        # One pattern for the whole path, filled in at one go.
        pattern = " ".join(map(self._patterns.__getitem__, commands))
        return pattern % tuple(chain.from_iterable(values))
