"""What a picture leaves to guesswork. It prints, and the user is told."""

from dataclasses import dataclass
from typing import Literal

SAVE_AGAIN = "Check the result, or save the picture again as an 8-bit sRGB PNG or JPEG."


@dataclass(frozen=True)
class Doubt:
    fault: str  # in words that follow the picture's name
    remedy: str
    level: Literal["warning", "note"] = "warning"
