"""Users' own pictures: decoded, resized, given bleed and cached. `loading` is the way in."""

from dataclasses import dataclass
from typing import Literal

SAVE_AGAIN = "Check the result, or save the picture again as an 8-bit sRGB PNG or JPEG."


@dataclass(frozen=True)
class PictureWarning:
    """Something that had to be guessed about a picture. It still prints, and the user is told."""

    fault: str  # in words that follow the picture's name
    remedy: str
    level: Literal["warning", "note"] = "warning"
