"""Rendering a sanitized SVG to pixels, with resvg."""

import io
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image as Pillow

from printkit.art.pictures.svg.sanitize import svg_text
from printkit.art.pictures.svg.styles import properties
from printkit.formats.pictures.opening import stamp
from printkit.formats.pictures.svg_files import SAVE_PLAIN, svg_size
from printkit.model import limits
from printkit.model.bundled import FONTS
from printkit.model.problems import BadValue
from printkit.model.workers import Crashed, Isolated
from printkit.scene.fonts.families import installed_fonts

_SANS = "Source Sans 3"
_SERIF = "Alegreya"
# A few bytes of filter or pattern can ask for any amount of memory.
_MOST_MEMORY = 2**31  # bytes


def svg_pixels(root: Element, size: tuple[int, int], cover: tuple[float, float]) -> Pillow.Image:
    """The largest middle part of the drawing that has the shape of `cover`, in so many pixels."""
    width, height = svg_size(root)
    scale = min(width / cover[0], height / cover[1])
    across, down = cover[0] * scale, cover[1] * scale
    part = f"{(width - across) / 2} {(height - down) / 2} {across} {down}"
    frame = Element(
        "svg", width=str(size[0]), height=str(size[1]), viewBox=part, preserveAspectRatio="none"
    )
    page = Element("svg", root.attrib, x="0", y="0", width=str(width), height=str(height))
    page.extend(root)
    frame.append(page)
    arguments: dict[str, Any] = {
        "svg_string": svg_text(frame),
        "background": properties(root).get("background-color"),
        "dpi": 96,
        "resources_dir": str(FONTS),  # nothing is read from it, but the default is the user's
        "skip_system_fonts": not _may_have_text(root),
        "font_dirs": [str(FONTS)],
        "font_family": _SERIF,
        **dict.fromkeys(("serif_family", "cursive_family", "fantasy_family"), _SERIF),
        **dict.fromkeys(("sans_serif_family", "monospace_family"), _SANS),
    }
    task = Isolated(limits.SVG_SECONDS, _MOST_MEMORY).submit(
        partial(resvg_py.svg_to_bytes, **arguments)
    )
    try:
        png = task.result()
    except TimeoutError:
        raise BadValue(
            f"takes over {limits.SVG_SECONDS} seconds to draw.", "Save it as PNG."
        ) from None
    except (ValueError, Crashed):
        raise BadValue("can't be drawn: a part of it is faulty or huge.", SAVE_PLAIN) from None
    return Pillow.open(io.BytesIO(png)).convert("RGBA")


def svg_digest(root: Element) -> bytes:
    """A digest of the drawing, with the pictures in it, and of resvg and the fonts it may use."""
    files = {Path(resvg_py.__file__)}
    if _may_have_text(root):
        files |= {*FONTS.iterdir(), *(font.file for font in installed_fonts(False))}
    stamps = [(str(file), stamp(file)) for file in sorted(files)]
    return sha256(tostring(root) + repr((svg_size(root), stamps)).encode()).digest()


def _may_have_text(root: Element) -> bool:
    """A picture within it may be another SVG."""
    return any(element.tag in ("text", "image") for element in root.iter())
