"""A path as text, which is most of any PDF or SVG."""

from collections.abc import Mapping
from itertools import chain

from printkit.scene.paths import Path


def path_text(path: Path, wording: Mapping[str, str], decimals: int) -> str:
    """`wording` says how the file writes each command, with # for each of its numbers."""
    if not path:
        return ""
    commands, values = zip(*path, strict=True)
    # One format string for the whole path, filled in at one go.
    pattern = "".join(map(wording.__getitem__, commands)).replace("#", f"%.{decimals}f")
    return pattern % tuple(chain.from_iterable(values))
