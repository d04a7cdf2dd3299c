"""The printkit command: a thin front on the library. Heavy imports wait inside each command."""

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import click

from printkit.cli.process import Stopped, last_words, stopping_on_signals, tune_process
from printkit.cli.reporting import finish
from printkit.model.pasted_codes import with_codes_whole
from printkit.model.problems import Log

# Each is defined in the module of its name, which is loaded only if that command is given.
_SUMMARIES = {
    "build": "Write print-ready sheets.",
    "check": "Check a project or any part of one, writing nothing.",
    "stats": "Count a deck, a tile set, a map, a board or a project.",
    "path": "Find one move's cheapest path, or say why there is none.",
    "draw": "Draw a map or a board, legal or not, with its problems.",
    "generate": "Make a legal, fair map.",
    "init": "Start a project, or add to one.",
    "calibrate": "Print a sheet that measures your printer.",
    "edit": "Open the editor in your browser.",
}
_HOME = ("~/", "~\\")  # which the shells of Windows leave as typed


def load_command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"printkit.cli.{name}"), name)
    return command


class Commands(click.Group):
    """Reports a mistake on the command line like any other problem, in JSON too."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """The group holds only what its help lists. The command itself takes that one's place."""
        name, _, rest = super().resolve_command(ctx, args)
        return name, load_command(name) if name else None, rest

    def main(self, args: Sequence[str] | None = None, *rest: Any, **settings: Any) -> Any:
        tune_process()
        for stream in (sys.stdout, sys.stderr):
            # A Windows console may have no letter for a name or a dash.
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="replace")
        words = with_codes_whole(sys.argv[1:] if args is None else args)
        if sys.platform == "win32":
            words = [str(Path(each).expanduser()) if each[:2] in _HOME else each for each in words]
        try:
            with stopping_on_signals():
                # Given no words, click would read them itself, and on Windows expand --only "Orc*".
                self._run(words, "--json" in words, *rest, **settings)
        except Stopped as stop:
            last_words("Stopped.")
            sys.exit(stop.status)
        except OSError as error:
            # Each file that a command reads or writes has its own message. That leaves the screen.
            if error.filename:
                raise
            remedy = "Any files were written. Send the answer to a disk with room."
            last_words(
                f"printkit: error: Can't give the answer: {error.strerror}. {remedy} [unwritable]"
            )
            sys.exit(2)

    def _run(self, args: list[str], as_json: bool, *rest: Any, **settings: Any) -> NoReturn:
        try:
            sys.exit(super().main(args, *rest, **{**settings, "standalone_mode": False}))
        except click.exceptions.NoArgsIsHelpError as error:
            click.echo(error.format_message())
            sys.exit(0)
        except click.ClickException as error:
            context = getattr(error, "ctx", None)
            command = context.command_path if context else "printkit"
            log = Log()
            log.unusable(
                "usage", " ".join(error.format_message().split()), f"See {command} --help."
            )
            finish(log, as_json, {})
        except click.Abort:
            click.echo("Stopped.", err=True)
            sys.exit(130)


@click.group(
    cls=Commands,
    commands=[click.Command(name, help=summary) for name, summary in _SUMMARIES.items()],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="printkit-tabletop", prog_name="printkit")
def main() -> None:
    """Print-ready cards, counters, hex tiles, boards and rules for board games.

    Start with `printkit build heron-bridge`, which prints a whole example game into the folder
    output, or with `printkit edit`, which does everything by pointing.
    """
