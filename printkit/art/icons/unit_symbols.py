"""The usual military map symbols for kinds of unit. Each frame is 9.4 across and 6.2 high."""

from functools import partial

from printkit.art.icons.strokes import Drawer
from printkit.model.colours import INK, Colour
from printkit.scene.items import Item, Shape
from printkit.scene.paths import rectangle, trace

FRAME = 9.4, 6.2
LINE = 0.42
_PAPER = "#fbf7ea"

_CROSS = "M-4.7 -3.1 L4.7 3.1 M-4.7 3.1 L4.7 -3.1"
_SLASH = "M-4.7 3.1 L4.7 -3.1"
_TRACK = "M-1.6 -1.5 h3.2 a1.5 1.5 0 0 1 0 3 h-3.2 a1.5 1.5 0 0 1 0 -3 Z"
# For each symbol, the lines inside its frame, and what is solid there.
_SIGNS = {
    "infantry": (_CROSS, ""),
    "cavalry": (_SLASH, ""),
    "armour": (_TRACK, ""),
    "mechanised": (f"{_CROSS} {_TRACK}", ""),
    "motorised": (f"{_CROSS} M0 -3.1 V3.1", ""),
    "armoured-recon": (f"{_SLASH} {_TRACK}", ""),
    "artillery": ("", "M-1.25 0 a1.25 1.25 0 0 1 2.5 0 a1.25 1.25 0 0 1 -2.5 0 Z"),
    "self-propelled": (_TRACK, "M-.8 0 a.8 .8 0 0 1 1.6 0 a.8 .8 0 0 1 -1.6 0 Z"),
    "anti-tank": ("M-4.7 3.1 L0 -3.1 4.7 3.1", ""),
    "anti-air": ("M-4.7 3.1 C-3.4 -1.3 3.4 -1.3 4.7 3.1", ""),
    "engineers": ("M-2.6 1.2 V-1.1 H2.6 V1.2 M0 -1.1 V1.2", ""),
    "airborne": (f"{_CROSS} M-1.9 2.5 Q-.95 1 0 2.4 Q.95 1 1.9 2.5", ""),
    "marines": (
        "M0 -1.4 V2.2 M-1.2 -.7 H1.2 M-2.2 .6 C-1.7 2.7 1.7 2.7 2.2 .6"
        " M-.45 -1.85 a.45 .45 0 0 1 .9 0 a.45 .45 0 0 1 -.9 0 Z",
        "",
    ),
    "mountain": (_CROSS, "M-1.6 3.1 L0 1 1.6 3.1 Z"),
    "headquarters": ("M-1.7 2.3 V-2.1", "M-1.7 -2.2 H2.3 L1.3 -.9 2.3 .4 H-1.7 Z"),
    "supply": ("M-4.7 1.4 H4.7", ""),
    "medical": ("M-4.7 0 H4.7 M0 -3.1 V3.1", ""),
    "signals": ("M-4.7 -3.1 L0 1.4 V-1.4 L4.7 3.1", ""),
    "aircraft": (
        "",
        "M0 -2.6 Q.5 -2.3 .5 -1.1 L3.5 -.2 V.55 L.45 .4 .3 1.6 1.4 2.1 V2.55 H-1.4 V2.1 L-.3 1.6"
        " -.45 .4 -3.5 .55 V-.2 L-.5 -1.1 Q-.5 -2.3 0 -2.6 Z",
    ),
    "helicopter": ("", "M-3 -1.4 L0 -.1 3 -1.4 V1.4 L0 .1 -3 1.4 Z"),
    "warship": (
        "M-.2 -2.2 V0 M1.8 -.05 L3 -.4",
        "M-3.9 .6 H4 L3 1.9 H-3.4 Z M-2.5 .7 V-.2 H-1.7 V-1.2 H-.9 V-.7 H.8 V-.3 H1.9 V.7 Z",
    ),
    "submarine": (
        "M.3 -1.9 V-1 M-3.7 -.1 V1.5",
        "M-3.8 .7 Q-2.5 -.1 -.7 -.1 L-.5 -1.2 H1 V-.1 H3 a.8 .8 0 0 1 0 1.6 H-.7"
        " Q-2.5 1.5 -3.8 .7 Z",
    ),
}


def unit_symbol(name: str, fill: Colour = _PAPER) -> list[Item]:
    """The symbol on the origin. One with no name is an empty frame."""
    lines, solid = _SIGNS[name] if name else ("", "")
    frame = rectangle(-FRAME[0] / 2, -FRAME[1] / 2, *FRAME)
    items: list[Item] = [Shape(frame, fill, INK, LINE, sharp=True)]
    if lines:
        items.append(Shape(trace(lines), stroke=INK, width=LINE))
    if solid:
        items.append(Shape(trace(solid), INK, saving="dark"))
    return items


DRAWERS: dict[str, Drawer] = {name: partial(unit_symbol, name) for name in _SIGNS}
