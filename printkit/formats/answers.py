"""Answers to questions, as the keys with which a deck file or a tile set remembers them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.documents.edit.styles import scalar
from printkit.documents.text_files import (
    decode,
    encode_like,
    legacy_encoding,
    read_bytes,
)
from printkit.documents.yaml_files import kind_in, parse_yaml
from printkit.model.access import Access
from printkit.model.names import column_name, fold
from printkit.model.problems import Answer, Failure, Keeper, Log, Mention, Problem
from printkit.model.settings import settings_of
from printkit.tables.reading import READING_KEYS, Reading

Keys = dict[str, Any]
YAML = (".yaml", ".yml")
KEEPING_KINDS = ("cards", "tiles", "board")
# The settings that have a key. Any other, such as force, holds for one run.
KEPT = {each.key: each for each in settings_of(Reading)}


def is_kept(answer: Answer) -> bool:
    return all(each.setting in KEPT for each in answer.settings)


def kept_in(path: Path, access: Access, log: Log) -> AbstractContextManager[None]:
    """Each question in the block says that this file can keep its answer, if it is of a kind to."""

    def with_keeper(asked: Problem) -> Problem:
        first = next(filter(is_kept, asked.answers), None)
        if asked.keeper or not first or path.suffix.lower() not in YAML:
            return asked
        # A deck in the editor may have no file yet.
        if access.finds(path) and own_kind(path, access) not in KEEPING_KINDS:
            return asked
        return replace(asked, keeper=Keeper(str(path), as_keys(first.settings)))

    return log.amending(with_keeper)


def as_keys(settings: Iterable[Mention]) -> str:
    """As they are typed in the file, such as columns: {count: Amount}."""
    return " and ".join(_as_line({key: each}) for key, each in with_answer({}, settings).items())


def _as_line(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ((key, _as_line(each), isinstance(each, dict)) for key, each in value.items())
        return ", ".join(f"{k}: {{{v}}}" if nests else f"{k}: {v}" for k, v, nests in pairs)
    return f"[{', '.join(map(scalar, value))}]" if isinstance(value, list) else scalar(value)


def keeper_of(asked: Problem, access: Access) -> tuple[Path, str] | None:
    """The file of printkit's own that the question is put to, and its kind.

    One that is not Unicode answers for itself, whichever file has named it.
    """
    keeper, own = asked.keeper.file if asked.keeper else None, asked.place.file
    if asked.keeper and asked.keeper.part is not None:
        return Path(asked.keeper.file), "project"
    is_of_letters = asked.code == "encoding"
    for file in filter(None, (own, keeper) if is_of_letters else (keeper or own,)):
        kind = own_kind(Path(file), access)
        if kind and (is_of_letters or kind in KEEPING_KINDS):
            return Path(file), kind
    return None


def own_kind(path: Path, access: Access) -> str | None:
    """The kind that a YAML file declares, whatever its encoding."""
    with suppress(Failure):
        if path.suffix.lower() in YAML:
            return kind_in(read_bytes(path, access))
    return None


def with_answer(keys: Keys, settings: Iterable[Mention]) -> Keys:
    """Columns are added to those that the keys name. Any other value takes the old one's place."""
    changes: Keys = {}
    for each in settings:
        now = keys | changes
        if each.setting == "column":
            role, _, heading = (part.strip() for part in each.value.partition("="))
            roles = _roles(now)
            role = next((own for own in roles if column_name(own) == column_name(role)), role)
            changes["columns"] = roles | {role: _one_or_more([*_listed(roles.get(role)), heading])}
        elif each.setting == "hide":
            changes["hide"] = _one_or_more([*_listed(now.get("hide")), each.value])
        elif each.setting == "sheet":
            changes["sheet"] = _one_or_more([*_listed(changes.get("sheet")), each.value])
        else:
            changes[each.setting] = each.value
    # A new key is easier to find above the pieces than below them.
    last = {key: keys[key] for key in ("cards", "tiles") if key in keys}
    above = {key: value for key, value in keys.items() if key not in last}
    return keys | changes if changes.keys() <= keys.keys() else above | changes | last


def with_parts_answer(project: Keys, index: int, settings: Iterable[Mention]) -> Keys:
    """A project's keys, with the answer in the entry of that part."""
    parts = project.get("parts")
    if not isinstance(parts, list) or not 0 <= index < len(parts):
        return project
    entry = parts[index] if isinstance(parts[index], dict) else {"file": parts[index]}
    answered = with_answer({fold(key): value for key, value in entry.items()}, settings)
    return project | {"parts": [*parts[:index], answered, *parts[index + 1 :]]}


def answers_in(keys: Keys) -> Iterator[Mention]:
    """The keys that a question may have given. A role is one, whatever it lists."""
    for key in (each for each in (*READING_KEYS, "has_bleed", "unknown_icons") if keys.get(each)):
        if key == "columns":
            roles = _roles(keys).items()
            yield from (Mention("column", f"{r}={', '.join(_listed(h))}") for r, h in roles)
        elif key == "hide":
            yield from (Mention(key, each) for each in _listed(keys[key]))
        else:
            yield Mention(key, ", ".join(_listed(keys[key])))


def without_answer(keys: Keys, given: Mention) -> Keys:
    """`given` is one of `answers_in`."""
    key = "columns" if given.setting == "column" else given.setting
    rest: Any = None
    if key == "columns":
        rest = {r: h for r, h in _roles(keys).items() if r != given.value.partition("=")[0]}
    elif key == "hide":
        rest = _one_or_more([each for each in _listed(keys.get(key)) if each != given.value])
    return keys | {key: rest} if rest else {k: v for k, v in keys.items() if k != key}


def _roles(keys: Keys) -> Keys:
    return keys["columns"] if isinstance(keys.get("columns"), dict) else {}


def _listed(value: Any) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value]) if each]


def _one_or_more(texts: list[str]) -> str | list[str]:
    texts = list(dict.fromkeys(texts))
    return texts[0] if len(texts) == 1 else texts


def with_keys_changed(data: bytes, path: Path, change: Callable[[Keys], Keys]) -> bytes:
    """The file with its keys changed, and nothing else: its comments and its encoding stay."""
    from printkit.documents.edit.data import retyped, typed
    from printkit.documents.edit.writing import updated_yaml

    # The change may be the very answer that says how to decode the file.
    chosen = change({}).get("encoding", "")
    text, log = decode(data, str(path), chosen=chosen), Log()
    with log.stage():
        old = {fold(key): value for key, value in typed(parse_yaml(text, path, log)).items()}
    new = updated_yaml(text, old, retyped(change(old)))
    return encode_like(data, new, legacy_encoding(data, chosen=chosen))
