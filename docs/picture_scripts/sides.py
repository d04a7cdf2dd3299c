"""Draws the pictures of looks.md's sides and badges, and of the icons."""

import json
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from common import save
from printkit.art.icons import icons
from printkit.art.tiles.drawing import TileArtist
from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.colours import INK
from printkit.model.problems import Log
from printkit.model.tiles import TileSet
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Item, Page, put
from printkit.scene.text import label
from printkit.write.pdf import pdf_bytes
from printkit.write.png import png_pages
from support.manual import DOCS, save_files

_SAMPLES = {
    "road": "road: [e, w, se]",
    "trail": "trail: [e, sw]",
    "rail": "rail: [e, w, se]",
    "river": "river: [w, e]",
    "canal": "canal: [w, ne]",
    "line": "red: [e, w], blue: [ne, se], yellow: [nw, sw]",
    "plain track": "plain: [e~w, e~sw, nw~se]",
    "pier": "pier: sw",
    "wall": "wall: [ne, e, se], road: [e, w]",
    "door": "wall: [ne, e, se], door: [e, w]",
    "fence": "fence: [ne, e, se]",
    "hedge": "hedge: [ne, e, se]",
    "cliff": "cliff: [ne, e, se]",
    "coast": "coast: [ne, e, se]",
    "strands": "rail: [e~w, ne~sw]",
    "a bridge": "road: [e, w], river: [ne, sw]",
    "three endings": "road: e, river: sw, rail: nw",
    "a shared side": "river: [e, sw], trail: [e, nw]",
}


def draw() -> None:
    tiles = "".join(
        f"  - {{name: {name}, hexes: [{{at: [0, 0], terrain: grass, {sides}}}]}}\n"
        for name, sides in _SAMPLES.items()
    )
    names = "road trail rail river canal red blue yellow pier wall door fence hedge cliff coast"
    sides = {name: {} for name in names.split()} | {"plain": {"look": "plain track"}}
    Path("sides.yaml").write_text(
        "kind: tiles\nhex_size: 50mm\nrules:\n  terrains: {grass: {look: clear}}\n"
        f"  sides: {json.dumps(sides)}\n"
        f"  style: {{names: false, labels: false}}\ntiles:\n{tiles}"
    )
    save("side-looks", _grid(_tiles("sides.yaml"), 6, (54, 69), 13))
    save_files(DOCS / "looks.md", ".")
    save("badges", _grid([("", art) for _, art in _tiles("quarry.yaml")], 5, (54, 62), 0))
    save("icons", _grid([(n, put([art], scale=11)) for n, art in icons().items()], 13, (18, 21), 8))


def _tiles(file: str) -> list[tuple[str, Item]]:
    """The set's tiles by name, and then its own back if it has one."""
    tile_set = read_source(file, ANYTHING, Log()).content
    assert isinstance(tile_set, TileSet)
    artist = TileArtist(tile_set, Log())
    drawn: list[tuple[str, Item]] = [(t.name, artist.front(t).drawing) for t in tile_set.tiles]
    if tile_set.back:
        drawn.append(("", artist.back(tile_set.tiles[0])()))
    return drawn


def _grid(
    named: Sequence[tuple[str, Item]], columns: int, cell: tuple[float, float], points: float
) -> Image.Image:
    """The drawings in rows, each above its name in type of that size."""
    width, height = cell
    items: list[Item] = []
    for number, (name, art) in enumerate(named):
        x, y = (number % columns + 0.5) * width, (number // columns + 0.5) * height
        items.append(put([art], x, y - points * 0.25))
        if name:
            items += label(name, typeface("sans"), points, INK, (x, y + height / 2 - points * 0.35))
    rows = -(-len(named) // columns)
    page = Page((columns * width, rows * height), tuple(items), "")
    return Image.open(BytesIO(next(iter(png_pages(pdf_bytes([page], "")))))).convert("RGB")
