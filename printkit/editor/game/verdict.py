"""The verdict on a game that is being edited, and the changes that reach all through it."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from printkit.art.tiles.badges import icon_name
from printkit.art.tiles.looks import looks_of
from printkit.documents import values
from printkit.documents.edit.sections import section_of, with_section
from printkit.documents.nodes import Node
from printkit.documents.schema import Key
from printkit.documents.yaml_files import parse_yaml
from printkit.editor.files.as_typed import typed
from printkit.editor.game.drafts import DRAFT_KEYS, GameDraft
from printkit.editor.game.previews import samples_version
from printkit.editor.game.texts import as_section
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.game.keys import GAME_KEYS, SECTIONS
from printkit.formats.game.renaming import PARTS, renamed, without
from printkit.formats.game.samples import sample_set
from printkit.formats.plain import Plain
from printkit.model.games import Game
from printkit.model.look_names import hint_in, suggested_side_look
from printkit.model.problems import Log
from printkit.rules.tile_set_checks import tile_set_problems


def check(workspace: Workspace, request: PageRequest) -> Plain:
    """Its type is Verdict in static/game/types.js."""
    draft = GameDraft(workspace, request.read(**DRAFT_KEYS))
    game = draft.game
    problems = list(draft.problems)
    if game:
        problems += tile_set_problems(sample_set(game, workspace.access))
    inherited = typed(draft.inherited) if draft.inherited else {}
    return {
        "problems": draft.text_problems_json() + draft.problems_json(problems),
        "parsed": {key: typed(node) for key, node in draft.sections.items()},
        "unparsed": draft.unparsed,
        "inherited": inherited,
        "inherited_texts": {key: as_section(key, inherited.get(key, "")) for key in SECTIONS},
        "moves": list(game.mode) if game else [],
        "worked_out": list(_worked_out(game)) if game else [],
        "samples": samples_version(workspace, game) if game else "",
    }


def _worked_out(game: Game) -> Iterator[tuple[str, str, Plain]]:
    """Each entry's colour as a number, and the look or the icon that its name suggests."""
    looks = looks_of(game.terrains)
    for terrain in game.terrains:
        colour = terrain.colour or looks[terrain.name].band.colour
        yield "terrains", terrain.name, {"look": hint_in(terrain.first_name).look, "colour": colour}
    for shown in game.properties:
        icon = icon_name(replace(shown, icon=None) if shown.icon else shown, game)
        yield "properties", shown.name, {"icon": icon, "colour": shown.colour}
    for side in game.features:
        yield (
            "sides",
            side.name,
            {"look": suggested_side_look(side.first_name), "colour": side.colour},
        )


def follow(workspace: Workspace, request: PageRequest) -> Plain:
    """The game with every use of a name changed to `new`, or without that, taken out.

    The entry itself is the page's to rename or remove.
    """
    given = request.read(
        **DRAFT_KEYS,
        part=Key(values.one_of(PARTS), "What has the name."),
        old=Key(values.NAME, "The name."),
        new=Key(values.NAME, "Its new name.", ""),
    )
    draft = GameDraft(workspace, given)
    if draft.unparsed:
        fault = f"The {draft.unparsed[0]} can't be read yet, and they may use {given['old']}."
        raise Declined(fault, "Mend them first.")
    keys = {key: each for key, each in typed(given["document"]).items() if key not in SECTIONS}
    if "connects" in keys:
        keys["connects"] = _as_pairs(draft.keys, keys["connects"])
    before = _whole_text(keys, given["texts"])
    if given["new"]:
        after = renamed(before, given["part"], given["old"], given["new"])
    else:
        inherited = typed(draft.inherited).get("moves", ()) if draft.inherited else ()
        after = without(before, given["part"], given["old"], inherited)
    old, new = (_keys(text, draft.path) for text in (before, after))
    return {
        "changed": {key: new.get(key) for key in old if old[key] != new.get(key)},
        "texts": {key: _text_after(key, given["texts"], before, after) for key in SECTIONS},
    }


def _as_pairs(game: Node, connects: Any) -> Any:
    """`connects` as a list of pairs of lists, in whichever of its shorter forms it was typed."""
    assert isinstance(game.value, dict)
    log = Log()
    with log.carrying_on():
        pairs = GAME_KEYS["connects"].kind.read(game.value["connects"], log)
        if pairs and not log.errors:
            sides = [[[word.name for word in side] for side in pair] for pair in pairs]
            return [[side[0] if len(side) == 1 else side for side in pair] for pair in sides]
    return connects


def _whole_text(keys: Plain, texts: dict[str, str]) -> str:
    """A line for each key, all in brackets, so that an entry that goes leaves no comment."""
    text = "".join(f"{_in_brackets(key)}: {_in_brackets(each)}\n" for key, each in keys.items())
    for key, section in texts.items():
        text = with_section(text, key, section)
    return text


def _in_brackets(value: Any) -> str:
    listed = yaml.safe_dump(
        [value], default_flow_style=True, default_style='"', sort_keys=False, width=sys.maxsize
    )
    return listed.strip()[1:-1]


def _keys(text: str, path: Path) -> Plain:
    keys: Plain = typed(parse_yaml(text, path, Log()))
    return keys


def _text_after(key: str, texts: dict[str, str], before: str, after: str) -> str:
    old, new = section_of(before, key), section_of(after, key)
    return texts.get(key, "") if old == new else new or ""


ROUTES: Routes = {"POST /game/check": check, "POST /game/follow": follow}
