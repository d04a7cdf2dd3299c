"""The game that a tile set has already, as the text of a game file of its own."""

import re
from itertools import pairwise
from pathlib import Path

import yaml

from printkit.documents.edit.data import retyped
from printkit.documents.edit.sections import section_of
from printkit.documents.edit.spans import root_span
from printkit.documents.edit.writing import content_of, new_yaml, updated_yaml
from printkit.documents.nodes import Node
from printkit.documents.paths import reference
from printkit.documents.text_files import read_text
from printkit.documents.values import FORMAT
from printkit.documents.yaml_files import LOADER
from printkit.formats.game.opening import files_of_rules
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.plain import Plain, repointed
from printkit.formats.tiles.set_files import SetFile
from printkit.model.access import Access
from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.names import fold
from printkit.model.problems import Log


def game_of_set(file: SetFile, title: str, folder: Path, access: Access) -> str | None:
    """A game file for that folder: the rules that are written in the set, or `like` those it names.

    None if the set has no game, or names a file that is yet to be written.
    """
    rules: Node | None = file.inherited("rules")
    if rules and isinstance(rules.value, dict):
        return written_out(rules, title, folder, access)
    files = files_of_rules(rules, access, Log()) if rules else []
    if not files:
        return None
    built_ins = {path.resolve(): name for name, path in BUILT_IN_GAMES.items()}
    like = built_ins.get(files[0]) or reference(files[0], folder)
    return new_yaml({"kind": "game", "format": FORMAT, "like": like})


def written_out(rules: Node, title: str, folder: Path, access: Access) -> str:
    """The rules that are written within a set, with their comments, as a file in that folder."""
    path = Path(rules.place.file or "")
    text = read_text(path, access)
    keys: Plain = {fold(key): each for key, each in retyped(content_of(text, path)).items()}[
        "rules"
    ]
    given = set(map(fold, keys))
    header = {"kind": "game", "format": FORMAT} | ({} if "like" in given else {"name": title})
    header = {key: value for key, value in header.items() if key not in given}
    section = (section_of(text, "rules") or "") + "\n"
    if _is_a_file_by_itself(section):
        game = (new_yaml(header) if header else "") + section
    else:
        game = "".join(_comments(section)) + new_yaml(header | keys)
    if folder.resolve() == path.parent.resolve():
        return game
    pictures = PictureFinder(access)
    moved = repointed(
        header | keys | {"kind": "game"},
        rules.place,
        lambda asset: reference(pictures.file_of(asset), folder),
        lambda asset: bool(pictures.matches(asset)),
    )
    return updated_yaml(game, header | keys, moved)


def _is_a_file_by_itself(section: str) -> bool:
    """Whether it has a line for each key, and no alias for something outside it."""
    if any(isinstance(each, yaml.AliasToken) for each in yaml.scan(section, LOADER)):
        return False
    root = root_span(section)
    return root is not None and root.form == "lines" and not root.anchor


def _comments(text: str) -> list[str]:
    """Each comment as a line. They lie between tokens, where a # in quotes does not."""
    pairs = pairwise(yaml.scan(text, LOADER))
    gaps = (text[one.end_mark.index : other.start_mark.index] for one, other in pairs)
    return [comment for gap in gaps for comment in re.findall("#.*\n", gap)]
