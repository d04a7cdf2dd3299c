"""Saving the answer to a question, in the file that it was put to or in one that is made for it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printkit.documents import values
from printkit.documents.edit.data import retyped
from printkit.documents.edit.writing import new_yaml
from printkit.documents.nodes import node_of
from printkit.documents.paths import reference
from printkit.documents.schema import Key, list_of, record
from printkit.documents.text_files import decode, encode_like, encoding_named, read_bytes
from printkit.editor.cards.spreadsheets import following_keys
from printkit.editor.files.paths import NAME, may_save
from printkit.editor.files.renaming import OPEN_DOCUMENTS, Redirection
from printkit.editor.files.saving import write_version
from printkit.editor.problems import asks_kind
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.tiles.set_files import own_game_for
from printkit.editor.workspace import Workspace, digest, paged_kind
from printkit.formats import answers
from printkit.formats.plain import Plain
from printkit.formats.sources import read_contents
from printkit.formats.tiles.set_files import SetFiles
from printkit.model.names import numbered
from printkit.model.problems import Failure, Log, Mention, Place
from printkit.tables.reading import AS_FOUND, READING_KEYS
from printkit.tables.table import Table

_SETTING = record(
    "setting",
    {
        "name": Key(values.one_of(answers.KEPT), "Its name."),
        "value": Key(values.TEXT, "Its value."),
    },
)


def save_answer(workspace: Workspace, request: PageRequest) -> Plain:
    """`settings` are the answer, and `forget` is an earlier one to take back.

    The maps and sets that name a bare spreadsheet turn to the set that is made for it.
    """
    given = request.read(
        name=NAME,
        settings=Key(list_of(_SETTING, "settings"), "", ()),
        forget=Key(_SETTING, "", None),
        part=Key(values.COUNT, "In a project, the index of the part that it is for.", None),
        documents=OPEN_DOCUMENTS,
    )
    path = workspace.find(given["name"])
    settings = [Mention(each["name"], each["value"]) for each in given["settings"]]
    encoding = next((encoding_named(s.value) for s in settings if s.setting == "encoding"), "")

    def change(keys: Plain) -> Plain:
        if old := given["forget"]:
            keys = answers.without_answer(keys, Mention(old["name"], old["value"]))
        if given["part"] is not None:
            return answers.with_parts_answer(keys, given["part"], settings)
        return answers.with_answer(keys, settings)

    with workspace.saving:
        kind, version = answers.own_kind(path, workspace.access) or paged_kind(path), None
        others: dict[Path, bytes] = {}
        news: Plain = {}
        if kind:
            data = read_bytes(path, workspace.access)
            version = digest(data)
            if kind in answers.KEEPING_KINDS or given["part"] is not None:
                data = answers.with_keys_changed(data, path, change)
            else:
                data = encode_like(data, decode(data, str(path), encoding))
        else:
            keys = _follower(workspace, path, change({}))
            turning = Redirection(workspace, path, _beside(workspace, path), is_follower=True)
            path, kind, data = turning.new, keys["kind"], new_yaml(keys).encode()
            others = turning.rewritten()
            news = turning.news(others, given["documents"])
        if not may_save(workspace, path, kind):
            raise Declined("The editor saves only .yaml files inside its folder.", status=403)
        write_version(workspace, path, data, version, others)
    return {"name": workspace.name_of(path), "kind": kind, **news}


def _follower(workspace: Workspace, path: Path, answered: Plain) -> Plain:
    """The keys of a deck or a tile set beside the spreadsheet, which reads it as was answered."""
    log, kind = Log(), answered.pop("kind", "")
    own = {key: value for key, value in answered.items() if key in READING_KEYS}
    with log.stage():
        fields = record("answer", READING_KEYS).read(node_of(own, workspace.unsaved), log)
    template = answered.get("template", "")
    reading, found = replace(AS_FOUND.under(fields), kind=kind, template=template), None
    with log.carrying_on():
        found = read_contents(path, reading, workspace.access, log)
    # Any other question can wait to be put to the new file, but this one decides what that is.
    if asked := next(filter(asks_kind, log.problems), None):
        raise Failure([asked])
    if found:
        kind = "tiles" if isinstance(found, Table) else "cards"
    if (kind or workspace.kind_of(path)) != "tiles":
        keys = following_keys(workspace, path, reading) | answered
        return dict(retyped(keys | {"cards": path.name}))
    keys = {"kind": "tiles", "format": values.FORMAT, "name": path.stem, **own, "tiles": path.name}
    with suppress(Failure):
        file = SetFiles(workspace.access, log).of_keys(node_of(keys, Place(str(path))), path)
        if game := own_game_for(workspace, file):
            keys["rules"] = reference(game, path.parent)
    return dict(retyped(keys))


def _beside(workspace: Workspace, path: Path) -> Path:
    """A free name beside the spreadsheet. A deck that is already there has other answers."""
    free = (path.with_name(f"{stem}.yaml") for stem in numbered(path.stem))
    return next(each for each in free if not workspace.access.finds(each))


DISK_ROUTES: Routes = {"POST /answer": save_answer}
