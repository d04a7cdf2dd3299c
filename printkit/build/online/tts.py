"""A Tabletop Simulator save, with its thumbnail and every file that it refers to."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import shapely

from printkit.build.online.decks import Dealer
from printkit.build.online.groups import Lot, Lots, Standing
from printkit.build.online.objects import TILE_TAG, Assets, Keys, plain, position, transform
from printkit.build.online.pictures import as_png
from printkit.build.online.table import FELT, Table, set_table
from printkit.build.outputs import OutputFile
from printkit.build.rendering import Rendering
from printkit.model.names import listing
from printkit.model.problems import Log, Mention, Place, unusable
from printkit.scene.items import Page, Shape, put
from printkit.scene.paths import from_geometry
from printkit.write.pdf import pdf_bytes
from printkit.write.png import page_pictures

_THUMBNAIL = 256  # pixels
_WIDEST_TABLE = 3000  # mm. Past this, we doubt that the game's play area reaches.
_SHARING_SITES = ("drive.google.com", "docs.google.com", "dropbox.com", "1drv.ms", "imgur.com")


def save_files(
    renderings: Sequence[Rendering], output: Path, base_url: str
) -> Iterator[OutputFile]:
    """The files of one table with all of the sources on it. The save comes last."""
    jobs, log = [each.job for each in renderings], renderings[0].log
    name = jobs[0].name if len(jobs) == 1 else f"{jobs[0].name}-and-{len(jobs) - 1}-more"
    folder = f"{name}-tts"
    assets = Assets(folder, _addresses(output / folder, base_url, log))
    dealer = Dealer(assets)
    lots: list[Lot] = []
    for rendering in renderings:
        maker = Lots(rendering, assets, dealer)
        for _ in maker.make():
            yield from assets.take()
        lots += maker.made
    table = set_table(lots)
    if max(table.size) > _WIDEST_TABLE:
        fault = f"The table is {max(table.size) / 1000:.1f} m long, maybe too much for the game."
        remedy = ("Name fewer sources, or give a smaller ", Mention("hex_size"), ".")
        log.warn("large-table", fault, remedy)
    save = _save(listing((job.title for job in jobs), most=3), table, assets)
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
        "SnapPoints": [{"Position": position(at), "Tags": [TILE_TAG]} for at in table.snap_points],
        "ObjectStates": [numbered(each) for each in objects],
    }


def _placed(each: Standing) -> Keys:
    """The object where it stands. It keeps its scale, and the side that it has up."""
    own = each.keys["Transform"]
    place = transform(each.at, each.height, each.turn, bool(own["rotZ"]), own["scaleX"])
    return each.keys | {"Transform": place}


def _thumbnail(table: Table) -> bytes:
    side = max(table.used)
    felt = Shape(from_geometry(shapely.box(0, 0, side, side)), FELT)
    # Of a stack, only the top shows.
    tops = {(each.at, each.footprint): each for each in table.objects}.values()
    looks = [put([each.look], *each.at, each.turn) for each in tops]
    page = Page((side, side), (felt, put(looks, side / 2, side / 2)), "Table")
    # Thin lines would come out too heavy if drawn straight at that size.
    (picture,) = page_pictures(pdf_bytes([page], ""), [(4 * _THUMBNAIL, 4 * _THUMBNAIL)])
    return as_png(picture.reduce(4))
