"""The settings for generating a map, and the generator's request made from them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from printkit.documents.text_files import ENCODING_HELP, encoding_named
from printkit.generate.defaults import RESOURCE_SPREAD, SPREAD, TABLE
from printkit.model import lengths
from printkit.model.access import Access
from printkit.model.bundled import DEFAULT_GAME
from printkit.model.frozen import frozen
from printkit.model.lengths import size_as_typed
from printkit.model.names import is_text
from printkit.model.problems import BadValue, Log, Mention, Place, unusable
from printkit.model.settings import (
    Control,
    Flag,
    Number,
    Setting,
    Size,
    Text,
    WholeNumber,
    settings_of,
)

if TYPE_CHECKING:
    from printkit.generate.request import Request
    from printkit.model.maps import Map

_RARER = "More settings"


def _seed(text: str) -> str:
    if not is_text(text):
        raise BadValue("The seed is not UTF-8 text.", "Use a number, or plain letters.")
    return text


def _table_size(text: str) -> lengths.Pair:
    return lengths.size(text, {}, 20, 20_000)


@frozen
class GenerateOptions:
    players: Annotated[
        int | None,
        Setting(
            WholeNumber(),
            "How many play. A game of your own can do without, and then gets no bases.",
            control=Control("Players", blank="none"),
        ),
    ] = None
    seed: Annotated[
        str | None,
        Setting(
            Text("s", _seed),
            "Any word or number. Within a release, the same seed gives the same map.",
            default_words="a new one",
            control=Control("Seed", blank="any word or number, or none"),
        ),
    ] = None
    expansion: Annotated[
        bool,
        Setting(
            Flag(),
            "Use the tiles of expansions too.",
            control=Control(
                "Use the expansions' tiles too", mentions={"": "the expansions' tiles"}
            ),
        ),
    ] = False
    tileset: Annotated[
        str | None,
        Setting(
            Text("set"),
            "A built-in tile set, or your own file.",
            default_words=DEFAULT_GAME,
            control=Control("Tile set"),
        ),
    ] = None
    tiles: Annotated[
        int | None,
        Setting(
            WholeNumber(),
            "How many tiles to lay, in a game of your own.",
            default_words="all",
            control=Control("Tiles", blank="all"),
        ),
    ] = None
    table: Annotated[
        lengths.Pair | None,
        Setting(
            Size("size", _table_size),
            "The room that you have, as width by height.",
            default_words=f"{size_as_typed(TABLE)}, or any size for a game of your own",
            control=Control("Table size", _RARER, blank=f"such as {size_as_typed(TABLE)}"),
        ),
    ] = None
    keep: Annotated[
        str | None,
        Setting(
            Text("map"),
            "Keep this part of a map, and generate the rest.",
            control=Control("Complete this map"),
        ),
    ] = None
    rebalance: Annotated[
        str | None,
        Setting(
            Text("map"),
            "Make this map fair again, changing as little as can be.",
            control=Control("Rebalance"),
        ),
    ] = None
    lock: Annotated[
        tuple[str, ...],
        Setting(
            Text("tile"),
            "Leave this tile where it is, when rebalancing. Repeat for several.",
            repeats=True,
            control=Control("Lock"),
        ),
    ] = ()
    with_tiles: Annotated[
        tuple[str, ...],
        Setting(
            Text("tile"),
            "Use this tile. Repeat for several.",
            repeats=True,
            key="with",
            control=Control("Tiles to use", _RARER),
        ),
    ] = ()
    without_tiles: Annotated[
        tuple[str, ...],
        Setting(
            Text("tile"),
            "Leave this tile out. Repeat for several.",
            repeats=True,
            key="without",
            control=Control("Tiles to leave out", _RARER),
        ),
    ] = ()
    spread: Annotated[
        float | None,
        Setting(
            Number(0, 6),
            "How far the players' scores may differ, as a share of their mean.",
            default_words=str(SPREAD),
            control=Control("Largest spread", _RARER, blank=str(SPREAD)),
        ),
    ] = None
    resource_spread: Annotated[
        float | None,
        Setting(
            Number(0, 6),
            "The same for each resource.",
            default_words=str(RESOURCE_SPREAD),
            control=Control("Largest resource spread", _RARER, blank=str(RESOURCE_SPREAD)),
        ),
    ] = None
    encoding: Annotated[str, Setting(Text("name", encoding_named), ENCODING_HELP)] = ""

    def kept_part(self, access: Access, log: Log, loaded: Map | None = None) -> Map:
        """The map to keep or to rebalance, unless that is `loaded`, or else an empty one."""
        from printkit.formats.sources import open_map
        from printkit.formats.tiles.reading import open_tile_set
        from printkit.model.maps import Map

        self._report_clashes(log)
        access = access.with_encoding(self.encoding)
        if given := self.keep or self.rebalance:
            laid = loaded or open_map(given, access, log)
            if laid.as_board:
                fault = f"{laid.name} is a board, which has no tiles to lay."
                raise unusable("wrong-kind", fault, "Name a map of tiles.", laid.place)
            return laid
        name = self.tileset or DEFAULT_GAME
        return Map("", open_tile_set(name, Path(), Place(self.tileset), access, log))

    def _report_clashes(self, log: Log) -> None:
        keep, rebalance, lock = Mention("keep"), Mention("rebalance"), Mention("lock")
        if (self.keep or self.rebalance) and self.tileset:
            fault = f"The map to {'keep' if self.keep else 'rebalance'} already names its set."
            log.unusable("bad-option", fault, ("Drop ", Mention("tileset"), "."))
        if self.keep and self.rebalance:
            clash = (keep, " leaves a map's tiles alone, and ", rebalance, " changes them.")
            log.unusable("bad-option", clash, ("Drop ", keep, ", and hold tiles with ", lock, "."))
        if self.lock and not self.rebalance:
            idle = (lock, " holds a tile of a map that is being rebalanced, and there is none.")
            log.unusable("bad-option", idle, ("Name the map with ", rebalance, "."))

    def request(self, kept: Map) -> Request:
        """Without a seed, each call draws a new one."""
        from printkit.generate.request import Request, seed_named

        limits = {
            "table": self.table,
            "spread": self.spread,
            "resource_spread": self.resource_spread,
        }
        return Request(
            kept,
            players=self.players or (len(kept.players) if self.rebalance else 0),
            seed=seed_named(self.seed),
            expansions=self.expansion,
            table=self.table or TABLE,
            chosen=tuple(map(kept.tile_set.own_name, self.with_tiles)),
            excluded=tuple(map(kept.tile_set.own_name, self.without_tiles)),
            spread=SPREAD if self.spread is None else self.spread,
            resource_spread=RESOURCE_SPREAD
            if self.resource_spread is None
            else self.resource_spread,
            tiles=self.tiles,
            typed=frozenset(name for name, given in limits.items() if given is not None),
            given=kept if self.rebalance else None,
            locked=self.lock,
        )


GENERATE_SETTINGS = {setting.name: setting for setting in settings_of(GenerateOptions)}
