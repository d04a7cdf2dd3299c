"""A part's settings in layers: its own, then those of the run, then the project's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from printkit.build.options import BUILD_SETTINGS, Options, options_of, with_files_opened
from printkit.build.parts import Part
from printkit.build.projects.reading import OF_ONE_RUN, names_a_file
from printkit.documents.paths import locate
from printkit.formats.answers import as_keys, is_kept
from printkit.model.access import Access
from printkit.model.names import listing
from printkit.model.problems import (
    Keeper,
    Log,
    Mention,
    Place,
    Problem,
    Words,
    as_flag,
    mentions_in,
)
from printkit.model.projects import Project, ProjectPart
from printkit.model.settings import File, Flag, Given
from printkit.tables.reading import with_answers


def project_options(project: Project, run: Options, access: Access, log: Log) -> Options:
    """The options of the project as a whole, which a part has unless it gives its own."""
    unless_given = {k: v for k, v in project.settings.items() if k not in run.given}
    own = _opened(unless_given, project, project, access, log)
    return replace(options_of({**own, **run.given}), version=project.version)


def part_options(
    entry: ProjectPart, project: Project, shared: Options, answers: Given, access: Access, log: Log
) -> Options:
    """`only` is left as the run has it: a part's own says what the part holds, to pick from."""
    own = {name: value for name, value in entry.settings.items() if name != "only"}
    given = with_answers({**shared.given, **_opened(own, entry, project, access, log)}, answers)
    return replace(options_of(given), version=project.version)


def note_overruled(parts: Sequence[Part], run: Given, log: Log) -> None:
    """Names the parts that go without a setting of this run, because they have their own."""
    entries = {part.listed.entry: part.title for part in parts if part.listed}
    for name, value in run.items():
        own = [each for each in entries if each.settings.get(name, value) != value]
        if not own or name == "only":
            continue
        lines = {each: each.places[name].line for each in own}
        named = (f"{entries[e]} (line {n})" if n else entries[e] for e, n in lines.items())
        given = Mention(name, value if isinstance(value, str) else "")
        fact = f' is overruled by the "{name}" of {listing(named, most=24)}.'
        remedy: Words = "Take that out of a part for it to follow."
        if given == Mention("backs", "fold"):
            remedy = (
                f"{remedy} If your printer can't turn a sheet, use ",
                Mention("backs_last"),
                ".",
            )
        log.add(Problem("overruled", "note", (given, fact), remedy, own[0].places[name]))


def edition(options: Options) -> str:
    """What the footers call this printing, such as "v2" or "changes, v2"."""
    return ", ".join(filter(None, ["changes" if options.changed else "", options.version]))


def _opened(
    settings: Given, owner: Project | ProjectPart, project: Project, access: Access, log: Log
) -> Given:
    """The settings, with each file that they name sought from the project's folder."""
    folder, opened = Path(project.place.file or "").parent, dict(settings)
    for name, value in settings.items():
        setting, place = BUILD_SETTINGS[name], owner.places[name]
        if isinstance(setting.kind, File):
            del opened[name]
            with log.amending(partial(_placed, place)):
                opened |= with_files_opened({name: value}, folder, access, log)
        elif isinstance(value, str) and names_a_file(setting, value):
            opened[name] = str(locate(value, folder, access))
    return opened


def _placed(place: Place, problem: Problem) -> Problem:
    """A fault inside a file has its line. One in finding the file is where that is named."""
    return problem if problem.line else replace(problem, place=place)


def in_projects_words(
    problem: Problem, project: Project, entry: ProjectPart | None, run: Mapping[str, object]
) -> Problem:
    """The problem as a project's owner needs it: settings are keys, at their lines in the file.

    `run` has the settings that were given for this run, which are still worded as they were given.
    """
    places = {name: place for name, place in project.places.items() if name not in run}
    places |= entry.places if entry else {}

    def wording(mention: Mention) -> str:
        is_key = mention.setting in BUILD_SETTINGS and mention.setting not in OF_ONE_RUN
        is_written = mention.setting in places or mention.setting not in run
        return as_key(mention) if is_key and is_written else as_flag(mention)

    place = problem.place
    blamed = [*mentions_in(problem.fault), *filter(None, [problem.lacks])]
    if not place.file:
        blamed += mentions_in(problem.remedy)
        place = entry.place if entry and any(m.setting not in run for m in blamed) else place
    if problem.level == "error" and not problem.answers:
        place = next((places[each.setting] for each in blamed if each.setting in places), place)
    keeper, first = problem.keeper, next(filter(is_kept, problem.answers), None)
    if entry and first and project.place.file:
        keeper = Keeper(project.place.file, as_keys(first.settings), entry.index)
    part = (project.place.file or "", entry.index) if entry else problem.part
    return replace(problem, place=place, wording=wording, keeper=keeper, part=part)


def as_key(mention: Mention) -> str:
    """A project file's wording, such as "hex_size: 60" with its quotes."""
    is_flag = isinstance(BUILD_SETTINGS[mention.setting].kind, Flag)
    value = mention.value or ("true" if is_flag else "")
    return f'"{mention.setting}: {value}"' if value else f'"{mention.setting}"'
