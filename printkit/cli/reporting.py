"""How every command ends: problems on standard error, one JSON object if asked, and a status."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

import click

from printkit.cli.loading import load_command, tune_process
from printkit.cli.stopping import Stopped, last_words, stopping_on_signals
from printkit.model.pasted_codes import with_codes_whole
from printkit.model.problems import Failure, Log
from printkit.model.repeated_problems import without_repeats

_HOME = ("~/", "~\\")  # which the shells of Windows leave as typed
json_option = click.option("--json", "as_json", is_flag=True, help="Answer with one JSON object.")


def finish(
    log: Log,
    as_json: bool,
    answer: Mapping[str, Any],
    lines: Iterable[str] = (),
    answer_is_no: bool = False,
) -> NoReturn:
    """Ends the command. The status is 2 for unusable input, 1 for the answer no, and else 0."""
    problems = without_repeats(log.problems)
    # While a question is open, the notes tell of a reading that the user may not want.
    is_asking = any(problem.answers for problem in problems)
    for problem in (each for each in problems if not (is_asking and each.level == "note")):
        click.echo("\n".join(map(printable, problem.lines())), err=True)
    if as_json:
        click.echo(json.dumps({**answer, "problems": [p.as_json() for p in problems]}))
    else:
        for line in lines:
            click.echo(printable(line))
    if any(problem.unusable for problem in log.problems):
        sys.exit(2)
    sys.exit(1 if log.errors or answer_is_no else 0)


@contextmanager
def finishing_on_failure(log: Log, as_json: bool, answer: Mapping[str, Any]) -> Iterator[None]:
    """Ends the command with that answer if the block fails or logs an error."""
    try:
        with log.stage():
            yield
    except Failure:
        finish(log, as_json, answer)


def printable(line: str) -> str:
    """Names come from users' files, and a terminal would obey control characters in them."""
    return "".join(c if c.isprintable() or c == "\xa0" else "\ufffd" for c in line)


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
