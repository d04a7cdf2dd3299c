"""The parts of a Tabletop Simulator save, under the game's own keys.

The game's x runs east, its y up and its z north, and a unit is an inch. It negates x as it reads a
mesh. So a mesh, like a card, is upright at a rotY of 180, and turns clockwise as that grows.

Its files are named by their content, because the game caches them by address.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from PIL import Image as Pillow

from printkit.build.online.sides import as_png
from printkit.build.online.solids import Solid
from printkit.build.outputs import OutputFile
from printkit.model.lengths import INCH
from printkit.model.names import ascii_slug
from printkit.scene.paths import Point
from printkit.write.obj import obj_bytes

Keys = dict[str, Any]
TABLE_TOP = 1.0  # in the game's units, as on its own tables
TILE_TAG = "Tile"  # only what has it is drawn to a map's snap points
_GENERIC, _FIGURINE, _BOARD = 0, 1, 4
_CARDBOARD = 3
# What the game would take for a colour, a style, a link or a translation, and hide.
_TAG = re.compile(
    r"\[(?=(/?(b|i|u|s|c|sub|sup|url)|-|url=[^\]]*|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])"
    r"|\{(?=[a-z]{2}(-[a-z]{2})?\})",
    re.I,
)


@dataclass
class Assets:
    """The files that a save refers to. They wait here only until they are taken."""

    folder: str
    address: Callable[[str], str]  # from a file's name
    _waiting: list[OutputFile] = field(default_factory=list)
    _names: set[str] = field(default_factory=set)

    def add(self, title: str, data: bytes, suffix: str) -> str:
        """The file's address."""
        name = _by_content(title, data, suffix)
        if name not in self._names:
            self._names.add(name)
            self._waiting.append(OutputFile(f"{self.folder}/{name}", data))
        return self.address(name)

    def white(self) -> str:
        """The address of a texture for what has just a colour. The game wants one for any model."""
        return self.add("white", as_png(Pillow.new("RGB", (16, 16), "white")), "png")

    def take(self) -> list[OutputFile]:
        files, self._waiting = self._waiting, []
        return files


def plain(text: str) -> str:
    """The text with a space of no width in each would-be tag, so that it shows as typed."""
    return _TAG.sub("\\g<0>\u200b", text)


def position(at: Point, height: float = 0) -> Keys:
    """A point that is given in mm: east and south of the table's middle, and above its top."""
    x, y, z = at[0] / INCH, TABLE_TOP + height / INCH, -at[1] / INCH
    return {"x": round(x, 4), "y": round(y, 4), "z": round(z, 4)}


def transform(
    at: Point = (0, 0),
    height: float = 0,
    turn: float = 0,
    face_down: bool = False,
    scale: float = 1,
) -> Keys:
    """`turn` is in degrees clockwise from upright."""
    place = {f"pos{axis.upper()}": value for axis, value in position(at, height).items()}
    turned = {"rotX": 0, "rotY": (180 + turn) % 360, "rotZ": 180 if face_down else 0}
    return place | turned | {"scaleX": round(scale, 5), "scaleY": 1, "scaleZ": round(scale, 5)}


def colour(code: str) -> Keys:
    values = (round(part / 255, 3) for part in bytes.fromhex(code[1:7]))
    return dict(zip("rgb", values, strict=True))


def base_object(kind: str, name: str, tint: str = "#ffffff") -> Keys:
    """What every object has."""
    return {
        "Name": kind,
        "Transform": transform(),
        "Nickname": plain(name),
        "ColorDiffuse": colour(tint),
        "Locked": False,
        "Grid": False,
        "Snap": True,
        "Tooltip": True,
    }


def model(
    name: str,
    solid: Solid,
    texture: str,
    assets: Assets,
    tint: str = "#ffffff",
    board: bool = False,
) -> Keys:
    kind = _FIGURINE if solid.stands else _GENERIC
    mesh = {
        "MeshURL": assets.add("mesh", obj_bytes([solid.mesh], 1 / INCH), "obj"),
        "DiffuseURL": texture,
        "ColliderURL": assets.add("collider", obj_bytes(solid.colliders, 1 / INCH), "obj"),
        "Convex": True,
        "MaterialIndex": _CARDBOARD,
        "TypeIndex": _BOARD if board else kind,
    }
    return base_object("Custom_Model", name, tint) | {"CustomMesh": mesh}


def _by_content(name: str, data: bytes, suffix: str) -> str:
    """A name that changes with the data, since the game never fetches an address twice.

    It needs no quoting in an address, and no web host will change it.
    """
    slug = ascii_slug(name, 30) or "piece"
    return f"{slug}-{blake2b(data, digest_size=6).hexdigest()}.{suffix}"
