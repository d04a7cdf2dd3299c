"""What a project means for one of its parts that is open in another tab, or printed alone.

The page names the part by the keys in AS_PART. Faults in the project itself are for Start to tell.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printkit.build.options import Options
from printkit.build.parts import Part, UnreadPart, read_parts
from printkit.build.projects.layers import part_options, project_options
from printkit.build.projects.shared_workbooks import without_printed_tabs
from printkit.documents import values
from printkit.documents.schema import Fields, Key
from printkit.editor.workspace import Workspace
from printkit.formats.sources import read_source
from printkit.model.access import Access
from printkit.model.problems import Log, Problem
from printkit.model.projects import Project, ProjectPart
from printkit.model.tiles import TileSet
from printkit.tables.reading import Reading

AS_PART = {
    "project": Key(values.TEXT, "The file of the project that it is a part of.", ""),
    "part": Key(values.COUNT, "Its index there.", 0),
}


def options_in_project(workspace: Workspace, given: Fields) -> Options:
    """The options that the project prints the part with. They are the usual ones if it has none."""
    if not given["project"]:
        return Options()
    key, read = ("options", given["project"], given["part"]), partial(_options, workspace, given)
    return workspace.recall_reading(key, read, workspace.access)


def as_printed(tile_set: TileSet, options: Options) -> TileSet:
    """The set, or a board's, with those of the options that change how its hexes look."""
    hex_size = options.hex_size or tile_set.hex_size
    return replace(tile_set, hex_size=hex_size, version=options.version)


def reading_in_project(workspace: Workspace, given: Fields) -> Reading:
    """How the project reads the part, but for its size and shape, which the page gives itself."""
    return replace(options_in_project(workspace, given).reading, size=None, shape="")


def _options(workspace: Workspace, given: Fields, access: Access) -> Options:
    with (log := Log()).carrying_on():
        project = read_source(str(workspace.find(given["project"])), access, log).content
        if isinstance(project, Project):
            shared = project_options(project, Options(), access, log)
            for entry in (each for each in project.parts if each.index == given["part"]):
                own = part_options(entry, project, shared, {}, access, log)
                reading = _as_far_as_it_applies(own.reading, shared.reading, entry, access)
                return replace(own, reading=reading)
    return Options()


def _as_far_as_it_applies(
    reading: Reading, shared: Reading, entry: ProjectPart, access: Access
) -> Reading:
    """A part needn't have a translation, nor a tab or a column that is named for all the parts."""
    if not (reading.language or shared.sheet or shared.headings):
        return reading
    with (log := Log()).carrying_on():
        read_source(entry.file, access, log, reading, entry.place)
    lacked = [p.lacks for p in log.problems if p.lacks and shared.without([p.lacks]) != shared]
    if (less := reading.without(lacked)) != reading:
        return _as_far_as_it_applies(less, shared, entry, access)
    is_translated = any(each.code == "language" for each in log.problems)
    return reading if is_translated else replace(reading, language="")


def without_tabs_of_others(
    workspace: Workspace, given: Fields, own: Part, problems: Sequence[Problem]
) -> Sequence[Problem]:
    """Its problems, with no tab called left out that another part of the project prints."""
    if not given["project"] or not any(each.unlisted_tabs for each in problems):
        return problems

    def read(access: Access) -> tuple[list[Part], Log]:
        with (log := Log()).carrying_on():
            name = str(workspace.find(given["project"]))
            return read_parts([UnreadPart(name, Options())], access, log), log
        return [], log

    parts, log = workspace.recall_reading(("parts", given["project"]), read, workspace.access)
    others = [each for each in parts if each.listed and each.listed.entry.index != given["part"]]
    file = str(own.source.path)
    theirs = [each for each in log.problems if each.unlisted_tabs and each.place.file != file]
    kept = without_printed_tabs([*theirs, *problems], [*others, own])
    return [each for each in kept if not each.unlisted_tabs or each.place.file == file]
