"""A question's answers as the page offers them, and the answers that a file has been given."""

from contextlib import suppress
from pathlib import Path

from printkit.documents.edit.data import typed
from printkit.documents.yaml_files import read_yaml
from printkit.editor.project import Project
from printkit.editor.settings import as_kept
from printkit.formats import answers
from printkit.formats.plain import Plain
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Mention, Problem


def asks_kind(problem: Problem) -> bool:
    return any(one.setting == "kind" for each in problem.answers for one in each.settings)


def question_json(project: Project, asked: Problem) -> Plain:
    """`asked_of` is the file that keeps the answer, or else the spreadsheet that needs one made."""
    path, kind = answers.keeper_of(asked, project.access) or (None, None)
    file = path or (asked.keeper and asked.keeper.file) or asked.place.file
    offered = [
        {
            "meaning": each.meaning,
            "settings": [_setting_json(project, one) for one in each.settings],
            "is_kept": bool(file) and answers.is_kept(each),
            "combines": each in asked.combinable,
        }
        for each in asked.answers
    ]
    return {"answers": offered, "asked_of": file and project.name_of(file), "asked_kind": kind}


def _setting_json(project: Project, mention: Mention) -> Plain:
    value = project.name_of(mention.value) if mention.setting == "output" else mention.value
    # A setting that is given no value is a tick.
    return {"name": mention.setting, "value": value or True}


def kept_json(project: Project, path: Path, keys: Plain | None = None) -> list[Plain]:
    """The answers in a deck file or a tile set. `keys` are its own, if they have been read."""
    if keys is None and answers.own_kind(path, project.access) in answers.KEEPING_KINDS:
        with suppress(Failure):
            keys = typed(read_yaml(path, project.access, Log()))
    given = answers.answers_in({fold(key): value for key, value in (keys or {}).items()})
    file = project.name_of(path)
    return [
        {"file": file, "name": each.setting, "value": each.value, "label": as_kept(each)}
        for each in given
    ]
