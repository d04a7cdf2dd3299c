"""Draws looks.md's pictures of terrains."""

import json
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from common import grid, pages, save
from printkit.model.look_names import LOOK_NAMES
from support.manual import DOCS, save_files


def one_of_each(terrains: Sequence[str]) -> str:
    """Writes a tile set with a hex of each terrain, and gives its file's name."""
    tiles = [{"name": name, "hexes": [{"at": [0, 0], "terrain": name}]} for name in terrains]
    rules = {"terrains": terrains, "style": {"labels": False, "name_size": 19}}
    keys = {"kind": "tiles", "hex_size": 75, "rules": rules, "tiles": tiles}
    Path("gallery.yaml").write_text(json.dumps(keys))
    return "gallery.yaml"


def hexes(source: str, *options: str) -> list[Image.Image]:
    return pages(source, "--one-per-page", *options, dpi=130)


def draw() -> None:
    save_files(DOCS / "looks.md", ".")
    looks = hexes(one_of_each(LOOK_NAMES))
    save("gallery", grid(looks, 6), 2000)
    save("gallery-grey", grid(looks, 8).convert("L"), 1500)
    save("gallery-ink-saver", grid(hexes(one_of_each(LOOK_NAMES), "--ink-saver"), 8), 1500)
    save("gallery-realms", grid(hexes("realms.yaml"), 4), 1500)
