"""A Tabletop Simulator save: the table, where each group lies on it, and the thumbnail.

Lengths are in mm.
"""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import shapely

from printkit.build.online.decks import DeckMaker
from printkit.build.online.groups import GroupMaker, ObjectGroup, PlacedObject, SnapPoint
from printkit.build.online.objects import (
    TILE_TAG,
    Assets,
    Keys,
    base_object,
    colour,
    model,
    plain,
    position,
    transform,
)
from printkit.build.online.sides import as_png
from printkit.build.online.solids import block
from printkit.build.outputs import OutputFile
from printkit.build.outputs.rendering import Rendering
from printkit.model.frozen import frozen
from printkit.model.lengths import INCH, Pair
from printkit.model.names import joint_name, listing
from printkit.model.problems import Log, Mention, Place, unusable
from printkit.scene.items import Page, Shape, put
from printkit.scene.paths import from_geometry
from printkit.write.pdf import pdf_bytes
from printkit.write.png import page_pictures

_FELT = "#27403a"
_GAP = 20.0
_BORDER = 130.0  # kept free, for each player's own things
_SMALLEST = (1100.0, 800.0)
_THICKNESS = 25.0
_HAND = (10, 6, 4)  # a hand zone's width, height and depth, in the game's units
# The game's name for a seat, its colour, how far left of its edge's middle it is as a share of the
# table's width, and that edge in degrees clockwise from the south.
_SEATS = (
    ("White", "#ffffff", -0.28, 0),
    ("Red", "#da1a18", 0.28, 0),
    ("Orange", "#f4641d", 0, 90),
    ("Yellow", "#e7e52c", -0.28, 180),
    ("Green", "#31b32b", 0.28, 180),
    ("Blue", "#1e87ff", 0, 270),
    ("Purple", "#a020f0", 0, 180),
    ("Pink", "#f570ce", 0, 0),
)

_THUMBNAIL = 256  # pixels
_WIDEST_TABLE = 3000  # mm. Past this, we doubt that the game's play area reaches.
_SHARING_SITES = ("drive.google.com", "docs.google.com", "dropbox.com", "1drv.ms", "imgur.com")


@frozen
class Table:
    """The table and what stands on it. Its middle is at 0, 0."""

    objects: Sequence[PlacedObject]
    snap_points: Sequence[SnapPoint]
    used: Pair  # the width and depth that the objects take

    @property
    def size(self) -> Pair:
        width, depth = (side + 2 * _BORDER for side in self.used)
        return max(width, _SMALLEST[0]), max(depth, _SMALLEST[1])

    def furniture(self, assets: Assets) -> Iterator[Keys]:
        """The table is a model too, since the game's own come in a few fixed sizes."""
        width, depth = self.size
        top = shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)
        solid = block(top.buffer(-40).buffer(40, quad_segs=6), _THICKNESS)
        yield model("Table", solid, assets.white(), assets, _FELT, board=True) | {
            "Transform": transform(height=-_THICKNESS / 2),
            "Locked": True,
            "Tooltip": False,
            "DragSelectable": False,
        }
        for name, tint, along, turn in _SEATS:
            across = turn % 180 == 0
            out = (depth if across else width) / 2 + _HAND[2] * INCH / 2
            x, y = -along * width, out
            cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
            at = x * cos - y * sin, x * sin + y * cos
            # Unlike a piece, a zone at the south edge has a rotY of 0.
            place = transform(at, _HAND[1] * INCH / 2, turn - 180)
            yield base_object("HandTrigger", "") | {
                "Transform": place | dict(zip(("scaleX", "scaleY", "scaleZ"), _HAND, strict=True)),
                "ColorDiffuse": colour(tint) | {"a": 0},
                "Locked": True,
                "FogColor": name,
            }


def _arranged(groups: Sequence[ObjectGroup]) -> Table:
    """The groups in centred rows from north to south, with any maps in rows of their own."""
    groups = sorted(groups, key=lambda group: not group.snap_points)
    boxes = [
        shapely.total_bounds([each.covers for each in group.objects]).tolist() for group in groups
    ]
    sizes = [(right - left + _GAP, bottom - top + _GAP) for left, top, right, bottom in boxes]
    # A table that is wider than it is deep suits a screen.
    widest = max(math.sqrt(1.8 * sum(w * h for w, h in sizes)), 600, *(w for w, _ in sizes))
    rows: list[list[int]] = [[]]
    for n, (width, _) in enumerate(sizes):
        is_first_after_maps = n and groups[n - 1].snap_points and not groups[n].snap_points
        if is_first_after_maps or sum(sizes[each][0] for each in rows[-1]) + width > widest:
            rows.append([])
        rows[-1].append(n)
    widths = [sum(sizes[n][0] for n in row) for row in rows]
    depths = [max(sizes[n][1] for n in row) for row in rows]
    objects: list[PlacedObject] = []
    snap_points: list[SnapPoint] = []
    y = -sum(depths) / 2
    for row, width, depth in zip(rows, widths, depths, strict=True):
        x = -width / 2
        for n in row:
            left, top, right, bottom = boxes[n]
            east = x + sizes[n][0] / 2 - (left + right) / 2
            south = y + depth / 2 - (top + bottom) / 2
            for each in groups[n].objects:
                objects.append(replace(each, at=(each.at[0] + east, each.at[1] + south)))
            for point in groups[n].snap_points:
                snap_points.append(replace(point, at=(point.at[0] + east, point.at[1] + south)))
            x += sizes[n][0]
        y += depth
    return Table(objects, snap_points, (max(widths), sum(depths)))


