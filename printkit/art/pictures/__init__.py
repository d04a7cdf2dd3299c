"""Users' own pictures: decoded, resized, given bleed and cached. `loading` is the way in."""

from typing import Literal

from printkit.model.frozen import frozen

SAVE_AGAIN = "Check the result, or save the picture again as an 8-bit sRGB PNG or JPEG."


@frozen
class PictureWarning:
    """Something that had to be guessed about a picture. It still prints, and the user is told."""

    fault: str  # in words that follow the picture's name
    remedy: str
    level: Literal["warning", "note"] = "warning"
