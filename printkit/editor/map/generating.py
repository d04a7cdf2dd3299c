"""A generated map: a new one, or the one on the page completed or rebalanced."""

from dataclasses import replace

from printkit.build.options.generating import GENERATE_SETTINGS, GenerateOptions
from printkit.documents import values
from printkit.documents.schema import Key, list_of
from printkit.editor.files.paths import plain
from printkit.editor.forms import sections_of
from printkit.editor.problems import problems_json
from printkit.editor.requests import DOCUMENT, PageRequest, Routes
from printkit.editor.settings import control_keys
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.generate.maps import generate, summary_of
from printkit.generate.request import needs_players, player_counts
from printkit.generate.summary import changes, lies_alike, paired
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.settings import filled
from printkit.model.tile_copies import layable_tiles
from printkit.model.tiles import TileSet
from printkit.rules.dealing import seats_in_turn

_MAP = Key(DOCUMENT, "The map to complete or rebalance, or else an empty one of the set.")
_NAMES = Key(list_of(values.NAME, "names"), "What to call the first players of a new map.", ())
# The page's map stands for these, with its set and its padlocks, so the form doesn't ask.
_FROM_THE_MAP = ("tileset", "keep", "rebalance", "lock")


def form(workspace: Workspace, request: PageRequest) -> Plain:
    """What can be asked for with this map's set. Its type is Offer in static/map/types.js."""
    tile_set = workspace.map_of(request.read(document=_MAP)["document"], request.log).tile_set
    unused = {*_FROM_THE_MAP, *_of_no_use(tile_set)}
    sections = sections_of({n: each for n, each in GENERATE_SETTINGS.items() if n not in unused})
    narrowed = _choices(tile_set)
    for section in sections:
        section["controls"] = [
            control | narrowed.get(control["name"], {}) for control in section["controls"]
        ]
    counts = player_counts(tile_set.game)
    return {
        "sections": sections,
        "deals": [count for count in counts if seats_in_turn(tile_set, count)],
    }


def _of_no_use(tile_set: TileSet) -> list[str]:
    names = ["tiles"] if needs_players(tile_set.game) else []
    if not any(tile.expansion for tile in tile_set.tiles):
        names.append("expansion")
    return names


def _choices(tile_set: TileSet) -> dict[str, Plain]:
    """The settings that can be picked from a list, once the set is known."""
    counts = [(str(count), str(count)) for count in player_counts(tile_set.game)]
    blank = "" if needs_players(tile_set.game) else "None: only the tiles"
    names = [(tile.name, tile.name) for tile in layable_tiles(tile_set)]
    tiles = {"control": "ticks", "choices": names}
    players = {"control": "choice", "choices": counts, "blank": blank}
    return {"players": players, "with_tiles": tiles, "without_tiles": tiles}


def generated(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(document=_MAP, names=_NAMES, **control_keys(GENERATE_SETTINGS))
    kept = workspace.map_of(given["document"], request.log)
    wanted = filled(GenerateOptions, given).request(kept)
    laid = _with_names(generate(wanted, request.log), given["names"])
    return {
        "document": plain(laid, workspace.folder),
        "seed": str(wanted.seed),
        "summary": summary_of(laid),
        "problems": problems_json(workspace, request.log),
    } | (_what_changed(kept, laid) if wanted.given else {})


def _with_names(laid: Map, names: tuple[str, ...]) -> Map:
    """Names the players once the map is found, so that a seed's map is the same whoever plays."""
    taken = set(map(fold, names))
    usual = [player.name for player in laid.players if fold(player.name) not in taken]
    seats = zip(laid.players, [*names, *usual], strict=False)
    return replace(laid, players=tuple(replace(player, name=name) for player, name in seats))


def _what_changed(before: Map, after: Map) -> Plain:
    pairs = paired(before, after)
    moved = (now for was, now in pairs if now and not (was and lies_alike(was, now)))
    return {
        "changes": changes(before, after),
        "changed": [after.tiles.index(each) for each in moved],
    }


ROUTES: Routes = {
    "POST /generate/form": form,
    "POST /generate": generated,
}