def save_files(
    renderings: Sequence[Rendering], output: Path, base_url: str
) -> Iterator[OutputFile]:
    """The files of one table with all of the sources on it. The save comes last."""
    jobs, log = [each.job for each in renderings], renderings[0].log
    name = joint_name(job.name for job in jobs)
    folder = f"{name}-tts"
    assets = Assets(folder, _addresses(output / folder, base_url, log))
    deck_maker = DeckMaker(assets)
    groups: list[ObjectGroup] = []
    for rendering in renderings:
        maker = GroupMaker(rendering, assets, deck_maker)
        for _ in maker.make():
            yield from assets.take()
        groups += maker.made
    table = _arranged(groups)
    if max(table.size) > _WIDEST_TABLE:
        fault = f"The table is {max(table.size) / 1000:.1f} m long, maybe too much for the game."
        remedy = ("Name fewer sources, or give a smaller ", Mention("hex_size"), ".")
        log.warn("large-table", fault, remedy)
    titles = dict.fromkeys(((job.part and job.part.project) or job).title for job in jobs)
    save = _save(listing(titles, most=3), table, assets)
    yield from assets.take()
    # The game shows the picture that has the name of the save.
    yield OutputFile(f"{folder}/{name}.png", _thumbnail(table))
    sheets = [sheet for job in jobs for sheet in job.sheets if not sheet.back]
    data = json.dumps(save, indent=1, ensure_ascii=False).encode(errors="replace")
    yield OutputFile(f"{folder}/{name}.json", data, sheets)


def _addresses(folder: Path, base_url: str, log: Log) -> Callable[[str], str]:
    if base_url:
        if (urlsplit(base_url).hostname or "").removeprefix("www.") in _SHARING_SITES:
            fault = (
                "That site's links don't lead to a file by its name, so the game will find none."
            )
            instead = "Use ordinary web space, or else the game's Upload All."
            raise unusable("odd-path", fault, instead)
        log.note("hosted", f"Before you load the save, upload what is in {folder} to {base_url}.")
        return lambda name: f"{base_url.rstrip('/')}/{name}"
    folder = folder.resolve()
    if signs := [sign for sign in "#%?" if sign in str(folder)]:
        fault = f"The game may not find files in a folder with {listing(signs)} in its path."
        remedy = "Name another folder with ", Mention("output"), "."
        log.warn("odd-path", fault, remedy, Place(str(folder)))
    # The game takes what follows this prefix for a plain path, so nothing in it is quoted.
    return lambda name: f"file:///{folder / name}"


def _save(title: str, table: Table, assets: Assets) -> Keys:
    numbers = count(0x100000)

    def numbered(keys: Keys) -> Keys:
        own = {"GUID": f"{next(numbers):06x}"} | keys
        if "ContainedObjects" in keys:
            own["ContainedObjects"] = [numbered(each) for each in keys["ContainedObjects"]]
        return own

    objects = [*table.furniture(assets), *map(_placed, table.objects)]
    return {
        "SaveName": plain(title),
        "GameMode": plain(title),
        "Gravity": 0.5,
        "PlayArea": 1.0,
        "Table": "Table_None",
        "Sky": "Sky_Museum",
        "Note": "",
        "Hands": {"Enable": True, "DisableUnused": True, "Hiding": 0},
        "ComponentTags": {"labels": [{"displayed": TILE_TAG, "normalized": TILE_TAG.lower()}]},
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        "SnapPoints": [
            {"Position": position(each.at), "Tags": [TILE_TAG] if each.is_for_tiles else []}
            for each in table.snap_points
        ],
        "ObjectStates": [numbered(each) for each in objects],
    }


def _placed(each: PlacedObject) -> Keys:
    """The object where it stands. It keeps its scale, and the side that it has up."""
    own = each.keys["Transform"]
    place = transform(each.at, each.height, each.turn, bool(own["rotZ"]), own["scaleX"])
    return each.keys | {"Transform": place}


def _thumbnail(table: Table) -> bytes:
    side = max(table.used)
    felt = Shape(from_geometry(shapely.box(0, 0, side, side)), _FELT)
    # Of a stack, only the top shows.
    tops = {(each.at, each.footprint): each for each in table.objects}.values()
    top_views = [put([each.top_view], *each.at, each.turn) for each in tops]
    page = Page((side, side), (felt, put(top_views, side / 2, side / 2)), "Table")
    # Thin lines would come out too heavy if drawn straight at that size.
    (picture,) = page_pictures(pdf_bytes([page], ""), [(4 * _THUMBNAIL, 4 * _THUMBNAIL)])
    return as_png(picture.reduce(4))
