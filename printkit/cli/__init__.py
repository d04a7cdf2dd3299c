"""The printkit command: a thin front on the library. Heavy imports wait inside each command."""

import click

from printkit.cli.reporting import Commands

# Each is defined in the module of its name, which is loaded only if that command is given.
_SUMMARIES = {
    "build": "Write print-ready sheets.",
    "check": "Check maps, tile sets and decks, writing nothing.",
    "path": "Find one move's cheapest path, or say why there is none.",
    "draw": "Draw a map, legal or not, with its connections and problems.",
    "generate": "Make a legal, fair map.",
    "init": "Start a small project to edit.",
    "calibrate": "Print a sheet that measures your printer.",
    "edit": "Open the editor in your browser.",
}


@click.group(
    cls=Commands,
    commands=[click.Command(name, help=summary) for name, summary in _SUMMARIES.items()],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="printkit-tabletop", prog_name="printkit")
def main() -> None:
    """Print-ready hex tiles and cards for board games.

    Start with `printkit build`, which prints both built-in variants into the folder output, or
    with `printkit edit`, which does everything by pointing.
    """
