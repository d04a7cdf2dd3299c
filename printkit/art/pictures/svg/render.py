"""Rendering a sanitized SVG to pixels, with resvg."""

import io
import json
import subprocess
import sys
from typing import Any
from xml.etree.ElementTree import Element

from PIL import Image as Pillow

from printkit.art.pictures.svg import resvg_job
from printkit.art.pictures.svg.sanitize import svg_text
from printkit.art.pictures.svg.styles import properties
from printkit.formats.pictures.svg_files import SAVE_PLAIN, svg_size
from printkit.model.bundled import FONTS
from printkit.model.problems import BadValue

_SANS = "Source Sans 3"
_SERIF = "Alegreya"
_PATIENCE = 20  # seconds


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
    tags = {element.tag for element in root.iter()}
    arguments = {
        "svg_string": svg_text(frame),
        "background": properties(root).get("background-color"),
        "dpi": 96,
        "resources_dir": str(FONTS),  # nothing is read from it, but the default is the user's
        "skip_system_fonts": not tags & {"text", "image"},
        "font_dirs": [str(FONTS)],
        "font_family": _SERIF,
        **dict.fromkeys(("serif_family", "cursive_family", "fantasy_family"), _SERIF),
        **dict.fromkeys(("sans_serif_family", "monospace_family"), _SANS),
    }
    try:
        png = _render_apart(arguments)
    except subprocess.TimeoutExpired:
        raise BadValue(f"takes over {_PATIENCE} seconds to draw.", "Save it as PNG.") from None
    except (ValueError, subprocess.CalledProcessError):
        raise BadValue("can't be drawn: a part of it is faulty or huge.", SAVE_PLAIN) from None
    return Pillow.open(io.BytesIO(png)).convert("RGBA")


def _render_apart(arguments: dict[str, Any]) -> bytes:
    """Renders in a process that can be stopped, wherever one can be started.

    A few bytes of filter or pattern can ask for any amount of time or memory.
    """
    # -P keeps the script's folder, whose modules could hide Python's own, off the path.
    command = [sys.executable or "", "-P", resvg_job.__file__]
    call = json.dumps(arguments).encode()
    try:
        return subprocess.run(
            command, input=call, capture_output=True, timeout=_PATIENCE, check=True
        ).stdout
    except OSError:
        return resvg_job.render(arguments)
