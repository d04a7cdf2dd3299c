"""Putting a run's questions to someone at a terminal, and running on with the answers."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from printkit.cli.reporting import finish, printable, with_bar
from printkit.model.access import ANYTHING
from printkit.model.bundled import LAYOUTS
from printkit.model.names import as_argument
from printkit.model.problems import Answer, Failure, Log, Mention, Problem, as_flag, as_flags
from printkit.model.settings import filled
from printkit.tables.reading import ADDING_UP, Reading

if TYPE_CHECKING:
    from printkit.build.parts import UnreadPart

T = TypeVar("T")
Values = dict[str, Any]  # a command's options, by their names


class Interview:
    """The answers given so far. One about reading a source holds for that source alone."""

    def __init__(self, sources: Sequence[str], values: Values, as_json: bool) -> None:
        self._sources = sources
        self._values = values
        self._as_json = as_json
        self._asked: set[Problem] = set()
        # By the source that they are for, or under None if they are for the whole run.
        self._answers: dict[str | None, list[Mention]] = {}
        # Those for one part of a project, by the project's file and the part's index.
        self._of_parts: dict[tuple[str, int], list[Mention]] = {}

    def run(self, attempt: Callable[[Values, Log], T]) -> tuple[T, Log]:
        """Tries until nothing is asked. The command ends here if it fails for another reason."""
        while True:
            log = Log(with_bar)
            try:
                with log.stage():
                    result = attempt(_with(self._values, self._for_the_run()), log)
                return result, log
            except Failure:
                asked = next(filter(self._may_put, log.problems), None)
            if asked is None:
                self._fail(log)
            self._asked.add(asked)
            self._take(asked, _chosen(asked))

    def _fail(self, log: Log) -> NoReturn:
        settings = {m.setting for p in log.problems for each in p.answers for m in each.settings}
        if len(self._sources) > 1 and settings - {"sheet", "force", "output"}:
            remedy = "To answer for one alone, build it by itself."
            log.warn("several-sources", "An option holds for every source.", remedy)
        finish(log, self._as_json, {"files": []}, self._used())

    def _may_put(self, problem: Problem) -> bool:
        """A question that comes back was not settled by its answer, and is reported as it is."""
        is_watched = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
        is_new = bool(problem.answers) and problem not in self._asked
        return is_watched and not self._as_json and is_new and _are_options(problem.answers)

    def _take(self, asked: Problem, chosen: Answer) -> None:
        from printkit.formats.answers import KEEPING_KINDS, is_kept, keeper_of

        source = None
        if is_kept(chosen) and asked.keeper and (part := asked.keeper.part) is not None:
            if not _has_saved(chosen, Path(asked.keeper.file), part):
                key = asked.keeper.file, part
                self._of_parts[key] = _after(self._of_parts.get(key, ()), chosen)
            return
        if is_kept(chosen):
            keeper = keeper_of(asked, ANYTHING)
            if keeper and keeper[1] in KEEPING_KINDS and _has_saved(chosen, keeper[0]):
                return
            files = [Path(each) for each in (keeper and keeper[0], asked.place.file) if each]
            named = (each for each in self._sources if Path(each) in files)
            source = next(named, self._sources[0] if len(self._sources) == 1 else None)
        self._answers[source] = _after(self._answers.get(source, ()), chosen)

    def _for_the_run(self) -> list[Mention]:
        whole = (s for key, s in self._answers.items() if key is None or len(self._sources) == 1)
        return [each for settings in whole for each in settings]

    def with_own_answers(self, part: UnreadPart) -> UnreadPart:
        """Of several parts, each is read as the answers for its source say."""
        answers = {key: _with({}, settings) for key, settings in self._of_parts.items()}
        part = replace(part, answers=answers)
        own = self._answers.get(part.named) if isinstance(part.named, str) else None
        if not own or len(self._sources) == 1:
            return part
        reading = filled(Reading, _with(vars(part.options.reading), own))
        return replace(part, options=replace(part.options, reading=reading))

    def _used(self) -> list[str]:
        return [
            f"Your answers{f' for {source}' if source else ''}, as options: {as_flags(settings)}"
            for source, settings in self._answers.items()
        ]

    def advice(self) -> list[str]:
        """The options that the answers stand for, and how not to be asked again."""
        if not self._answers and not self._of_parts:
            return []
        from printkit.formats.answers import KEEPING_KINDS, KEPT, as_keys, own_kind

        lines = self._used()
        for (file, index), settings in self._of_parts.items():
            where = f"part {index + 1} of {file}"
            lines.append(f"To keep your answers, add this to {where}: {as_keys(settings)}")
        for source, settings in ((s, each) for s, each in self._answers.items() if s):
            kind = own_kind(Path(source), ANYTHING)
            if kind in KEEPING_KINDS:
                lines.append(f"To keep them, add this to {source}: {as_keys(settings)}")
            elif not kind:
                start = f"init {as_argument(Path(source).stem)} --from {as_argument(source)}"
                answered = {each.setting for each in settings} - ADDING_UP
                given = as_flags([*self._typed(k for k in KEPT if k not in answered), *settings])
                lines.append(f"To keep them in a deck file: printkit {start} {given}")
        return lines

    def _typed(self, names: Iterable[str]) -> list[Mention]:
        """Those of these options that the command was given."""
        values = ((name, self._values.get(name)) for name in names)
        listed = ((name, each if isinstance(each, tuple) else [each]) for name, each in values)
        return [Mention(name, str(v)) for name, each in listed for v in each if v is not None]


def _after(earlier: Iterable[Mention], chosen: Answer) -> list[Mention]:
    replaced = {each.setting for each in chosen.settings} - ADDING_UP
    return [*(each for each in earlier if each.setting not in replaced), *chosen.settings]


def _with(values: Values, settings: Sequence[Mention]) -> Values:
    """The options, as if the settings had been typed after them."""
    values = dict(values)
    if any(each.setting == "sheet" for each in settings):
        values["sheet"] = ()  # tabs are chosen afresh
    for each in settings:
        option = _option(each)
        assert option and option.name
        value = True if option.is_flag else option.type.convert(each.value, option, None)
        values[option.name] = (*values.get(option.name, ()), value) if option.multiple else value
    return values


def _option(mention: Mention) -> click.Option | None:
    flag = as_flag(Mention(mention.setting))
    parameters = click.get_current_context().command.params
    return next((p for p in parameters if isinstance(p, click.Option) and flag in p.opts), None)


def _are_options(answers: Iterable[Answer]) -> bool:
    return all(_option(each) for answer in answers for each in answer.settings)


def _chosen(asked: Problem) -> Answer:
    """The answer whose number is typed. With none, the command ends."""
    where = f"{asked.where}: " if asked.file else ""
    _say(f"{where}{asked.sentence}")
    for number, each in enumerate(asked.answers, 1):
        _say(f"{number:>3}  {each.meaning}  [{each.options}]")
    by_number = {str(number): each for number, each in enumerate(asked.answers, 1)}
    several = asked.combinable
    example = ",".join([n for n, each in by_number.items() if each in several][:2])
    prompt = f"Type a number{f', or several as in {example}' if several else ''}. Enter stops: "
    while typed := _line(prompt):
        picked = [by_number.get(each) for each in dict.fromkeys(re.split(r"[,\s]+", typed))]
        if len(picked) == 1 and picked[0]:
            return picked[0]
        if all(each in several for each in picked):
            return Answer("", tuple(one for each in picked if each for one in each.settings))
        _say(f"That is no answer. They go by their numbers, from 1 to {len(by_number)}.")
    _say("Stopped.")
    sys.exit(2)


def _has_saved(chosen: Answer, path: Path, part: int | None = None) -> bool:
    """`part` is the index of the entry that is to keep it, if the file is a project."""
    from printkit.build.folder.saving import save
    from printkit.documents.text_files import read_bytes
    from printkit.formats.answers import as_keys, with_answer, with_keys_changed, with_parts_answer

    def answered(keys: Values) -> Values:
        if part is None:
            return with_answer(keys, chosen.settings)
        return with_parts_answer(keys, part, chosen.settings)

    if path.is_relative_to(LAYOUTS):
        return False

    prompt = f"Keep this answer in {path}, as {as_keys(chosen.settings)}? [y/N] "
    if _line(prompt).lower() not in ("y", "yes"):
        return False
    log = Log()
    with log.carrying_on():
        data = read_bytes(path, ANYTHING)
        data = with_keys_changed(data, path, answered)
        save(path.parent, [(path.name, data)], log)
    for problem in log.problems:
        _say(f"It is not kept, and holds for this run only. {problem.sentence}")
    return not log.errors


def _say(line: str) -> None:
    click.echo(printable(line), err=True)


def _line(prompt: str) -> str:
    """click.prompt would write a space to standard output, which may be a file."""
    click.echo(printable(prompt), err=True, nl=False)
    return sys.stdin.readline().strip()
