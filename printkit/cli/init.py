"""printkit init"""

from pathlib import Path

import click

from printkit.cli.asking import Interview, Values
from printkit.cli.reporting import finish, json_option
from printkit.cli.settings import flags
from printkit.model.access import ANYTHING
from printkit.model.names import as_argument, fold, listing
from printkit.model.problems import Log, Place
from printkit.model.projects import PROJECT_FILE
from printkit.model.settings import filled, settings_of
from printkit.tables.reading import Reading


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from",
    "sources",
    multiple=True,
    metavar="FILE|NAME",
    help="Your own tiles, cards, pictures or rules, or a built-in to copy. Repeat for several.",
)
@flags(settings_of(Reading))
@json_option
def init(folder: Path, sources: tuple[str, ...], as_json: bool, **given: object) -> None:
    """Start a project, or add to one. Nothing is ever overwritten.

    What is made is listed in project.yaml, which is added to if it is there. The options that say
    how to read your own file are written into the project.
    """
    from printkit.build.folder.saving import save
    from printkit.documents.paths import BUILT_IN_SOURCES
    from printkit.formats.starters import NewProject, new_project, schema_files

    def attempt(values: Values, log: Log) -> NewProject:
        project = new_project(sources, folder, ANYTHING, log, filled(Reading, values))
        new = (name for name in project.files if name != PROJECT_FILE)
        if taken := [name for name in new if ANYTHING.finds(folder / name)]:
            fault = f"The folder already has {listing(taken)}."
            remedy = "Nothing was written: choose another folder, or move those away."
            log.unusable("exists", fault, remedy, Place(str(folder)))
        schemas = {
            name: data for name, data in schema_files().items() if not ANYTHING.finds(folder / name)
        }
        save(folder, (project.files | schemas).items(), log)
        return project

    # Every answer goes into the project, whichever source it is for.
    interview = Interview((), given, as_json)
    project, log = interview.run(attempt)
    paths = [str(folder / name) for name in project.files]
    editing = f"Edit these in any text editor, or with: printkit edit {as_argument(folder)}"
    whole = as_argument(folder / PROJECT_FILE if fold(str(folder)) in BUILT_IN_SOURCES else folder)
    printing = f"Print the whole game with: printkit build {whole}"
    lines = [
        *paths,
        *project.changes,
        *interview.advice(),
        *(project.advice or [editing]),
        printing,
    ]
    finish(log, as_json, {"files": [{"path": path} for path in paths]}, lines)
