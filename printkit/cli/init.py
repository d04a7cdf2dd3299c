"""printkit init"""

from pathlib import Path

import click

from printkit.cli.reporting import finish, finishing_on_failure, json_option
from printkit.cli.settings import flags
from printkit.files.reading import Reading
from printkit.model.access import ANYTHING
from printkit.model.names import as_argument, listing
from printkit.model.problems import Log, Place
from printkit.model.settings import filled, settings_of


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from",
    "sources",
    multiple=True,
    metavar="FILE|NAME",
    help="Start from your own tiles or cards, or a copy of a built-in. Repeat for several.",
)
@flags(settings_of(Reading))
@json_option
def init(folder: Path, sources: tuple[str, ...], as_json: bool, **given: object) -> None:
    """Start a small project to edit. Nothing is ever overwritten.

    The options that say how to read your own file are written into the project.
    """
    from printkit.build.saving import save
    from printkit.files.projects import new_project, schema_files

    log = Log()
    project = new_project(sources, folder, ANYTHING, log, filled(Reading, given))
    files = project.files
    if taken := [name for name in files if ANYTHING.finds(folder / name)]:
        remedy = "Nothing was written: choose another folder, or move those away."
        log.unusable(
            "exists", f"The folder already has {listing(taken)}.", remedy, Place(str(folder))
        )
    schemas = {
        name: data for name, data in schema_files().items() if not ANYTHING.finds(folder / name)
    }
    with finishing_on_failure(log, as_json, {"files": []}):
        save(folder, (files | schemas).items(), log)
    paths = [str(folder / name) for name in files]
    editing = f"Edit these in any text editor, or with: printkit edit {as_argument(folder)}"
    lines = [*paths, *(project.advice or [editing])]
    finish(log, as_json, {"files": [{"path": path} for path in paths]}, lines)
